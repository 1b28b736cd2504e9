use super::*;
use rampart_core::dice::Dice;
use rampart_core::event::{Origin, ReplyRoute};
use rampart_core::games::Act;
use rampart_core::outcome::{Outcome, Reply};
use rampart_core::words::english;

fn from(route: ReplyRoute, mut table: Table) -> Table {
    table.origin = Origin::new("home", route);
    table
}

fn commands(reply: &Reply) -> Vec<Vec<&str>> {
    reply.buttons.iter().map(|row| row.iter().map(|button| button.command.as_str()).collect()).collect()
}

/// Everything that leaves the engine for anyone to read.
fn visible(table: &mut Table, outcome: &Outcome) -> String {
    format!("{:?} {:?} {:?} {:?}", table.view(), table.engine.report(), outcome.replies, outcome.cues)
}

#[test]
fn nothing_that_leaves_the_engine_depends_on_hidden_tiles_or_the_coming_signal() {
    for route in [ReplyRoute::Overlay, ReplyRoute::Chat, ReplyRoute::Buttons] {
        for minigame in ["grid", "timing"] {
            let [one, other] = [Dice::LOW, Dice::HIGH].map(|roll| {
                let mut table = from(route, with_rule(minigame, "false_alarms"));
                table.force([roll; 64]);
                let mut outcome = table.chat("Fern", "!gather");
                if route == ReplyRoute::Buttons && minigame == "timing" {
                    outcome = table.chat("Fern", "!cast");
                }
                (visible(&mut table, &outcome), table.run())
            });
            assert_ne!(one.1, other.1);
            assert_eq!(one.0, other.0);
        }
    }
}

#[test]
fn unopened_tiles_stay_hidden_after_the_end() {
    let mut table = plain("grid");
    table.ok("Fern", "!gather");
    table.pick(table.run().grid().hazards[0]);
    assert_eq!(table.tiles().iter().filter(|tile| **tile == Tile::Hidden).count(), 15);
}

#[test]
fn a_grid_by_buttons_is_one_message_that_updates() {
    let mut table = from(ReplyRoute::Buttons, plain("grid"));
    let first = table.chat("Fern", "!gather").replies.remove(0);
    assert_eq!(
        first.text(english()),
        "Fern is gathering at Pit. Pick a tile\n5 tries left · Dig 1 · Energy 9/10 · Odd"
    );
    assert_eq!(commands(&first)[2], ["pick A3", "pick B3", "pick C3", "pick D3"]);
    assert_eq!(commands(&first)[4], ["leave"]);
    assert_eq!(first.buttons[0][0].owners, [table.join("Fern")]);

    let find = table.run().grid().finds[0];
    let second = table.chat("Fern", &format!("!{}", commands(&first).concat()[find])).replies.remove(0);
    let pressed = &second.buttons.concat()[find];
    assert_eq!((pressed.label.to_text(english()).as_str(), pressed.enabled), ("🗿", false));
    let last = table.chat("Fern", "!leave").replies.remove(0);
    assert!(first.topic.is_some() && [&second.topic, &last.topic] == [&first.topic; 2]);
    assert!(last.buttons.is_empty() && !last.text(english()).contains('\n'));
}

#[test]
fn timing_by_buttons_waits_for_the_start_and_signals_in_its_own_place() {
    let mut table = from(ReplyRoute::Buttons, plain("timing"));
    let first = table.chat("Fern", "!gather").replies.remove(0);
    table.wait_seconds(100);
    assert_eq!((commands(&first), table.fired.len()), (vec![vec!["cast"], vec!["leave"]], 0));
    table.ok("Fern", "!cast");
    table.await_timer();
    let signal = table.fired.pop().unwrap();
    let reply = &signal.replies[0];
    assert!(reply.text(english()).starts_with("Fern is gathering at Pit. Now!") && signal.on_air().is_empty());
    assert_eq!(
        (&reply.also_to[..], &reply.topic, commands(reply)[0][0]),
        (&[table.origin.clone()][..], &first.topic, "now")
    );
}

#[test]
fn chat_without_a_stream_gets_the_board_and_the_signal_in_words() {
    let mut table = from(ReplyRoute::Chat, plain("find_it"));
    let said = table.ok("Fern", "!gather");
    let target = said.split_whitespace().find_map(|word| word.strip_suffix('🗿').filter(|name| name.len() == 2));
    assert!(table.ok("Fern", &format!("!pick {}", target.unwrap())).starts_with("Fern: Found 🗿 Stone"));

    let mut table = from(ReplyRoute::Chat, plain("timing"));
    table.ok("Fern", "!gather");
    table.await_timer();
    assert_eq!(table.heard_from_timers(), "Fern: Now! · Type !now\nAttempt 1 of 3 · 4 s");
}

#[test]
fn the_overlay_says_in_words_only_what_the_card_lacks() {
    let mut table = plain("grid");
    assert_eq!(table.chat("Fern", "!gather").on_air(), "");
    assert!(table.chat("Fern", "!leave").on_air().contains("Dig is now 2!"));
    table.ok("Fern", "!gather");
    assert_eq!(table.chat("Fern", "!leave").on_air(), "");
}

#[test]
fn a_run_off_air_never_reaches_the_overlay() {
    for cancelled in [false, true] {
        let mut table = from(ReplyRoute::Chat, yielding("grid", "star"));
        table.origin.on_air = false;
        table.ok("Fern", "!gather");
        table.pick(table.run().grid().finds[0]);
        assert_eq!(table.view_of::<Gathering>().runs, Default::default());
        if cancelled {
            let (_, outcome) = table.engine.act("staff".into(), true, |turn| Gathering::cancel(turn, None));
            assert!(outcome.replies.is_empty());
            table.keep(&outcome);
            table.fired.push(outcome);
        }
        table.wait_seconds(300);
        assert_eq!(table.view_of::<Gathering>().runs, Default::default());
        assert!(table.fired.iter().all(|outcome| outcome.cues.is_empty() && outcome.milestones.is_empty()));
        assert!(table.heard_from_timers().contains("Star"));
    }
}

#[test]
fn a_rare_find_that_is_kept_is_a_milestone() {
    for (item, expected) in [("shell", vec![]), ("blue-gem", vec![("rare_find", "Blue Gem", 2)])] {
        let mut table = yielding("grid", item);
        table.ok("Fern", "!gather");
        table.run().grid().finds[..2].iter().for_each(|tile| drop(table.pick(*tile)));
        let milestones = table.chat("Fern", "!leave").milestones;
        assert_eq!(milestones.iter().map(|it| (it.kind, it.subject.as_str(), it.amount)).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn the_hint_names_the_activities() {
    let hints: Vec<_> = Table::new().view().hints.iter().map(ToString::to_string).collect();
    assert!(hints.contains(&"Type !gather mining, fishing or foraging for loot".into()));
}

#[test]
fn hints_name_every_activity_and_say_how_to_sell() {
    let activity =
        |name| json!({"name": name, "minigame": "grid", "locations": [{"name": "Pit", "loot": [{"item": "stone"}]}]});
    let mut table = plain("grid");
    table.set(json!({"gathering": {"activities": (["Dig", "Pan", "Sift", "Delve"].map(activity))}})).unwrap();
    let hints = |table: &mut Table| table.view().hints.iter().map(ToString::to_string).collect::<Vec<_>>();
    let gather = ["Type !gather dig, pan or sift for loot", "Type !gather delve for loot"];
    assert_eq!(hints(&mut table), [gather[0], gather[1], "!sell all turns your loot into coins for the !shop"]);
    table.set(json!({"commands": {"sell": {"enabled": false}}})).unwrap();
    assert_eq!(hints(&mut table), gather);
}

#[test]
fn a_card_names_its_activity_and_offers_the_same_again() {
    let mut table = Table::new();
    table.ok("Fern", "!gather fishing");
    assert_eq!(table.run_card().activity, "Fishing");
    table.ok("Fern", "!leave");
    assert_eq!(table.run_card().prompt.to_string(), "!gather fishing to play");
}

#[test]
fn a_run_whose_place_is_deleted_says_so_in_chat_and_in_the_feed() {
    let mut table = plain("grid");
    table.ok("Fern", "!gather");
    table.set(json!({"gathering": null})).unwrap();
    table.wait_seconds(1);
    let on_air: String = table.fired.iter().map(|outcome| outcome.on_air()).collect();
    assert!(on_air.contains("Fern heads home: that place has closed"), "{on_air}");
    assert!(table.heard_from_timers().starts_with("Fern: Called off, energy returned"));
}

#[test]
fn a_pretend_crowd_plays_all_three_minigames() {
    let mut table = Table::new();
    let names = ["Ann", "Bo", "Cy", "Dee", "Eli", "Flo"];
    let crowd = names.map(|who| table.join(who));
    let mut dice = Dice::seeded(3);
    for _ in 0..1200 {
        for (player, act) in super::super::crowd::pretend(&table, table.engine.now().utc, &crowd, &mut dice) {
            let Act::Type(command) = act else { panic!("gathering takes no tips") };
            table.chat(names[crowd.iter().position(|it| *it == player).unwrap()], &format!("!{command}"));
        }
        table.wait_ms(500);
    }
    for item in ["coal", "perch", "wild-berry"] {
        assert!(crowd.iter().any(|player| Bag::of(&table, *player).count(item) > 0), "nobody found {item}");
    }
}

#[test]
fn the_code_and_the_catalogue_agree() {
    rampart_core::words::check(concat!(env!("CARGO_MANIFEST_DIR"), "/src"), Gathering::WORDS);
}

#[test]
fn a_notice_that_waits_out_a_pause_stores_no_name() {
    for (erased, name) in [(false, "Fern"), (true, "Someone")] {
        let mut table = from(ReplyRoute::Buttons, plain("grid"));
        table.ok("Fern", "!gather");
        table.pick(table.run().grid().finds[0]);
        let fern = table.join("Fern");
        table.act(rampart_core::show::pause);
        table.act(|turn| Gathering::cancel(turn, None));
        assert!(Camp::of(&table).notices.len() == 1 && !json!(Camp::of(&table)).to_string().contains("Fern"));
        if erased {
            table.act(|turn| rampart_core::erase::erase(turn, fern)).unwrap();
        }
        table.act(rampart_core::show::resume);
        let expected = format!("{name}: Called off, energy returned · Pit: 🗿 Stone · +0 XP · Energy 10/10");
        assert_eq!(table.heard_from_timers(), expected);
    }
}

#[test]
fn a_notice_leaves_out_a_place_that_has_been_deleted() {
    let mut table = from(ReplyRoute::Buttons, plain("grid"));
    table.ok("Fern", "!gather");
    table.pick(table.run().grid().finds[0]);
    table.set(content("grid", json!({"name": "Cave"}), json!({}))).unwrap();
    assert_eq!(table.heard_from_timers(), "Fern: Called off, energy returned · 🗿 Stone · +0 XP · Energy 10/10");
}
