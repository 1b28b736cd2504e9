//! What the overlay may know. Anything secret has no field here.

pub mod board;
pub mod credits;
pub mod join;
pub mod labels;
pub mod look;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::Line;

/// The games' sections of a view, by their names.
pub type Sections = Map<String, Value>;

macro_rules! sections {
    ($($(#[$doc:meta])* $name:ident: $section:ty,)*) => {
        #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
        pub struct View {
            $($(#[$doc])* pub $name: $section,)*
            #[serde(flatten)]
            pub games: Sections,
        }

        /// The sections of a [`View`] that changed, each in full.
        #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
        pub struct ViewPatch {
            $(#[serde(default, skip_serializing_if = "Option::is_none")] pub $name: Option<$section>,)*
            #[serde(flatten)]
            pub games: Sections,
        }

        impl ViewPatch {
            pub fn merge(&mut self, later: ViewPatch) {
                $(self.$name = later.$name.or(self.$name.take());)*
                self.games.extend(later.games);
            }
        }

        impl View {
            pub fn changes_since(&self, earlier: &Self) -> ViewPatch {
                let changed = self.games.iter().filter(|(name, section)| earlier.games.get(*name) != Some(section));
                let games = changed.map(|(name, section)| (name.clone(), section.clone())).collect();
                ViewPatch { $($name: (self.$name != earlier.$name).then(|| self.$name.clone()),)* games }
            }

            pub fn apply(&mut self, patch: ViewPatch) {
                self.games.extend(patch.games);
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
    leaderboard: board::BoardsView,
    credits: credits::CreditsView,
    join: std::sync::Arc<join::JoinView>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ShowView {
    pub phase: ShowPhase,
    /// A moderator has taken the whole overlay off the screen.
    pub blank: bool,
    /// When the last call ends, while one is counting down.
    pub last_call: Option<crate::ShowTime>,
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
