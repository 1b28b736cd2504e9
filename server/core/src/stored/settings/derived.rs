//! What is worked out from the settings when it is first needed, and kept for as long as they are.

use std::fmt;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use foldhash::HashMap;
use rampart_shared::Text;

use super::Settings;
use crate::words::{Language, Tag};

/// The names that each command answers to, by its declared one. The first is the one that is shown.
pub type CommandNames = HashMap<&'static str, Vec<Text>>;

#[derive(Default)]
pub struct Derived {
    language: OnceLock<Arc<Language>>,
    other_languages: Mutex<HashMap<Tag, Arc<Language>>>,
    pub(crate) command_names: OnceLock<CommandNames>,
}

/// Settings are copied in order to be changed, so a copy starts afresh.
impl Clone for Derived {
    fn clone(&self) -> Derived {
        Derived::default()
    }
}

impl PartialEq for Derived {
    fn eq(&self, _: &Derived) -> bool {
        true
    }
}

impl fmt::Debug for Derived {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("..")
    }
}

impl Settings {
    /// The language that the room's chats and its overlay are told things in, with the streamer's own words.
    pub fn language(&self) -> &Arc<Language> {
        self.derived.language.get_or_init(|| self.words.rewording(self.language).of(self.language))
    }

    /// Any language, with the streamer's own words.
    pub fn language_for(&self, tag: Tag) -> Arc<Language> {
        if tag == self.language {
            return self.language().clone();
        }
        let mut others = self.derived.other_languages.lock().unwrap_or_else(PoisonError::into_inner);
        others.entry(tag).or_insert_with(|| self.words.rewording(tag).of(tag)).clone()
    }
}
