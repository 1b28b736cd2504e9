//! From what a fighter has chosen to the numbers that they fight with.

use rampart_duel_view::Piece;
use rampart_shared::{PlayerId, Text};
use serde::{Deserialize, Serialize};

use super::gear::{Ability, Armour, Class, Slot, Weapon};
use super::{DuelSettings, record, rules};
use rampart_core::State;

/// A player's remembered choices, as the settings stand now. Gear that is gone or out of reach is left out.
#[derive(Clone, Copy)]
pub(super) struct Loadout<'a> {
    pub class: &'a Class,
    pub level: u32,
    pub weapon: Option<&'a Weapon>,
    pub armour: Option<&'a Armour>,
}

/// A copy of everything that combat needs, so that editing the settings cannot disturb a duel.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Kit {
    pub class_id: Text,
    pub level: u32,
    pub class: Piece,
    pub weapon: Piece,
    pub armour: Piece,
    pub health: u32,
    pub speed: u32,
    pub attack: Force,
    pub magic: Force,
    pub defence: (u32, u32),
    /// The unlocked ones, newest last.
    pub abilities: Vec<Ability>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Force {
    pub damage: (u32, u32),
    pub accuracy: u32,
}

impl<'a> Loadout<'a> {
    pub fn of(state: &'a State, player: PlayerId) -> Loadout<'a> {
        let (rules, record) = (rules(state), record::of(state, player));
        let best = record.best_level(rules);
        let class = rules.classes.iter().find(|it| it.id == record.chosen(Slot::Class)).unwrap_or(&rules.classes[0]);
        Loadout {
            class,
            level: rules.level_at(record.experience_in(&class.id)),
            weapon: rules.weapons.iter().find(|it| it.id == record.chosen(Slot::Weapon) && it.level <= best),
            armour: rules.armours.iter().find(|it| it.id == record.chosen(Slot::Armour) && it.level <= best),
        }
    }

    pub fn missing(&self) -> Vec<Slot> {
        let slots = [(Slot::Weapon, self.weapon.is_none()), (Slot::Armour, self.armour.is_none())];
        slots.into_iter().filter_map(|(slot, missing)| missing.then_some(slot)).collect()
    }

    /// The class, the weapon and the armour.
    pub fn pieces(&self) -> (Piece, Option<Piece>, Option<Piece>) {
        let piece =
            |name: &str, picture, own: &Option<_>| Piece { name: name.into(), picture, own_picture: own.clone() };
        (
            piece(&self.class.name, self.class.picture, &self.class.own_picture),
            self.weapon.map(|it| piece(&it.name, it.picture, &it.own_picture)),
            self.armour.map(|it| piece(&it.name, it.picture, &it.own_picture)),
        )
    }

    pub fn speed(&self) -> u32 {
        let weight = self.weapon.map_or(0, |it| it.weight) + self.armour.map_or(0, |it| it.weight);
        self.class.speed.saturating_sub(weight)
    }

    /// `None` without both a weapon and armour.
    pub fn kit(&self, rules: &DuelSettings) -> Option<Kit> {
        let (class, weapon, armour) = (self.class, self.weapon?, self.armour?);
        let power = class.spell_power + weapon.spell_power + armour.spell_power;
        let pieces = self.pieces();
        Some(Kit {
            class_id: class.id.as_str().into(),
            level: self.level,
            class: pieces.0,
            weapon: pieces.1?,
            armour: pieces.2?,
            health: class.health,
            speed: self.speed(),
            attack: Force { damage: (weapon.min_damage, weapon.max_damage), accuracy: weapon.accuracy },
            magic: Force {
                damage: (rules.min_spell_damage + power, rules.max_spell_damage + power),
                accuracy: rules.spell_accuracy,
            },
            defence: (armour.min_defence, armour.max_defence),
            abilities: class.abilities.iter().filter(|it| it.level <= self.level).cloned().collect(),
        })
    }
}
