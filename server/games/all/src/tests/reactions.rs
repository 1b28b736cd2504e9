use std::collections::BTreeSet;

use rampart_core::bag::Bag;
use rampart_core::event::EventKind;
use rampart_core::games::{Game, ObsAction};
use rampart_core::moments::Kind;
use rampart_core::outcome::{Audience, Outcome, Ruling, Status};
use rampart_core::show;
use rampart_core::testing::Table;
use rampart_core::tips::{self, StoredTip};
use rampart_reactions::Reactions;
use rampart_reactions_view::ReactionsReport;
use rampart_shared::Seq;
use rampart_siege::Sieges;
use serde_json::{Value, json};

fn table(rules: Value) -> Table {
    let class = json!({"name": "ranger", "attack_text": "shoots", "min_damage": 10, "max_damage": 10});
    let goals =
        json!([{"name": "Song", "trigger": 25, "health": 10}, {"name": "Hat", "trigger": 50, "health": 1_000_000}]);
    Table::with(json!({"barrier": {"classes": [class], "goals": goals}, "reactions": {"rules": rules}}))
}

fn on(when: &str, steps: Value) -> Value {
    json!({"when": when, "do": steps})
}

fn pay(table: &mut Table, who: &str, amount: &str) -> Outcome {
    let event = table.tip_event(who, amount);
    table.send(&event)
}

fn send(table: &mut Table, who: &str, kind: EventKind) -> Outcome {
    let event = table.event(who, kind);
    table.send(&event)
}

/// The lines of reactions alone.
fn lines<'a>(outcomes: impl IntoIterator<Item = &'a Outcome>) -> Vec<String> {
    let replies = outcomes.into_iter().flat_map(|outcome| &outcome.replies).filter(|reply| reply.reacts_to.is_some());
    replies.map(|reply| reply.text(rampart_core::words::english())).collect()
}

fn banner(table: &mut Table) -> String {
    table.view_of::<Reactions>().reaction.banner.map(|(_, line)| line.to_string()).unwrap_or_default()
}

fn report(table: &Table) -> ReactionsReport {
    Reactions::live(table, table.engine.now()).reactions
}

fn coins(table: &mut Table, who: &str) -> u64 {
    let player = table.join(who);
    Bag::of(table, player).coins
}

fn control(table: &mut Table, place: usize, id: u64) -> Ruling {
    table.act(|turn| (Reactions::CONTROLS[place].run)(turn, id, Value::Null))
}

#[test]
fn a_new_rooms_examples_are_off_and_valid() {
    let mut table = Table::new();
    let mut rules = json!(table.world.settings)["reactions"]["rules"].take();
    assert_eq!(table.chat("Mira", "!lurk").status, Status::Ignored);
    assert!(!table.ok("Mira", "!commands").contains("!react"));
    for rule in rules.as_array_mut().unwrap() {
        assert_eq!(std::mem::replace(&mut rule["enabled"], json!(true)), false);
    }
    table.set(json!({"reactions": {"rules": rules}})).unwrap();
    assert_eq!(table.ok("Mira", "!lurk off to bed now"), "Mira settles in by the fire. Enjoy the show!");
    assert_eq!(table.ok("Ada", "!react"), "This stream's own commands: !lurk");
}

#[test]
fn the_examples_are_in_the_rooms_language() {
    let mut table = Table::with(json!({"language": "de"}));
    let mut rules = json!(table.world.settings)["reactions"]["rules"].take();
    assert_eq!(rules[0]["do"][0]["banner"], "Danke für {paid}, {player}!");
    assert_eq!(rules[2]["name"], "Einen Raid begrüßen");
    rules[4]["enabled"] = json!(true);
    table.set(json!({"reactions": {"rules": rules}})).unwrap();
    assert_eq!(table.ok("Mira", "!lurk"), "Mira macht es sich am Feuer gemütlich. Viel Spaß beim Stream!");
}

#[test]
fn a_goal_switches_the_scene_and_tells_every_chat() {
    let mut table = table(json!([on(
        "goal_reached",
        json!([{"obs_scene": "Party"}, {"say": "{player} broke {goal}, {amount}!"}])
    )]));
    assert!(pay(&mut table, "Ada", "50").orders.is_empty());
    let outcome = pay(&mut table, "Mira", "25");
    assert_eq!(lines([&outcome]), ["Mira broke Song, 10!"]);
    assert_eq!(outcome.replies.last().unwrap().audience, Audience::Announcement);
    let orders: Vec<_> = outcome.orders.into_iter().map(|order| order.action).collect();
    assert_eq!((orders, report(&table).running), (vec![ObsAction::Scene { name: "Party".into(), seconds: None }], 0));
}

#[test]
fn any_happening_is_a_trigger_with_its_fields_by_name() {
    let mut table = table(json!([
        {"when": "barrier_hit", "only": "hat", "do": [{"say": "{player} {class} {goal} {damage} {critical}"}]},
        on("duel_challenged", json!([{"say": "{player} against {target}"}])),
        on("potion_given", json!([{"say": "A potion for {target}"}])),
        on("run_started", json!([{"say": "Off to {activity}"}])),
        on("show_ended", json!([{"say": "Good night"}])),
    ]));
    let outcomes = [
        pay(&mut table, "Mira", "25"),
        pay(&mut table, "Ada", "50"),
        table.chat("Ada", "!challenge mira"),
        table.chat("Bo", "!potion ada"),
        table.chat("Fern", "!gather mining"),
        table.engine.act("staff".into(), true, show::end).1,
    ];
    table.keep(&outcomes[5]);
    assert_eq!(
        lines(&outcomes),
        ["Ada ranger Hat 10 no", "Ada against Mira", "A potion for Ada", "Off to Mining", "Good night"]
    );
}

#[test]
fn a_reward_is_a_trigger_however_it_is_bought() {
    let rule = |name| json!({"when": "reward_redeemed", "only": name, "do": [{"say": "{player}: {reward}, {name}"}]});
    let mut table = table(json!([rule("a song"), rule("A kiss")]));
    let items =
        json!([{"name": "A song", "coins": 5}, {"name": "A kiss", "tokens": 15}, {"name": "A hat", "coins": 5}]);
    table.set(json!({"rewards": {"items": items}})).unwrap();
    table.join("Mira");
    table.ok("Manager", "!coins add mira 10");
    let outcomes =
        [table.chat("Mira", "!redeem a hat"), table.chat("Mira", "!redeem a song"), pay(&mut table, "Ada", "15")];
    assert_eq!(lines(&outcomes), ["Mira: A song, A song", "Ada: A kiss, A kiss"]);
}

#[test]
fn a_rule_stays_with_its_goal_or_reward_through_a_rename() {
    let rule = |when, line| json!({"when": when, "only": "song", "do": [{"say": line}]});
    let mut table = table(json!([rule("goal_reached", "Goal {goal}"), rule("reward_redeemed", "Reward {reward}")]));
    table.set(json!({"rewards": {"items": [{"name": "Song", "tokens": 15}]}})).unwrap();
    let only = |table: &Table| {
        let settings = json!(table.world.settings);
        [0, 1].map(|place: usize| settings["reactions"]["rules"][place]["only"].clone())
    };

    let mut goals = json!(table.world.settings)["barrier"]["goals"].take();
    goals[0]["name"] = json!("Hat");
    goals[1]["name"] = json!("Song");
    table.set(json!({"barrier": {"goals": goals}})).unwrap();
    assert_eq!(only(&table), ["Hat", "song"]);

    let mut items = json!(table.world.settings)["rewards"]["items"].take();
    items[0]["name"] = json!("Request");
    table.set(json!({"rewards": {"items": items}})).unwrap();
    assert_eq!(only(&table), ["Hat", "Request"]);
    let outcomes = ["25", "15"].map(|amount| pay(&mut table, "Mira", amount));
    assert_eq!(lines(&outcomes), ["Goal Hat", "Reward Request"]);
}

#[test]
fn a_sieges_happenings_name_its_monster_and_its_move() {
    let rules = ["siege_began", "siege_called_off"].map(|when| on(when, json!([{"say": "{monster}"}])));
    let mut table = table(json!([rules[0], rules[1], on("siege_advanced", json!([{"say": "{shown}"}]))]));
    let began = table.chat("Mod", "!siege troll");
    table.wait_seconds(16);
    let (_, ended) = table.engine.act("staff".into(), true, |turn| (Sieges::CONTROLS[1].run)(turn, 0, Value::Null));
    table.keep(&ended);
    assert_eq!(lines([&began, &ended]), ["Old Mossback"; 2]);
    let shown = lines(&table.fired).concat();
    assert!(["Attack", "Defend", "Magic"].contains(&shown.as_str()), "{shown}");
}

#[test]
fn a_step_starts_a_siege_that_sets_off_nothing_as_it_begins_and_cannot_lead_to_another() {
    let mut table = table(json!([
        on("follow", json!([{"siege": true}, {"say": "To arms"}])),
        on("siege_began", json!([{"say": "Begun"}])),
        on("siege_lost", json!([{"say": "Lost"}, {"wait": 30}, {"siege": true}])),
    ]));
    let is_besieged = |table: &Table| !json!(table.engine.report())["siege"].is_null();
    send(&mut table, "Ada", EventKind::Follow);
    table.wait_seconds(1);
    assert!(is_besieged(&table) && report(&table).faults.is_empty());
    table.wait_seconds(600);
    assert_eq!(lines(&table.fired), ["To arms", "Lost"]);
    assert!(!is_besieged(&table));
    assert_eq!(report(&table).faults[0].reason, "A siege that a reaction started cannot start another.");
}

#[test]
fn every_trigger_has_a_key_of_its_own_and_can_be_tested_with_all_its_fields() {
    assert_eq!(Kind::all().iter().map(|kind| &kind.key).collect::<BTreeSet<_>>().len(), Kind::all().len());
    let mut table = Table::new();
    for kind in Kind::all() {
        let line: String = kind.fields.iter().map(|(name, _)| format!("[{{{name}}}]")).collect();
        let command = if kind.key == "command" { "hug" } else { "" };
        let rule = json!({"id": 9, "when": kind.key, "command": command, "do": [{"say": format!("Test {line}")}]});
        table.set(json!({"reactions": {"rules": [rule]}})).unwrap();
        let (tested, outcome) =
            table.engine.act("staff".into(), true, |turn| (Reactions::CONTROLS[0].run)(turn, 9, Value::Null));
        table.keep(&outcome);
        let said = lines([&outcome]).concat();
        assert!(tested.is_ok() && said.starts_with("Test") && !said.contains("[]"), "{}: {said}", kind.key);
    }
}

#[test]
fn a_payment_reacts_once_when_it_plays_and_only_within_its_amounts() {
    let mut table =
        table(json!([{"when": "payment", "at_least": 50, "at_most": 600, "do": [{"say": "{player}: {paid}"}]}]));
    let outcomes = ["49", "50", "5 USD", "601"].map(|amount| pay(&mut table, "Mira", amount));
    assert_eq!(lines(&outcomes), ["Mira: 50 tokens", "Mira: $5"]);
    table.act(show::pause);
    assert_eq!(lines([&pay(&mut table, "Ada", "50")]), [""; 0]);
    table.act(show::resume);
    assert_eq!(lines(&table.fired), ["Ada: 50 tokens"]);
}

#[test]
fn a_name_that_must_not_go_on_air_does_not() {
    let mut table =
        table(json!([on("follow", json!([{"say": "Hi {player}"}])), on("raid", json!([{"banner": "Hi {player}"}]))]));
    table.join("Ada");
    let follows = ["Ada", "RudeBot"].map(|who| send(&mut table, who, EventKind::Follow));
    assert_eq!(lines(&follows), ["Hi Ada", "Hi Someone"]);
    send(&mut table, "Ada", EventKind::Raid { viewers: 2 });
    assert_eq!(banner(&mut table), "Hi Ada");
    table.ok("Mod", "!games hide ada");
    assert_eq!(banner(&mut table), "Hi Someone");
}

#[test]
fn a_command_has_a_role_a_cooldown_and_a_target() {
    let mut table = table(json!([
        {"when": "command", "command": "!Hug", "do": [{"say": "{player} hugs {target}"}]},
        {"when": "command", "command": "brb", "role": "moderator", "do": [{"obs_scene": "Break"}]},
    ]));
    table.join("Ada");
    assert_eq!(table.ok("Mira", "!HUG @ada please"), "Mira hugs Ada");
    let again = table.chat("Ada", "!hug");
    assert!(again.expect(Status::Refused).contains("ready again in 10 s") && again.replies[0].repeated);
    table.wait_seconds(10);
    table.restart();
    assert_eq!(table.ok("Bo", "!hug {player}<b>"), "Bo hugs everyone");
    assert!(table.refused("Bo", "!brb").contains("moderator"));
    assert_eq!(table.chat("Mod", "!brb").orders.len(), 1);
    table.origin.on_air = false;
    table.wait_seconds(10);
    assert!(table.refused("Mod", "!brb").contains("only where the stream is shown"));
}

#[test]
fn reactions_take_the_screen_in_turn_through_a_restart_and_hold_up_no_line() {
    let steps =
        json!([{"banner": "One {player}", "seconds": 2}, {"say": "Now"}, {"banner": "Two {player}", "seconds": 1}]);
    let mut table =
        table(json!([on("payment", steps), on("follow", json!([{"say": "At once"}, {"wait": 1}, {"say": "Later"}]))]));
    let outcomes =
        [pay(&mut table, "Mira", "50"), pay(&mut table, "Ada", "50"), send(&mut table, "Bo", EventKind::Follow)];
    assert_eq!(lines(&outcomes), ["Now", "At once"]);
    let mut seen = Vec::new();
    for _ in 0..8 {
        seen.push(banner(&mut table));
        table.wait_seconds(1);
        table.restart();
    }
    assert_eq!(seen, ["One Mira", "One Mira", "Two Mira", "", "One Ada", "One Ada", "Two Ada", ""]);
    assert_eq!((lines(&table.fired), report(&table).running), (vec!["Later".into(), "Now".into()], 0));
}

#[test]
fn the_overlay_is_told_which_reactions_were_paid_for() {
    let rules = ["goal_reached", "reward_redeemed", "follow"].map(|when| on(when, json!([{"banner": when}])));
    let mut table = table(json!(rules));
    table.set(json!({"rewards": {"items": [{"name": "A song", "coins": 5}]}})).unwrap();
    pay(&mut table, "Mira", "25");
    table.join("Ada");
    table.ok("Ada", "!redeem a song");
    send(&mut table, "Bo", EventKind::Follow);
    for (line, is_paid_for) in [("goal_reached", true), ("reward_redeemed", true), ("follow", false), ("", false)] {
        assert_eq!(banner(&mut table), line);
        assert_eq!(table.view_of::<Reactions>().reaction.is_paid_for, is_paid_for, "{line}");
        table.wait_seconds(6);
    }
}

#[test]
fn a_pause_clears_the_screen_and_holds_the_queue() {
    let mut table = table(json!([on("raid", json!([{"banner": "Raid", "seconds": 2}]))]));
    send(&mut table, "Ada", EventKind::Raid { viewers: 2 });
    table.act(show::pause);
    table.wait_seconds(60);
    assert_eq!(banner(&mut table), "");
    assert!(control(&mut table, 0, 6).unwrap_err().to_string().contains("paused"));
    table.act(show::resume);
    assert_eq!(banner(&mut table), "Raid");
}

#[test]
fn a_video_does_not_play_on_behind_a_blank_overlay() {
    let mut table = table(json!([on("follow", json!([{"show": "3fa9c1d2e4b5a6f70812.webm"}]))]));
    send(&mut table, "Ada", EventKind::Follow);
    assert!(table.view_of::<Reactions>().reaction.visual.is_some());
    table.act(|turn| show::set_blank(turn, true));
    assert_eq!(table.view_of::<Reactions>().reaction.visual, None);
}

#[test]
fn coins_are_paid_once_whatever_becomes_of_the_reaction() {
    let rule = on("payment", json!([{"banner": "Thanks"}, {"wait": 2}, {"coins": 1000}]));
    let skips: [fn(&mut Table); 4] = [
        |table| table.wait_seconds(1200),
        |table| control(table, 1, 0).unwrap(),
        |table| table.set(json!({"reactions": {"rules": []}})).unwrap(),
        |table| {
            table.restart_at(table.engine.now().utc.plus_ms(3_600_000));
            table.wait_seconds(200);
        },
    ];
    for skip in skips {
        let mut table = table(json!([rule]));
        let before = coins(&mut table, "Mira");
        (0..310).for_each(|_| drop(pay(&mut table, "Mira", "50")));
        assert_eq!((report(&table).running, report(&table).faults.len()), (300, 1));
        skip(&mut table);
        assert_eq!(((coins(&mut table, "Mira") - before) / 1000, report(&table).running), (310, 0));
    }
}

#[test]
fn a_rush_of_payments_all_react_even_behind_a_full_queue() {
    let mut rules = vec![on("raid", json!([{"banner": "Raid", "seconds": 1}])); 5];
    rules.push(on("payment", json!([{"banner": "Thanks", "seconds": 1}, {"say": "Thanks"}])));
    let mut table = table(json!(rules));
    for raider in 0..25 {
        send(&mut table, &format!("Raider{raider}"), EventKind::Raid { viewers: 2 });
    }
    assert_eq!(report(&table).running, 100);
    (0..30).for_each(|_| drop(pay(&mut table, "Mira", "50")));
    table.wait_seconds(300);
    assert_eq!(lines(&table.fired), ["Thanks"; 30]);
}

#[test]
fn switching_reactions_off_ends_what_plays_and_starts_nothing_more() {
    let mut table = table(json!([
        on("payment", json!([{"obs_scene": "Party", "seconds": 60}, {"say": "Thanks"}])),
        {"when": "command", "command": "hug", "do": [{"say": "A hug"}]},
    ]));
    assert_eq!(pay(&mut table, "Mira", "50").orders.len(), 1);
    let orders: Vec<_> = table.chat("Mod", "!games toggle reactions").orders.into_iter().map(|it| it.action).collect();
    assert_eq!(orders, [ObsAction::PutBack]);
    let outcome = pay(&mut table, "Mira", "50");
    assert!(outcome.orders.is_empty() && lines([&outcome]).is_empty() && report(&table).running == 0);
    assert_eq!(lines([&table.chat("Mira", "!hug")]), [""; 0]);
}

#[test]
fn a_voided_payment_reacts_no_further() {
    let mut table = table(json!([on("payment", json!([{"wait": 5}, {"say": "Thanks, {player}"}, {"coins": 1000}]))]));
    let [entry, _] = ["Mira", "Ada"].map(|who| pay(&mut table, who, "50").entry.unwrap());
    let tip = StoredTip::from(entry);
    table.act(|turn| tips::void(turn, &tip, false, "A chargeback")).unwrap();
    table.wait_seconds(5);
    assert_eq!(lines(&table.fired), ["Thanks, Ada"]);
    assert_eq!(["Mira", "Ada"].map(|who| coins(&mut table, who) / 1000), [0, 1]);
}

#[test]
fn a_void_ends_at_once_the_reaction_to_what_its_payment_did() {
    for (when, amount) in [("goal_reached", "25"), ("reward_redeemed", "15")] {
        let steps = json!([{"banner": "{player}", "seconds": 60}, {"obs_scene": "Party", "seconds": 60}, {"wait": 5}, {"coins": 1000}]);
        let mut table = table(json!([on(when, steps)]));
        table.set(json!({"rewards": {"items": [{"name": "A kiss", "tokens": 15}]}})).unwrap();
        let tip = StoredTip::from(pay(&mut table, "Mira", amount).entry.unwrap());
        assert_eq!(banner(&mut table), "Mira", "{when}");
        let (voided, outcome) =
            table.engine.act("staff".into(), true, |turn| tips::void(turn, &tip, false, "A chargeback"));
        table.keep(&outcome);
        voided.unwrap();
        let orders: Vec<_> = outcome.orders.into_iter().map(|order| order.action).collect();
        assert_eq!((orders, banner(&mut table)), (vec![ObsAction::PutBack], String::new()), "{when}");
        table.wait_seconds(5);
        assert_eq!(coins(&mut table, "Mira") / 1000, 0, "{when}");
    }
}

fn stored(table: &Table, tip: Seq) -> StoredTip {
    let entry = |seq: Seq| table.entries().find(|entry| entry.seq == seq).unwrap();
    StoredTip { entry: entry(tip), played_late: table.world.played_late.get(&tip).copied().map(entry) }
}

fn void(table: &mut Table, tip: Seq, gives_back: bool) {
    let tip = stored(table, tip);
    table.act(|turn| tips::void(turn, &tip, gives_back, "")).unwrap();
}

fn restore(table: &mut Table, tip: Seq) {
    let tip = stored(table, tip);
    table.act(|turn| tips::restore(turn, &tip, "")).unwrap();
}

#[test]
fn a_payment_has_its_reactions_coins_once_however_it_is_voided_and_restored() {
    let steps = json!([{"coins": 1000}, {"wait": 5}, {"coins": 10_000}]);
    for when in ["payment", "goal_reached"] {
        for (gives_back, seconds, while_void) in [(true, 0, 1), (true, 6, 11), (false, 0, 1), (false, 6, 11)] {
            let case = format!("{when}, voided after {seconds} s, given back: {gives_back}");
            let mut table = table(json!([on(when, steps.clone())]));
            let tip = pay(&mut table, "Mira", "25").seq;
            for held in [while_void, 11, 11] {
                table.wait_seconds(seconds);
                void(&mut table, tip, gives_back);
                table.wait_seconds(6);
                table.restart();
                assert_eq!(coins(&mut table, "Mira") / 1000, held, "{case}");
                restore(&mut table, tip);
            }
            table.wait_seconds(60);
            assert_eq!(coins(&mut table, "Mira") / 1000, 11, "{case}");
        }
    }
}

#[test]
fn a_restored_payment_earns_the_coins_of_what_it_had_not_done_before() {
    let mut table = table(json!([on("payment", json!([{"coins": 1000}]))]));
    let tip = pay(&mut table, "Mira", "25").seq;
    void(&mut table, tip, true);
    let mut rules = json!(table.world.settings)["reactions"]["rules"].take();
    rules.as_array_mut().unwrap().push(on("goal_reached", json!([{"coins": 10_000}])));
    table.set(json!({"reactions": {"rules": rules}})).unwrap();
    restore(&mut table, tip);
    table.wait_seconds(60);
    assert_eq!(coins(&mut table, "Mira") / 1000, 11);
}

#[test]
fn of_tips_that_played_in_one_turn_a_void_stops_the_reactions_of_its_own() {
    let later = |coins: u32| json!([{"wait": 5}, {"coins": coins}]);
    for (voided, thousands) in [(0, 1), (1, 10)] {
        let hit = json!({"when": "barrier_hit", "only": "hat", "do": later(1000)});
        let mut table = table(json!([on("goal_reached", later(10_000)), hit]));
        let second_class = json!({"name": "knight", "attack_text": "hits", "min_damage": 10, "max_damage": 10});
        let mut classes = json!(table.world.settings)["barrier"]["classes"].take();
        classes.as_array_mut().unwrap().push(second_class);
        table.set(json!({"barrier": {"hold_tips_without_class": true, "classes": classes}})).unwrap();
        let paid = ["25", "50"].map(|amount| pay(&mut table, "Mira", amount).seq);
        table.ok("Mira", "!class ranger");
        assert_eq!(report(&table).running, 2);
        void(&mut table, paid[voided], false);
        table.wait_seconds(6);
        assert_eq!(coins(&mut table, "Mira") / 1000, thousands);
    }
}

#[test]
fn a_void_stops_the_reaction_to_a_reward_that_a_waiting_tip_bought() {
    let mut table = table(json!([on("reward_redeemed", json!([{"wait": 5}, {"coins": 1000}]))]));
    table.set(json!({"rewards": {"items": [{"name": "A kiss", "tokens": 15}]}})).unwrap();
    table.act(show::pause);
    let tip = pay(&mut table, "Mira", "15").seq;
    assert_eq!(report(&table).running, 1);
    void(&mut table, tip, false);
    assert_eq!(report(&table).running, 0);
}

#[test]
fn a_timer_of_a_game_that_is_off_the_air_sets_off_nothing() {
    for is_on_air in [true, false] {
        let mut table = table(json!([on("duel_lapsed", json!([{"say": "Too slow"}]))]));
        table.origin.on_air = is_on_air;
        table.join("Bo");
        table.ok("Ada", "!challenge bo");
        table.wait_seconds(600);
        assert_eq!(lines(&table.fired).len(), usize::from(is_on_air));
    }
}

#[test]
fn a_test_plays_a_rule_that_is_off_and_gives_nothing_away() {
    let steps = json!([{"banner": "{player} {paid}"}, {"coins": 50}, {"siege": true}]);
    let mut table = table(json!([{"id": 7, "enabled": false, "when": "payment", "at_least": 300, "do": steps}]));
    let stored = table.entries().count();
    control(&mut table, 0, 7).unwrap();
    assert!(banner(&mut table).starts_with("Tester "));
    table.wait_seconds(10);
    let facts = json!(table.entries_after(stored).flat_map(|entry| entry.facts).collect::<Vec<_>>()).to_string();
    assert!(!facts.contains("\"bag\"") && !facts.contains("siege") && report(&table).faults.is_empty(), "{facts}");
    assert!(control(&mut table, 0, 8).is_err());
}

#[test]
fn a_rule_that_could_never_work_is_refused_with_its_place() {
    let say = json!([{"say": "Hi"}]);
    for (rule, path) in [
        (on("gaol_reached", say.clone()), "when"),
        (on("raid", json!([])), "do"),
        (on("raid", json!([{}])), "do[0]"),
        (on("raid", json!([{"say": "Hi", "wait": 1}])), "do[0]"),
        (on("raid", json!([{"wait": 1}, {"say": "Hi {goal}"}])), "do[1].say"),
        (on("raid", json!([{"wait": 0}])), "do[0].wait"),
        (on("raid", json!([{"say": "Hi", "seconds": 2}])), "do[0].seconds"),
        (on("show_ended", json!([{"coins": 5}])), "do[0].coins"),
        (json!({"when": "follow", "at_least": 2, "do": say}), "at_least"),
        (json!({"when": "payment", "at_least": 9, "at_most": 2, "do": say}), "at_most"),
        (json!({"when": "command", "command": "two words", "do": say}), "command"),
        (json!({"when": "command", "command": "points", "do": say}), "command"),
    ] {
        let error = Table::new().set(json!({"reactions": {"rules": [rule]}})).unwrap_err();
        assert_eq!(error.path, format!("reactions.rules[0].{path}"), "{}", error.reason);
    }
}

#[test]
fn a_new_rule_never_gets_the_id_of_a_deleted_one() {
    let rules = json!([on("payment", json!([{"coins": 1000}]))]);
    let id = |table: &Table| json!(table.world.settings)["reactions"]["rules"][0]["id"].as_u64().unwrap();
    let mut table = table(rules.clone());
    let deleted = id(&table);
    table.set(json!({"reactions": {"rules": []}})).unwrap();
    table.restart();
    table.set(json!({"reactions": {"rules": rules}})).unwrap();
    assert!(id(&table) > deleted);
}

#[test]
fn a_social_kind_goes_by_its_name() {
    let mut table = table(json!([on("food_thrown", json!([{"say": "It was {kind}"}]))]));
    table.set(json!({"social": {"kinds": [{"game": "foodfight", "name": "Moon Cheese"}]}})).unwrap();
    table.join("Ada");
    let thrown = table.chat("Mira", "!foodfight throw ada moon cheese");
    assert_eq!(lines([&thrown]), ["It was Moon Cheese"]);
}
