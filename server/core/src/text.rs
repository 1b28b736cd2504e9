//! The one place where what viewers type is made safe to compare and to show.

use std::borrow::Cow;

use rampart_shared::Text;
use unicode_general_category::{GeneralCategory, get_general_category};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

const LONGEST_NAME: usize = 40;
const LONGEST_NAME_BYTES: usize = 200;
/// Enough for any real script, and too few to spill out of a box.
const MOST_STACKED_MARKS: usize = 3;

/// Joiners shape emoji and several scripts, so they stay in what is shown.
fn is_joiner(c: char) -> bool {
    matches!(c, '\u{200C}' | '\u{200D}')
}

/// Formatting marks, and the blanks that chat clients append to get a message past a duplicate filter.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{034F}' | '\u{115F}' | '\u{1160}' | '\u{2800}' | '\u{3164}' | '\u{FFA0}' | '\u{E0000}'..='\u{E007F}')
        || get_general_category(c) == GeneralCategory::Format
}

/// `typed` on one line, with single spaces and nothing invisible.
pub fn clean(typed: &str) -> Cow<'_, str> {
    if typed.bytes().all(|byte| matches!(byte, b' '..=b'~')) && !typed.contains("  ") {
        return Cow::Borrowed(typed.trim());
    }
    let mut stacked = 0;
    let visible: String = typed
        .chars()
        .filter(|&c| is_joiner(c) || !is_invisible(c))
        .filter(|&c| {
            stacked = if is_combining_mark(c) || is_joiner(c) { stacked + 1 } else { 0 };
            stacked <= MOST_STACKED_MARKS
        })
        .collect();
    let words = visible.split(|c: char| c.is_whitespace() || c.is_control()).map(|word| word.trim_matches(is_joiner));
    Cow::Owned(words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" "))
}

/// A name as it is stored and shown.
pub fn clean_name(typed: &str) -> Text {
    let name = clean(typed);
    if name.len() <= LONGEST_NAME {
        return name.into();
    }
    let mut graphemes = name.grapheme_indices(true).enumerate();
    match graphemes.find(|(count, (at, next))| *count == LONGEST_NAME || at + next.len() > LONGEST_NAME_BYTES) {
        Some((_, (at, _))) => compact_str::format_compact!("{}…", &name[..at]),
        None => name.into(),
    }
}

fn folded(typed: &str, keep: impl Fn(&char) -> bool) -> Text {
    if typed.is_ascii() {
        let mut lower = Text::from(typed);
        lower.make_ascii_lowercase();
        return if lower.chars().all(|c| keep(&c)) { lower } else { lower.chars().filter(keep).collect() };
    }
    typed.nfkc().flat_map(char::to_lowercase).filter(|&c| !is_invisible(c)).filter(keep).collect()
}

/// A name for comparing: no case, spaces, leading `@` or trailing punctuation.
pub fn fold_name(typed: &str) -> Text {
    let name = folded(typed, |c| !c.is_whitespace());
    match name.trim_start_matches('@').trim_end_matches([',', '.', ':', ';', '!', '?', '、', '。']) {
        bare if bare.is_empty() || bare.len() == name.len() => name,
        bare => bare.into(),
    }
}

/// Without the brackets or quotes that people copy from a usage line: `(accept)`, `<mira>`.
pub fn unbracketed(typed: &str) -> &str {
    typed.trim_matches(['(', ')', '[', ']', '<', '>', '{', '}', '"', '“', '”'])
}

/// A word or title for comparing: no case, spaces or punctuation. `Oak-Staff` and `oak staff` are the same.
pub fn fold_word(typed: &str) -> Text {
    folded(typed, |c| !c.is_whitespace() && !c.is_ascii_punctuation() && !matches!(c, '‘' | '’' | '“' | '”'))
}

/// Like [`fold_word`], and with no accents or emoji either: `Mecánico🔧` is `mecanico`.
pub fn fold_loosely(typed: &str) -> Text {
    let word = fold_word(typed);
    if word.is_ascii() {
        return word;
    }
    // The marks of other scripts are part of their letters.
    let is_decoration =
        |c: char| matches!(c, '\u{0300}'..='\u{036F}' | '\u{20D0}'..='\u{20FF}' | '\u{FE00}'..='\u{FE0F}');
    word.nfd().filter(|&c| (c.is_alphanumeric() || is_combining_mark(c)) && !is_decoration(c)).nfc().collect()
}

/// A word as Germans type it on a keyboard without umlauts: `waehlen` for `wählen`.
pub fn spelt_out(word: &str) -> Text {
    let pairs = [('ä', "ae"), ('ö', "oe"), ('ü', "ue"), ('ß', "ss")];
    match word.is_ascii() {
        true => word.into(),
        false => pairs.into_iter().fold(word.to_lowercase(), |word, (letter, two)| word.replace(letter, two)).into(),
    }
}

/// A name or a number without the emoji that were typed right after it.
pub fn without_emoji(typed: &str) -> &str {
    typed.trim_end_matches(|c: char| !c.is_ascii() && !c.is_alphanumeric())
}

/// A blocked word as it is stored, with digits and signs read as the letters they stand in for.
pub fn fold_disguise(name: &str) -> Text {
    let unmask = |c| match c {
        '0' => 'o',
        '1' | '!' => 'i',
        '3' => 'e',
        '4' | '@' => 'a',
        '5' | '$' => 's',
        '7' => 't',
        other => other,
    };
    name.nfkd().map(unmask).filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// Unlike `char::is_alphanumeric`, this leaves out vowel signs and letters in circles.
pub fn is_letter_or_digit(c: char) -> bool {
    c.is_alphanumeric() && !is_combining_mark(c) && get_general_category(c) != GeneralCategory::OtherSymbol
}

pub fn capitalised(word: &str) -> Text {
    let mut letters = word.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn marks_that_chat_clients_add_are_dropped() {
        for mark in ['\u{E0000}', '\u{034F}', '\u{2800}', '\u{200B}', '\u{200D}', '\u{FEFF}'] {
            assert_eq!(clean(&format!("!class  ranger {mark}")), "!class ranger");
        }
    }

    #[test]
    fn markup_stays_literal_and_on_one_line() {
        assert_eq!(clean_name("<b>Mira</b> & \"co\""), "<b>Mira</b> & \"co\"");
        assert_eq!(clean_name("Mi\r\nra\u{202E}"), "Mi ra");
        assert_eq!(clean_name(&format!("Z{}", "\u{0301}".repeat(300))), "Z\u{0301}\u{0301}\u{0301}");
        assert_eq!(clean_name(&"x".repeat(300)), format!("{}…", "x".repeat(40)));
    }

    #[test]
    fn real_scripts_and_emoji_survive() {
        for name in ["さくら", "नमस्ते", "می‌خواهم", "👩‍🚀 Zoë"] {
            assert_eq!(clean_name(name), name);
        }
    }

    #[test]
    fn names_fold_to_one() {
        for typed in ["tobbin", "ToBBin", "@Tobbin", "@Tobbin,", "Ｔｏｂｂｉｎ"] {
            assert_eq!(fold_name(typed), "tobbin");
        }
    }
}
