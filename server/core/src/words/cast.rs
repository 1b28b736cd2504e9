//! What the pretend people of the demo and of rehearsals are called in each language.

use serde::Deserialize;

use super::Tag;

const FILE: &str = "crowd.toml";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cast {
    pub moderator: String,
    /// Whoever tries the viewer's page without a chat.
    pub guest: String,
    pub raiders: Vec<String>,
    pub viewers: Vec<String>,
}

impl Cast {
    pub fn of(tag: Tag) -> Cast {
        let file = tag.file(FILE).or(Tag::ENGLISH.file(FILE)).unwrap_or_default();
        toml::from_str(file).unwrap_or_else(|error| panic!("assets/words/{tag}/{FILE}: {error}"))
    }

    pub fn names(self) -> impl Iterator<Item = String> {
        [self.moderator, self.guest].into_iter().chain(self.raiders).chain(self.viewers)
    }
}
