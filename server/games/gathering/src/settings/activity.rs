use garde::Validate;
use rampart_shared::Text;
use rampart_shared::media::Picture;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

use super::{Drawing, Wording};
use rampart_core::settings::ChannelSettings;

pub const MOST_SKILL: u32 = 50;

#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Activity {
    /// # Id
    /// Players' skill and energy are kept under this. Left blank, it is made from the name.
    #[garde(length(chars, max = 40))]
    #[schemars(extend("x-advanced" = true))]
    pub id: String,
    /// # Name
    #[garde(length(chars, max = 24))]
    pub name: String,
    /// # Other spellings
    /// Further words that players may type for it.
    #[garde(length(max = 8), inner(length(chars, min = 1, max = 24)))]
    #[schemars(extend("x-advanced" = true))]
    pub aliases: Vec<String>,
    /// # Emoji
    #[garde(length(chars, max = 12))]
    pub emoji: String,
    /// # Drawing
    /// Shown on the overlay in place of the emoji.
    pub drawing: Option<Drawing>,
    /// # Your own picture
    /// Shown in place of the drawing.
    pub picture: Option<Picture>,
    /// # Skill name
    /// Left blank, it is the activity's name.
    #[garde(length(chars, max = 24))]
    pub skill_name: String,
    /// # Minigame
    pub minigame: Minigame,
    /// # Energy
    /// The runs that a full bar holds.
    #[default = 10]
    #[garde(range(min = 1, max = 1000))]
    pub energy: u32,
    /// # Minutes per energy
    /// The wait for each point that comes back.
    #[default = 6]
    #[garde(range(min = 1, max = 10_080))]
    pub minutes_per_energy: u32,
    /// # Locations
    /// One must need only skill 1.
    #[garde(length(max = 12), dive)]
    pub locations: Vec<Location>,
    /// # Wording
    /// A blank uses the default.
    #[garde(dive)]
    pub wording: Wording,
    /// # Where it can be played
    #[garde(dive)]
    #[schemars(extend("x-advanced" = true))]
    pub channels: ChannelSettings,
    /// # Skill curve
    #[garde(dive)]
    #[schemars(extend("x-advanced" = true))]
    pub curve: Curve,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Minigame {
    /// # Grid
    /// Open hidden tiles, and avoid the hazards.
    #[default]
    Grid,
    /// # Timing
    /// Wait for the signal, then react.
    Timing,
    /// # Find it
    /// Spot the item among look-alikes.
    FindIt,
}

#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
pub struct Curve {
    /// # XP for skill 10
    #[default = 500]
    #[garde(range(min = 10, max = 1_000_000))]
    pub xp_for_ten: u32,
    /// # Steepness
    /// At 1 every level takes the same XP. Above that, each takes more than the last.
    #[default = 1.636]
    #[garde(range(min = 1.0, max = 4.0))]
    pub steepness: f64,
}

#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Location {
    /// # Id
    /// Left blank, it is made from the name.
    #[garde(length(chars, max = 40))]
    #[schemars(extend("x-advanced" = true))]
    pub id: String,
    /// # Name
    #[garde(length(chars, max = 30))]
    pub name: String,
    /// # Skill needed
    #[default = 1]
    #[garde(range(min = 1, max = 50))]
    pub skill: u32,
    /// # Tool tier needed
    /// 0 for none.
    #[garde(range(max = 10))]
    pub tool_tier: u32,
    /// # Skill XP per run
    #[default = 20]
    #[garde(range(max = 100_000))]
    pub xp: u32,
    /// # Loot table
    /// Each find is one entry, chosen by weight.
    #[garde(length(max = 40), dive)]
    pub loot: Vec<LootEntry>,
    /// # Traits
    #[garde(length(max = 4))]
    #[schemars(extend("x-refers-to" = "gathering.traits"))]
    pub traits: Vec<String>,
    /// # Possible conditions
    #[garde(length(max = 12))]
    #[schemars(extend("x-refers-to" = "gathering.conditions"))]
    pub conditions: Vec<String>,
    /// # Calm weight
    /// The weight of having no condition, against those of the possible ones.
    #[default = 2]
    #[garde(range(max = 1000))]
    pub calm_weight: u32,
    /// # Grid
    #[garde(dive)]
    #[schemars(extend("x-minigame" = "grid"))]
    pub grid: GridSettings,
    /// # Timing
    #[garde(dive)]
    #[schemars(extend("x-minigame" = "timing"))]
    pub timing: TimingSettings,
    /// # Find it
    #[garde(dive)]
    #[schemars(extend("x-minigame" = "find_it"))]
    pub find_it: FindItSettings,
}

#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct LootEntry {
    /// # Item
    #[schemars(extend("x-refers-to" = "gathering.items"))]
    pub item: String,
    /// # Weight
    /// Weights of 3 and 1 are chances of 75% and 25%.
    #[default = 1.0]
    #[garde(range(min = 0.0, max = 1_000_000.0))]
    #[schemars(extend("x-share" = true))]
    pub weight: f64,
    /// # Least amount
    #[default = 1]
    #[garde(range(min = 1, max = 1000))]
    pub min: u32,
    /// # Most amount
    #[default = 1]
    #[garde(range(min = 1, max = 1000))]
    pub max: u32,
}

#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
pub struct GridSettings {
    /// # Tries
    /// Every 12 skill levels add one, and so does each point of a tool's bonus.
    #[default = 5]
    #[garde(range(min = 1, max = 16))]
    pub tries: u32,
    /// # Finds hidden
    /// Among the 16 tiles.
    #[default = 5]
    #[garde(range(min = 1, max = 15))]
    pub finds: u32,
    /// # Hazards hidden
    /// Every 15 skill levels take one away, down to 1.
    #[default = 2]
    #[garde(range(min = 1, max = 15))]
    pub hazards: u32,
}

#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
pub struct TimingSettings {
    /// # Attempts per run
    #[default = 3]
    #[garde(range(min = 1, max = 10))]
    pub attempts: u32,
    /// # Reaction window (ms)
    /// Each skill level adds 30 ms, and each point of a tool's bonus 300 ms.
    #[default = 3000]
    #[garde(range(min = 2500, max = 30_000))]
    pub window_ms: u32,
    /// # Most pulls
    /// The most times that a find can pull. From skill 25 it is one fewer.
    #[default = 3]
    #[garde(range(max = 3))]
    pub most_pulls: u32,
}

#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
pub struct FindItSettings {
    /// # Rounds per run
    #[default = 3]
    #[garde(range(min = 1, max = 10))]
    pub rounds: u32,
    /// # Seconds per round
    /// Every 8 skill levels add one, and so does each point of a tool's bonus.
    #[default = 8]
    #[garde(range(min = 3, max = 60))]
    pub seconds: u32,
    /// # Kinds of look-alike
    /// More are harder. From skill 20 it is one fewer.
    #[default = 3]
    #[garde(range(min = 1, max = 12))]
    pub look_alike_kinds: u32,
}

impl Activity {
    pub fn skill_name(&self) -> &str {
        if self.skill_name.is_empty() { &self.name } else { &self.skill_name }
    }

    pub fn icon(&self) -> Text {
        Drawing::icon_of(self.picture.as_ref(), self.drawing, &self.emoji)
    }
}

impl Curve {
    /// The total XP at which a level is reached.
    pub fn xp_for(&self, level: u32) -> u64 {
        (f64::from(self.xp_for_ten) * (f64::from(level - 1) / 9.0).powf(self.steepness)).round() as u64
    }
}
