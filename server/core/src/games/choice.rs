//! The things that an option may name, and finding one in typed words.

use std::ops::Deref;
use std::sync::{Arc, Mutex, PoisonError};

use foldhash::HashMap;
use rampart_shared::Text;

use crate::settings::Settings;
use crate::text::{fold_loosely, fold_word, spelt_out};
use crate::words::{Language, Words};
use crate::{State, words};

/// The most words in a display name or a choice.
pub(crate) const LONGEST_PHRASE: usize = 5;
/// The most words in a name that chatter may follow, where the choice is strict.
const LONGEST_NAME: usize = 16;
const MOST_LISTED: usize = 16;
/// A shorter word is a letter away from too many others.
const SHORTEST_TYPO: usize = 4;
/// Commands give these a meaning of their own, so none stands for a longer name.
const NOT_SHORT_FORMS: [&str; 9] = ["all", "everything", "coin", "coins", "the", "and", "for", "with", "off"];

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

    /// Adds the language's spellings, if this is one of its keywords.
    pub fn in_language(mut self, language: &Language) -> Choice {
        self.also.extend_from_slice(language.keyword_spellings(&self.value));
        self
    }

    /// Whether `typed` is one word of a longer name.
    pub(crate) fn has_word(&self, typed: &str) -> bool {
        let typed = fold_loosely(typed);
        self.short_forms().any(|word| word == typed)
    }

    fn short_forms(&self) -> impl Iterator<Item = Text> {
        let words = self.value.split(' ').filter(|word| word.len() < self.value.len()).map(fold_loosely);
        words.filter(|word| word.len() > 2 && !NOT_SHORT_FORMS.contains(&word.as_str()) && word.parse::<u64>().is_err())
    }
}

/// A list of choices, with their spellings folded once and for all.
pub struct Choices {
    all: Vec<Choice>,
    places: HashMap<Text, usize>,
    /// Each name, in the order of `all`.
    names: Vec<Text>,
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
    /// One's own name outranks another's other spelling. After those come spellings without accents and emoji, and then
    /// the words of longer names, each only where it fits no other choice.
    pub fn new(all: Vec<Choice>) -> Choices {
        let names = all.iter().map(|choice| &choice.value).zip(0..);
        let others = all.iter().zip(0..).flat_map(|(choice, place)| choice.also.iter().map(move |it| (it, place)));
        let mut places = HashMap::default();
        for (spelling, place) in names.chain(others) {
            places.entry(fold_word(spelling)).or_insert(place);
        }
        let loose = |choice: &Choice| {
            let spellings = choice.also.iter().chain([&choice.value]);
            spellings.flat_map(|it| [fold_loosely(it), fold_loosely(&spelt_out(it))]).collect()
        };
        add_unshared(&mut places, all.iter().map(loose));
        add_unshared(&mut places, all.iter().map(|choice| choice.short_forms().collect()));
        let words = all.iter().flat_map(|choice| choice.value.split(' ').chain([&*choice.value])).map(fold_word);
        let names = all.iter().map(|choice| fold_word(&choice.value)).collect();
        Choices { words: words.collect(), names, places, all }
    }

    /// The choice that the whole of `typed` spells.
    pub fn spelt(&self, typed: &str) -> Option<&Choice> {
        let loosely = || self.places.get(&fold_loosely(Some(typed).filter(|typed| !typed.is_ascii())?));
        self.places.get(&fold_word(typed)).or_else(loosely).map(|place| &self.all[*place])
    }

    /// The choice that matches the most words from the start.
    pub(crate) fn choose(&self, words: &[&str]) -> Option<(&Choice, usize)> {
        (1..=words.len().min(LONGEST_PHRASE)).rev().find_map(|used| Some((self.spelt(&words[..used].concat())?, used)))
    }

    /// The choice that all of `words` spell, or else one whose whole name they begin with, if no other name begins so.
    pub(crate) fn choose_strictly(&self, words: &[&str]) -> Option<(&Choice, usize)> {
        let by_whole_name = || {
            (1..words.len().min(LONGEST_NAME)).rev().find_map(|used| {
                let typed = fold_word(&words[..used].concat());
                let mut begun = self.names.iter().zip(&self.all).filter(|(name, _)| name.starts_with(&*typed));
                let (name, choice) = begun.next()?;
                (*name == typed && begun.next().is_none()).then_some(choice)
            })
        };
        Some((self.spelt(&words.concat()).or_else(by_whole_name)?, words.len()))
    }

    /// Whether `typed` begins a word of some choice, or is one slip of the finger away from it.
    pub(crate) fn resemble(&self, typed: &str) -> bool {
        let typed = fold_word(typed);
        let is_near = |word: &Text| word.starts_with(&*typed) || is_one_slip(word, &typed);
        typed.chars().count() >= SHORTEST_TYPO && self.words.iter().any(is_near)
    }
}

fn is_one_slip(word: &str, typed: &str) -> bool {
    // A slip changes two letters at most, so the rest must match. That spares measuring nearly every word.
    let same = word.chars().zip(typed.chars()).take_while(|(one, other)| one == other).count();
    let rest = typed.char_indices().nth(same + 2).map_or("", |(at, _)| &typed[at..]);
    word.len().abs_diff(typed.len()) <= 4 && word.ends_with(rest) && strsim::osa_distance(word, typed) <= 1
}

/// `forms` has a list for each choice, in their order.
fn add_unshared(places: &mut HashMap<Text, usize>, forms: impl Iterator<Item = Vec<Text>>) {
    let mut owners = HashMap::default();
    for (place, forms) in forms.enumerate() {
        for form in forms.into_iter().filter(|form| !form.is_empty() && !places.contains_key(form)) {
            let owner = owners.entry(form).or_insert(Some(place));
            *owner = owner.filter(|owner| *owner == place);
        }
    }
    places.extend(owners.into_iter().filter_map(|(form, owner)| Some((form, owner?))));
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
        let all = || list(state).into_iter().map(|choice| choice.in_language(state.language())).collect();
        made.lists.entry(list as usize).or_insert_with(|| Arc::new(Choices::new(all()))).clone()
    }
}

/// `cause`, then `Choose from a, b, c.`
pub fn choose_from(cause: Words, names: impl ExactSizeIterator<Item = impl AsRef<str>>) -> Words {
    let more = names.len() > MOST_LISTED;
    let choices = Words::commas(names.take(MOST_LISTED).map(|name| Text::from(name.as_ref())));
    Words::sentences([Some(cause), (!choices.is_empty()).then(|| words!("option-choose-from", choices, more))])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_slip_of_any_kind_and_in_any_place_resembles_a_choice_and_two_do_not() {
        let choices = Choices::new(vec![Choice::new("Höhlen")]);
        for typed in ["öhlen", "xhöhlen", "öhhlen", "hölhen", "hohlen", "höhlne", "höhlenx"] {
            assert!(choices.resemble(typed), "{typed}");
        }
        for typed in ["öhhlne", "hoxlen", "höhlenxx"] {
            assert!(!choices.resemble(typed), "{typed}");
        }
    }
}
