//! What the overlay and the panel are sent of reactions.

use rampart_shared::media::{Sound, Visual};
use rampart_shared::{GameCue, Line, ShowTime, UtcTime};
use serde::{Deserialize, Serialize};

/// The `when` of a rule that a chat command of the streamer's own sets off.
pub const COMMAND: &str = "command";

/// What the one reaction that has the screen is showing, each part with the time at which it leaves.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct OnScreen {
    pub visual: Option<(ShowTime, Visual)>,
    pub banner: Option<(ShowTime, Line)>,
    /// Somebody paid for what is showing, so it must not give way to another widget.
    pub is_paid_for: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SoundCue {
    /// It replaces any that is playing, so `None` stops that.
    pub sound: Option<Sound>,
}

impl GameCue for SoundCue {
    fn is_vital(&self) -> bool {
        true
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ReactionsReport {
    /// How many are under way, or are waiting for the screen.
    pub running: usize,
    /// What went wrong when each rule last ran.
    pub faults: Vec<Fault>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "ReactionFault"))]
pub struct Fault {
    /// The rule's id.
    pub rule: u32,
    /// The step's place, from 0. It is `null` if the whole reaction was skipped.
    pub step: Option<usize>,
    pub reason: String,
    pub at: UtcTime,
}
