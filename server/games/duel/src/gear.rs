//! Weapons, armour and classes, as a streamer edits them.

use std::sync::LazyLock;

use garde::Validate;
use rampart_duel_view::{Blow, Picture};
use rampart_shared::Text;
use rampart_shared::media;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

use super::DuelSettings;
use rampart_core::text::{fold_loosely, fold_word};

#[derive(Deserialize)]
pub(super) struct StartingGear {
    pub weapons: Vec<Weapon>,
    pub armours: Vec<Armour>,
    pub classes: Vec<Class>,
}

pub(super) static STARTING_GEAR: LazyLock<StartingGear> = LazyLock::new(|| {
    toml::from_str(include_str!("../../../../assets/duel/gear.toml")).expect("the bundled gear is valid")
});

#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Weapon {
    /// # Name
    #[garde(length(chars, min = 1, max = 20))]
    pub name: String,
    /// # Id
    /// Given by the server. Send it back with a new name, and viewers keep the piece.
    #[garde(length(chars, max = 40))]
    #[schemars(extend("readOnly" = true))]
    pub id: String,
    /// # Picture
    pub picture: Picture,
    /// # Your own picture
    pub own_picture: Option<media::Picture>,
    /// # Unlocked at level
    #[default = 1]
    #[garde(range(min = 1, max = 50))]
    pub level: u32,
    /// # Least damage
    #[default = 22]
    #[garde(range(max = 10_000))]
    pub min_damage: u32,
    /// # Most damage
    #[default = 28]
    #[garde(range(max = 10_000))]
    pub max_damage: u32,
    /// # Accuracy (%)
    #[default = 90]
    #[garde(range(min = 1, max = 100))]
    pub accuracy: u32,
    /// # Weight
    /// Taken off the fighter's speed.
    #[default = 2]
    #[garde(range(max = 100))]
    pub weight: u32,
    /// # Spell power
    /// Added to the damage of spells.
    #[garde(range(max = 10_000))]
    pub spell_power: u32,
}

#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Armour {
    /// # Name
    #[garde(length(chars, min = 1, max = 20))]
    pub name: String,
    /// # Id
    /// Given by the server. Send it back with a new name, and viewers keep the piece.
    #[garde(length(chars, max = 40))]
    #[schemars(extend("readOnly" = true))]
    pub id: String,
    /// # Picture
    #[default(Picture::Mail)]
    pub picture: Picture,
    /// # Your own picture
    pub own_picture: Option<media::Picture>,
    /// # Unlocked at level
    #[default = 1]
    #[garde(range(min = 1, max = 50))]
    pub level: u32,
    /// # Least defence
    #[default = 3]
    #[garde(range(max = 10_000))]
    pub min_defence: u32,
    /// # Most defence
    /// Defending stops twice this much.
    #[default = 6]
    #[garde(range(max = 10_000))]
    pub max_defence: u32,
    /// # Weight
    /// Taken off the fighter's speed.
    #[default = 2]
    #[garde(range(max = 100))]
    pub weight: u32,
    /// # Spell power
    /// Added to the damage of spells.
    #[garde(range(max = 10_000))]
    pub spell_power: u32,
}

#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "DuelClass")]
#[garde(allow_unvalidated)]
pub struct Class {
    /// # Name
    #[garde(length(chars, min = 1, max = 20))]
    pub name: String,
    /// # Id
    /// Given by the server. Send it back with a new name, and viewers keep their experience.
    #[garde(length(chars, max = 40))]
    #[schemars(extend("readOnly" = true))]
    pub id: String,
    /// # Picture
    #[default(Picture::Helm)]
    pub picture: Picture,
    /// # Your own picture
    pub own_picture: Option<media::Picture>,
    /// # Health
    #[default = 100]
    #[garde(range(min = 1, max = 100_000))]
    pub health: u32,
    /// # Speed
    /// Before the weight of the gear.
    #[default = 10]
    #[garde(range(max = 200))]
    pub speed: u32,
    /// # Spell power
    /// Added to the damage of spells.
    #[garde(range(max = 10_000))]
    pub spell_power: u32,
    /// # Abilities
    /// A fighter may use one of those they have unlocked, once in a duel.
    #[garde(length(max = 5), dive)]
    pub abilities: Vec<Ability>,
}

#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Ability {
    /// # Name
    #[garde(length(chars, min = 1, max = 20))]
    pub name: String,
    /// # Unlocked at level
    #[default = 1]
    #[garde(range(min = 1, max = 50))]
    pub level: u32,
    /// # Kind of blow
    pub blow: Blow,
    /// # Damage (%)
    /// Compared with a plain blow of that kind.
    #[default = 100]
    #[garde(range(max = 1000))]
    pub damage_percent: u32,
    /// # Never misses
    pub never_misses: bool,
    /// # Ignores armour
    /// It still meets a raised guard.
    pub pierces: bool,
    /// # Also raises the guard
    pub guards: bool,
    /// # Heals (% of damage dealt)
    #[garde(range(max = 500))]
    pub heal_percent: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Slot {
    Weapon,
    Armour,
    Class,
}

impl Slot {
    pub const ALL: [Slot; 3] = [Slot::Weapon, Slot::Armour, Slot::Class];

    pub fn name(self) -> &'static str {
        match self {
            Slot::Weapon => "weapon",
            Slot::Armour => "armour",
            Slot::Class => "class",
        }
    }

    /// Gives the path of its list in the settings.
    pub fn setting(self) -> &'static str {
        match self {
            Slot::Weapon => "duel.weapons",
            Slot::Armour => "duel.armours",
            Slot::Class => "duel.classes",
        }
    }

    pub fn named(folded: &str) -> Option<Slot> {
        match folded {
            "weapon" | "weapons" => Some(Slot::Weapon),
            "armour" | "armor" | "armours" | "armors" | "amour" => Some(Slot::Armour),
            "class" | "classes" => Some(Slot::Class),
            _ => None,
        }
    }
}

/// What weapons, armour and classes have in common.
#[derive(Clone, Copy)]
pub(super) struct Item<'a> {
    pub rules: &'a DuelSettings,
    pub slot: Slot,
    pub id: &'a str,
    pub name: &'a str,
    pub level: u32,
}

impl Item<'_> {
    /// Gives the word that viewers are told to type. It is the whole name, unless the id is one word of that name and
    /// picks nothing else: `staff` for the Oak staff.
    pub fn word(&self) -> Text {
        let whole = fold_word(self.name);
        let is_short = whole != self.id
            && self.name.split(' ').any(|word| fold_word(word) == self.id)
            && self.rules.items(self.slot).iter().all(|other| fold_word(other.name) != self.id);
        if is_short { self.id.into() } else { whole }
    }

    pub fn command(&self) -> String {
        format!("equip {} {}", self.slot.name(), self.word())
    }
}

/// Finds the item that has this name, or else the one that has this id, or else one that differs in accents or emoji.
pub(super) fn called<'i, 'a>(among: &'i [Item<'a>], folded: &str) -> Option<&'i Item<'a>> {
    let loose = fold_loosely(folded);
    let is_alike = |item: &&Item| !loose.is_empty() && (fold_loosely(item.name) == loose || item.id == loose);
    let exact = among.iter().find(|item| fold_word(item.name) == folded);
    exact.or_else(|| among.iter().find(|item| item.id == folded)).or_else(|| among.iter().find(is_alike))
}
