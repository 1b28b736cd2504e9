use serde_json::json;

use super::*;
use rampart_core::event::EventKind;

/// Sam has 10, Kim 8 and Alex 1.
fn played() -> Table {
    let mut table = table();
    for typed in ["!foodfight throw alex", "!foodfight throw alex", "!doom alex", "!potion alex frog"] {
        table.play("Sam", typed, GOOD);
    }
    table.play("Kim", "!doom chat", GOOD);
    table.play("Sam", "!doom kim", BAD);
    table.play("Kim", "!rescue alex", GOOD);
    table.play("Kim", "!foodfight feed alex", GOOD);
    table.play("Kim", "!potion alex luck", GOOD);
    table
}

#[test]
fn a_scoreboard_has_the_total_and_rank_and_each_games_figures() {
    assert_eq!(
        played().ok("Sam", "!scoreboard"),
        "📊 Sam, all time: 10 pts, rank #1 · \
         Potion: 2 pts, rank #1, 1 play, ☠️ 1 poisoning, 🔥 best streak 1 · \
         Food fight: 6 pts, rank #1, 2 plays, 🎯 2 hits, 🔥 best streak 2 · \
         Doom: 2 pts, rank #2, 2 plays, 💀 1 doom, 🔥 best streak 1"
    );
}

#[test]
fn anyones_scoreboard_shows_what_they_received_and_an_active_shield() {
    let mut table = played();
    table.wait_seconds(600);
    let board = table.ok("Sam", "!scoreboard user:@Alex game:foodfight");
    assert_eq!(
        board,
        "📊 Alex, all time: 1 pt, rank #3 · Food fight: 0 pts, rank #3, splatted 2 times, fed 1 time · 🛡️ Shielded for 50 min"
    );
    assert_eq!(table.ok("Sam", "!scoreboard food fight alex all time"), board);
}

#[test]
fn boards_go_by_period() {
    let mut table = played();
    table.wait_seconds(20 * DAY);
    table.play("Kim", "!doom sam", GOOD);
    assert_eq!(table.ok("Alex", "!scoreboard period:month"), "📊 Alex, this month: 0 pts, unranked");
    assert_eq!(
        table.ok("Sam", "!leaderboard period:month"),
        "🏆 Leaderboard, this month · #1 Kim 3 pts (1 play) · #2 Sam −1 pt\n💀 Most doomed: Sam (1) · 🔥 Best streak: Kim (1)"
    );
    assert!(
        table.ok("Sam", "!leaderboard game:doom period:year").starts_with("🏆 Doom leaderboard, this year · #1 Kim 8")
    );
    assert_eq!(table.ok("Sam", "!leaderboard all time"), table.ok("Sam", "!leaderboard"));
    assert_eq!(
        table.ok("Sam", "!points"),
        "📊 Sam: 9 pts, rank #2 · today −1 pt · this week −1 pt · this month −1 pt · this year 9 pts"
    );
}

#[test]
fn a_private_board_stays_off_the_overlay() {
    let mut table = played();
    for command in ["!scoreboard", "!leaderboard", "!points"] {
        let outcome = table.chat("Sam", &format!("{command} private:true"));
        assert_eq!((outcome.replies[0].is_private(), outcome.on_air()), (true, String::new()));
        assert!(!table.chat("Sam", &format!("{command} private:false")).replies[0].is_private());
    }
}

#[test]
fn boards_carry_avatars_except_a_hidden_players() {
    let mut table = played();
    let mut event = table.event("Sam", EventKind::Chat("!scoreboard".into()));
    event.user.avatar = Some("https://example.com/sam.png".into());
    let pictured = [(table.join("Sam"), "https://example.com/sam.png".to_owned())];
    assert_eq!(table.send(&event).replies[0].avatars, pictured);
    assert_eq!(table.chat("Kim", "!leaderboard").replies[0].avatars, pictured);
    table.ok("Mod", "!games hide sam");
    assert_eq!(table.chat("Kim", "!leaderboard").replies[0].avatars, []);
}

#[test]
fn a_leaderboard_has_points_plays_every_award_and_the_best_streak() {
    assert_eq!(
        played().ok("Sam", "!leaderboard"),
        "🏆 Leaderboard, all time · #1 Sam 10 pts (5 plays) · #2 Kim 8 pts (4 plays) · #3 Alex 1 pt\n\
         🎯 Most splatted: Alex (2) · 💀 Most doomed: Alex (1) · 🛟 Most rescued: Alex (1) · \
         ☠️ Most poisoned: Alex (1) · 💚 Most healed: Alex (1) · 🍽️ Best fed: Alex (1) · 🔥 Best streak: Sam (2)"
    );
}

#[test]
fn a_leaderboard_is_the_top_ten_and_ties_share_a_rank() {
    let mut table = table();
    for (player, points) in [50, 50, 40, 9, 8, 7, 6, 5, 4, 3, 2].into_iter().enumerate() {
        table.join(&format!("p{player}"));
        table.ok("Manager", &format!("!points add p{player} {points}"));
    }
    let board = table.ok("Sam", "!leaderboard");
    assert!(board.contains("#1 p0 50 pts · #1 p1 50 pts · #3 p2 40 pts") && board.ends_with("#10 p9 3 pts"), "{board}");
}

#[test]
fn a_game_that_is_off_leaves_help_the_hints_and_both_boards_until_it_is_back() {
    let mut table = played();
    let mentions = |table: &mut Table| {
        let hints = table.view().hints.iter().map(ToString::to_string).collect::<String>();
        let [help, mine, top] = ["!commands", "!scoreboard", "!leaderboard"].map(|typed| table.ok("Sam", typed));
        [help, mine, top, hints].map(|text| text.to_lowercase().contains("doom"))
    };
    assert_eq!(table.ok("Mod", "!games toggle setting:doom enabled:false"), "doom is now off.");
    assert_eq!(mentions(&mut table), [false; 4]);
    assert!(table.ok("Sam", "!scoreboard").starts_with("📊 Sam, all time: 8 pts"));
    assert_eq!(table.chat("Sam", "!doom alex").text(), "");
    table.refused("Sam", "!leaderboard doom");
    table.ok("Mod", "!games toggle doom on");
    assert_eq!(mentions(&mut table), [true; 4]);
}

#[test]
fn an_excluded_player_plays_on_and_stays_off_the_boards() {
    let mut table = played();
    table.ok("Mod", "!games exclude sam");
    assert!(!table.ok("Kim", "!leaderboard").contains("Sam"));
    assert!(table.ok("Sam", "!points").starts_with("📊 Sam: 10 pts, unranked"));
    table.ok("Mod", "!games include sam");
    assert!(table.ok("Kim", "!leaderboard").contains("#1 Sam"));
}

#[test]
fn the_widget_shows_the_chosen_boards_and_skips_an_empty_one() {
    let mut table = played();
    let shown = |table: &mut Table| {
        let boards = table.view().leaderboard.boards.into_iter().map(|board| {
            let rows = board.rows.iter().map(|row| format!("{} {}", row.name, row.value)).collect::<Vec<_>>();
            format!("{}, {}: {}", board.title, board.period.phrase(), rows.join(", "))
        });
        boards.collect::<Vec<_>>()
    };
    assert_eq!(shown(&mut table), ["Champions, this week: Sam 10, Kim 8, Alex 1"]);
    table.tip("Kim", "5.92 USD");
    table.tip("Anonymous", "900");
    assert_eq!(shown(&mut table)[1], "Top tippers, this month: Kim 592");
    table.set(json!({"leaderboard": {"length": 1, "boards": [{"game": "Food Fight", "period": "day"}]}})).unwrap();
    table.ok("Mod", "!games hide sam");
    assert_eq!(shown(&mut table), ["Food fight, today: Someone 6"]);
    let error = table.set(json!({"leaderboard": {"boards": [{"game": "chess"}]}})).unwrap_err();
    assert_eq!(error.path, "leaderboard.boards[0].game");
}
