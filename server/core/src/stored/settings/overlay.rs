use garde::Validate;
use rampart_shared::view::look::{Look, Placement, Theme};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

use super::widgets::Widgets;
use crate::words::overlay_labels;

#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct OverlaySettings {
    /// # Theme
    /// The colours, lettering and barrier art.
    pub theme: Theme,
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
    /// # Widgets
    #[garde(dive)]
    pub widgets: Widgets,
    /// # Your CSS
    /// Added after the overlay's own styles. It cannot load anything from another site.
    #[garde(length(chars, max = 20_000))]
    #[schemars(extend("format" = "css", "x-role" = "admin"))]
    pub css: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
pub struct Colours {
    /// # Trim
    /// Frames, prices and names.
    #[garde(custom(colour))]
    #[schemars(extend("format" = "color", "x-placeholder" = "The theme's"))]
    pub trim: String,
    /// # Plates
    /// What text sits on.
    #[garde(custom(colour))]
    #[schemars(extend("format" = "color", "x-placeholder" = "The theme's"))]
    pub plate: String,
    /// # Text
    #[garde(custom(colour))]
    #[schemars(extend("format" = "color", "x-placeholder" = "The theme's"))]
    pub text: String,
    /// # Accent
    /// Commands, rings and a healthy bar.
    #[garde(custom(colour))]
    #[schemars(extend("format" = "color", "x-placeholder" = "The theme's"))]
    pub accent: String,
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
}

impl WidgetSettings {
    pub(super) fn placement(&self) -> Placement {
        let [x, y] = [self.x, self.y].map(|percent| percent.map(|percent| percent as f32));
        Placement { enabled: self.enabled, x, y, scale_percent: self.scale_percent }
    }
}

impl OverlaySettings {
    pub fn look(&self) -> Look {
        let css = self.colours.css() + &self.css;
        Look {
            theme: self.theme,
            css: css.into(),
            volume: self.volume,
            widgets: self.widgets.placements(),
            labels: overlay_labels(),
        }
    }
}

impl Colours {
    /// The shades are mixed here because OBS before version 31 has no `color-mix()`.
    fn css(&self) -> String {
        let shades = [
            (&self.trim, "trim", 0),
            (&self.trim, "trim-hi", 60),
            (&self.trim, "trim-lo", -40),
            (&self.plate, "surface-0", -30),
            (&self.plate, "surface-1", 0),
            (&self.plate, "surface-2", 8),
            (&self.plate, "line", 18),
            (&self.text, "text", 0),
            (&self.text, "muted", -22),
            (&self.accent, "ward", 0),
        ];
        let declare = |(colour, property, lighter): (&String, _, _)| {
            let [red, green, blue] = channels(colour)?.map(|channel| shade(channel, lighter));
            Some(format!("--{property}:#{red:02x}{green:02x}{blue:02x};"))
        };
        let declarations: String = shades.into_iter().filter_map(declare).collect();
        if declarations.is_empty() { declarations } else { format!(":root{{{declarations}}}\n") }
    }
}

/// Moves a channel so many percent toward white, or toward black when negative.
fn shade(channel: i32, percent: i32) -> i32 {
    channel + if percent > 0 { 255 - channel } else { channel } * percent / 100
}

/// Reads `#f5c451`, `F5C451` or `#fc5`.
fn channels(colour: &str) -> Option<[i32; 3]> {
    let digits =
        colour.trim().trim_start_matches('#').chars().map(|digit| digit.to_digit(16).map(|digit| digit as i32));
    match digits.collect::<Option<Vec<_>>>()?[..] {
        [red, green, blue] => Some([red, green, blue].map(|digit| digit * 17)),
        [r, rr, g, gg, b, bb] => Some([r * 16 + rr, g * 16 + gg, b * 16 + bb]),
        _ => None,
    }
}

fn colour(text: &str, _: &()) -> garde::Result {
    let readable = text.trim().is_empty() || channels(text).is_some();
    readable.then_some(()).ok_or_else(|| garde::Error::new("write a colour in hex, such as #f5c451"))
}
