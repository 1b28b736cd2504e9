mod bag;
mod content;
mod economy;
mod effects;
mod find_it;
mod grid;
mod happenings;
mod ids;
mod queue;
mod replies;
mod skills;
mod timing;
mod trading;

use crate::Gathering;
use rampart_gathering_view::{Beat, Field, RunCard, Tile, tile_name};
use rampart_shared::PlayerId;
use serde_json::{Value, json};

use super::minigames::grid::Grid;
use super::minigames::{Play, TILES};
use super::report::{PlayerReport, Report};
use super::run::Run;
use super::{Camp, Change, Skills};
use rampart_core::bag::{Bag, Goods, give};
use rampart_core::games::{Game, Reported};
use rampart_core::reader::Reader;
use rampart_core::testing::Table;

/// One activity, `dig`, with one location that yields stones. `location` overrides its settings, and `effects` are
/// those of its trait.
fn content(minigame: &str, location: Value, effects: Value) -> Value {
    let mut pit = json!({"name": "Pit", "loot": [{"item": "stone"}], "traits": ["odd"]});
    json_patch::merge(&mut pit, &location);
    let tool = |name, tier, bonus| json!({"name": name, "price": 5, "shop_price": 20, "tool": {"activity": "dig", "tier": tier, "bonus": bonus}});
    json!({"chat": {"regular_days": 1}, "gathering": {
        "activities": [{"name": "Dig", "minigame": minigame, "locations": [pit]}],
        "items": [
            {"name": "Stone", "emoji": "🗿", "price": 2},
            {"name": "Shell", "emoji": "🐚", "rarity": "uncommon", "price": 5},
            {"name": "Blue Gem", "emoji": "💎", "rarity": "rare", "price": 50},
            {"name": "Crown", "emoji": "👑", "rarity": "epic"},
            {"name": "Star", "emoji": "🌟", "rarity": "legendary"},
            tool("Spade", 1, 1),
            tool("Drill", 2, 3),
        ],
        "traits": [{"name": "Odd", "effects": effects}],
        "conditions": [],
    }})
}

fn plain(minigame: &str) -> Table {
    Table::with(content(minigame, json!({}), json!({})))
}

fn with_effects(minigame: &str, effects: Value) -> Table {
    Table::with(content(minigame, json!({}), effects))
}

fn with_rule(minigame: &str, rule: &str) -> Table {
    with_effects(minigame, json!({"rules": [rule]}))
}

fn yielding(minigame: &str, item: &str) -> Table {
    Table::with(content(minigame, json!({"loot": [{"item": item}]}), json!({})))
}

/// What these tests do at a table.
trait Gatherer {
    fn bag(&mut self, who: &str) -> Bag;
    fn grant(&mut self, who: &str, goods: Goods);
    fn grant_item(&mut self, who: &str, item: &str, amount: u64);
    /// Raises Fern's skill in the first activity.
    fn train(&mut self, level: u32);
    fn energy(&mut self, who: &str) -> u32;
    fn report(&self) -> Report;
    fn player_report(&self, player: PlayerId) -> PlayerReport;
    fn gatherers(&self) -> Vec<String>;
    /// The first run in progress, secrets and all.
    fn run(&self) -> Run;
    /// What Fern's next run would be like.
    fn sample_run(&mut self) -> Run;
    fn run_card(&mut self) -> RunCard;
    fn tiles(&mut self) -> Vec<Tile>;
    fn beat(&mut self) -> Beat;
    fn pick(&mut self, tile: usize) -> String;
    /// Waits until the run next goes on by itself.
    fn await_timer(&mut self);
    fn heard_from_timers(&mut self) -> String;
}

impl Gatherer for Table {
    fn bag(&mut self, who: &str) -> Bag {
        let player = self.join(who);
        Bag::of(self, player).clone()
    }

    fn grant(&mut self, who: &str, goods: Goods) {
        let player = self.join(who);
        self.act(|turn| give::<Gathering>(turn, player, goods, "test"));
    }

    fn grant_item(&mut self, who: &str, item: &str, amount: u64) {
        self.grant(who, Goods::Item(item.into(), amount));
    }

    fn train(&mut self, level: u32) {
        let (player, activity) = (self.join("Fern"), self.world.settings.of::<Gathering>().activities[0].clone());
        let xp = activity.curve.xp_for(level) - Skills::of(self, player).skill(&activity).xp;
        self.act(|turn| turn.change(player, Change::Practised { activity: activity.id.into(), xp, level }));
    }

    fn energy(&mut self, who: &str) -> u32 {
        let player = self.join(who);
        self.player_report(player).energy["dig"]
    }

    fn report(&self) -> Report {
        Report::read(self, &Reader::Staff, self.engine.now())
    }

    fn player_report(&self, player: PlayerId) -> PlayerReport {
        PlayerReport::read(self, player, self.engine.now())
    }

    fn gatherers(&self) -> Vec<String> {
        self.report().runs.into_iter().map(|run| run.player).collect()
    }

    fn run(&self) -> Run {
        Camp::of(self).runs.values().next().expect("a run is in progress").clone()
    }

    fn sample_run(&mut self) -> Run {
        self.ok("Fern", "!gather");
        let run = self.run();
        self.act(|turn| super::cancel_run(turn, run.ticket.id)).unwrap();
        run
    }

    fn run_card(&mut self) -> RunCard {
        self.view_of::<Gathering>().runs.cards.pop().expect("a card is showing")
    }

    fn tiles(&mut self) -> Vec<Tile> {
        let Field::Tiles(tiles) = self.run_card().field else { panic!("the card has no tiles") };
        tiles
    }

    fn beat(&mut self) -> Beat {
        let Field::Timing(beat) = self.run_card().field else { panic!("the card is not for timing") };
        beat
    }

    fn pick(&mut self, tile: usize) -> String {
        self.ok("Fern", &format!("!pick {}", tile_name(tile)))
    }

    fn await_timer(&mut self) {
        self.wait_ms(self.run().timer.expect("a timer runs").ms_since(self.engine.now().show));
    }

    fn heard_from_timers(&mut self) -> String {
        let said = std::mem::take(&mut self.fired).into_iter().map(|outcome| outcome.text());
        said.filter(|text| !text.is_empty()).collect::<Vec<_>>().join("\n")
    }
}

impl Run {
    fn grid(&self) -> Grid {
        let Play::Grid(grid) = &self.play else { panic!("not a grid") };
        grid.clone()
    }
}

impl Grid {
    fn empties(&self) -> Vec<usize> {
        (0..TILES).filter(|tile| !self.finds.contains(tile) && !self.hazards.contains(tile)).collect()
    }
}

#[track_caller]
fn assert_share(count: usize, of: usize, expected: f64) {
    let spread = (expected * (1.0 - expected) / of as f64).sqrt();
    let share = count as f64 / of as f64;
    assert!((share - expected).abs() <= 4.0 * spread, "{count} of {of} is not about {expected}");
}
