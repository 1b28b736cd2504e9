//! Traits and conditions, and the effects that they share.

use garde::Validate;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

use super::Minigame;
use rampart_core::words;
use rampart_core::words::Words;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
pub struct Trait {
    /// # Id
    /// Left blank, it is made from the name.
    #[garde(length(chars, max = 40))]
    #[schemars(extend("x-advanced" = true))]
    pub id: String,
    /// # Name
    #[garde(length(chars, max = 30))]
    pub name: String,
    /// # Effects
    #[garde(dive)]
    pub effects: Effects,
}

#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
pub struct Condition {
    /// # Id
    /// Left blank, it is made from the name.
    #[garde(length(chars, max = 40))]
    #[schemars(extend("x-advanced" = true))]
    pub id: String,
    /// # Name
    #[garde(length(chars, max = 30))]
    pub name: String,
    /// # Weight
    /// How likely it is, against a location's other conditions and its calm weight.
    #[default = 1]
    #[garde(range(max = 1000))]
    pub weight: u32,
    /// # Effects
    #[garde(dive)]
    pub effects: Effects,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
pub struct Effects {
    /// # Steps harder
    /// Below 0 is easier.
    #[garde(range(min = -3, max = 3))]
    pub harder: i32,
    /// # More rare loot (%)
    /// Raises the weights of rare, epic and legendary items.
    #[garde(range(max = 500))]
    pub rare_loot_percent: u32,
    /// # Extra items per find
    #[garde(range(max = 10))]
    pub extra_items: u32,
    /// # More skill XP (%)
    #[garde(range(max = 500))]
    pub xp_percent: u32,
    /// # Extra energy
    /// What a run costs on top of its one point.
    #[garde(range(max = 10))]
    pub extra_energy: u32,
    /// # Game rules
    /// Each applies to one minigame, and does nothing in the others.
    #[garde(length(max = 9))]
    pub rules: Vec<Rule>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Rule {
    /// # Grid: only next to opened
    /// After the first, a pick must touch an opened tile.
    OnlyNextToOpened,
    /// # Grid: clustered finds
    /// Finds tend to be neighbours.
    ClusteredFinds,
    /// # Grid: unstable
    /// A hazard takes the whole haul.
    Unstable,
    /// # Timing: false alarms
    /// A decoy may come before the signal.
    FalseAlarms,
    /// # Timing: twice
    /// A find takes two good reactions.
    Twice,
    /// # Timing: fragile
    /// Any mistake ends the run.
    Fragile,
    /// # Find it: glimpse
    /// Tiles are covered after a moment.
    Glimpse,
    /// # Find it: reshuffle
    /// A wrong pick lays the board out afresh.
    Reshuffle,
    /// # Find it: twin
    /// Each round has two targets.
    Twin,
}

impl Rule {
    fn meaning(self) -> (Minigame, Words) {
        match self {
            Rule::OnlyNextToOpened => (Minigame::Grid, words!("gathering-rule-only-next-to-opened")),
            Rule::ClusteredFinds => (Minigame::Grid, words!("gathering-rule-clustered-finds")),
            Rule::Unstable => (Minigame::Grid, words!("gathering-rule-unstable")),
            Rule::FalseAlarms => (Minigame::Timing, words!("gathering-rule-false-alarms")),
            Rule::Twice => (Minigame::Timing, words!("gathering-rule-twice")),
            Rule::Fragile => (Minigame::Timing, words!("gathering-rule-fragile")),
            Rule::Glimpse => (Minigame::FindIt, words!("gathering-rule-glimpse")),
            Rule::Reshuffle => (Minigame::FindIt, words!("gathering-rule-reshuffle")),
            Rule::Twin => (Minigame::FindIt, words!("gathering-rule-twin")),
        }
    }
}

impl Effects {
    pub fn has(&self, rule: Rule) -> bool {
        self.rules.contains(&rule)
    }

    /// Amounts add, and percentages multiply.
    pub fn plus(mut self, other: &Effects) -> Effects {
        let compound = |one: u32, other: u32| ((100 + one) * (100 + other) + 50) / 100 - 100;
        self.harder += other.harder;
        self.rare_loot_percent = compound(self.rare_loot_percent, other.rare_loot_percent);
        self.extra_items += other.extra_items;
        self.xp_percent = compound(self.xp_percent, other.xp_percent);
        self.extra_energy += other.extra_energy;
        self.rules.extend(&other.rules);
        self.rules.sort();
        self.rules.dedup();
        self
    }

    /// A few words for each effect that matters in `minigame`.
    pub fn explained(&self, minigame: Minigame) -> impl Iterator<Item = Words> {
        let rules = self.rules.iter().map(|rule| rule.meaning()).filter(move |(game, _)| *game == minigame);
        let (steps, items) = (self.harder.unsigned_abs(), self.extra_items);
        let general = [
            (self.harder > 0).then(|| words!("gathering-effect-harder", steps)),
            (self.harder < 0).then(|| words!("gathering-effect-easier", steps)),
            (self.rare_loot_percent > 0)
                .then(|| words!("gathering-effect-rare-loot", percent = self.rare_loot_percent)),
            (items > 0).then(|| words!("gathering-effect-extra-items", items)),
            (self.xp_percent > 0).then(|| words!("gathering-effect-xp", percent = self.xp_percent)),
            (self.extra_energy > 0).then(|| words!("gathering-effect-extra-energy", energy = self.extra_energy)),
        ];
        rules.map(|(_, meaning)| meaning).chain(general.into_iter().flatten())
    }
}
