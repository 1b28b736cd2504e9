//! What a game asks of the streamer's OBS. Only the real room's orders are carried out, and only after their commit.

use rampart_shared::Text;

#[derive(Clone, Debug, PartialEq)]
pub struct ObsOrder {
    pub action: ObsAction,
    /// The id of the rule that gave it and the place of its step, by which a failure is reported.
    pub from: (u32, usize),
}

#[derive(Clone, Debug, PartialEq)]
pub enum ObsAction {
    /// With `seconds`, OBS then goes back to the scene that it was on.
    Scene {
        name: Text,
        seconds: Option<u32>,
    },
    Source {
        name: Text,
        seconds: u32,
    },
    SaveReplay,
    /// Ends now whatever was switched or shown for some seconds.
    PutBack,
}

impl ObsAction {
    /// Nothing is switched or shown for more seconds than this.
    pub const LONGEST_SECONDS: u32 = 300;
}
