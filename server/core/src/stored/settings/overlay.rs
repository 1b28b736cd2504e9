use garde::Validate;
use rampart_shared::view::look::{Layout, Look, Place, Placement, Theme};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

use super::colours::Colours;
use super::drawings::Drawings;
use super::fonts::Fonts;
use super::sounds::Sounds;
use super::widgets::Widgets;
use crate::words::Language;

#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct OverlaySettings {
    /// # Theme
    /// The colours, lettering and barrier art.
    pub theme: Theme,
    /// # Layout
    /// `compact` covers at most 5% of the screen at rest and 15% when busy, apart from sieges and widgets that you enlarge.
    pub layout: Layout,
    /// # Volume
    /// In percent. At 0 the overlay is silent.
    #[default = 60]
    #[garde(range(max = 100))]
    pub volume: u8,
    /// # Show tip notes
    /// Puts the text that viewers send with a tip on screen.
    pub show_tip_notes: bool,
    /// # Your colours
    /// Each replaces one of the theme's. Leave it blank to keep the theme's own.
    #[garde(dive)]
    pub colours: Colours,
    /// # Your fonts
    /// Each replaces one of the theme's.
    pub fonts: Fonts,
    /// # Your drawings
    /// Each replaces one of the theme's, on the overlay and on the viewer's page.
    pub drawings: Drawings,
    /// # Your sounds
    /// Each replaces one of the overlay's.
    pub sounds: Sounds,
    /// # Widgets
    #[garde(dive)]
    pub widgets: Widgets,
    /// # Your CSS
    /// Added after the overlay's own styles. It cannot load anything from another site.
    #[garde(length(chars, max = 20_000))]
    #[schemars(extend("format" = "css", "x-role" = "admin"))]
    pub css: String,
}

#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct WidgetSettings {
    /// # On
    /// A source that names the widget in its address shows it either way.
    #[default = true]
    pub enabled: bool,
    /// # Across
    /// From 0 at the left edge to 100 at the right. Leave it blank for the widget's usual place.
    #[garde(range(min = 0.0, max = 100.0))]
    #[schemars(extend("x-placeholder" = "Usual"))]
    pub x: Option<f64>,
    /// # Down
    /// From 0 at the top to 100 at the bottom. Leave it blank for the widget's usual place.
    #[garde(range(min = 0.0, max = 100.0))]
    #[schemars(extend("x-placeholder" = "Usual"))]
    pub y: Option<f64>,
    /// # Size (%)
    #[default = 100]
    #[garde(range(min = 50, max = 200))]
    pub scale_percent: u16,
    /// # In vertical video
    /// Its place in a source that is taller than it is wide.
    #[garde(dive)]
    pub vertical: VerticalPlace,
    /// # In the compact layout
    #[garde(dive)]
    pub compact: CompactPlace,
    /// # In the compact layout, in vertical video
    #[garde(dive)]
    pub compact_vertical: CompactPlace,
}

#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
pub struct VerticalPlace {
    /// # Across
    #[garde(range(min = 0.0, max = 100.0))]
    #[schemars(extend("x-placeholder" = "Usual"))]
    pub x: Option<f64>,
    /// # Down
    #[garde(range(min = 0.0, max = 100.0))]
    #[schemars(extend("x-placeholder" = "Usual"))]
    pub y: Option<f64>,
    /// # Size (%)
    #[default = 100]
    #[garde(range(min = 50, max = 200))]
    pub scale_percent: u16,
}

#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
pub struct CompactPlace {
    /// # Across
    #[garde(range(min = 0.0, max = 100.0))]
    #[schemars(extend("x-placeholder" = "Usual"))]
    pub x: Option<f64>,
    /// # Down
    #[garde(range(min = 0.0, max = 100.0))]
    #[schemars(extend("x-placeholder" = "Usual"))]
    pub y: Option<f64>,
    /// # Size (%)
    /// Its text is as small as can be read already.
    #[default = 100]
    #[garde(range(min = 100, max = 200))]
    pub scale_percent: u16,
}

impl WidgetSettings {
    pub(super) fn placement(&self, name: &str, layout: Layout) -> Placement {
        let place = |percents: [Option<f64>; 2], scale_percent| {
            let [x, y] = percents.map(|percent| percent.map(|percent| percent as f32));
            Place { x, y, scale_percent }
        };
        let [wide, tall] = match layout {
            Layout::Full => [
                place([self.x, self.y], self.scale_percent),
                place([self.vertical.x, self.vertical.y], self.vertical.scale_percent),
            ],
            Layout::Compact => [&self.compact, &self.compact_vertical].map(|it| place([it.x, it.y], it.scale_percent)),
        };
        Placement { enabled: self.enabled && !layout.left_out().contains(&name), wide, tall }
    }
}

impl OverlaySettings {
    /// The streamer's colours, fonts and drawings, without their own rules.
    pub fn own_css(&self) -> String {
        self.colours.css(self.theme) + &self.fonts.css() + &self.drawings.css()
    }

    pub fn look(&self, language: &Language) -> Look {
        let css = self.own_css() + &self.css;
        Look {
            theme: self.theme,
            layout: self.layout,
            help: Default::default(),
            css: css.into(),
            volume: self.volume,
            sounds: self.sounds.replaced(),
            widgets: self.widgets.placements(self.layout),
            labels: language.labels("overlay-"),
        }
    }
}
