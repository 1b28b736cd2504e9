//! How much room things take on disk.

use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::harm::database;
use super::*;

const SYLLABLES: [&str; 16] =
    ["ka", "mi", "ra", "to", "ne", "lu", "shi", "dark", "fox", "moon", "pixel", "wolf", "star", "sam", "jo", "el"];
const WORDS: &str = "love the stream keep it up great song thanks for tonight happy birthday play that one again";
/// What a checkpoint may take for a player. A backup leaves that out where it comes to much.
const BYTES_A_PLAYER: u64 = 40;

fn name(dice: &mut SmallRng) -> String {
    let syllables: String = (0..3).map(|_| *SYLLABLES.choose(dice).unwrap()).collect();
    format!("{syllables}{}", dice.random_range(0..1000))
}

/// It has a UUID, a viewer with an id of nine digits, and one time in four a note.
fn lifelike_tip(dice: &mut SmallRng, viewer: u64) -> Value {
    let theirs = &mut SmallRng::seed_from_u64(viewer);
    let (login, hex) = (name(theirs), format!("{:032x}", dice.random::<u128>()));
    let user = json!({"id": theirs.random_range(100_000_000..1_000_000_000).to_string(), "login": login,
        "name": login[..1].to_uppercase() + &login[1..]});
    let id = [&hex[..8], &hex[8..12], &hex[12..16], &hex[16..20], &hex[20..]].join("-");
    let amount = *[1, 5, 10, 25, 25, 25, 50, 100, dice.random_range(1..500)].choose(dice).unwrap();
    let length = if dice.random_ratio(1, 4) { dice.random_range(2..9) } else { 0 };
    let words: Vec<_> = WORDS.split(' ').collect();
    let note: Vec<_> = (0..length).map(|_| *words.choose(dice).unwrap()).collect();
    json!({"id": id, "source": "shop", "type": "tip", "user": user, "amount": amount, "text": note.join(" ")})
}

/// Of the database with a checkpoint, and of a backup of it.
async fn sizes(server: &mut Server) -> [u64; 2] {
    // An erasure has the room save a checkpoint, and leaves its rows as they are.
    server.send(chat("Passerby", "!me")).await;
    erase(server, "passerby").await;
    let backup = server.download("/api/backup").await.len() as u64;
    server.stop().await;
    let database = database(server).metadata().unwrap().len();
    server.restart().await;
    [database, backup]
}

/// What an empty room takes is left out, since a few thousand tips would not outweigh it.
async fn assert_tips_are_small(count: u64, viewers: Option<u64>, per_request: u64) {
    let (mut server, mut dice) = (Server::start().await, SmallRng::seed_from_u64(u64::MAX));
    let empty = sizes(&mut server).await;
    for first in (0..count).step_by(per_request as usize) {
        let tips = (first..first + per_request).map(|number| {
            let viewer = viewers.map_or(number, |viewers| dice.random_range(0..viewers));
            lifelike_tip(&mut dice, viewer)
        });
        server.ok("POST /api/events", tips.collect()).await;
    }
    let full = sizes(&mut server).await;
    let [stored, backed_up] = [0, 1].map(|which| (full[which] - empty[which]) / count);
    let for_its_viewer = if viewers.is_none() { BYTES_A_PLAYER } else { 0 };
    assert!(stored <= 170 + for_its_viewer && backed_up <= 95, "{stored} bytes a stored tip, {backed_up} in a backup");

    let other = Server::start().await;
    assert_eq!(other.upload("/api/restore", server.download("/api/backup").await).await.0, 200);
    assert_eq!(exported(&other, "players").await, exported(&server, "players").await);
    let first = lifelike_tip(&mut SmallRng::seed_from_u64(u64::MAX), 0);
    assert!(viewers.is_some() || other.send(first).await["status"] == "duplicate");
}

#[tokio::test]
async fn a_tip_takes_170_bytes_and_95_in_a_backup_one_to_a_request() {
    assert_tips_are_small(2000, Some(300), 1).await;
}

#[tokio::test]
async fn a_tip_from_a_new_viewer_takes_40_bytes_more_and_still_95_in_a_backup() {
    assert_tips_are_small(6000, None, 1000).await;
}

async fn bytes_of_history(server: &Server) -> i64 {
    let mut connection = sqlx::SqliteConnection::connect(database(server).to_str().unwrap()).await.unwrap();
    let sum = "SELECT sum(length(record)) FROM (SELECT record FROM journal UNION ALL SELECT record FROM audit)";
    let bytes = sqlx::query_scalar(sum).fetch_one(&mut connection).await.unwrap();
    connection.close().await.map(|()| bytes).unwrap()
}

#[tokio::test]
async fn a_change_to_one_of_300_items_stores_only_that_and_the_audit_log_still_shows_the_lists() {
    let (mut server, mut dice) = (Server::start().await, SmallRng::seed_from_u64(1));
    let items_now = async |server: &Server| server.get("/api/settings").await["gathering"]["items"].take();
    let mut items = items_now(&server).await;
    let list = items.as_array_mut().unwrap();
    list.resize_with(300, || json!({"name": name(&mut dice), "price": dice.random_range(1..1000)}));
    server.set(json!({"gathering": {"items": items}})).await;

    let edits: [fn(&mut Vec<Value>); 3] = [
        |items| items[150]["price"] = 1234.into(),
        |items| drop(items.remove(100)),
        |items| items.insert(60, json!({"name": "Moonstone"})),
    ];
    let mut changes = Vec::new();
    for edit in edits {
        let (before, bytes) = (items_now(&server).await, bytes_of_history(&server).await);
        let mut items = before.as_array().unwrap().clone();
        edit(&mut items);
        server.set(json!({"gathering": {"items": items}})).await;
        let cost = bytes_of_history(&server).await - bytes;
        assert!(cost <= 700, "{cost} bytes");
        changes.insert(0, [before, items_now(&server).await].map(|items| json!({"gathering": {"items": items}})));
    }
    server.restart().await;
    checkpoint(&server).await;
    assert_eq!(items_now(&server).await, changes[0][1]["gathering"]["items"]);
    let logged = server.get("/api/audit?action=settings").await["entries"].take();
    for (place, [before, after]) in changes.iter().enumerate() {
        assert!(logged[place]["before"] == *before && logged[place]["after"] == *after, "line {place}");
    }
}
