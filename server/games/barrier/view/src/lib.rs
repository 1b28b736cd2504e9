//! Barrier Battle on screen.

pub mod live;

use rampart_shared::{GameCue, PlayerId, ShowTime, Text};
use serde::{Deserialize, Serialize};

/// The game's sections of the overlay's view.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sections {
    pub barriers: Vec<BarrierView>,
    pub boosts: BoostsView,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BarrierView {
    pub id: u32,
    pub name: Text,
    pub style: BarrierStyle,
    pub health: u32,
    pub max_health: u32,
    pub trigger: u32,
    /// The tip that raises it again, or 0 for none.
    pub revive: u32,
}

/// What a barrier is drawn as. Each theme has its own art for the three.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum BarrierStyle {
    Ward,
    Gate,
    Wall,
}

impl BarrierStyle {
    pub fn name(self) -> &'static str {
        match self {
            BarrierStyle::Ward => "ward",
            BarrierStyle::Gate => "gate",
            BarrierStyle::Wall => "wall",
        }
    }
}

/// The drawings of a barrier, as they are named in `assets/art`.
pub const STAGES: [&str; 5] = ["intact", "chipped", "cracked", "breaking", "fallen"];

/// A place in [`STAGES`]: one for each quarter of the health, and the last for none.
pub fn stage_at(health: u32, max_health: u32) -> usize {
    let quarters = (u64::from(health) * 4).div_ceil(max_health.max(1).into());
    (STAGES.len() - 1).saturating_sub(quarters as usize)
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct BoostsView {
    /// The boosts that last longest.
    pub shown: Vec<BoostView>,
    /// How many others are running.
    pub more: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BoostView {
    pub player: PlayerId,
    pub name: Text,
    pub emblem: Text,
    /// As written on the badge, such as `2` or `1.5`.
    pub multiplier: Text,
    /// The length of one boost period, which is a full ring.
    pub period_ms: u32,
    pub ends: ShowTime,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BarrierCue {
    Hit {
        goal: u32,
        damage: u64,
        attacks: u64,
        biggest_crit: Option<u32>,
        /// The attacker's emblem (`sword`, `bow`, `wand`, `axe`, `dagger` or `hammer`), which picks the attack's art.
        emblem: Text,
    },
    Healed {
        goal: u32,
        points: u32,
    },
    Shattered {
        goal: u32,
    },
    Revived {
        goal: u32,
    },
    Boosted {
        player: PlayerId,
    },
}

impl GameCue for BarrierCue {
    fn is_vital(&self) -> bool {
        true
    }

    fn absorb(&mut self, later: &BarrierCue) -> bool {
        use BarrierCue::{Boosted, Healed, Hit};
        match (self, later) {
            (
                Hit { goal, damage, attacks, biggest_crit, .. },
                Hit { goal: same, damage: more, attacks: further, biggest_crit: crit, .. },
            ) if goal == same => {
                *damage += more;
                *attacks += further;
                *biggest_crit = (*biggest_crit).max(*crit);
                true
            }
            (Healed { goal, points }, Healed { goal: same, points: more }) if goal == same => {
                *points = points.saturating_add(*more);
                true
            }
            (Boosted { .. }, Boosted { .. }) => true,
            _ => false,
        }
    }
}

/// What a class's attack deals on average, without a boost.
pub fn mean_damage([least, most]: [f64; 2], crit_percent: f64, crit_multiplier: f64) -> f64 {
    (least + most) / 2.0 * (1.0 + crit_percent / 100.0 * (crit_multiplier - 1.0))
}
