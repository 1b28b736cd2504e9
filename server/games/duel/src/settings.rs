use garde::Validate;
use rampart_shared::Text;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

use super::Duel;
use super::gear::{Armour, Class, Item, STARTING_GEAR, Slot, Weapon};
use rampart_core::World;
use rampart_core::content::NewIds;
use rampart_core::settings::SettingsError;
use rampart_core::text::{clean, fold_word};

#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct DuelSettings {
    /// # On
    /// Switching duels off calls off those in progress.
    #[default = true]
    pub enabled: bool,
    /// # Seconds to accept
    #[default = 300]
    #[garde(range(min = 5, max = 3600))]
    pub challenge_seconds: u32,
    /// # Seconds to get ready or move
    /// A fighter who takes longer surrenders.
    #[default = 300]
    #[garde(range(min = 5, max = 3600))]
    pub move_seconds: u32,
    /// # Most rounds
    /// After this many, the fighter with the greater share of health wins.
    #[default = 20]
    #[garde(range(min = 1, max = 100))]
    pub max_rounds: u32,
    /// # Least spell damage
    #[default = 32]
    #[garde(range(max = 10_000))]
    pub min_spell_damage: u32,
    /// # Most spell damage
    #[default = 42]
    #[garde(range(max = 10_000))]
    pub max_spell_damage: u32,
    /// # Spell accuracy (%)
    #[default = 50]
    #[garde(range(min = 1, max = 100))]
    pub spell_accuracy: u32,
    /// # Focus bonus (%)
    /// Extra damage for a blow in the round after defending.
    #[default = 60]
    #[garde(range(max = 500))]
    pub focus_percent: u32,
    /// # Dodge for each point of speed (%)
    /// The faster fighter dodges this often for each point of their lead, up to half of all blows.
    #[default = 2]
    #[garde(range(max = 50))]
    pub dodge_percent: u32,
    /// # Points for a win
    #[default = 15]
    #[garde(range(max = 1_000_000))]
    #[schemars(extend("x-role" = "manager"))]
    pub win_points: u32,
    /// # Coins for a win
    #[default = 20]
    #[garde(range(max = 1_000_000))]
    #[schemars(extend("x-role" = "manager"))]
    pub win_coins: u32,
    /// # Wins a day that earn points and coins
    /// At 0, no win does.
    #[default = 10]
    #[garde(range(max = 1000))]
    #[schemars(extend("x-role" = "manager"))]
    pub daily_scored_wins: u32,
    /// # Experience for a win
    #[default = 10]
    #[garde(range(max = 1_000_000))]
    #[schemars(extend("x-role" = "manager"))]
    pub win_experience: u32,
    /// # Wins a day over one opponent that earn experience
    /// At 0, no win does.
    #[default = 3]
    #[garde(range(max = 1000))]
    #[schemars(extend("x-role" = "manager"))]
    pub daily_wins_per_opponent: u32,
    /// # Levels
    /// The experience that a class needs for level 2, level 3 and so on.
    #[default(vec![20, 60, 120, 200])]
    #[garde(length(max = 49), inner(range(min = 1)))]
    #[schemars(extend("x-role" = "manager"))]
    pub levels: Vec<u32>,
    /// # Weapons
    #[default(STARTING_GEAR.weapons.clone())]
    #[garde(length(min = 1, max = 20), dive)]
    #[schemars(extend("x-role" = "manager"))]
    pub weapons: Vec<Weapon>,
    /// # Armour
    #[default(STARTING_GEAR.armours.clone())]
    #[garde(length(min = 1, max = 20), dive)]
    #[schemars(extend("x-role" = "manager"))]
    pub armours: Vec<Armour>,
    /// # Classes
    /// A fighter who has not chosen plays the first.
    #[default(STARTING_GEAR.classes.clone())]
    #[garde(length(min = 1, max = 6), dive)]
    #[schemars(extend("x-role" = "manager"))]
    pub classes: Vec<Class>,
}

impl DuelSettings {
    pub(super) fn level_at(&self, experience: u32) -> u32 {
        1 + self.levels.partition_point(|needed| *needed <= experience) as u32
    }

    pub(super) fn top_level(&self) -> u32 {
        self.level_at(u32::MAX)
    }

    pub(super) fn items(&self, slot: Slot) -> Vec<Item<'_>> {
        let item = |id, name, level| Item { rules: self, slot, id, name, level };
        match slot {
            Slot::Weapon => self.weapons.iter().map(|it| item(&it.id, &it.name, it.level)).collect(),
            Slot::Armour => self.armours.iter().map(|it| item(&it.id, &it.name, it.level)).collect(),
            Slot::Class => self.classes.iter().map(|it| item(&it.id, &it.name, 1)).collect(),
        }
    }

    pub(super) fn unlocked(&self, slot: Slot, level: u32) -> Vec<Item<'_>> {
        self.items(slot).into_iter().filter(|item| item.level <= level).collect()
    }

    /// Refuses settings that contradict each other, and tidies names.
    pub fn check(&mut self) -> Result<(), SettingsError> {
        in_order(self.min_spell_damage, self.max_spell_damage, "duel.min_spell_damage".into())?;
        if !self.levels.is_sorted_by(|lower, higher| lower < higher) {
            return Err(SettingsError::new("duel.levels", "each level must need more experience than the one before"));
        }
        let top = self.top_level();
        for (index, weapon) in self.weapons.iter_mut().enumerate() {
            let path = format!("duel.weapons[{index}]");
            tidy_name(&mut weapon.name, &path)?;
            in_order(weapon.min_damage, weapon.max_damage, format!("{path}.min_damage"))?;
            reachable(weapon.level, top, &path)?;
        }
        for (index, armour) in self.armours.iter_mut().enumerate() {
            let path = format!("duel.armours[{index}]");
            tidy_name(&mut armour.name, &path)?;
            in_order(armour.min_defence, armour.max_defence, format!("{path}.min_defence"))?;
            reachable(armour.level, top, &path)?;
        }
        for (index, class) in self.classes.iter_mut().enumerate() {
            tidy_name(&mut class.name, &format!("duel.classes[{index}]"))?;
            for (place, ability) in class.abilities.iter_mut().enumerate() {
                let path = format!("duel.classes[{index}].abilities[{place}]");
                tidy_name(&mut ability.name, &path)?;
                reachable(ability.level, top, &path)?;
            }
            class.abilities.sort_by_key(|ability| ability.level);
        }
        Slot::ALL.into_iter().try_for_each(|slot| self.check_slot(slot))
    }

    fn check_slot(&self, slot: Slot) -> Result<(), SettingsError> {
        if self.unlocked(slot, 1).is_empty() {
            return Err(SettingsError::new(slot.setting(), "needs at least one entry at level 1"));
        }
        all_differ(slot, self.items(slot).iter().map(|item| fold_word(item.name)).collect())
    }

    /// Leaves each entry of one list with an id of its own.
    pub(super) fn give_ids(&mut self, slot: Slot, before: &World) -> Result<(), SettingsError> {
        let existing = before.settings.of::<Duel>().items(slot);
        let existing: Vec<_> = existing.iter().map(|item| (item.id, item.name)).collect();
        let entries = match slot {
            Slot::Weapon => self.weapons.iter_mut().map(|it| (&mut it.id, &*it.name)).collect(),
            Slot::Armour => self.armours.iter_mut().map(|it| (&mut it.id, &*it.name)).collect(),
            Slot::Class => self.classes.iter_mut().map(|it| (&mut it.id, &*it.name)).collect(),
        };
        NewIds::new(before, slot.setting(), [].into_iter()).assign(entries, &existing, fold_word);
        all_differ(slot, self.items(slot).iter().map(|item| item.id.into()).collect())
    }
}

fn all_differ(slot: Slot, words: Vec<Text>) -> Result<(), SettingsError> {
    match words.iter().enumerate().find(|(index, word)| words[..*index].contains(word)) {
        Some((index, word)) => {
            Err(SettingsError::new(format!("{}[{index}]", slot.setting()), format!("two entries are called {word}")))
        }
        None => Ok(()),
    }
}

fn tidy_name(name: &mut String, path: &str) -> Result<(), SettingsError> {
    *name = clean(name).into_owned();
    if fold_word(name).is_empty() {
        return Err(SettingsError::new(format!("{path}.name"), "needs at least one letter"));
    }
    Ok(())
}

fn in_order(least: u32, most: u32, path: String) -> Result<(), SettingsError> {
    if least > most { Err(SettingsError::new(path, format!("is above its maximum ({most})"))) } else { Ok(()) }
}

fn reachable(level: u32, top: u32, path: &str) -> Result<(), SettingsError> {
    let too_high = || SettingsError::new(format!("{path}.level"), format!("is above the highest level ({top})"));
    if level > top { Err(too_high()) } else { Ok(()) }
}
