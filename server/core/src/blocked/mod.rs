//! Finding a blocked word in a name, as trolls disguise one and without taking an innocent name for one.
//!
//! Every name that goes on air passes here. Nearly all lack some letter of each word, which costs one comparison a word.

mod spelling;
#[cfg(test)]
mod tests;
mod word;

use std::sync::LazyLock;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use spelling::Spelling;
use word::Word;

use crate::text::fold_disguise;

static SLURS: LazyLock<Vec<Word>> = LazyLock::new(|| listed(include_str!("../../../../assets/blocked/slurs.txt")));
static OBSCENITY: LazyLock<Vec<Word>> =
    LazyLock::new(|| listed(include_str!("../../../../assets/blocked/obscenity.txt")));
const INNOCENT: &str = include_str!("../../../../assets/blocked/innocent.txt");

/// The variants are in order of how much they block.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum StandardList {
    /// # Off
    Off,
    /// # Slurs
    Slurs,
    /// # Slurs and obscenity
    #[default]
    SlursAndObscenity,
}

impl StandardList {
    fn parts(self) -> [&'static [Word<'static>]; 2] {
        match self {
            StandardList::Off => [&[], &[]],
            StandardList::Slurs => [&SLURS, &[]],
            StandardList::SlursAndObscenity => [&SLURS, &OBSCENITY],
        }
    }
}

fn listed(file: &'static str) -> Vec<Word<'static>> {
    file.split_whitespace().map(Word::listed).collect()
}

/// Whether `text` holds a word of `list`, or one of `own`, which are folded by [`fold_disguise`].
pub fn is_in(text: &str, list: StandardList, own: &[String]) -> bool {
    if text.is_ascii() {
        return is_in_ascii(text, list, own);
    }
    // Other scripts may have no spaces, so a word in one is found anywhere.
    let plain = fold_disguise(text);
    own.iter().any(|word| !word.is_ascii() && plain.contains(word.as_str()))
        || is_in_ascii(&spelling::in_latin_letters(text), list, own)
}

fn is_in_ascii(text: &str, list: StandardList, own: &[String]) -> bool {
    let (letters, mut spelling) = (spelling::letters_in(text), None);
    let mut is_found = |word: &Word| {
        spelling::has_in_order(text, word.text)
            && word.is_in(spelling.get_or_insert_with(|| Spelling::of(text)), INNOCENT)
    };
    list.parts().into_iter().any(|words| words.iter().filter(|word| word.needs_only(letters)).any(&mut is_found))
        || own.iter().filter_map(|word| Word::own(word, letters)).any(|word| is_found(&word))
}
