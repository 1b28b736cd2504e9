//! Sieges, coins, rewards, raffles, quests and reactions, through each place where they are played.

use std::time::Instant;

use rampart_tests::Server;
use rampart_tests::mocks::discord::Discord;
use rampart_tests::phone::Phone;
use serde_json::{Map, Value, json};

use super::{Notes, commands};
use crate::link::{Link, chat};

/// Each reads the same in chat and after a slash. A is the speaker, and M an admin.
const SCRIPT: &str =
    "M siege start; A siege attack; A load item:coal; M coins add nick:A amount:50; A coins show; A rewards;
    A redeem name:song; M raffle open; A raffle enter; M raffle admit; M raffle draw; M raffle close; A quests;
    A react name:hug";

/// What the script needs of the room.
pub fn settings() -> Value {
    let hug = json!({"id": 1, "when": "command", "command": "hug", "cooldown_seconds": 0, "do": [{"say": "Hugs!"}]});
    json!({
        "siege": {"rest_minutes": 0},
        "rewards": {"items": [{"name": "Song", "coins": 1, "per_player": 0}]},
        "reactions": {"rules": [hug]},
        "chat": {"regular_days": 1},
    })
}

pub async fn time(server: &Server, link: &mut Link, discord: &Discord, player: usize, notes: &mut Notes) {
    commands::time(link, SCRIPT, [player; 2], notes).await;
    end_siege(server).await;
    on_discord(discord, notes).await;
    end_siege(server).await;
    on_page(server, link, player, notes).await;
    end_siege(server).await;
}

async fn end_siege(server: &Server) {
    server.ok("DELETE /api/siege", Value::Null).await;
}

async fn on_discord(discord: &Discord, notes: &mut Notes) {
    for (who, command) in commands::steps(SCRIPT) {
        let path = Vec::from_iter(command.split(' ').filter(|word| !word.contains(':'))).join(" ");
        let options = command.split(' ').filter_map(|word| word.split_once(':')).map(|(name, value)| {
            let text = json!(if value == "A" { "ada" } else { value });
            (name.to_owned(), value.parse::<u32>().map_or(text, Value::from))
        });
        let (options, started) = (Value::Object(Map::from_iter(options)), Instant::now());
        discord.member(if who == "M" { "admin" } else { "ada" }).slash(&path, options).await;
        notes.add(format!("`/{path}` on Discord"), started.elapsed());
    }
}

/// The admin's steps are still typed in chat.
async fn on_page(server: &Server, link: &mut Link, player: usize, notes: &mut Notes) {
    let started = Instant::now();
    let mut phone = Phone::signed_in_by(server, |line| serde_json::from_str(&chat(player, line)).unwrap()).await;
    notes.add("Signing in to the viewer's page".into(), started.elapsed());
    for (who, command) in commands::steps(SCRIPT) {
        if who == "M" {
            commands::send(link, who, command, [player; 2]).await;
        } else {
            let started = Instant::now();
            phone.press(command).await;
            notes.add(format!("A press of `{command}`"), started.elapsed());
        }
    }
    for tab in ["hero", "bag", "rewards", "boards", "play"] {
        let started = Instant::now();
        phone.socket.send(&json!({"tab": tab})).await;
        phone.until(|frame| frame["tab"] == tab).await;
        notes.add(format!("The viewer's tab `{tab}`"), started.elapsed());
    }
}
