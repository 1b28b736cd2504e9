//! No frame holds what its viewer may not know.

use rampart_tests::Server;
use rampart_tests::events::{chat, with};
use rampart_tests::phone::Phone;
use serde_json::{Value, json};

/// A phone's frames without the time, which differs from run to run.
fn timeless(frame: &Value) -> Value {
    match frame {
        Value::Object(fields) => {
            let kept = fields.iter().filter(|(name, _)| !["clock", "utc", "timer"].contains(&name.as_str()));
            kept.map(|(name, field)| (name.clone(), timeless(field))).collect()
        }
        Value::Array(items) => items.iter().map(timeless).collect(),
        other => other.clone(),
    }
}

/// All that Pip is sent from when Mira chooses `secret`, and all that a new socket of his is sent.
async fn seen_of(secret: &str) -> Value {
    let server = Server::with_page().await;
    let (mut mira, mut pip) = (Phone::signed_in(&server, "Mira").await, Phone::signed_in(&server, "Pip").await);
    mira.applied("challenge pip").await;
    pip.applied("duel accept").await;
    for phone in [&mut mira, &mut pip] {
        phone.applied("equip weapon 1 armour 1").await;
        phone.applied("ready").await;
    }
    pip.frames.clear();
    mira.applied(secret).await;
    pip.until(|frame| frame.to_string().contains("Locked in")).await;
    let fresh = Phone::open(&server, &pip.token).await.until(|frame| frame["type"] == "state").await;
    timeless(&json!([pip.frames, fresh]))
}

#[tokio::test]
async fn an_opponent_is_sent_the_very_same_frames_whichever_move_was_chosen() {
    let (attack, defend, magic) = tokio::join!(seen_of("attack"), seen_of("defend"), seen_of("magic"));
    assert_eq!(attack, defend);
    assert_eq!(attack, magic);
}

#[tokio::test]
async fn a_board_is_sent_the_same_wherever_its_finds_lie_and_to_nobody_else() {
    let server = Server::with_page().await;
    let (mut onlooker, mut boards) = (Phone::signed_in(&server, "Pip").await, Vec::new());
    for name in ["Mira", "Fern", "Wren"] {
        let mut phone = Phone::signed_in(&server, name).await;
        phone.applied("gather mining").await;
        boards.push(phone.frames.iter().rfind(|frame| frame["type"] == "changes").unwrap()["sections"].clone());
    }
    assert!(boards[0].to_string().contains("pick D4"));
    assert!(boards.iter().all(|board| *board == boards[0]));
    onlooker.applied("me").await;
    let seen = json!(onlooker.frames).to_string();
    assert!(!seen.contains("pick ") && !seen.contains("Mira"), "{seen}");
}

#[tokio::test]
async fn a_name_that_stays_on_its_platform_is_sent_to_nobody_but_its_owner() {
    let server = Server::with_page().await;
    let from_chaturbate = |line: &str| with(chat("Velvet", line), json!({"source": "chaturbate"}));
    let (mut velvet, mut pip) =
        (Phone::signed_in_by(&server, from_chaturbate).await, Phone::signed_in(&server, "Pip").await);
    assert_eq!(velvet.frames.last().unwrap()["name"], "Velvet");
    server.send(chat("Manager", "!points add velvet 500")).await;
    velvet.applied("foodfight throw pip").await;
    velvet.applied("challenge pip").await;
    pip.until(|frame| frame.to_string().contains("challenges you")).await;
    pip.socket.send(&json!({"tab": "boards", "people": true})).await;
    pip.until(|frame| frame["type"] == "room" && frame["tab"] == "boards" && frame.to_string().contains("Someone"))
        .await;
    pip.applied("duel accept").await;
    pip.applied("surrender").await;
    let seen = json!(pip.frames).to_string().to_lowercase();
    assert!(seen.contains("someone") && !seen.contains("velvet"), "{seen}");
}
