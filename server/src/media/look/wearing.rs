//! Taking a look from one room's settings, and putting it on another's. Names, prices and rules are never touched.

use std::collections::BTreeMap;

use rampart_core::settings::FIELDS;
use rampart_core::settings::overlay::OverlaySettings;
use rampart_core::text::fold_word;
use rampart_shared::Text;
use rampart_shared::form::{MediaPlace, part, put};
use rampart_shared::media::media_in_css;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::media::library::Library;

const VERSION: u32 = 1;
/// These are about the channel, and not about how it looks.
const NOT_OF_THE_LOOK: [&str; 2] = ["volume", "show_tip_notes"];
/// This section goes whole.
const OVERLAY: &str = "/overlay/";
/// A step of a reaction is nothing without its file, so a look replaces one but never removes it.
const REACTIONS: &str = "/reactions/";

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Look {
    rampart_look: u32,
    overlay: Map<String, Value>,
    pictures: Vec<Worn>,
    /// The name of each file, by its id.
    pub(super) media: BTreeMap<String, String>,
}

/// A file, and the way through the settings to where it goes.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Worn {
    at: Vec<Step>,
    file: String,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged, deny_unknown_fields)]
enum Step {
    Field(String),
    Entry { place: usize, id: Value, name: String },
}

fn places(settings: &Value) -> impl Iterator<Item = MediaPlace> + use<> {
    FIELDS.media_places(settings).into_iter().filter(|place| !place.pointer.starts_with(OVERLAY))
}

impl Look {
    pub fn of(settings: &Value, library: &Library) -> Look {
        // No other room would take a look that names a file which is lost.
        let mut present = settings.clone();
        let is_lost = |place: &MediaPlace| place.id.as_ref().is_some_and(|id| library.path(id).is_none());
        FIELDS
            .media_places(settings)
            .into_iter()
            .filter(is_lost)
            .for_each(|lost| put(&mut present, &lost.pointer, Value::Null));
        let settings = &present;

        let mut overlay = settings["overlay"].as_object().cloned().unwrap_or_default();
        overlay.retain(|key, _| !NOT_OF_THE_LOOK.contains(&key.as_str()));
        let worn = |place: MediaPlace| Some(Worn { file: place.id?, at: steps_to(settings, &place.pointer) });
        let pictures: Vec<_> = places(settings).filter_map(worn).collect();
        let of_overlay = FIELDS.media_places(&json!({"overlay": overlay})).into_iter().filter_map(|place| place.id);
        let of_css = media_in_css(settings["overlay"]["css"].as_str().unwrap_or_default()).map(String::from);
        let ids = of_overlay.chain(of_css).chain(pictures.iter().map(|worn| worn.file.clone()));
        let media = ids.filter_map(|id| library.get(&id)).map(|file| (file.id, file.name)).collect();
        Look { rampart_look: VERSION, overlay, pictures, media }
    }

    /// The error says what is wrong with the text.
    pub fn read(json: &str) -> Result<Look, String> {
        let not_one = |error: &dyn std::fmt::Display| format!("this is not a Rampart look ({error})");
        let look: Value = serde_json::from_str(json).map_err(|error| not_one(&error))?;
        if look["rampart_look"].as_u64().is_some_and(|version| version > VERSION.into()) {
            return Err("this look is from a newer release of Rampart; upgrade first".into());
        }
        serde_path_to_error::deserialize(look).map_err(|error| not_one(&error))
    }

    /// Changes `settings` to this look alone, and says what it had to leave out.
    pub fn put_on(&self, settings: &mut Value, may_set_css: bool) -> Vec<String> {
        let (mut left_out, mut overlay) = (Vec::new(), json!(OverlaySettings::default()));
        self.overlay.iter().for_each(|(key, value)| overlay[key] = value.clone());
        let has_css = overlay["css"] != "";
        if has_css && !may_set_css && overlay["css"] != settings["overlay"]["css"] {
            left_out.push("The CSS stays as it was, since only an admin can change that.".into());
        }
        for key in NOT_OF_THE_LOOK.into_iter().chain((!may_set_css || !has_css).then_some("css")) {
            overlay[key] = settings["overlay"][key].take();
        }
        settings["overlay"] = overlay;

        let cleared = places(settings).filter(|place| !place.pointer.starts_with(REACTIONS));
        cleared.for_each(|place| put(settings, &place.pointer, Value::Null));
        let names: Vec<_> = self.pictures.iter().flat_map(Worn::names).map(fold_word).collect();
        for worn in &self.pictures {
            let mut dressed = settings.clone();
            // A file from elsewhere must not reach a setting that is no picture, such as a goal's name.
            match worn.put_on(&mut dressed, &names).filter(|pointer| places(&dressed).any(|it| it.pointer == *pointer))
            {
                Some(_) => *settings = dressed,
                None => left_out.push(worn.homeless(self.media.get(&worn.file).unwrap_or(&worn.file))),
            }
        }
        left_out
    }
}

fn steps_to(mut value: &Value, pointer: &str) -> Vec<Step> {
    let step = |key: &str| {
        let place = key.parse().ok().filter(|_| value.is_array());
        value = part(value, key);
        let (id, name) = (value["id"].clone(), value["name"].as_str().unwrap_or_default().into());
        place.map_or_else(|| Step::Field(key.into()), |place| Step::Entry { place, id, name })
    };
    pointer.split('/').skip(1).map(step).collect()
}

impl Worn {
    fn names(&self) -> impl Iterator<Item = &str> {
        self.at.iter().filter_map(|step| if let Step::Entry { name, .. } = step { Some(name.as_str()) } else { None })
    }

    /// Returns the pointer to where it went. `names` are of all that the look has pictures for.
    fn put_on(&self, settings: &mut Value, names: &[Text]) -> Option<String> {
        let (mut value, mut pointer) = (settings, String::new());
        for step in &self.at {
            let key = match step {
                Step::Field(key) => key.clone(),
                Step::Entry { place, id, name } if pointer.starts_with(REACTIONS) => {
                    same_entry(value.as_array()?, *place, id, name)?.to_string()
                }
                Step::Entry { place, id, name } => counterpart(value.as_array()?, *place, id, name, names)?.to_string(),
            };
            if value.is_null() {
                *value = FIELDS.at(&pointer)?.filled();
            }
            pointer = format!("{pointer}/{key}");
            value = value.pointer_mut(&format!("/{key}"))?;
        }
        *value = self.file.as_str().into();
        Some(pointer)
    }

    fn homeless(&self, file: &str) -> String {
        let owner =
            self.names().filter(|name| !name.is_empty()).last().map_or("something".into(), |name| format!("“{name}”"));
        format!("{file} is for {owner}, which this room does not have. It is in the library.")
    }
}

/// The rule of the same name, or the very rule or step if it has none. Any other in its place is about something else.
fn same_entry(entries: &[Value], place: usize, id: &Value, name: &str) -> Option<usize> {
    let is_namesake = |entry: &Value| fold_word(entry["name"].as_str().unwrap_or_default()) == fold_word(name);
    let unmoved = entries.get(place).filter(|&entry| is_namesake(entry) && entry["id"] == *id).map(|_| place);
    unmoved.or_else(|| entries.iter().position(is_namesake).filter(|_| !name.is_empty()))
}

/// The entry of the same name. Else it is the one of the same id, or in the same place where ids are mere numbers, as
/// goals' are, unless that has a namesake of its own among `names`.
fn counterpart(entries: &[Value], place: usize, id: &Value, name: &str, names: &[Text]) -> Option<usize> {
    let name_at = |place: usize| entries.get(place).map(|entry| fold_word(entry["name"].as_str().unwrap_or_default()));
    let namesake = [place].into_iter().chain(0..entries.len()).find(|place| name_at(*place) == Some(fold_word(name)));
    let other = if id.is_string() { entries.iter().position(|entry| entry["id"] == *id) } else { Some(place) };
    namesake.or(other.filter(|place| name_at(*place).is_some_and(|own| !names.contains(&own))))
}
