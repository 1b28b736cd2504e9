//! What gathering keeps for each player: their skills and their energy.

use crate::Gathering;
use std::collections::BTreeMap;

use rampart_shared::{PlayerId, Text, UtcTime};
use serde::{Deserialize, Serialize};

use super::settings::{Activity, MOST_SKILL};
use rampart_core::State;
use rampart_core::calendar::{MINUTE_MS, Mend};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(default)]
pub struct Skills {
    /// Skills are kept by activity id. They outlast their activity, in case it comes back.
    skills: BTreeMap<Text, Skill>,
    energy: BTreeMap<Text, Energy>,
    pub last_activity: Option<Text>,
    /// How far behind they see the stream, as their last timed run found.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stream_delay_ms: Option<u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Skill {
    pub xp: u64,
    /// The highest reached, so that a steeper curve takes no level away.
    pub level: u32,
}

/// A bar that was `spent` points short of full at `since`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Energy {
    pub spent: u32,
    pub since: UtcTime,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    Energy(Text, Energy),
    Practised { activity: Text, xp: u64, level: u32 },
    StreamDelay(u32),
}

impl Skills {
    pub fn of(state: &State, player: PlayerId) -> &Skills {
        static EMPTY: Skills =
            Skills { skills: BTreeMap::new(), energy: BTreeMap::new(), last_activity: None, stream_delay_ms: None };
        state.players[player].progress.of::<Gathering>().as_deref().unwrap_or(&EMPTY)
    }

    pub fn skill(&self, activity: &Activity) -> Skill {
        self.skills.get(activity.id.as_str()).copied().unwrap_or_default().plus(0, activity)
    }

    pub fn energy(&self, activity: &Activity, now: UtcTime) -> Energy {
        self.energy.get(activity.id.as_str()).copied().unwrap_or_default().refilled(activity, now)
    }

    pub fn apply(&mut self, change: &Change) {
        match change {
            Change::Energy(activity, energy) => drop(self.energy.insert(activity.clone(), *energy)),
            Change::Practised { activity, xp, level } => {
                self.practise(activity, Skill { xp: *xp, level: *level });
                self.last_activity = Some(activity.clone());
            }
            Change::StreamDelay(ms) => self.stream_delay_ms = Some(*ms),
        }
    }

    /// Energy is left out: it needs the settings, and is settled before the merge.
    pub fn combine(&mut self, other: &Skills) {
        other.skills.iter().for_each(|(activity, skill)| self.practise(activity, *skill));
    }

    /// Both keep the energy that they shared, so that unlinking is no refill.
    pub fn separate(&mut self, brought: &Skills) -> Skills {
        let theirs = Skills { skills: brought.skills.clone(), energy: self.energy.clone(), ..Skills::default() };
        for (activity, taken) in &brought.skills {
            // The level is read afresh from the experience that is left.
            let skill = self.skills.entry(activity.clone()).or_default();
            *skill = Skill { xp: skill.xp.saturating_sub(taken.xp), level: 0 };
        }
        theirs
    }

    pub fn mend(&mut self, mend: &Mend) {
        if let Mend::Time(step) = mend {
            self.energy.retain(|_, energy| step.carry(energy.since).map(|since| energy.since = since).is_some());
        }
    }

    fn practise(&mut self, activity: &Text, gained: Skill) {
        let skill = self.skills.entry(activity.clone()).or_default();
        *skill = Skill { xp: skill.xp.saturating_add(gained.xp), level: skill.level.max(gained.level) };
    }
}

impl Skill {
    pub fn plus(self, xp: u64, activity: &Activity) -> Skill {
        let xp = self.xp.saturating_add(xp);
        let had = self.level.max(1);
        let earned = (had + 1..=MOST_SKILL).take_while(|level| activity.curve.xp_for(*level) <= xp).last();
        Skill { xp, level: earned.unwrap_or(had) }
    }
}

impl Energy {
    fn point_ms(activity: &Activity) -> i64 {
        i64::from(activity.minutes_per_energy) * MINUTE_MS
    }

    /// The bar at `now`, with the progress toward its next point kept in `since`.
    fn refilled(self, activity: &Activity, now: UtcTime) -> Energy {
        let (point_ms, spent) = (Self::point_ms(activity), self.spent.min(activity.energy));
        let elapsed_ms = now.ms_since(self.since);
        // A clock that steps back further than a whole refill is a wrong date being mended, and holds nobody up.
        let mended = -elapsed_ms > point_ms * i64::from(activity.energy);
        match elapsed_ms.max(0) / point_ms {
            points if mended || points >= spent.into() => Energy { spent: 0, since: now },
            points => Energy { spent: spent - points as u32, since: self.since.plus_ms(points * point_ms) },
        }
    }

    pub fn left(self, activity: &Activity) -> u32 {
        activity.energy - self.spent
    }

    /// When the bar will hold `points`.
    pub fn reaches(self, points: u32, activity: &Activity) -> UtcTime {
        self.since.plus_ms(i64::from(points.saturating_sub(self.left(activity))) * Self::point_ms(activity))
    }
}
