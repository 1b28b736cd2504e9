//! Gathering's trades beside the other games.

use rampart_core::bag;
use rampart_core::testing::Table;
use rampart_gathering::Gathering;

#[test]
fn a_word_meant_for_another_game_is_told_that_games_command() {
    let mut table = Table::with(serde_json::json!({"chat": {"regular_days": 1}}));
    table.join("Alex");
    let sam = table.join("Sam");
    table.act(|turn| bag::pay::<Gathering>(turn, sam, 5, "test"));
    table.ok("Sam", "!trade Alex 5 coins");
    assert_eq!(table.refused("Alex", "!accept"), "Alex: To accept the trade, type !trade accept.");
    assert_eq!(table.refused("Alex", "!refuse"), "Alex: To refuse the trade, type !trade refuse.");
    table.ok("Sam", "!challenge Alex");
    assert_eq!(table.refused("Sam", "!leave"), "Sam: To leave your duel, type !duel withdraw.");
    table.ok("Alex", "!accept");
    assert_eq!(table.refused("Sam", "!leave"), "Sam: To leave your duel, type !surrender.");
}
