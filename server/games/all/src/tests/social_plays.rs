//! Social plays with forced outcomes, which are the simplest way for a test to score points.

use rampart_core::testing::Table;
use rampart_shared::Period;
use serde_json::json;

/// Sam and Alex, with no cooldown or limit a minute in their way.
pub fn table() -> Table {
    let mut table = Table::with(json!({"social": {"cooldown_seconds": 0, "per_minute": 0}}));
    table.join("Sam");
    table.join("Alex");
    table
}

/// Rolls for the first and the second outcome of a game.
pub const GOOD: f64 = 0.0;
pub const BAD: f64 = 0.65;

pub trait SocialPlays {
    /// Plays with a forced outcome, and returns the points line.
    fn play(&mut self, who: &str, text: &str, roll: f64) -> String;

    /// For each period, from the day to all time.
    fn points(&self, who: &str) -> [i64; 5];
}

impl SocialPlays for Table {
    #[track_caller]
    fn play(&mut self, who: &str, text: &str, roll: f64) -> String {
        self.force([roll]);
        self.ok(who, text).lines().last().unwrap().to_owned()
    }

    fn points(&self, who: &str) -> [i64; 5] {
        let (player, _) = self.players.by_account("twitch", &who.to_lowercase()).unwrap();
        Period::EACH.map(|period| self.players[player].scores.total(period, self.engine.now().day))
    }
}
