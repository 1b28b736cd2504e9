use rampart_shared::{Period, PlayerId};

use rampart_core::bag::Bag;
use rampart_core::event::{Origin, ReplyRoute};
use rampart_core::outcome::{Outcome, Status};
use rampart_core::testing::Table;
use rampart_core::words::english;
use rampart_core::{ledger, moderation};
use rampart_gathering::Skills;

fn on_discord(table: &mut Table, who: &str, text: &str) -> Outcome {
    let chat = std::mem::replace(&mut table.origin, Origin::new("discord", ReplyRoute::Buttons));
    let outcome = table.chat(&format!("discord:{who}"), text);
    table.origin = chat;
    outcome
}

/// `!link CODE`, as a Discord member is told to type it.
fn code_for(table: &mut Table, who: &str) -> String {
    let outcome = on_discord(table, who, "/link");
    assert!(outcome.replies[0].is_private() && outcome.cues.is_empty());
    outcome.replies[0].line.to_line(english()).0[1].as_str().into()
}

pub(super) fn link(table: &mut Table, member: &str, viewer: &str) -> PlayerId {
    let code = code_for(table, member);
    table.ok(viewer, &code);
    table.ok(viewer, &format!("!link confirm {member}"));
    let done = on_discord(table, member, &format!("/link confirm {viewer}")).expect(Status::Applied);
    assert!(done.contains("are linked"), "{done}");
    table.join(viewer)
}

fn are_linked(table: &mut Table) -> bool {
    table.join("Mira") == table.join("discord:Pebble")
}

fn give(table: &mut Table, who: &str, points: i64) {
    let player = table.join(who);
    table.act(|turn| ledger::award(turn, player, "doom", points, "test"));
}

fn points(table: &mut Table, who: &str) -> i64 {
    let player = table.join(who);
    table.players[player].scores.total(Period::Month, table.engine.now().day)
}

#[test]
fn a_code_from_the_future_does_not_work_when_its_time_comes() {
    let mut table = Table::new();
    let (today, ahead) = (table.engine.now().utc, table.engine.now().utc.plus_seconds(3 * 86_400));
    table.set_clock(ahead);
    let code = code_for(&mut table, "Pebble");
    for now in [today, ahead] {
        table.set_clock(now);
        assert!(table.refused("Mira", &code).contains("too old"));
    }
}

#[test]
fn a_viewer_who_sees_only_the_overlay_can_link() {
    let mut table = Table::new();
    give(&mut table, "Mira", 30);
    give(&mut table, "discord:Pebble", 12);
    assert!(table.refused("Mira", "!link").contains("Use /link on Discord first"));

    let code = code_for(&mut table, "Pebble");
    let asked = table.chat("Mira", &format!("{} please", code.to_lowercase())).on_air();
    assert_eq!(
        asked,
        "Mira: is pebble on discord your own account? If so, type !link confirm pebble. If not, !link cancel."
    );
    table.restart();
    let asked = on_discord(&mut table, "Pebble", "/link");
    assert!(asked.text().contains("is mira on twitch your own") && asked.cues.is_empty());
    on_discord(&mut table, "Pebble", &format!("/{}", asked.replies[0].buttons[0][0].command));
    assert!(!are_linked(&mut table));

    assert!(table.chat("Mira", "!link confirm @Pebble").on_air().contains("Mira: your accounts are linked"));
    assert!(are_linked(&mut table));
    assert_eq!(points(&mut table, "discord:Pebble"), 42);
}

#[test]
fn nobody_confirms_without_naming_the_other_account() {
    let mut table = Table::new();
    let code = code_for(&mut table, "Pebble");
    table.ok("Mira", &code);
    on_discord(&mut table, "Pebble", "/link confirm mira");
    for typed in ["!link confirm", "!link yes", "!link confirm mira"] {
        assert!(table.ok("Mira", typed).contains("is pebble on discord your own"));
    }
    table.ok("Mira", "!link cancel");
    table.refused("Mira", "!link confirm pebble");
    assert!(!are_linked(&mut table));
}

#[test]
fn a_code_works_once_and_not_for_long() {
    let mut table = Table::new();
    let code = code_for(&mut table, "Pebble");
    table.ok("Mira", &code);
    assert!(table.refused("Thief", &code).contains("wrong, used or too old"));
    table.refused("Thief", "!link confirm pebble");

    table.wait_seconds(300);
    table.refused("Mira", "!link confirm pebble");
    let code = code_for(&mut table, "Pebble");
    table.wait_seconds(300);
    assert!(table.refused("Mira", &code).contains("wrong, used or too old"));
}

#[test]
fn five_wrong_codes_shut_out_the_right_one_for_a_while() {
    let mut table = Table::new();
    for _ in 0..5 {
        assert!(!table.refused("Mira", "!link AAAAAAAA").contains("AAAA"));
    }
    table.wait_seconds(200);
    table.restart();
    let code = code_for(&mut table, "Pebble");
    assert!(table.refused("Mira", &code).contains("too many wrong codes"));
    table.wait_seconds(100);
    table.ok("Mira", &code);
}

#[test]
fn a_player_has_one_account_on_each_platform() {
    let mut table = Table::new();
    link(&mut table, "Pebble", "Mira");
    let code = code_for(&mut table, "Alt");
    assert!(table.refused("Mira", &code).contains("one account on each platform"));
}

#[test]
fn a_link_carries_protection_and_no_role() {
    let mut table = Table::new();
    table.join("Ada");
    link(&mut table, "Manager", "Mira");
    assert!(table.refused("Mira", "!points add ada 5").contains("needs the manager role"));
    assert!(table.refused("Admin", "!points add mira 5").contains("is protected"));
}

#[test]
fn a_ban_is_carried_and_cannot_be_shed() {
    let mut table = Table::new();
    let code = code_for(&mut table, "Pebble");
    table.ok("Mira", &code);
    table.ok("Mira", "!link confirm pebble");
    let mira = table.join("Mira");
    table.act(|turn| moderation::set_banned(turn, mira, true));
    on_discord(&mut table, "Pebble", "/link confirm mira").expect(Status::Applied);
    assert!(on_discord(&mut table, "Pebble", "/unlink").expect(Status::Refused).contains("banned"));

    table.act(|turn| moderation::set_banned(turn, mira, false));
    table.act(|turn| moderation::set_hidden(turn, mira, true));
    table.ok("Mira", "!unlink");
    let pebble = table.join("discord:Pebble");
    assert!(pebble != mira && table.players[pebble].flags.hidden && table.players[mira].flags.hidden);
}

#[test]
fn unlinking_gives_back_the_points_that_were_brought_and_are_left() {
    for (before, since, after) in [
        ([30, 12], 5, [35, 12]),
        ([-10, 50], 0, [-10, 50]),
        ([50, -10], 0, [50, -10]),
        ([30, 12], -35, [0, 7]),
        ([0, 12], -20, [-8, 0]),
    ] {
        let mut table = Table::new();
        give(&mut table, "Mira", before[0]);
        give(&mut table, "discord:Pebble", before[1]);
        link(&mut table, "Pebble", "Mira");
        give(&mut table, "Mira", since);
        table.restart();
        on_discord(&mut table, "Pebble", "/unlink").expect(Status::Applied);
        assert_eq!(["Mira", "discord:Pebble"].map(|who| points(&mut table, who)), after);
        table.refused("Mira", "!unlink");
    }
}

#[test]
fn unlinking_brings_no_erased_score_back() {
    let mut table = Table::new();
    give(&mut table, "Mira", -10);
    give(&mut table, "discord:Pebble", 50);
    link(&mut table, "Pebble", "Mira");
    table.ok("Admin", "!games reset-scores confirm:yes");
    table.ok("Mira", "!unlink");
    assert_eq!(["Mira", "discord:Pebble"].map(|who| points(&mut table, who)), [0, 0]);
}

#[test]
fn unlinking_makes_and_loses_no_items_coins_or_skill() {
    let mut table = Table::with(serde_json::json!({"coins": {"enabled": false}, "quests": {"enabled": false}}));
    table.set(serde_json::json!({"chat": {"regular_days": 1}})).unwrap();
    let bag = |table: &mut Table, who| {
        let player = table.join(who);
        let (bag, skills) = (Bag::of(table, player), Skills::of(table, player));
        let xp = skills.skill(&table.world.settings.of::<rampart_gathering::Gathering>().activities[0]).xp;
        (bag.items.values().sum::<u64>(), bag.coins, xp)
    };
    while bag(&mut table, "discord:Pebble").0 == 0 {
        for typed in ["/gather mining", "/pick A1", "/pick C3", "/leave"] {
            on_discord(&mut table, "Pebble", typed);
        }
        table.wait_seconds(600);
    }
    let brought = bag(&mut table, "discord:Pebble");
    link(&mut table, "Pebble", "Mira");
    assert_eq!(bag(&mut table, "Mira"), brought);
    table.ok("Mira", "!unlink");
    assert_eq!([bag(&mut table, "Mira"), bag(&mut table, "discord:Pebble")], [(0, 0, 0), brought]);

    link(&mut table, "Pebble", "Mira");
    table.ok("Mira", "!sell all");
    let (items, coins, _) = bag(&mut table, "Mira");
    table.ok("Mira", "!unlink");
    assert!(items == 0 && coins > 0);
    assert_eq!([bag(&mut table, "Mira"), bag(&mut table, "discord:Pebble")], [(0, coins, 0), (0, 0, brought.2)]);
}

#[test]
fn a_run_is_not_called_off_by_linking_or_unlinking() {
    let mut table = Table::new();
    let code = code_for(&mut table, "Pebble");
    table.ok("Mira", &code);
    on_discord(&mut table, "Pebble", "/link confirm mira").expect(Status::Applied);
    for (typed, is_linked) in [("!link confirm pebble", true), ("!unlink", false)] {
        table.ok("Mira", "!gather mining");
        assert!(table.refused("Mira", typed).contains("in the middle of a game"));
        table.ok("Mira", "!leave");
        table.ok("Mira", typed);
        assert_eq!(are_linked(&mut table), is_linked);
    }
}
