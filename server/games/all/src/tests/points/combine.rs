use rampart_shared::Role;

use super::*;
use rampart_core::event::EventKind;
use rampart_core::outcome::Status;
use rampart_core::players::Found;
use rampart_core::points::{add, preview_combine};

#[test]
fn combine_needs_an_admin() {
    assert_eq!(
        table().refused("Manager", "!points combine sam alex"),
        "Manager: !points combine needs the admin role."
    );
}

#[test]
fn the_target_and_the_source_must_be_different_players() {
    let refusal = table().refused("Admin", "!points combine sam @SAM");
    assert_eq!(refusal, "Admin: The target and the source must be different players.");
}

#[test]
fn only_all_time_points_are_merged_as_the_preview_says() {
    let mut table = table();
    table.ok("Manager", "!points add sam 10");
    table.ok("Manager", "!points add alex 5");
    let (sam, alex) = (table.join("Sam"), table.join("Alex"));
    let preview = table.act(|turn| preview_combine(turn, sam, alex)).unwrap();
    assert_eq!((table.points("Alex"), preview.discarded["month"]), ([5; 5], 5));

    assert_eq!(table.ok("Admin", "@points combine sam alex"), "Combined Alex into Sam, who now has 15 pts.");
    assert_eq!(table.points("Sam"), [10, 10, 10, 10, 15]);
    assert_eq!(preview.points, table.players[sam].points(table.engine.now().day));
}

#[test]
fn related_records_move_and_the_better_of_each_personal_best_stands() {
    let mut table = table();
    table.play("Sam", "!doom kim", GOOD);
    (0..3).for_each(|_| drop(table.play("Alex", "!doom sam", GOOD)));
    table.play("Kim", "!rescue alex", GOOD);
    table.ok("Alex", "!class wizard");
    table.tip("Alex", "7");
    table.ok("Admin", "!points combine sam alex");

    let board = table.ok("Sam", "!scoreboard doom");
    assert!(board.ends_with("4 plays, 💀 4 dooms, doomed 3 times, 🔥 best streak 3 · 🛡️ Shielded for 1 h"), "{board}");
    assert!(table.ok("Sam", "!class").starts_with("Sam plays wizard"));
    let sam = table.join("Sam");
    assert_eq!(table.engine.report_player(sam, 0).tipped, 7.into());
}

#[test]
fn the_source_is_deleted_and_its_account_plays_as_the_target() {
    let mut table = table();
    let (sam, alex) = (table.join("Sam"), table.join("Alex"));
    table.ok("Manager", "!points add alex 5");
    table.ok("Admin", "!points combine sam alex");
    assert_eq!(table.players.find("alex", "twitch"), Found::One(sam));
    assert!(table.act(|turn| add(turn, alex, 1, "")).is_err());
    assert_eq!(table.play("Alex", "!doom chat", GOOD), "💀 Doomed! Sam +3 (8 pts)");
    assert!(table.ok("Kim", "!leaderboard").starts_with("🏆 Leaderboard, all time · #1 Sam 8 pts (1 play)\n"));
}

#[test]
fn the_sources_account_gains_no_rights() {
    let mut table = table();
    table.join("Mod");
    table.ok("Admin", "!points combine mod alex");
    table.refused("Alex", "!games pause");
    let mut event = table.event("Alex", EventKind::Chat("!games pause".into()));
    event.user.role = None::<Role>;
    assert_eq!(table.send(&event).status, Status::Refused);
    table.ok("Mod", "!games pause");
}

#[test]
fn a_combine_is_audited() {
    let mut table = table();
    table.ok("Manager", "!points add alex 5");
    let entry = audited(&mut table, "Admin", "!points combine sam alex new hostmask");
    assert_eq!((&*entry.actor, &*entry.action), ("admin (twitch:admin)", "points combine"));
    assert_eq!((entry.amount, entry.reason.as_deref()), (Some(5), Some("new hostmask")));
    assert_eq!(entry.before.unwrap()["source"], "alex (twitch:alex)");
}
