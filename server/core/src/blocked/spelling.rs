//! A name as a row of signs, each with the letters that it may stand for.

use smallvec::SmallVec;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// A set of letters and digits, with a bit for each.
pub type Letters = u64;

/// The set of one lower-case letter or digit. It is empty for anything else.
pub const fn letter(byte: u8) -> Letters {
    match byte {
        b'a'..=b'z' => 1 << (byte - b'a'),
        b'0'..=b'9' => 1 << (26 + byte - b'0'),
        _ => 0,
    }
}

/// For each ASCII character, what it plainly stands for, and what it passes for only amid a long word.
static MEANINGS: [(Letters, Letters); 128] = {
    let mut all = [(0, 0); 128];
    let mut at = 0;
    while at < all.len() {
        let byte = (at as u8).to_ascii_lowercase();
        let plainly = match byte {
            b'0' => letter(b'o'),
            b'1' | b'!' | b'|' => letter(b'i') | letter(b'l'),
            b'3' => letter(b'e'),
            b'4' | b'@' => letter(b'a'),
            b'5' | b'$' => letter(b's'),
            b'6' | b'9' => letter(b'g'),
            b'7' => letter(b't'),
            b'v' => letter(b'u'),
            _ => 0,
        };
        let faintly = match byte {
            b'l' => letter(b'i'),
            b'q' => letter(b'g'),
            _ => 0,
        };
        all[at] = (letter(byte) | plainly, letter(byte) | plainly | faintly);
        at += 1;
    }
    all
};

/// All that the characters of an ASCII text may stand for.
pub fn letters_in(text: &str) -> Letters {
    text.bytes().fold(0, |all, byte| all | MEANINGS[usize::from(byte)].1)
}

/// Whether an ASCII text may have the letters of `word` in their order, with anything between them.
pub fn has_in_order(text: &str, word: &str) -> bool {
    let mut rest = text.bytes();
    word.bytes().map(letter).all(|wanted| rest.any(|byte| MEANINGS[usize::from(byte)].1 & wanted != 0))
}

/// ASCII, with each look-alike as the letter that it passes for, and a space for a character that is like none.
pub fn in_latin_letters(text: &str) -> String {
    let shown = text.nfkd().filter(|&c| !is_combining_mark(c) && !matches!(c, '\u{200C}' | '\u{200D}'));
    shown.map(|c| if c.is_ascii() { c } else { passes_for(c).unwrap_or(' ') }).collect()
}

fn passes_for(c: char) -> Option<char> {
    // Unicode counts these as letters or signs of their own, and name generators are fond of them.
    let boxed = ['🅐', '🅰', '🇦'].into_iter().find_map(|a| (c as u32).checked_sub(a as u32).filter(|at| *at < 26));
    let small_capital = || "ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘǫʀꜱᴛᴜᴠᴡxʏᴢ".chars().position(|it| it == c);
    if let Some(at) = boxed.map(|at| at as usize).or_else(small_capital) {
        return Some((b'a' + at as u8).into());
    }
    // Cyrillic `т` is like no small letter, and like a capital T.
    let latin = confusable_with(c).or_else(|| confusable_with(c.to_uppercase().next()?))?;
    Some(match latin {
        // Unicode has one prototype for `I` and `l`.
        'l' => '|',
        _ if c.is_uppercase() => latin.to_ascii_uppercase(),
        _ => latin.to_ascii_lowercase(),
    })
}

fn confusable_with(c: char) -> Option<char> {
    unicode_security::skeleton(c.encode_utf8(&mut [0; 4])).next().filter(char::is_ascii_alphanumeric)
}

#[derive(Clone, Copy, PartialEq)]
pub enum Before {
    Nothing,
    /// A change between letters and other signs, which ends the word of `mira99` and not that of `m1ra`.
    Edge,
    /// A separator, or the capital in `MiraVale`.
    Break,
}

#[derive(Clone, Copy)]
pub struct Sign {
    /// In lower case.
    pub byte: u8,
    pub before: Before,
}

impl Sign {
    pub fn stands_for(self, wanted: u8, in_long_word: bool) -> bool {
        let (plainly, faintly) = MEANINGS[usize::from(self.byte)];
        letter(wanted) & if in_long_word { faintly } else { plainly } != 0
    }
}

pub struct Spelling(pub SmallVec<[Sign; 48]>);

impl Spelling {
    pub fn of(ascii: &str) -> Spelling {
        let is_sign = |byte: u8| MEANINGS[usize::from(byte)].0 != 0;
        let bytes = ascii.as_bytes();
        let signs = bytes.iter().enumerate().filter(|(_, byte)| is_sign(**byte)).map(|(at, byte)| {
            let last = at.checked_sub(1).map_or(b' ', |before| bytes[before]);
            let before = match byte {
                _ if !is_sign(last) || (last.is_ascii_lowercase() && byte.is_ascii_uppercase()) => Before::Break,
                _ if last.is_ascii_alphabetic() != byte.is_ascii_alphabetic() => Before::Edge,
                // In `XXMira` the last capital begins a word.
                b'A'..=b'Z' if bytes.get(at + 1).is_some_and(u8::is_ascii_lowercase) => Before::Edge,
                _ => Before::Nothing,
            };
            Sign { byte: byte.to_ascii_lowercase(), before }
        });
        Spelling(signs.collect())
    }

    /// Whether a word may begin or end just before `at`.
    pub fn has_edge(&self, at: usize) -> bool {
        self.0.get(at).is_none_or(|sign| sign.before != Before::Nothing)
    }

    /// Whether a word that begins with `start` reaches over `at`.
    pub fn has_word_over(&self, at: usize, start: &str) -> bool {
        let is_spelt = |from: usize| self.0[from..].iter().map(|sign| sign.byte).take(start.len()).eq(start.bytes());
        let is_one_word =
            |from: usize| self.0[from + 1..from + start.len()].iter().all(|it| it.before != Before::Break);
        ((at + 1).saturating_sub(start.len())..=at)
            .any(|from| self.has_edge(from) && is_spelt(from) && is_one_word(from))
    }
}
