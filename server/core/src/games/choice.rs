//! The things that an option may name, and finding one in typed words.

use std::ops::Deref;
use std::sync::{Arc, Mutex, PoisonError};

use foldhash::HashMap;
use rampart_shared::Text;

use crate::settings::Settings;
use crate::text::fold_word;
use crate::words::Words;
use crate::{State, words};

/// The most words in a display name or a choice.
pub(crate) const LONGEST_PHRASE: usize = 5;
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
}

/// A list of choices, with their spellings folded once and for all.
pub struct Choices {
    all: Vec<Choice>,
    places: HashMap<Text, usize>,
    /// Each name, and each word of one.
    words: Vec<Text>,
}

impl Deref for Choices {
    type Target = [Choice];

    fn deref(&self) -> &[Choice] {
        &self.all
    }
}

impl Choices {
    /// One's own name outranks another's other spelling.
    pub fn new(all: Vec<Choice>) -> Choices {
        let names = all.iter().map(|choice| &choice.value).zip(0..);
        let others = all.iter().zip(0..).flat_map(|(choice, place)| choice.also.iter().map(move |it| (it, place)));
        let mut places = HashMap::default();
        for (spelling, place) in names.chain(others) {
            places.entry(fold_word(spelling)).or_insert(place);
        }
        let words = all.iter().flat_map(|choice| choice.value.split(' ').chain([&*choice.value])).map(fold_word);
        Choices { words: words.collect(), places, all }
    }

    /// The choice that the whole of `typed` spells.
    pub fn spelt(&self, typed: &str) -> Option<&Choice> {
        self.places.get(&fold_word(typed)).map(|place| &self.all[*place])
    }

    /// The choice that matches the most words from the start.
    pub(crate) fn choose(&self, words: &[&str]) -> Option<(&Choice, usize)> {
        (1..=words.len().min(LONGEST_PHRASE)).rev().find_map(|used| Some((self.spelt(&words[..used].concat())?, used)))
    }

    /// Whether `typed` begins a word of some choice, or is one slip of the finger away from it.
    pub(crate) fn resemble(&self, typed: &str) -> bool {
        let typed = fold_word(typed);
        let is_near = |word: &Text| {
            word.starts_with(&*typed)
                || (word.len().abs_diff(typed.len()) <= 4 && strsim::osa_distance(word, &typed) <= 1)
        };
        typed.chars().count() >= SHORTEST_TYPO && self.words.iter().any(is_near)
    }
}

/// The lists made since the settings last changed. Making one of 300 items costs as much as a hundred commands.
#[derive(Default)]
pub struct ChoiceCache(Mutex<Made>);

#[derive(Default)]
struct Made {
    settings: Option<Arc<Settings>>,
    /// By the address of the function that makes each.
    lists: HashMap<usize, Arc<Choices>>,
}

impl ChoiceCache {
    pub fn get(&self, state: &State, list: fn(&State) -> Vec<Choice>) -> Arc<Choices> {
        let mut made = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if !made.settings.as_ref().is_some_and(|settings| Arc::ptr_eq(settings, &state.world.settings)) {
            *made = Made { settings: Some(state.world.settings.clone()), ..Made::default() };
        }
        made.lists.entry(list as usize).or_insert_with(|| Arc::new(Choices::new(list(state)))).clone()
    }
}

/// `cause`, then `Choose from a, b, c.`
pub fn choose_from(cause: Words, names: impl ExactSizeIterator<Item = impl AsRef<str>>) -> Words {
    let more = names.len() > MOST_LISTED;
    let choices = Words::commas(names.take(MOST_LISTED).map(|name| Text::from(name.as_ref())));
    Words::sentences([Some(cause), (!choices.is_empty()).then(|| words!("option-choose-from", choices, more))])
}
