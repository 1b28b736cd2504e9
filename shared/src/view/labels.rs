//! The overlay's own words. The server resolves its catalogue to templates, which keeps Fluent out of the page.

use serde::{Deserialize, Serialize};

use crate::Text;
use crate::text::Marks;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Labels {
    /// The page follows the plural rules of this language, such as `en` or `pt-BR`.
    pub language: Text,
    pub marks: Marks,
    /// These are in order of key.
    pub messages: Vec<Label>,
}

impl Labels {
    pub fn get(&self, key: &str) -> Option<&Label> {
        self.messages.binary_search_by(|label| label.key.as_str().cmp(key)).ok().map(|index| &self.messages[index])
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Label {
    pub key: Text,
    /// This is the form for any number that has none in `forms`.
    pub other: Vec<Piece>,
    /// This names the argument whose number chooses among `forms`.
    #[serde(default, skip_serializing_if = "Text::is_empty")]
    pub counted: Text,
    /// Each is for an exact number such as `0`, or for a plural category such as `one`. The exact ones come first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub forms: Vec<(Text, Vec<Piece>)>,
}

impl Label {
    /// Chooses the form for a number, which is in the plural `category`.
    pub fn form(&self, number: u64, category: &str) -> &[Piece] {
        let suits = |case: &str| case == category || case.parse() == Ok(number);
        self.forms.iter().find(|(case, _)| suits(case)).map_or(&self.other, |(_, form)| form)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Piece {
    Text(Text),
    /// The argument of this name goes here.
    Arg(Text),
    /// This starts or ends a strong stretch.
    Strong,
}
