//! One blocked word, and where in a name it counts.

use super::spelling::{Before, Letters, Spelling, letter};

/// From this length on, a word is still itself with `l` for `i` or `q` for `g`.
const LONG: usize = 6;

/// The shorter a word, the more innocent words hold it.
#[derive(Clone, Copy, PartialEq)]
enum Reach {
    WholeWord,
    StartOfWord,
    Anywhere,
}

pub struct Word<'a> {
    pub text: &'a str,
    letters: Letters,
    reach: Reach,
}

impl<'a> Word<'a> {
    /// From `word`, `word*` or `*word*`.
    pub fn listed(entry: &'a str) -> Word<'a> {
        let reach = match (entry.starts_with('*'), entry.ends_with('*')) {
            (true, _) => Reach::Anywhere,
            (false, true) => Reach::StartOfWord,
            (false, false) => Reach::WholeWord,
        };
        Word::new(entry.trim_matches('*'), reach)
    }

    /// One of the room's own words, if `letters` are enough to spell it.
    pub fn own(text: &'a str, letters: Letters) -> Option<Word<'a>> {
        let reach = match text.len() {
            0 => return None,
            1..=3 => Reach::WholeWord,
            4 => Reach::StartOfWord,
            _ => Reach::Anywhere,
        };
        text.bytes().all(|byte| letter(byte) & letters != 0).then(|| Word::new(text, reach))
    }

    fn new(text: &'a str, reach: Reach) -> Word<'a> {
        Word { text, letters: text.bytes().fold(0, |all, byte| all | letter(byte)), reach }
    }

    #[inline]
    pub fn needs_only(&self, letters: Letters) -> bool {
        self.letters & !letters == 0
    }

    /// `innocent` lists how the words begin that it does not count in.
    pub fn is_in(&self, name: &Spelling, innocent: &str) -> bool {
        (0..name.0.len()).any(|start| {
            (self.reach == Reach::Anywhere || name.has_edge(start))
                && self.ends(name, start).is_some_and(|mut ends| ends.any(|end| self.counts(name, start, end)))
                && !innocent.split_whitespace().any(|word| name.has_word_over(start, word))
        })
    }

    /// Where the word may end if it begins at `start`. A letter may be repeated, but a double one is never single.
    fn ends(&self, name: &Spelling, start: usize) -> Option<std::ops::RangeInclusive<usize>> {
        let is =
            |at: usize, wanted: u8| name.0.get(at).is_some_and(|it| it.stands_for(wanted, self.text.len() >= LONG));
        let (word, mut at, mut earliest) = (self.text.as_bytes(), start, start);
        for (place, &wanted) in word.iter().enumerate() {
            if !is(at, wanted) {
                return None;
            }
            at += 1;
            earliest = at;
            while is(at, wanted) && word.get(place + 1).is_none_or(|next| !is(at, *next)) {
                at += 1;
            }
        }
        Some(earliest..=at)
    }

    fn counts(&self, name: &Spelling, start: usize, end: usize) -> bool {
        let signs = &name.0[start..end];
        let is_plural = name.0.get(end).is_some_and(|next| next.byte == b's') && name.has_edge(end + 1);
        let is_whole = name.has_edge(start) && (name.has_edge(end) || is_plural);
        // A number is not a word, and the digits after a name are not its last letters.
        let is_written = |at: usize| signs[at].byte.is_ascii_alphabetic() || self.text.contains(signs[at].byte as char);
        if !(0..signs.len()).any(is_written) || (self.reach == Reach::WholeWord && !is_written(signs.len() - 1)) {
            return false;
        }
        match (signs[1..].iter().filter(|sign| sign.before == Before::Break).count(), self.reach) {
            (0, Reach::WholeWord) => is_whole,
            (0, _) => true,
            // Two words that happen to meet, as in `Who_Reads` and `PenIs`.
            (1, Reach::Anywhere) => is_whole,
            (1, _) => false,
            // It is spelt out, or in mixed case.
            (_, reach) => is_whole || (reach == Reach::Anywhere && name.has_edge(start)),
        }
    }
}
