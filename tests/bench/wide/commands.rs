//! Every chat command.

use std::time::{Duration, Instant};

use serde_json::json;

use super::Notes;
use crate::link::Link;

/// Whole games, so that each command is timed where it does its work. A is the speaker, B the other player, and M an admin.
pub const SCRIPT: &str = "A help; A commands; A page; A aim 2; A places mining; A class; A class wizard; A barriers; A potion B; A foodfight throw B; A foodfight feed B; A doom B;
    A rescue B; A points; A scoreboard; A scoreboard B month; A leaderboard; A leaderboard doom week;
    A challenge B; B duel accept; A equipment; A equip weapon 1; A equip armour 1; B equip weapon 1; B equip armour 1; A ready;
    B ready; A status; A attack; B defend; A magic; B ability; A surrender; B challenge A; A duel refuse;
    A gather mining; A pick b3; A leave; A gather fishing; A now; A left; A right; A leave; A me; A bag; A shop; A sell all;
    A buy; A trade B; A link; A unlink; M points add A 50; M points remove A 20; M games hide A; M games unhide A; M games ban A;
    M games unban A; M games limits; M games channels; M games pause; M games resume; M games cancel; M points combine A B";

pub async fn time(link: &mut Link, script: &str, pair: [usize; 2], notes: &mut Notes) {
    for (who, command) in steps(script) {
        notes.add(format!("`!{command}`"), send(link, who, command, pair).await);
    }
}

/// Who speaks, and their command.
pub fn steps(script: &str) -> impl Iterator<Item = (&str, &str)> {
    script.split(';').map(|step| step.trim().split_once(' ').unwrap())
}

/// Returns how long the answer took.
pub async fn send(link: &mut Link, who: &str, command: &str, [a, b]: [usize; 2]) -> Duration {
    let (id, role) = match who {
        "A" => (a.to_string(), "viewer"),
        "B" => (b.to_string(), "viewer"),
        _ => ("admin".into(), "admin"),
    };
    let text = format!("!{command}").replace('A', &format!("player{a}")).replace('B', &format!("player{b}"));
    let user = json!({"id": id, "login": format!("player{id}"), "role": role});
    let event = json!({"id": rand::random::<u64>(), "source": "bench", "type": "chat", "user": user, "text": text});
    let started = Instant::now();
    link.send(event.to_string()).await;
    link.next().await;
    started.elapsed()
}
