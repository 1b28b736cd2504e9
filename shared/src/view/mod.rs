//! What the overlay may know. Anything secret has no field here.

pub mod barrier;
pub mod board;
pub mod duel;
pub mod gathering;
pub mod look;

use serde::{Deserialize, Serialize};

use crate::Line;

macro_rules! sections {
    ($($(#[$doc:meta])* $name:ident: $section:ty,)*) => {
        #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
        pub struct View {
            $($(#[$doc])* pub $name: $section,)*
        }

        /// The sections of a [`View`] that changed, each in full.
        #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
        pub struct ViewPatch {
            $(#[serde(default, skip_serializing_if = "Option::is_none")] pub $name: Option<$section>,)*
        }

        impl ViewPatch {
            pub fn merge(&mut self, later: ViewPatch) {
                $(self.$name = later.$name.or(self.$name.take());)*
            }
        }

        impl View {
            pub fn changes_since(&self, earlier: &View) -> ViewPatch {
                ViewPatch { $($name: (self.$name != earlier.$name).then(|| self.$name.clone()),)* }
            }

            pub fn apply(&mut self, patch: ViewPatch) {
                $(if let Some(section) = patch.$name {
                    self.$name = section;
                })*
            }
        }
    };
}

sections! {
    show: ShowView,
    look: look::Look,
    /// How to play, shown one at a time.
    hints: Vec<Line>,
    barriers: Vec<barrier::BarrierView>,
    boosts: barrier::BoostsView,
    leaderboard: board::BoardsView,
    duels: duel::DuelsView,
    runs: gathering::RunsView,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ShowView {
    pub phase: ShowPhase,
    /// A moderator has taken the whole overlay off the screen.
    pub blank: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum ShowPhase {
    #[default]
    Running,
    Paused,
    Ended,
}
