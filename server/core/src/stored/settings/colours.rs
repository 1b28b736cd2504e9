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
        // Neither black nor white can be read on every shade of a middling plate, so that moves toward its nearer end.
        let (toward, best_ink) = if is_light { (1, Rgb([0; 3])) } else { (-1, Rgb([255; 3])) };
        let takes_text = |plate: &Rgb| [sunk, raised].iter().all(|by| plate.shade(*by).contrast(best_ink) >= READABLE);
        let plate = Rgb::read(&self.plate).and_then(|own| (0..=100).map(|by| own.shade(toward * by)).find(takes_text));
        let [trim, text, accent] = [&self.trim, &self.text, &self.accent].map(|own| Rgb::read(own));
        let shades = [
            (trim, "trim", 0),
            (trim, "trim-hi", 60),
            (trim, "trim-lo", -40),
            (plate, "surface-0", sunk),
            (plate, "surface-1", 0),
            (plate, "surface-2", raised),
            (plate, "line", line),
            (text, "text", 0),
            (text, "muted", if is_light { 22 } else { -22 }),
            (accent, "ward", 0),
        ];
        let mix = |(colour, property, lighter): (Option<Rgb>, _, _)| Some((property, colour?.shade(lighter)));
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
        rule(":root", &own)
            + &rule(PLATES, &mended)
            + &trim.and_then(|trim| lighter_tags(trim, theme)).unwrap_or_default()
    }
}

/// Prices are written in ink on tags of the trim's colour, so a dark trim gets lighter tags.
fn lighter_tags(trim: Rgb, theme: Theme) -> Option<String> {
    let ink = of_theme(theme, "ink").filter(|ink| ink.contrast(trim) < READABLE)?;
    let tag = (1..=100).map(|by| trim.shade(by)).find(|tag| ink.contrast(*tag) >= READABLE)?;
    Some(format!(":root{{--gold:linear-gradient({},{tag} 55%)}}\n", tag.shade(60)))
}

fn rule(selector: &str, colours: &[(&str, Rgb)]) -> String {
    let declare = |(property, colour): &(&str, Rgb)| format!("--{property}:{colour};");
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

impl std::fmt::Display for Rgb {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let Rgb([red, green, blue]) = self;
        write!(out, "#{red:02x}{green:02x}{blue:02x}")
    }
}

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

#[cfg(test)]
mod tests {
    use super::*;

    /// The colour that a property ends up with on a plate.
    fn in_effect(css: &str, theme: Theme, property: &str) -> Rgb {
        let own = css.rsplit_once(&format!("--{property}:")).and_then(|(_, rest)| Rgb::read(&rest[..7]));
        own.or(of_theme(theme, property)).unwrap()
    }

    #[test]
    fn text_can_be_read_even_when_every_colour_is_the_same() {
        let levels = || (0..=255).step_by(51);
        let cube =
            levels().flat_map(|red| levels().flat_map(move |green| levels().map(move |blue| [red, green, blue])));
        for colour in cube.chain((100..140).map(|grey| [grey; 3])).map(|channels| Rgb(channels).to_string()) {
            let [trim, plate, text, accent] = std::array::from_fn(|_| colour.clone());
            let colours = Colours { trim, plate, text, accent };
            for theme in [Theme::Rampart, Theme::Starhold, Theme::SugarKeep] {
                let css = colours.css(theme);
                for (ink, surface) in INKS.iter().flat_map(|(ink, _)| SURFACES.map(|surface| (ink, surface))) {
                    let contrast = in_effect(&css, theme, ink).contrast(in_effect(&css, theme, surface));
                    assert!(contrast >= READABLE, "{ink} on {surface} has {contrast} with {colour}");
                }
                let tag = css.split_once(" 55%").map_or(colour.as_str(), |(before, _)| &before[before.len() - 7..]);
                assert!(in_effect(&css, theme, "ink").contrast(Rgb::read(tag).unwrap()) >= READABLE, "{colour}");
            }
        }
    }
}
