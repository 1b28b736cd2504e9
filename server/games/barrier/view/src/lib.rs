//! Barrier Battle on screen.

pub mod live;
pub mod moments;
mod pictures;
pub mod pricing;

pub use pictures::StagePictures;
use rampart_shared::media::Picture;
use rampart_shared::{GameCue, PlayerId, ShowTime, Text};
use serde::{Deserialize, Serialize};

/// The Citadel's id, wherever a goal's is asked for.
pub const CITADEL: u32 = 0;

/// The game's sections of the overlay's view.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sections {
    pub barriers: Vec<BarrierView>,
    /// It stands while no goal does.
    pub citadel: Option<CitadelView>,
    /// Who wears the crown.
    pub crown: Option<Text>,
    /// About what is left to pay for all that stands, with its unit.
    pub left: Text,
    pub boosts: BoostsView,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BarrierView {
    pub id: u32,
    pub name: Text,
    pub style: BarrierStyle,
    #[serde(default, skip_serializing_if = "StagePictures::is_empty")]
    pub pictures: StagePictures,
    pub health: u32,
    pub max_health: u32,
    /// The price of an attack, with its unit.
    pub price: Text,
    /// About what is left to pay.
    pub left: Text,
    /// The tip that raises it again.
    pub revive_price: Option<Text>,
    /// How many goals of its list have fallen before this one.
    pub round: u32,
    /// The goal that rises when this one falls.
    pub next: Option<Text>,
    /// What to type to aim at it, while there is a choice.
    pub aim: Option<Text>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CitadelView {
    /// It starts each show at 1.
    pub level: u32,
    #[serde(default, skip_serializing_if = "StagePictures::is_empty")]
    pub pictures: StagePictures,
    pub health: u32,
    pub max_health: u32,
    /// About what is left to pay.
    pub left: Text,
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
        /// The class's own picture, which is thrown in place of the emblem's weapon.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        picture: Option<Picture>,
        /// Who paid and what, such as `$5`. Both are empty once the hits of several payments have been merged.
        by: Text,
        paid: Text,
    },
    Healed {
        goal: u32,
        points: u32,
    },
    Shattered {
        goal: u32,
        name: Text,
        /// Who broke it and what they paid. Both are empty when a moderator did.
        by: Text,
        paid: Text,
    },
    /// The next goal of a list, or the Citadel's next level, is the target now.
    Rose {
        goal: u32,
        round: u32,
    },
    Crowned {
        name: Text,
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
                Hit { goal, damage, attacks, biggest_crit, by, paid, .. },
                Hit { goal: same, damage: more, attacks: further, biggest_crit: crit, .. },
            ) if goal == same => {
                by.clear();
                paid.clear();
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
