use rampart_core::bag::Bag;
use rampart_core::event::{EventKind, ReplyRoute};
use rampart_core::outcome::Status;
use rampart_core::show;
use rampart_core::testing::Table;
use rampart_shared::Period;
use serde_json::json;

use super::{besieged, say, siege, start, timers};
use crate::{Happening, Sieges};

const MOVES: [&str; 4] = ["!attack", "!defend", "!magic", "!defend"];

fn damage(table: &Table) -> u64 {
    siege(table)["damage"].as_u64().unwrap()
}

fn coins(table: &mut Table, who: &str) -> u64 {
    let player = table.join(who);
    Bag::of(table, player).coins
}

/// Has everyone make the move of each of the first `waves`, and sees the siege out.
fn fight(table: &mut Table, crowd: &[&str], waves: usize) {
    table.wait_seconds(16);
    for (wave, made) in MOVES.into_iter().enumerate() {
        crowd.iter().filter(|_| wave < waves).for_each(|who| say(table, who, made));
        table.wait_seconds(20);
    }
    table.wait_seconds(40);
}

#[test]
fn any_line_strikes_once_in_a_wave_and_its_text_is_not_stored() {
    let mut table = besieged();
    say(&mut table, "Ada", "here I am");
    assert_eq!((damage(&table), &siege(&table)["fighters"]), (0, &json!(1)), "the warning only musters");
    table.wait_seconds(15);
    table.force([0.5]);
    assert_eq!(table.chat("Ada", "a private matter").expect(Status::Ignored), "");
    say(&mut table, "Ada", "and again");
    say(&mut table, "irc:Bo", "!points");
    assert_eq!(damage(&table), 20);
    table.wait_seconds(20);
    say(&mut table, "Ada", "lol");
    assert_eq!(damage(&table), 30);
    assert!(table.entries().all(|entry| !json!(entry).to_string().contains("private")));
}

#[test]
fn the_shown_move_counts_double_even_after_a_line_and_another_move_counts_once() {
    let mut table = besieged();
    table.wait_seconds(15);
    for (who, line, total) in [
        ("Ada", "!attack", 20),
        ("Ada", "!attack", 20),
        ("Bo", "hi", 30),
        ("Bo", "!attack now", 40),
        ("Cy", "!magic", 50),
        ("Cy", "!defend", 50),
    ] {
        say(&mut table, who, line);
        assert_eq!(damage(&table), total, "{who}: {line}");
    }
}

#[test]
fn a_move_counts_for_twelve_seconds_more_and_for_as_long_as_its_platform_held_it() {
    let mut table = besieged();
    table.wait_seconds(15 + 20 + 12);
    say(&mut table, "Ada", "!attack");
    say(&mut table, "Ada", "!defend");
    assert_eq!(damage(&table), 40, "the late move was the first wave's");
    table.wait_ms(1);
    say(&mut table, "Bo", "!attack");
    assert_eq!(damage(&table), 50);
    table.wait_seconds(5);
    let mut polled = table.event("youtube:Cy", EventKind::Chat("!attack".into()));
    polled.sent_at = Some(table.engine.now().utc.plus_ms(-6000));
    table.force([0.5; 2]);
    table.send(&polled);
    assert_eq!(damage(&table), 70);
    table.wait_seconds(54 + 6);
    assert_eq!(siege(&table)["wave"], 4, "the siege waits as much longer for that platform's last moves");
    table.wait_seconds(1);
    assert!(siege(&table).is_null());
}

#[test]
fn a_win_pays_those_who_made_a_move_and_makes_the_next_monster_stronger() {
    let mut table = Table::new();
    let before = ["Ada", "Cy"].map(|who| coins(&mut table, who));
    start(&mut table);
    say(&mut table, "Cy", "just watching");
    fight(&mut table, &["Ada", "Bo"], 4);
    assert_eq!(
        timers(&mut table),
        "The keep stands! Old Mossback falls to 3 fighters. 30 coins for all who made a move."
    );
    assert_eq!(["Ada", "Cy"].map(|who| coins(&mut table, who)), [before[0] + 30, before[1]]);
    assert_eq!(table.world.games.of::<Sieges>().level, 1030);
}

#[test]
fn a_loss_pays_less_and_makes_the_next_monster_weaker_unless_nobody_fought() {
    let mut table = Table::new();
    let before = coins(&mut table, "Ada");
    start(&mut table);
    fight(&mut table, &["Ada", "Bo"], 3);
    assert_eq!(
        timers(&mut table),
        "The gate falls! Old Mossback gets away with 19% left. 10 coins for all who made a move."
    );
    assert_eq!(coins(&mut table, "Ada"), before + 10);
    start(&mut table);
    fight(&mut table, &[], 0);
    assert_eq!(timers(&mut table), "The gate falls! Old Mossback gets away with 100% left.");
    assert_eq!(table.world.games.of::<Sieges>().level, 940);
}

#[test]
fn points_stop_at_the_daily_cap() {
    let mut table = Table::with(json!({"siege": {"stronger_percent": 0, "rewards": {"daily_points": 25}}}));
    let ada = table.join("Ada");
    for _ in 0..4 {
        start(&mut table);
        fight(&mut table, &["Ada"], 4);
    }
    assert_eq!(table.players[ada].scores.total(Period::Day, table.engine.now().day), 25);
}

#[test]
fn the_bar_never_moves_backward_and_is_empty_just_when_the_monster_falls() {
    for seed in 1..=20 {
        let mut table = Table::seeded(seed);
        start(&mut table);
        let mut last = 1000;
        while !siege(&table).is_null() {
            let dice = table.engine.dice();
            let (who, line, wait) = (dice.below(12), dice.below(6), dice.below(3000));
            table.wait_ms(wait as i64);
            table.chat(&format!("Viewer{who}"), MOVES.get(line).unwrap_or(&"hey"));
            let view = table.view_of::<Sieges>();
            assert!(view.siege_fight.left <= last, "seed {seed}");
            last = view.siege_fight.left;
            assert_eq!(last == 0, view.siege.unwrap().phase == "won", "seed {seed}");
        }
    }
}

#[test]
fn a_restart_and_a_pause_leave_the_siege_where_it_was() {
    let mut table = besieged();
    table.wait_seconds(20);
    say(&mut table, "Ada", "!attack");
    let before = siege(&table);
    table.restart_at(table.engine.now().utc.plus_seconds(3600));
    say(&mut table, "Ada", "!attack");
    table.act(show::pause);
    table.wait_seconds(600);
    say(&mut table, "Bo", "hello");
    assert_eq!(siege(&table), before);
}

#[test]
fn a_large_crowd_is_paid_a_slice_at_a_time_and_each_once_across_a_restart() {
    let (mut table, names) = (besieged(), Vec::from_iter((0..450).map(|number| format!("Viewer{number}"))));
    table.wait_seconds(16);
    names.iter().for_each(|who| say(&mut table, who, "!attack"));
    assert_eq!(table.view_of::<Sieges>().siege_fight.more, "+434 more");
    let before = coins(&mut table, "Viewer0");
    table.wait_seconds(91);
    table.restart();
    table.wait_seconds(10);
    let happenings = table.fired.iter().flat_map(|outcome| outcome.happenings_of::<Sieges>());
    let slices = happenings
        .filter_map(|it| if let Happening::Rewarded { players, .. } = it { Some(players.len()) } else { None });
    assert_eq!(slices.collect::<Vec<_>>(), [200, 200, 50]);
    assert!(names.iter().all(|who| coins(&mut table, who) == before + 10));
}

#[test]
fn bots_and_banned_and_excluded_players_count_for_nothing_and_a_hidden_one_is_someone() {
    let mut table = Table::new();
    for who in ["Ada", "Bo", "Cy"] {
        table.join(who);
    }
    for line in ["!games ban ada", "!games exclude bo", "!games hide cy"] {
        table.ok("Mod", line);
    }
    start(&mut table);
    table.wait_seconds(15);
    ["Ada", "Bo", "Cy", "Nightbot"]
        .iter()
        .for_each(|who| ["hi", "!attack"].iter().for_each(|line| say(&mut table, who, line)));
    assert_eq!(damage(&table), 20);
    assert_eq!(table.view_of::<Sieges>().siege_fight.tags, [(0, "Someone".into())]);
}

#[test]
fn a_button_is_told_how_the_siege_stands_and_chat_is_not() {
    let mut table = besieged();
    table.wait_seconds(35);
    assert_eq!(table.ok("Ada", "!defend"), "");
    (table.origin.replies, table.origin.on_air) = (ReplyRoute::Buttons, false);
    table.force([0.5]);
    assert_eq!(
        table.ok("discord:Bo", "/siege magic"),
        "You strike for 10. Wave 2 of 4, 79% left. The troll lifts a boulder: !defend"
    );
    assert_eq!(
        table.view_of::<Sieges>().siege_fight.tags,
        [(0, "Ada".into())],
        "a private channel names nobody on air"
    );
}
