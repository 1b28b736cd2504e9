//! Damaged commands, amounts and events. Platforms' frames are fuzzed beside their other tests.

use rampart_tests::Server;
use rampart_tests::events::{chat, tip, with};
use rampart_tests::mangle::Mangler;
use serde_json::{Value, json};

/// A panic would fail the request, and a bad event must not fail its neighbours.
async fn send_all(server: &Server, events: &[Value]) -> Vec<Value> {
    let results = server.ok("POST /api/events", events.into()).await["results"].take();
    assert!(!server.output().contains("panicked"));
    serde_json::from_value(results).unwrap()
}

#[tokio::test]
async fn no_damaged_command_breaks_anything() {
    const TYPED: &str = "!class ranger|@Ada !potion give @Mira, luck|!foodfight throw twitch:ada ice cream|!doom fate mira|\
        !scoreboard user:ada period:month private:true|!leaderboard doom week|@points add ada 1,000 for fun|\
        !points remove mira 5|!games limits cooldown-seconds:0 per-minute:0|!games channels add:#games|!help points add|\
        !challenge ada|!challenge mira|!duel accept|!equip weapon 1|!equip armor robe|!ready|!attack|!magic|!status|\
        !gather mining old quarry|!gather fishing|!gather foraging|!pick b 3|!pick C2|!now|!left|!leave|!sell 2 copper ore|\
        !sell all|!buy bronze pick|!trade offer ada 2 copper ore for 5 coins|!trade accept|!link 123456";
    let typed: Vec<_> = TYPED.split('|').collect();
    let server = Server::with_settings(json!({"chat": {"commands_per_minute": 0}})).await;
    let mut mangler = Mangler::from_env();
    for _ in 0..mangler.rounds(5) {
        let line = |_| {
            let (who, line) = (*mangler.pick(&["Ada", "Mira", "Manager"]), *mangler.pick(&typed));
            let damaged = mangler.text(line);
            chat(who, mangler.pick(&[line, &damaged, &damaged, &damaged]))
        };
        send_all(&server, &(0..1000).map(line).collect::<Vec<_>>()).await;
    }
}

#[tokio::test]
async fn a_damaged_amount_is_refused_or_is_the_number_that_its_digits_spell() {
    let server = Server::start().await;
    let mut mangler = Mangler::from_env();
    for _ in 0..mangler.rounds(5) {
        let amount = |_| {
            let valid = *mangler.pick(&["25", "1,000", "5.92", "12,345.60", "0.10"]);
            mangler.text(valid)
        };
        let amounts: Vec<_> = (0..1000).map(amount).collect();
        // A currency with no rate is only thanked for, in the amount that was read.
        let tips: Vec<_> =
            amounts.iter().map(|amount| with(tip("Mira", &**amount), json!({"currency": "XTS"}))).collect();
        for (amount, result) in amounts.iter().zip(send_all(&server, &tips).await) {
            let Some(thanks) = result["replies"][0]["text"].as_str() else {
                assert!(result["error"].as_str().unwrap().starts_with("amount: "), "{amount:?}: {result}");
                continue;
            };
            let read: f64 = thanks.split(' ').nth(2).unwrap().replace(',', "").parse().unwrap();
            assert_eq!(amount.trim().replace(',', "").parse(), Ok(read), "{amount:?}");
        }
    }
}

#[tokio::test]
async fn a_damaged_event_is_taken_or_names_its_fault() {
    let server = Server::start().await;
    let mut mangler = Mangler::from_env();
    let extras =
        json!({"channel": "main", "parent_channel": "hall", "sent_at": 1_800_000_000_000_u64, "stream_delay_ms": 0});
    for _ in 0..mangler.rounds(5) {
        let event = |_| {
            let money = with(tip("Mira", 5.92), json!({"currency": "USD", "anonymous": false, "text": "go"}));
            let valid = [money, chat("Ada", "!gather fishing"), chat("Ada", "!now"), chat("Ada", "!doom mira")];
            let valid = with(mangler.pick(&valid).clone(), extras.clone());
            mangler.json(valid)
        };
        for result in send_all(&server, &(0..1000).map(event).collect::<Vec<_>>()).await {
            assert_eq!(
                result["status"] == "invalid",
                result["error"].as_str().is_some_and(|error| error.contains(": "))
            );
        }
    }
}
