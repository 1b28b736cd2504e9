//! The goals behind the barriers, and the lists that follow them.

use garde::Validate;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use rampart_barrier_view::pricing::grown;
use rampart_barrier_view::{BarrierStyle, StagePictures};
use rampart_core::games::TokenPrice;
use rampart_core::settings::SettingsError;

use super::{BarrierSettings, tidy};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Goal {
    /// # Id
    /// Given by the server. A goal sent back with its id keeps its damage; one without is new.
    #[serde(default)]
    #[schemars(extend("readOnly" = true))]
    pub id: Option<u32>,
    /// # Name
    #[garde(length(chars, min = 1, max = 60))]
    pub name: String,
    /// # Tip trigger
    /// What one attack on this barrier costs, in tokens. A payment of just that goes to it.
    #[garde(range(min = 1, max = 1_000_000))]
    pub trigger: u32,
    /// # Health
    #[garde(range(min = 1, max = 2_000_000_000))]
    pub health: u32,
    /// # Revive price
    /// The tip that raises the barrier again once it is down, or 0 for none. Goals may share one.
    #[serde(default)]
    #[garde(range(max = 1_000_000))]
    pub revive: u32,
    /// # Style
    /// Left out, the styles take turns.
    #[serde(default)]
    pub style: Option<BarrierStyle>,
    /// # Your own pictures
    /// One is enough: damage is drawn on it for the stages that you leave blank.
    #[serde(default)]
    pub pictures: Option<StagePictures>,
    /// # Later goals
    /// Further goals behind the same trigger. Each rises when the one before it falls.
    #[serde(default)]
    #[garde(length(max = 20), dive)]
    pub then: Vec<LaterGoal>,
    /// # Start over after the last
    /// You will be asked to perform these goals again and again.
    #[serde(default)]
    #[garde(dive)]
    pub repeat: Option<Repeat>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct LaterGoal {
    /// # Id
    /// Given by the server. One sent without it is matched by its name.
    #[serde(default)]
    #[schemars(extend("readOnly" = true))]
    pub id: Option<u32>,
    /// # Name
    #[garde(length(chars, min = 1, max = 60))]
    pub name: String,
    /// # Health
    #[garde(range(min = 1, max = 2_000_000_000))]
    pub health: u32,
    /// # Your own pictures
    /// One is enough: damage is drawn on it for the stages that you leave blank. Without any, it looks like the first goal.
    #[serde(default)]
    pub pictures: Option<StagePictures>,
}

#[derive(Clone, Debug, smart_default::SmartDefault, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
pub struct Repeat {
    /// # Stronger each time by (%)
    #[default = 20]
    #[garde(range(max = 1000))]
    pub growth_percent: u32,
}

pub(super) fn default_goals() -> Vec<Goal> {
    let goal = |name: &str, trigger| Goal {
        id: None,
        name: name.into(),
        trigger,
        health: 1000,
        revive: 0,
        style: None,
        pictures: None,
        then: Vec::new(),
        repeat: None,
    };
    vec![goal("Karaoke song", 25), goal("Spicy noodle challenge", 50), goal("Silly hat hour", 75)]
}

impl Goal {
    /// The ids of the goals in its list, its own first.
    pub(crate) fn ids(&self) -> impl Iterator<Item = Option<u32>> {
        [self.id].into_iter().chain(self.then.iter().map(|later| later.id))
    }

    /// The id of the goal that stands after `round` others have fallen.
    pub(crate) fn id_at(&self, round: u32) -> Option<u32> {
        self.ids().nth((round % self.list_length()) as usize).flatten()
    }

    pub(crate) fn list_length(&self) -> u32 {
        self.then.len() as u32 + 1
    }

    /// Those of the goal that stands after `round` others have fallen.
    pub(crate) fn pictures_at(&self, round: u32) -> StagePictures {
        let later = (round % self.list_length()).checked_sub(1).map(|place| &self.then[place as usize]);
        let own = later.and_then(|later| later.pictures.as_ref()).filter(|own| !own.is_empty());
        own.or(self.pictures.as_ref()).cloned().unwrap_or_default()
    }

    /// The name and the full health of the goal that stands after `round` others have fallen, if the list has one.
    pub(crate) fn at(&self, round: u32) -> Option<(&str, u32)> {
        let (lap, place) = (round / self.list_length(), round % self.list_length());
        let later = place.checked_sub(1).map(|place| &self.then[place as usize]);
        let (name, health) = later.map_or((&self.name, self.health), |later| (&later.name, later.health));
        match lap {
            0 => Some((name, health)),
            _ => Some((name, grown(health, self.repeat.as_ref()?.growth_percent, lap))),
        }
    }
}

impl BarrierSettings {
    /// Tidies the goals' names, and gives them their ids and styles.
    pub(super) fn check_goals(&mut self, old: &BarrierSettings, mut last_id: u32) -> Result<(), SettingsError> {
        let mut given = Vec::new();
        for (index, goal) in self.goals.iter_mut().enumerate() {
            goal.name = tidy(&goal.name, format!("barrier.goals[{index}].name"))?;
            // An id from another room's settings, or on a copied goal, does not name one of ours.
            let kept = goal.id.and_then(|id| old.goal(id)).filter(|kept| !given.contains(&kept.id));
            last_id += u32::from(kept.is_none());
            goal.id = kept.map_or(Some(last_id), |kept| kept.id);
            given.push(goal.id);
            goal.style.get_or_insert([BarrierStyle::Ward, BarrierStyle::Gate, BarrierStyle::Wall][index % 3]);
            for (place, later) in goal.then.iter_mut().enumerate() {
                later.name = tidy(&later.name, format!("barrier.goals[{index}].then[{place}].name"))?;
            }
            give_ids(&mut goal.then, kept.map_or(&[], |kept| &kept.then), &mut last_id);
        }
        Ok(())
    }

    /// The triggers and the boost prices.
    pub(crate) fn unshared_prices(&self) -> impl Iterator<Item = TokenPrice> {
        let triggers = self.goals.iter().enumerate().map(|(n, goal)| TokenPrice {
            tokens: goal.trigger,
            path: format!("barrier.goals[{n}].trigger"),
            meaning: format!("the trigger of \"{}\"", goal.name),
        });
        triggers.chain(self.boost.amounts.iter().enumerate().map(|(n, amount)| TokenPrice {
            tokens: *amount,
            path: format!("barrier.boost.amounts[{n}]"),
            meaning: "a boost price".into(),
        }))
    }

    pub(crate) fn revive_prices(&self) -> impl Iterator<Item = TokenPrice> {
        self.goals.iter().enumerate().map(|(n, goal)| TokenPrice {
            tokens: goal.revive,
            path: format!("barrier.goals[{n}].revive"),
            meaning: format!("the revive price of \"{}\"", goal.name),
        })
    }

    /// No two things have the same price, except that goals may share a revive price.
    pub(super) fn check_amounts(&self) -> Result<(), SettingsError> {
        let mut uses: Vec<_> = self.unshared_prices().collect();
        let unshared = uses.len();
        uses.extend(self.revive_prices());
        uses.iter().enumerate().try_for_each(|(index, price)| price.check_free(&uses[..index.min(unshared)]))
    }
}

/// An id that is stated outranks a name that matches.
fn give_ids(list: &mut [LaterGoal], old: &[LaterGoal], last_id: &mut u32) {
    let mut free: Vec<_> = old.iter().collect();
    for later in list.iter_mut() {
        let stated = later.id;
        later.id = free.extract_if(.., |old| old.id == stated).next().and_then(|old| old.id);
    }
    for later in list.iter_mut().filter(|later| later.id.is_none()) {
        let namesake = free.extract_if(.., |old| old.name == later.name).next();
        *last_id += u32::from(namesake.is_none());
        later.id = namesake.map_or(Some(*last_id), |old| old.id);
    }
}
