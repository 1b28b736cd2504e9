//! Finding the settings that hold a file of the media library.

use serde_json::Value;

use super::{Field, Format, Kind, part, steps};

/// A place that can hold a file.
#[derive(Clone, Debug, PartialEq)]
pub struct MediaPlace {
    pub pointer: String,
    /// As errors give it: `barrier.classes[0].picture`.
    pub path: String,
    pub id: Option<String>,
}

impl Field {
    /// The places that `value` has, filled or empty. It may be any part of what this field holds, as a patch is.
    pub fn media_places(&self, value: &Value) -> Vec<MediaPlace> {
        let mut places = Vec::new();
        self.find_media(value, "", "", &mut places);
        places
    }

    fn find_media(&self, value: &Value, pointer: &str, path: &str, places: &mut Vec<MediaPlace>) {
        if let Kind::Text { format: Format::Media(_), .. } = self.kind {
            let (pointer, path) = (pointer.into(), path.trim_start_matches('.').into());
            return places.push(MediaPlace { pointer, path, id: value.as_str().map(String::from) });
        }
        for step in steps(value) {
            let path = if value.is_array() { format!("{path}[{step}]") } else { format!("{path}.{step}") };
            if let Some(inner) = self.child(&step) {
                inner.find_media(part(value, &step), &format!("{pointer}/{step}"), &path, places);
            }
        }
    }
}
