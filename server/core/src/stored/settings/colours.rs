//! The streamer's own colours, and the CSS that keeps text readable on them.

use garde::Validate;
use rampart_shared::view::look::Theme;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

const THEMES: &str = include_str!("../../../../../assets/css/themes.css");
/// Everything that is filled with the plates' colour.
const PLATES: &str = ".plate,.ring-face,.feed-line,.run-line";
const SURFACES: [&str; 3] = ["surface-0", "surface-1", "surface-2"];
/// The least contrast that WCAG allows for text.
const READABLE: f64 = 4.5;
/// The colours that text is written in, each with the contrast that it is given once it has too little.
const INKS: [(&str, f64); 9] = [
    ("text", 12.0),
    ("trim-hi", 8.0),
    ("muted", 6.0),
    ("trim", READABLE),
    ("ward", READABLE),
    ("ember", READABLE),
    ("danger", READABLE),
    ("heal", READABLE),
    ("arcane", READABLE),
];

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

impl Colours {
    /// The shades are mixed here because OBS before version 31 has no `color-mix()`.
    pub(super) fn css(&self, theme: Theme) -> String {
        let is_light = Rgb::read(&self.plate).is_some_and(Rgb::is_light);
        let [sunk, raised, line] = if is_light { [-7, 30, -22] } else { [-30, 8, 18] };
        let shades = [
            (&self.trim, "trim", 0),
            (&self.trim, "trim-hi", 60),
            (&self.trim, "trim-lo", -40),
            (&self.plate, "surface-0", sunk),
            (&self.plate, "surface-1", 0),
            (&self.plate, "surface-2", raised),
            (&self.plate, "line", line),
            (&self.text, "text", 0),
            (&self.text, "muted", if is_light { 22 } else { -22 }),
            (&self.accent, "ward", 0),
        ];
        let mix = |(colour, property, lighter): (&String, _, _)| Some((property, Rgb::read(colour)?.shade(lighter)));
        let own: Vec<(&str, Rgb)> = shades.into_iter().filter_map(mix).collect();
        if own.is_empty() {
            return String::new();
        }

        let find = |property: &str| {
            own.iter().find(|(name, _)| *name == property).map(|(_, own)| *own).or_else(|| of_theme(theme, property))
        };
        let surfaces: Vec<_> = SURFACES.into_iter().filter_map(find).collect();
        let contrast = |ink: Rgb| surfaces.iter().map(|surface| surface.contrast(ink)).fold(f64::INFINITY, f64::min);
        let mend = |(property, wanted): (&'static str, f64)| {
            let ink = find(property).filter(|ink| contrast(*ink) < READABLE)?;
            let away = |percent: i32| ink.shade(if is_light { -percent } else { percent });
            Some((property, (1..100).map(away).find(|ink| contrast(*ink) >= wanted).unwrap_or(away(100))))
        };
        let mended: Vec<_> = INKS.into_iter().filter_map(mend).collect();
        rule(":root", &own) + &rule(PLATES, &mended)
    }
}

fn rule(selector: &str, colours: &[(&str, Rgb)]) -> String {
    let declare =
        |(property, Rgb([red, green, blue])): &(&str, Rgb)| format!("--{property}:#{red:02x}{green:02x}{blue:02x};");
    let declarations: String = colours.iter().map(declare).collect();
    if colours.is_empty() { declarations } else { format!("{selector}{{{declarations}}}\n") }
}

/// A theme's block in the style sheet holds only what differs from the first block.
fn of_theme(theme: Theme, property: &str) -> Option<Rgb> {
    let declared = |selector: &str| {
        let block = THEMES.split('}').find(|block| block.contains(selector))?;
        Rgb::read(block.split_once(&format!("--{property}:"))?.1.split_once(';')?.0)
    };
    declared(&format!("\"{}\"", theme.name())).or_else(|| declared(":where(:root)"))
}

#[derive(Clone, Copy)]
struct Rgb([i32; 3]);

impl Rgb {
    /// Reads `#f5c451`, `F5C451` or `#fc5`.
    fn read(colour: &str) -> Option<Rgb> {
        let digits =
            colour.trim().trim_start_matches('#').chars().map(|digit| digit.to_digit(16).map(|digit| digit as i32));
        match digits.collect::<Option<Vec<_>>>()?[..] {
            [red, green, blue] => Some(Rgb([red, green, blue].map(|digit| digit * 17))),
            [r, rr, g, gg, b, bb] => Some(Rgb([r * 16 + rr, g * 16 + gg, b * 16 + bb])),
            _ => None,
        }
    }

    /// Moves so many percent toward white, or toward black when negative.
    fn shade(self, percent: i32) -> Rgb {
        Rgb(self.0.map(|channel| channel + if percent > 0 { 255 - channel } else { channel } * percent / 100))
    }

    fn is_light(self) -> bool {
        self.contrast(Rgb([0; 3])) > self.contrast(Rgb([255; 3]))
    }

    /// WCAG's ratio, from 1 to 21.
    fn contrast(self, other: Rgb) -> f64 {
        let [ours, theirs] = [self, other].map(|colour| colour.luminance() + 0.05);
        ours.max(theirs) / ours.min(theirs)
    }

    fn luminance(self) -> f64 {
        let linear = |level: f64| if level <= 0.04045 { level / 12.92 } else { ((level + 0.055) / 1.055).powf(2.4) };
        let [red, green, blue] = self.0.map(|channel| linear(f64::from(channel) / 255.0));
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }
}

fn colour(text: &str, _: &()) -> garde::Result {
    let readable = text.trim().is_empty() || Rgb::read(text).is_some();
    readable.then_some(()).ok_or_else(|| garde::Error::new("write a colour in hex, such as #f5c451"))
}
