//! What viewers type in a language: `typed-` gives the names of a command and its options, and `keyword-` the
//! spellings of a fixed word. In each list the first is the one that is shown.

use compact_str::format_compact;
use fluent_syntax::ast::{Pattern, PatternElement};
use foldhash::HashMap;
use rampart_shared::Text;

use super::Language;
use crate::text::{fold_loosely, spelt_out};

pub(super) const TYPED: &str = "typed-";
pub(super) const KEYWORD: &str = "keyword-";

#[derive(Default)]
pub(super) struct Spellings {
    commands: HashMap<Text, Vec<Text>>,
    keywords: HashMap<Text, Vec<Text>>,
}

impl Spellings {
    /// Returns whether the message was a list of spellings. Several catalogues may add to one keyword.
    pub fn take(&mut self, key: &str, pattern: &Pattern<&str>) -> bool {
        let (lists, name) = match (key.strip_prefix(TYPED), key.strip_prefix(KEYWORD)) {
            (Some(name), _) => (&mut self.commands, name),
            (_, Some(name)) => (&mut self.keywords, name),
            _ => return false,
        };
        for element in &pattern.elements {
            if let PatternElement::TextElement { value } = element {
                lists.entry(name.into()).or_default().extend(value.split(',').map(|word| Text::from(word.trim())));
            }
        }
        true
    }

    pub fn add_keyword(&mut self, keyword: &str, spelling: &str) {
        self.keywords.entry(keyword.into()).or_default().push(spelling.into());
    }
}

impl Language {
    /// The language's names for the command that is declared as `command`. English has none besides those.
    pub fn command_names(&self, command: &str) -> &[Text] {
        self.spellings.commands.get(command.replace(' ', "-").as_str()).map_or(&[], Vec::as_slice)
    }

    /// The names that are given for this command's option, or else those of the keyword of its name.
    pub fn option_names(&self, command: &str, option: &str) -> &[Text] {
        if self.spellings.commands.is_empty() {
            return &[];
        }
        let own = self.spellings.commands.get(&format_compact!("{}.{option}", command.replace(' ', "-")));
        own.map_or_else(|| self.keyword_spellings(option), Vec::as_slice)
    }

    pub fn keyword_spellings(&self, keyword: &str) -> &[Text] {
        self.spellings.keywords.get(keyword).map_or(&[], Vec::as_slice)
    }

    /// How a fixed word is shown: `todo` for `all`. Any other word is itself.
    pub fn keyword<'w>(&'w self, word: &'w str) -> &'w str {
        self.keyword_spellings(word).first().map_or(word, Text::as_str)
    }

    /// The English for a typed word that spells one of these keywords, and else the word as it is.
    pub fn read(&self, typed: Text, keywords: &[&str]) -> Text {
        let meant = keywords.iter().find(|keyword| is_among(&typed, self.keyword_spellings(keyword)));
        meant.map_or(typed, |keyword| Text::from(*keyword))
    }

    /// A typed number with the English marks, which [`crate::amount::parse_whole`] reads: `1,000` for `1.000`.
    pub fn read_figure(&self, typed: &str) -> Text {
        let english = |sign| match sign {
            _ if sign == self.marks.group => ',',
            _ if sign == self.marks.decimal => '.',
            digit => digit,
        };
        typed.chars().map(english).collect()
    }
}

/// Whether `typed` is one of the spellings, with or without its accents.
pub fn is_among(typed: &str, spellings: &[Text]) -> bool {
    !spellings.is_empty() && {
        let typed = fold_loosely(typed);
        let is_it = |spelling: &Text| fold_loosely(spelling) == typed || fold_loosely(&spelt_out(spelling)) == typed;
        !typed.is_empty() && spellings.iter().any(is_it)
    }
}
