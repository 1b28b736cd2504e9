use super::*;
use rampart_core::fact::Entry;
use rampart_core::players::ANONYMOUS;
use rampart_core::points::{add, remove, undo};

fn latest(table: &Table) -> Entry {
    table.entries().last().unwrap()
}

fn try_undo(table: &mut Table, entry: &Entry, who: &str) -> Result<(), String> {
    let player = table.join(who);
    table.act(|turn| undo(turn, entry, player, "")).map_err(|refusal| refusal.to_string())
}

#[test]
fn add_applies_to_every_period_and_is_confirmed_where_it_was_issued() {
    let mut table = table();
    let outcome = table.chat("Manager", "@points add alex 1,000");
    assert_eq!(outcome.text(), "Added 1000 points to Alex, who now has 1000 pts.");
    assert!(!outcome.replies[0].is_private());
    assert_eq!(table.points("Alex"), [1000; 5]);
}

#[test]
fn add_and_remove_need_a_manager() {
    for verb in ["add", "remove"] {
        let refusal = table().refused("Mod", &format!("!points {verb} alex 5"));
        assert_eq!(refusal, format!("Mod: !points {verb} needs the manager role."));
    }
}

#[test]
fn the_amount_is_a_positive_integer_of_at_most_a_million() {
    let mut table = table();
    for verb in ["add", "remove"] {
        for amount in ["0", "-50", "50x", "1.5", "1000001", "1 000", "9999999999999999999999999", ""] {
            table.refused("Manager", &format!("!points {verb} alex {amount}"));
        }
    }
    let alex = table.join("Alex");
    assert!(table.act(|turn| add(turn, alex, 0, "").is_err() && remove(turn, alex, 1_000_001, "").is_err()));
    table.ok("Manager", "!points add alex 1000000");
    assert_eq!(table.points("Alex"), [1_000_000; 5]);
}

#[test]
fn remove_floors_each_period_at_zero() {
    let mut table = table();
    table.ok("Manager", "!points add alex 100");
    table.wait_seconds(DAY);
    table.ok("Manager", "!points add alex 10");
    assert_eq!(table.ok("Manager", "!points remove alex 50"), "Removed 50 points from Alex, who now has 60 pts.");
    assert_eq!(table.points("Alex"), [0, 60, 60, 60, 60]);
    let reply = table.ok("Manager", "!points remove alex 500");
    assert_eq!(reply, "Removing stops at zero: took 60 points from Alex, who now has 0 pts.");
    assert_eq!(table.points("Alex"), [0; 5]);
}

#[test]
fn play_can_go_below_zero_and_remove_leaves_that_alone() {
    let mut table = table();
    table.play("Sam", "!doom alex", GOOD);
    table.ok("Manager", "!points remove alex 5");
    assert_eq!(table.points("Alex"), [-1; 5]);
}

#[test]
fn a_removal_does_not_turn_into_a_debt_when_a_game_is_reset() {
    let mut table = table();
    table.play("Sam", "!doom alex", GOOD);
    table.ok("Manager", "!points remove sam 3");
    table.ok("Manager", "!games reset-scores game:doom confirm:yes");
    assert_eq!(table.points("Sam"), [0; 5]);
}

#[test]
fn managers_and_admins_are_protected_even_from_an_admin() {
    let mut table = table();
    table.join("Manager");
    table.join("Mod");
    for typed in ["add manager 5", "remove manager 5", "add admin 5", "combine alex manager", "combine manager alex"] {
        assert!(table.refused("Admin", &format!("!points {typed}")).contains("is protected"), "{typed}");
    }
    table.ok("Admin", "!points add mod 5");
}

#[test]
fn protection_does_not_apply_to_play_but_does_to_undoing_it() {
    let mut table = table();
    table.play("Manager", "!doom alex", GOOD);
    let play = latest(&table);
    assert_eq!(table.points("Manager"), [3; 5]);
    assert!(try_undo(&mut table, &play, "Manager").unwrap_err().contains("is protected"));
}

#[test]
fn the_audit_log_has_the_callers_identity_the_details_and_the_reason() {
    let mut table = table();
    for (verb, reason) in [("add", Some("Compensation for an outage")), ("remove", None)] {
        let entry = audited(&mut table, "Manager", &format!("!points {verb} alex 500 {}", reason.unwrap_or("")));
        assert_eq!((&*entry.actor, entry.action), ("manager (twitch:manager)", format!("points {verb}")));
        assert_eq!((entry.target.as_deref(), entry.amount), (Some("alex (twitch:alex)"), Some(500)));
        assert_eq!(entry.reason.as_deref(), reason);
    }
}

#[test]
fn only_a_known_player_can_be_adjusted() {
    let mut table = table();
    assert_eq!(table.refused("Manager", "!points add zed 5"), "Manager: Nobody by that name has been seen here yet.");
    for player in [ANONYMOUS, rampart_shared::PlayerId(999)] {
        assert_eq!(table.act(|turn| add(turn, player, 5, "")).unwrap_err().to_string(), "There is no such player.");
    }
}

#[test]
fn an_undo_takes_back_one_players_line_once_and_only_in_periods_still_running() {
    let mut table = table();
    table.play("Sam", "!doom alex", GOOD);
    let play = latest(&table);
    table.wait_seconds(DAY);
    table.ok("Manager", "!points add sam 10");
    assert_eq!(try_undo(&mut table, &play, "Sam"), Ok(()));
    assert_eq!((table.points("Sam"), table.points("Alex")[4]), ([10; 5], -1));
    table.restart();
    assert_eq!(try_undo(&mut table, &play, "Sam").unwrap_err(), "That has already been undone.");
}

#[test]
fn undoing_a_removal_gives_back_only_what_it_took() {
    let mut table = table();
    table.play("Sam", "!doom alex", GOOD);
    table.ok("Manager", "!points add sam 10");
    table.ok("Manager", "!points remove sam 500");
    let removal = latest(&table);
    assert_eq!(try_undo(&mut table, &removal, "Sam"), Ok(()));
    assert_eq!(table.points("Sam"), [13; 5]);
}

#[test]
fn what_a_reset_erased_or_a_combine_moved_cannot_be_undone() {
    let mut table = table();
    table.ok("Manager", "!points add sam 10");
    let added = latest(&table);
    table.ok("Manager", "!games reset-scores user:sam confirm:yes");
    assert_eq!(try_undo(&mut table, &added, "Sam").unwrap_err(), "Those points have since been reset.");
    table.ok("Manager", "!points add alex 10");
    table.ok("Admin", "!points combine sam alex");
    let combined = latest(&table);
    assert_eq!(try_undo(&mut table, &combined, "Sam").unwrap_err(), "A combine cannot be undone.");
}

#[test]
fn remove_goes_by_the_score_that_the_boards_show() {
    let mut table = table();
    let alex = table.join("Alex");
    table.act(|turn| {
        [("doom", 100), ("potion", 10)].map(|(game, points)| rampart_core::ledger::award(turn, alex, game, points, ""))
    });
    table.ok("Mod", "!games toggle doom enabled false");
    assert!(table.ok("Manager", "!points remove alex 30").ends_with("took 10 points from Alex, who now has 0 pts."));
    assert_eq!(table.points("Alex"), [100; 5]);
}

#[test]
fn undoing_an_addition_and_its_removal_leaves_what_there_was_in_either_order() {
    for order in [[0, 1], [1, 0]] {
        let mut table = table();
        let alex = table.join("Alex");
        table.act(|turn| rampart_core::ledger::award(turn, alex, "doom", 90, ""));
        let lines = ["add", "remove"].map(|verb| {
            table.ok("Manager", &format!("!points {verb} alex 100"));
            latest(&table)
        });
        order.into_iter().for_each(|line| try_undo(&mut table, &lines[line], "Alex").unwrap());
        assert_eq!(table.points("Alex"), [90; 5]);
    }
}

#[test]
fn a_removal_is_logged_with_what_it_took() {
    let mut table = table();
    table.ok("Manager", "!points add alex 60");
    for taken in [60, 0] {
        assert_eq!(audited(&mut table, "Manager", "!points remove alex 500").amount, Some(taken));
    }
}
