//! How the streamer has dressed and arranged the overlay.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::labels::Labels;
use crate::Text;
use crate::media::Sound;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Look {
    pub theme: Theme,
    pub layout: Layout,
    /// What to type to learn how to play, which is all that the compact layout says of it at rest.
    pub help: Text,
    /// CSS that goes on top of the theme: the streamer's colours and fonts, then their own rules.
    pub css: Text,
    /// From 0 to 100.
    pub volume: u8,
    /// The streamer's own, each with the name of the sound that it replaces.
    pub sounds: Vec<(Text, Sound)>,
    /// Each by its name in `&widgets=`, in the settings, and as `data-widget` in CSS.
    pub widgets: Vec<(Text, Placement)>,
    pub labels: Arc<Labels>,
}

impl Look {
    pub fn placement(&self, widget: &str) -> Placement {
        self.widgets.iter().find(|(each, _)| *each == widget).map(|(_, placement)| *placement).unwrap_or_default()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    #[default]
    Rampart,
    Starhold,
    SugarKeep,
}

impl Theme {
    /// Its folder in `assets/art`, and its `data-theme` in CSS.
    pub fn name(self) -> &'static str {
        match self {
            Theme::Rampart => "rampart",
            Theme::Starhold => "starhold",
            Theme::SugarKeep => "sugar_keep",
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Layout {
    #[default]
    Full,
    Compact,
}

impl Layout {
    /// The widgets that it has no room for.
    pub fn left_out(self) -> &'static [&'static str] {
        if self == Layout::Compact { &["feed", "leaderboard"] } else { &[] }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Placement {
    pub enabled: bool,
    pub wide: Place,
    /// For a source that is taller than it is wide.
    pub tall: Place,
}

/// Where a widget sits. `x` and `y` are percentages of the room it has to move in, so they suit any source size:
/// 0 is against the left or top margin, 100 against the right or bottom one, and `None` its usual place.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Place {
    pub x: Option<f32>,
    pub y: Option<f32>,
    pub scale_percent: u16,
}

impl Default for Placement {
    fn default() -> Placement {
        let usual = Place { x: None, y: None, scale_percent: 100 };
        Placement { enabled: true, wide: usual, tall: usual }
    }
}
