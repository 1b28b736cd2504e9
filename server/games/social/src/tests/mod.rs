mod flavour;
mod happenings;
mod ids;
mod limits;
mod outcomes;
mod shields;

use rampart_shared::Period;
use serde_json::json;

use rampart_core::testing::Table;

/// Sam and Alex, with no cooldown or limit a minute in their way.
fn table() -> Table {
    let mut table = Table::with(json!({"social": {"cooldown_seconds": 0, "per_minute": 0}}));
    table.join("Sam");
    table.join("Alex");
    table
}

/// Rolls for the first, second and third outcome of a game in the table. A potion backfires on the third.
const GOOD: f64 = 0.0;
const BAD: f64 = 0.65;
const WORST: f64 = 0.99;

trait Playing {
    /// Plays with a forced outcome, and returns the points line.
    fn play(&mut self, who: &str, text: &str, roll: f64) -> String;

    /// A player's points for each period, from the day to all time.
    fn points(&self, who: &str) -> [i64; 5];
}

impl Playing for Table {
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

#[test]
fn the_code_and_the_catalogue_agree() {
    let catalogue = <crate::Social as rampart_core::games::Game>::WORDS;
    rampart_core::words::check(concat!(env!("CARGO_MANIFEST_DIR"), "/src"), catalogue);
}
