//! Commands in the words that people really use.

use serde_json::json;

use rampart_core::outcome::Status;
use rampart_core::testing::Table;

fn room() -> Table {
    let mut table = Table::with(json!({"social": {"cooldown_seconds": 0, "per_minute": 0}}));
    table.join("Alex");
    table
}

#[test]
fn an_action_is_not_the_me_command() {
    let mut table = room();
    for typed in ["/me waves at chat", "/ME dances", "@Alex /me waves"] {
        assert_eq!(table.chat("Sam", typed).status, Status::Ignored, "{typed}");
    }
    for typed in ["/me", "!me please"] {
        assert!(table.ok("Sam", typed).contains("Mining 1"), "{typed}");
    }
}

#[test]
fn a_play_finds_its_target_in_a_sentence_or_under_another_bots_key() {
    for typed in [
        "/potion give user:@Alex",
        "/potion give a harmful potion to Alex",
        "!foodfight throw rotten old pie at alex lol",
        "!doom upon thee on <Alex>",
        "!rescue member: \"Alex\"",
    ] {
        let told = room().ok("Sam", typed);
        assert!(told.contains(" · Alex "), "{typed}: {told}");
    }
}

#[test]
fn a_player_who_is_only_mentioned_is_not_the_target() {
    for typed in ["!doom @ghost to Alex", "!doom ghost thanks @Alex"] {
        assert!(!room().ok("Sam", typed).contains("Alex"), "{typed}");
    }
}

#[test]
fn brackets_copied_from_a_usage_line_make_no_difference() {
    let mut table = room();
    assert!(table.ok("Sam", "!Challenge (Alex)").starts_with("Sam challenges Alex"));
    assert!(table.ok("Alex", "!Duel (Accept)").starts_with("Alex accepts"));
}

#[test]
fn a_nick_keeps_its_own_brackets() {
    let mut table = room();
    table.join("[Alex]");
    assert!(table.ok("Sam", "!points [Alex]").starts_with("📊 [Alex]:"));
}

#[test]
fn the_amount_may_come_before_the_name_unless_it_is_someones_name() {
    let mut table = room();
    assert_eq!(table.ok("Manager", "!points give 1,000 alex"), "Added 1000 points to Alex, who now has 1000 pts.");
    table.join("77");
    assert_eq!(table.ok("Manager", "!points add 77 5"), "Added 5 points to 77, who now has 5 pts.");
    assert_eq!(table.refused("Manager", "!points add alex 1000001"), "Manager: The amount can be at most 1,000,000.");
}

#[test]
fn a_misspelt_subcommand_is_told_the_real_ones() {
    assert_eq!(
        room().refused("Sam", "!duel acept"),
        "Sam: Nobody by that name has been seen here yet. There is also !duel accept, !duel refuse and !duel withdraw."
    );
}

#[test]
fn help_takes_a_game_ignores_chatter_and_names_a_missing_role() {
    let mut table = room();
    assert!(table.ok("Sam", "!help gathering").contains("): !gather · !pick · "));
    assert!(table.ok("Sam", "!help duels").contains("): !challenge · !duel · !equipment · "));
    assert_eq!(table.ok("Sam", "!help attack please"), "!attack Strikes with your weapon.");
    assert_eq!(table.refused("Sam", "!help points add"), "Sam: !points add needs the manager role.");
    assert_eq!(table.refused("Sam", "!help rudeword"), "Sam: There is no such command. !commands lists them.");
}

#[test]
fn a_setting_needs_no_colon_and_a_game_may_be_plural() {
    let mut table = room();
    table.ok("Mod", "!games limits shield-minutes 30 cooldown:45");
    table.ok("Mod", "!games channels mode only add #games");
    assert_eq!(table.ok("Mod", "!games toggle duels off"), "duel is now off.");
    assert_eq!(table.ok("Mod", "!games toggle barriers off"), "barriers is now off.");
    let settings = &table.world.settings;
    assert_eq!(
        (
            settings.of::<rampart_social::Social>().shield_minutes,
            settings.of::<rampart_social::Social>().cooldown_seconds
        ),
        (30, 45)
    );
    assert_eq!(settings.channels.describe().to_text(settings.language()), "Games are played in #games.");
    assert_eq!(
        (settings.of::<rampart_duel::Duel>().enabled, settings.of::<rampart_barrier::Barrier>().enabled),
        (false, true)
    );
}

#[test]
fn everything_means_all() {
    assert!(room().refused("Sam", "!sell everything").contains("no loot to sell"));
}

#[test]
fn chatter_after_a_boards_game_is_ignored_and_a_misspelt_period_is_not() {
    let mut table = room();
    table.ok("Sam", "!doom Alex");
    assert_eq!(table.ok("Sam", "!leaderboard doom lol"), table.ok("Sam", "!leaderboard doom"));
    assert!(table.refused("Sam", "!leaderboard doom mnoth").contains("no such period"));
}
