//! The streamer's own fonts.

use rampart_shared::media::Font;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Fonts {
    /// # Titles
    /// Goals, names and large numbers.
    pub titles: Option<Font>,
    /// # Text
    /// Everything else. A narrow font fits best.
    pub text: Option<Font>,
}

impl Fonts {
    /// A letter that a font lacks comes from the usual one. Each claims every weight, so that none is made bolder.
    pub(super) fn css(&self) -> String {
        let rules = |(role, font): (&str, &Option<Font>)| {
            let url = font.as_ref()?.url();
            Some(format!(
                "@font-face{{font-family:own-{role};src:url({url});font-weight:100 900;font-display:swap}}\n\
                 :root{{--font-{role}:own-{role},\"Barlow Semi Condensed\",Arial,sans-serif}}\n"
            ))
        };
        [("display", &self.titles), ("ui", &self.text)].into_iter().filter_map(rules).collect()
    }
}
