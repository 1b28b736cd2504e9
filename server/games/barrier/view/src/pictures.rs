//! The streamer's own pictures of a barrier.

use rampart_shared::media::Visual;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct StagePictures {
    /// # Intact
    pub intact: Option<Visual>,
    /// # Chipped
    pub chipped: Option<Visual>,
    /// # Cracked
    pub cracked: Option<Visual>,
    /// # Breaking
    pub breaking: Option<Visual>,
    /// # Goal reached
    pub fallen: Option<Visual>,
}

impl StagePictures {
    /// What stands for a place in [`STAGES`](crate::STAGES), and whether it is of an earlier stage, so that the damage
    /// has to be drawn on it. A picture of the fall alone stands for no other stage.
    pub fn at(&self, stage: usize) -> Option<(&Visual, bool)> {
        let all = [&self.intact, &self.chipped, &self.cracked, &self.breaking, &self.fallen];
        let nearest = (0..=stage).rev().chain(stage..all.len() - 1).find(|&place| all[place].is_some())?;
        Some((all[nearest].as_ref()?, nearest < stage))
    }

    pub fn is_empty(&self) -> bool {
        *self == StagePictures::default()
    }
}
