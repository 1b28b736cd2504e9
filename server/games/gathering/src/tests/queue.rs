use super::*;
use rampart_core::event::ReplyRoute;
use rampart_core::moderation;

/// Three cards in use, and Dee and Eli waiting.
fn busy(minigame: &str) -> Table {
    let mut table = plain(minigame);
    ["Fern", "Bo", "Cy", "Dee", "Eli"].iter().for_each(|who| drop(table.ok(who, "!gather")));
    table
}

#[test]
fn further_runs_wait_in_view_and_pay_when_they_start() {
    let mut table = busy("grid");
    assert_eq!(table.ok("Flo", "!gather"), "Flo is number 3 in the queue, and pays no energy until the run starts.");
    let view = table.view_of::<Gathering>().runs;
    assert_eq!((view.cards.len(), view.queue, view.queue_length), (3, vec!["Dee".into(), "Eli".into()], 3));
    assert_eq!(table.energy("Dee"), 10);

    table.ok("Bo", "!leave");
    table.restart();
    table.wait_seconds(5);
    assert_eq!(table.gatherers(), ["Fern", "Cy", "Dee"]);
    assert_eq!((table.energy("Dee"), table.energy("Eli")), (9, 10));
    assert!(table.heard_from_timers().starts_with("Dee, it is your turn at Pit!"));
}

#[test]
fn a_player_has_one_run_or_one_place_and_is_told_so_once() {
    let mut table = busy("grid");
    assert_eq!(table.refused("Fern", "!gather"), "Fern: You are already on a run. !leave ends it.");
    assert!(table.chat("Fern", "!gather").replies[0].repeated);
    assert_eq!(table.refused("Eli", "!gather"), "Eli: You are number 2 in the queue. !leave gives up your place.");
    assert_eq!(table.refused("Eli", "!pick a1"), "Eli: Your run has not started. You are number 2 in the queue.");
    table.ok("Dee", "!leave");
    assert_eq!(table.view_of::<Gathering>().runs.queue, ["Eli"]);
}

#[test]
fn the_queue_is_bounded() {
    let mut table = busy("grid");
    (0..28).for_each(|viewer| drop(table.ok(&format!("viewer{viewer}"), "!gather")));
    assert_eq!(table.refused("Late", "!gather"), "Late: The gathering queue is full. Try again shortly.");
}

#[test]
fn a_run_left_alone_ends_after_five_minutes_and_keeps_its_finds() {
    let mut table = plain("grid");
    table.ok("Fern", "!gather");
    table.wait_seconds(200);
    table.pick(table.run().grid().finds[0]);
    table.wait_ms(299_999);
    assert_eq!(table.gatherers(), ["Fern"]);
    table.wait_ms(1);
    assert_eq!(
        table.heard_from_timers(),
        "Fern: Wandered off · Pit: 🗿 Stone · +20 XP · +2 pts · Dig is now 2! · Energy 10/10"
    );
}

#[test]
fn it_ends_after_30_seconds_when_others_wait() {
    let mut table = busy("grid");
    table.wait_seconds(29);
    table.pick(table.run().grid().finds[0]);
    table.wait_seconds(1);
    assert_eq!(table.gatherers(), ["Fern"]);
    table.wait_seconds(100);
    assert_eq!(table.gatherers(), ["Fern", "Dee", "Eli"]);
}

#[test]
fn every_run_played_by_chat_is_on_a_card_until_all_are_done() {
    for minigame in ["timing", "find_it"] {
        let mut table = busy(minigame);
        for _ in 0..300 {
            let cards = table.view_of::<Gathering>().runs.cards;
            let live: Vec<_> =
                cards.iter().filter(|card| card.haul.is_none()).map(|card| card.player.to_string()).collect();
            assert!(cards.len() <= 3 && live == table.gatherers());
            table.wait_ms(500);
        }
        assert_eq!((table.view_of::<Gathering>().runs, table.energy("Eli")), (Default::default(), 9));
    }
}

#[test]
fn a_finished_card_reveals_its_loot_then_collapses_then_leaves() {
    let mut table = plain("grid");
    table.ok("Fern", "!gather");
    table.pick(table.run().grid().finds[0]);
    table.ok("Fern", "!leave");
    assert_eq!(table.run_card().haul.unwrap()[0].name, "Stone");
    table.wait_seconds(5);
    let view = table.view_of::<Gathering>().runs;
    assert_eq!((view.cards.len(), view.results[0].haul[0].name.as_str(), view.results[0].xp), (0, "Stone", 20));
    table.wait_seconds(6);
    assert_eq!((table.view_of::<Gathering>().runs, table.engine.ms_to_next_deadline()), (Default::default(), None));
}

#[test]
fn a_lock_is_checked_again_when_the_turn_comes() {
    let mut table = busy("grid");
    table.set(content("grid", json!({"tool_tier": 1}), json!({}))).unwrap();
    table.grant_item("Eli", "spade", 1);
    table.ok("Bo", "!leave");
    table.wait_seconds(5);
    assert!(table.heard_from_timers().starts_with("Dee: Pit needs a tool: Spade or Drill."));
    assert_eq!(table.gatherers(), ["Fern", "Cy", "Eli"]);
}

#[test]
fn a_run_played_by_buttons_takes_no_card_and_never_waits() {
    let mut table = busy("grid");
    table.origin.replies = ReplyRoute::Buttons;
    table.ok("discord:Gus", "!gather");
    assert_eq!((table.gatherers().len(), table.view_of::<Gathering>().runs.cards.len()), (4, 3));
    table.wait_seconds(60);
    assert!(table.gatherers().contains(&"Gus".into()));
}

#[test]
fn a_cancelled_run_keeps_its_finds_and_returns_its_energy() {
    let mut table = busy("grid");
    table.pick(table.run().grid().finds[0]);
    let report = table.report();
    for id in [report.runs[0].id, report.run_queue[0].id] {
        table.act(|turn| super::super::cancel_run(turn, id)).unwrap();
        assert!(table.act(|turn| super::super::cancel_run(turn, id)).is_err());
    }
    assert_eq!((table.bag("Fern").count("stone"), table.energy("Fern")), (1, 10));
    assert_eq!(table.act(|turn| Gathering::cancel(turn, None)), 3);
    table.wait_seconds(60);
    assert!(table.gatherers().is_empty());
}

#[test]
fn hidden_and_banned_names_leave_the_cards_and_the_queue() {
    let mut table = busy("grid");
    let [fern, bo, dee] = ["Fern", "Bo", "Dee"].map(|who| table.join(who));
    table.act(|turn| {
        moderation::set_banned(turn, fern, true);
        moderation::set_hidden(turn, bo, true);
        moderation::set_hidden(turn, dee, true);
    });
    let view = table.view_of::<Gathering>().runs;
    assert_eq!(view.cards.iter().map(|card| card.player.as_str()).collect::<Vec<_>>(), ["Someone", "Cy"]);
    assert_eq!(view.queue, ["Someone", "Eli"]);
}
