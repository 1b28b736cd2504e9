//! Bringing a pack into a room's settings.

use rampart_core::Turn;
use rampart_core::settings::{self, SettingsError};
use rampart_core::text::fold_word;
use rampart_core::words::{Tag, starter};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::Gathering;
use crate::ids::Content;
pub use crate::settings::pack::{Pack, classic_fantasy};

/// What becomes of the content that a pack does not mention.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ImportMode {
    /// It stays, and the pack overwrites only what has the same id.
    #[default]
    Add,
    Replace,
}

impl Pack {
    /// The content of a room.
    pub fn of_settings(settings: &settings::Settings) -> Pack {
        Pack::of(settings.of::<Gathering>())
    }

    /// The starter pack in a language.
    pub fn starter(language: Tag) -> Pack {
        let mut settings = serde_json::json!({"gathering": classic_fantasy()});
        starter::translate(&mut settings, Tag::ENGLISH, language);
        Pack::deserialize(&settings["gathering"]).expect("only its texts have changed")
    }

    /// Applied whole or refused whole, as any change of settings is.
    pub fn import(self, turn: &mut Turn, mode: ImportMode) -> Result<(), SettingsError> {
        let mut landed = Vec::new();
        let edited = settings::edit(turn, |settings| {
            let ours = settings.games.of_mut::<Gathering>();
            landed = vec![
                ("activities", mode.bring(&mut ours.activities, self.activities)),
                ("items", mode.bring(&mut ours.items, self.items)),
                ("traits", mode.bring(&mut ours.traits, self.traits)),
                ("conditions", mode.bring(&mut ours.conditions, self.conditions)),
            ];
        });
        edited.map_err(|error| {
            let in_file = landed.iter().find_map(|(list, places)| path_in_file(&error.path, list, places));
            SettingsError::new(in_file.unwrap_or(error.path), error.reason)
        })
    }
}

/// Where the pack's file has what is at `path` in the settings, given the `places` at which its `list` landed.
fn path_in_file(path: &str, list: &str, places: &[usize]) -> Option<String> {
    let (place, rest) = path.strip_prefix(&format!("gathering.{list}["))?.split_once(']')?;
    let index = places.iter().position(|landed| place.parse() == Ok(*landed))?;
    Some(format!("{list}[{index}]{rest}"))
}

impl ImportMode {
    /// Returns the place among ours of each of theirs.
    fn bring<T: Content>(self, ours: &mut Vec<T>, theirs: Vec<T>) -> Vec<usize> {
        if self == ImportMode::Replace {
            ours.clear();
        }
        // Each of ours is overwritten once, so an id that the pack repeats is kept twice and refused.
        let mut open: Vec<_> = (0..ours.len()).collect();
        let mut places = Vec::new();
        for mut thing in theirs {
            let label = thing.label();
            let same_id = open.iter().position(|place| ours[*place].id() == label);
            let matched =
                same_id.or_else(|| open.iter().position(|at| is_renumbered(&ours[*at], &label, thing.name())));
            if matched.is_some() {
                // A blank id takes that of its namesake, and references to the label follow it there.
                thing.id_mut().clear();
                if same_id.is_some() || thing.label() != label {
                    *thing.id_mut() = label;
                }
            }
            let place = matched.map_or(ours.len(), |index| open.remove(index));
            places.push(place);
            match ours.get_mut(place) {
                Some(ours) => *ours = thing,
                None => ours.push(thing),
            }
        }
        places
    }
}

/// Whether `ours` is what an earlier import made of the same thing, when its id had been used: `coal-2` for `coal`.
fn is_renumbered(ours: &impl Content, label: &str, name: &str) -> bool {
    let is_numbered = |(stem, number): (&str, &str)| stem == label && number.parse::<u32>().is_ok();
    ours.id().rsplit_once('-').is_some_and(is_numbered) && fold_word(ours.name()) == fold_word(name)
}
