mod bag;
mod content;
mod economy;
mod effects;
mod find_it;
mod grid;
mod queue;
mod replies;
mod skills;
mod timing;
mod trading;

use crate::Gathering;
use rampart_gathering_view::{Beat, Field, RunCard, Tile, tile_name};
use serde_json::{Value, json};

use super::minigames::grid::Grid;
use super::minigames::{Play, TILES};
use super::run::Run;
use super::satchel::Goods;
use super::{Camp, Change, Satchel};
use rampart_core::testing::Table;

/// One activity, `dig`, with one location that yields stones. `location` overrides its settings, and `effects` are
/// those of its trait.
fn content(minigame: &str, location: Value, effects: Value) -> Value {
    let mut pit = json!({"name": "Pit", "loot": [{"item": "stone"}], "traits": ["odd"]});
    json_patch::merge(&mut pit, &location);
    let tool = |name, tier, bonus| json!({"name": name, "price": 5, "shop_price": 20, "tool": {"activity": "dig", "tier": tier, "bonus": bonus}});
    json!({"gathering": {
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

impl Table {
    fn satchel(&mut self, who: &str) -> Satchel {
        let player = self.join(who);
        Satchel::of(self, player).clone()
    }

    fn grant(&mut self, who: &str, goods: Goods) {
        let player = self.join(who);
        self.act(|turn| turn.change(player, Change::Gained(goods)));
    }

    fn grant_item(&mut self, who: &str, item: &str, amount: u64) {
        self.grant(who, Goods::Item(item.into(), amount));
    }

    /// Raises Fern's skill in the first activity.
    fn train(&mut self, level: u32) {
        let (player, activity) = (self.join("Fern"), self.world.settings.of::<Gathering>().activities[0].clone());
        let xp = activity.curve.xp_for(level) - Satchel::of(self, player).skill(&activity).xp;
        self.act(|turn| turn.change(player, Change::Practised { activity: activity.id.into(), xp, level }));
    }

    fn energy(&mut self, who: &str) -> u32 {
        let player = self.join(who);
        self.engine.report_player(player, 0).gathering.energy["dig"]
    }

    fn gatherers(&self) -> Vec<String> {
        self.engine.report().gathering.runs.into_iter().map(|run| run.player).collect()
    }

    /// The first run in progress, secrets and all.
    fn run(&self) -> Run {
        Camp::of(self).runs.values().next().expect("a run is in progress").clone()
    }

    /// What Fern's next run would be like.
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

    /// Waits until the run next goes on by itself.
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
