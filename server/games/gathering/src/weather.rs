//! The traits and the condition that hold at a location.

use rampart_shared::{Text, UtcTime};
use serde::{Deserialize, Serialize};

use super::settings::{Condition, Effects, Site, Trait};
use rampart_core::Key;
use rampart_core::calendar::HOUR_MS;
use rampart_core::words;
use rampart_core::words::Words;

/// A trait, or a condition with the UTC hour at which it ends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Modifier {
    pub name: Text,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub until_hour: Option<u8>,
}

impl Modifier {
    pub fn words(&self) -> Words {
        match self.until_hour {
            Some(hour) => words!("gathering-condition", condition = &self.name, hour = format!("{hour:02}")),
            None => Words::own(&self.name),
        }
    }
}

impl<'a> Site<'a> {
    fn traits(self) -> impl Iterator<Item = &'a Trait> {
        self.location.traits.iter().filter_map(move |id| self.settings.traits.iter().find(|known| known.id == *id))
    }

    /// The condition and when it ends. It is a hash of the place and the stretch of time, so nothing needs storing.
    pub fn condition(self, now: UtcTime) -> Option<(&'a Condition, UtcTime)> {
        let stretch_ms = i64::from(self.settings.tuning.condition_hours) * HOUR_MS;
        let stretch = now.0.div_euclid(stretch_ms);
        let known = |id: &String| self.settings.conditions.iter().find(|known| known.id == *id);
        let mut possible = self.location.conditions.iter().filter_map(known);
        let total = self.location.calm_weight + possible.clone().map(|condition| condition.weight).sum::<u32>();
        let hash = Key::new(&self.activity.id, &format!("{} {stretch}", self.location.id)).0;
        let drawn = hash.checked_rem(total.into())? as u32;
        let mut passed = 0;
        let condition = possible.find(|condition| {
            passed += condition.weight;
            drawn < passed
        })?;
        Some((condition, UtcTime((stretch + 1) * stretch_ms)))
    }

    pub fn effects(self, now: UtcTime) -> Effects {
        let condition = self.condition(now).map(|(condition, _)| &condition.effects);
        self.traits().map(|known| &known.effects).chain(condition).fold(Effects::default(), Effects::plus)
    }

    pub fn modifiers(self, now: UtcTime) -> Vec<Modifier> {
        let condition = self.condition(now).map(|(condition, ends)| Modifier {
            name: condition.name.as_str().into(),
            until_hour: Some(ends.0.div_euclid(HOUR_MS).rem_euclid(24) as u8),
        });
        let traits = self.traits().map(|known| Modifier { name: known.name.as_str().into(), until_hour: None });
        traits.chain(condition).collect()
    }

    /// Never more than a full bar, or the place could not be played.
    pub fn energy_cost(self, effects: &Effects) -> u32 {
        (1 + effects.extra_energy).min(self.activity.energy)
    }
}
