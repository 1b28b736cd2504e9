use super::*;
use rampart_core::event::EventKind;

/// Sam and Alex each have 3 from doom and 1 from feeding, and Kim has a shield.
fn scored() -> Table {
    let mut table = table();
    table.join("Kim");
    for who in ["Sam", "Alex"] {
        table.play(who, "!doom chat", GOOD);
        table.play(who, "!foodfight feed chat", GOOD);
    }
    table.play("Lee", "!rescue kim", GOOD);
    table
}

/// Sam's points, Alex's, and whether Kim is still shielded.
fn after(options: &str) -> (i64, i64, bool) {
    let mut table = scored();
    table.ok("Manager", &format!("!games reset-scores confirm:yes {options}"));
    (table.points("Sam")[4], table.points("Alex")[4], table.ok("Kim", "!scoreboard").contains("Shielded"))
}

#[test]
fn resetting_everything_also_clears_shields() {
    assert_eq!(after(""), (0, 0, false));
}

#[test]
fn resetting_one_game() {
    assert_eq!(after("game:doom"), (1, 1, true));
}

#[test]
fn resetting_one_person() {
    assert_eq!(after("user:@Sam"), (0, 4, true));
}

#[test]
fn resetting_one_persons_game() {
    assert_eq!(after("game:doom user:@Sam"), (1, 4, true));
}

#[test]
fn a_reset_erases_plays_awards_and_streaks() {
    let mut table = table();
    table.play("Sam", "!doom alex", GOOD);
    let entry = audited(&mut table, "Manager", "!games reset-scores doom confirm:yes");
    assert_eq!((&*entry.action, entry.target.as_deref()), ("reset scores", Some("everyone in doom")));
    assert_eq!(table.ok("Sam", "!leaderboard"), "🏆 Leaderboard, all time: nobody has scored yet.");
    assert!(!table.play("Sam", "!doom alex", GOOD).contains('🔥'));
}

#[test]
fn a_reset_needs_a_manager_and_confirmation() {
    let mut table = scored();
    table.refused("Mod", "!games reset-scores confirm:yes");
    table.refused("Manager", "!games reset-scores confirm:no");
    assert_eq!(
        table.refused("Manager", "!games reset-scores user:sam"),
        "Manager: That erases Sam's scores in every game for good. To go ahead, type it again with confirm:yes."
    );
    assert_eq!(table.points("Sam"), [4; 5]);
}

#[test]
fn a_mistyped_scope_never_widens_a_reset() {
    let mut table = scored();
    for options in ["gmae:doom", "game:dom", "usr:sam", "user:sma", "user:", "user:sam gmae:doom", "doom rescue"] {
        table.refused("Manager", &format!("!games reset-scores confirm:yes {options}"));
    }
    assert_eq!(table.points("Sam"), [4; 5]);
}

#[test]
fn a_reset_takes_a_backup_first() {
    let mut table = scored();
    table.join("Manager");
    let event = table.event("Manager", EventKind::Chat("!games reset-scores confirm:yes".into()));
    let outcome = table.engine.handle(&event, false);
    assert!(
        outcome.needs == Some(rampart_core::outcome::Need::Backup)
            && outcome.entry.is_none()
            && outcome.replies.is_empty()
    );
    assert_eq!(table.points("Sam"), [4; 5]);
}
