use rampart_shared::view::ShowPhase;

use super::*;
use rampart_core::event::Channel;

fn channel(name: &str, parent: Option<Box<Channel>>) -> Option<Box<Channel>> {
    Some(Box::new(Channel { id: format!("id-{name}").into(), name: name.into(), parent }))
}

#[test]
fn games_commands_need_a_moderator() {
    let mut table = table();
    for typed in ["limits", "channels", "toggle doom off", "pause", "resume", "cancel", "ban alex", "hide alex"] {
        assert!(table.refused("Sam", &format!("!games {typed}")).ends_with("needs the moderator role."), "{typed}");
    }
}

#[test]
fn limits_with_no_options_shows_the_settings() {
    let outcome = Table::new().chat("Mod", "!games limits");
    let shown = "Game limits: cooldown-seconds:20 · per-minute:6 · daily-scored-plays:20 · shield-minutes:60";
    assert_eq!((&*outcome.text(), outcome.audit.len()), (shown, 0));
}

#[test]
fn limits_sets_those_that_are_given() {
    let mut table = Table::new();
    assert_eq!(audited(&mut table, "Mod", "!games limits cooldown-seconds:30 per-minute:4").action, "settings");
    assert_eq!(
        table.ok("Mod", "!games limits daily_scored_plays: 10 shield-minutes:0"),
        "Game limits: cooldown-seconds:30 · per-minute:4 · daily-scored-plays:10 · shield-minutes:0 (off)"
    );
}

#[test]
fn a_mistyped_limit_is_refused_whole() {
    let mut table = Table::new();
    for typed in ["per-minute:4 cooldwn:30", "per-minute", "4", "per-minute:4 shield-minutes:-1"] {
        table.refused("Mod", &format!("!games limits {typed}"));
    }
    assert_eq!(table.world.settings.of::<rampart_social::Social>().per_minute, 6);
}

#[test]
fn only_listed_channels_and_their_threads_and_the_wrong_place_is_told_privately() {
    let mut table = table();
    assert_eq!(table.ok("Mod", "!games channels mode:only add:#Games"), "Games are played in #games.");
    table.origin.channel = channel("a thread", channel("games", None));
    table.ok("Sam", "!doom alex");
    table.origin.channel = channel("lobby", None);
    let outcome = table.chat("Sam", "!doom alex");
    assert_eq!((&*outcome.text(), outcome.replies[0].is_private()), ("Sam: Games are played in #games.", true));
}

#[test]
fn all_except_listed_channels_and_boards_work_anywhere() {
    let mut table = table();
    table.ok("Mod", "!games channels mode:except add:#news,#rules");
    table.origin.channel = channel("news", None);
    table.refused("Sam", "!doom alex");
    table.ok("Sam", "!scoreboard");
    table.ok("Sam", "!leaderboard");
    assert_eq!(table.ok("Mod", "!games channels remove:#news"), "Games are played everywhere but #rules.");
    table.ok("Sam", "!doom alex");
    assert_eq!(table.refused("Mod", "!games channels remove:#news"), "Mod: That channel is not on the list.");
}

#[test]
fn every_channel_is_the_default_and_mode_all_goes_back_to_it() {
    let mut table = table();
    assert_eq!(table.ok("Mod", "!games channels"), "Games are played in every channel.");
    table.origin.channel = channel("lobby", None);
    table.ok("Mod", "!games channels mode:only add:#games");
    table.ok("Mod", "!games channels mode:all");
    table.ok("Sam", "!doom alex");
}

#[test]
fn each_game_and_each_command_has_its_own_switch() {
    for (switch, stopped) in [
        ("potion", "!potion alex"),
        ("foodfight", "!foodfight feed alex"),
        ("foodfight throw", "!foodfight throw alex"),
        ("rescue", "!rescue alex"),
        ("social", "!doom alex"),
        ("barrier", "!barriers"),
        ("duel", "!challenge alex"),
        ("leaderboard", "!leaderboard"),
        ("points", "!points"),
    ] {
        let mut table = table();
        table.ok("Mod", &format!("!games toggle setting:{switch} enabled:false"));
        assert_eq!(table.chat("Sam", stopped).text(), "", "{switch}");
        table.ok("Sam", "!scoreboard");
        assert!(table.ok("Mod", &format!("!games toggle {switch}")).ends_with("is now on."));
        table.ok("Sam", stopped);
    }
}

#[test]
fn a_switch_cannot_lock_staff_out_or_reach_above_its_user() {
    let mut table = table();
    table.refused("Admin", "!games toggle games toggle off");
    assert!(table.refused("Mod", "!games toggle points add off").ends_with("needs the manager role."));
    table.ok("Mod", "!games toggle social off");
    assert!(table.refused("Mod", "!games toggle doom on").ends_with("Switch that on first."));
}

#[test]
fn a_moderator_pauses_resumes_and_cancels() {
    let mut table = table();
    table.ok("Mod", "!games pause");
    assert_eq!(table.view().show.phase, ShowPhase::Paused);
    assert_eq!(table.refused("Sam", "!doom alex"), "Sam: The games are paused right now.");
    table.ok("Sam", "!leaderboard");
    table.ok("Mod", "!games resume");
    table.ok("Sam", "!doom alex");
    table.ok("Sam", "!challenge alex");
    table.ok("Alex", "!duel accept");
    assert_eq!(table.ok("Mod", "!games cancel me"), "Nothing was in progress.");
    assert!(table.ok("Mod", "!games cancel").ends_with("Called off 1 game in progress."));
    assert_eq!(table.engine.report().games["duels"], serde_json::json!([]));
}

#[test]
fn a_ban_takes_a_player_out_of_the_games_and_off_the_boards_until_it_is_lifted() {
    let mut table = table();
    table.play("Sam", "!doom chat", GOOD);
    assert!(!table.ok("Mod", "!games ban sam").contains("Sam"));
    table.refused("Sam", "!doom chat");
    assert_eq!(table.view().leaderboard.boards, []);
    assert_eq!(table.ok("Mod", "!games unban sam"), "Done: Sam can play again.");
    assert!(table.play("Sam", "!doom chat", GOOD).contains("6 pts"));
}

#[test]
fn nobody_bans_an_equal_or_a_superior() {
    let mut table = table();
    table.join("Admin");
    table.refused("Mod", "!games ban admin");
    table.refused("Mod", "!games ban me");
    table.ok("Admin", "!games ban mod");
}

#[test]
fn a_hidden_player_plays_on_without_their_name() {
    let mut table = table();
    assert_eq!(audited(&mut table, "Mod", "!games hide sam").action, "hide");
    assert_eq!(table.play("Sam", "!doom alex", GOOD), "💀 Doomed! Someone +3 (3 pts) · Alex −1");
    table.ok("Mod", "!games unhide sam");
    assert!(table.ok("Alex", "!leaderboard").contains("#1 Sam"));
}
