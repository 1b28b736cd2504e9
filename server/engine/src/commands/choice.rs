//! The things that an option may name, and finding one in typed words.

use rampart_shared::{Line, Text, phrase};

use crate::text::fold_word;

/// The most words in a display name or a choice.
pub(super) const LONGEST_PHRASE: usize = 5;
const MOST_LISTED: usize = 16;
/// A shorter word is a letter away from too many others.
const SHORTEST_TYPO: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub value: Text,
    /// Other spellings.
    pub also: Vec<Text>,
}

impl Choice {
    pub fn new(value: &str) -> Choice {
        Choice { value: value.into(), also: Vec::new() }
    }

    pub fn or(mut self, spelling: &str) -> Choice {
        self.also.push(spelling.into());
        self
    }

    /// The choice that the whole of `typed` spells.
    pub fn spelt<'c>(choices: &'c [Choice], typed: &str) -> Option<&'c Choice> {
        choose(choices, &[typed]).map(|(choice, _)| choice)
    }
}

/// The choice that matches the most words from the start. One's own name outranks another's other spelling.
pub(super) fn choose<'c>(choices: &'c [Choice], words: &[&str]) -> Option<(&'c Choice, usize)> {
    let names = choices.iter().map(|choice| (&choice.value, choice));
    let others = choices.iter().flat_map(|choice| choice.also.iter().map(move |spelling| (spelling, choice)));
    let spellings: Vec<_> = names.chain(others).map(|(spelling, choice)| (fold_word(spelling), choice)).collect();
    (1..=words.len().min(LONGEST_PHRASE)).rev().find_map(|used| {
        let typed = fold_word(&words[..used].concat());
        spellings.iter().find(|(spelling, _)| *spelling == typed).map(|(_, choice)| (*choice, used))
    })
}

/// Whether `typed` begins a word of some choice, or is one slip of the finger away from it.
pub(super) fn resembles_any(choices: &[Choice], typed: &str) -> bool {
    let typed = fold_word(typed);
    let is_near = |word: Text| {
        word.starts_with(&*typed) || (word.len().abs_diff(typed.len()) <= 4 && strsim::osa_distance(&word, &typed) <= 1)
    };
    let mut words = choices.iter().flat_map(|choice| choice.value.split(' ').chain([&*choice.value])).map(fold_word);
    typed.chars().count() >= SHORTEST_TYPO && words.any(is_near)
}

/// `cause`, then `Choose from a, b, c.`
pub(crate) fn choose_from(mut cause: Line, names: impl ExactSizeIterator<Item = impl AsRef<str>>) -> Line {
    let count = names.len();
    if count > 0 {
        cause.push(" Choose from ");
        cause.append_joined(names.take(MOST_LISTED).map(|name| phrase![name.as_ref()]), ", ");
        cause.push(if count > MOST_LISTED { " and more." } else { "." });
    }
    cause
}
