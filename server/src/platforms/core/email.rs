//! Finding e-mail addresses in what a payer typed, however they were spelt.

use std::sync::LazyLock;

use rampart_core::text::clean;
use regex_lite::Regex;

/// A letter is anything but spaces and punctuation, so that it holds for every script.
const LETTER: &str = r"[^\s[:punct:]＠﹫．。｡、，（）「」]";
/// These endings of domains are not also common words.
const ENDINGS: &str = "com|org|net|edu|gov|info|co|io|eu|uk|de|fr|nl|pl|ru|ua|jp|kr|cn|br|mx|ca|au|nz|ch|cz|dk|fi";
const PROVIDERS: &str = "gmail|googlemail|hotmail|outlook|yahoo|icloud|protonmail|aol|gmx|yandex";

static ADDRESS: LazyLock<Regex> = LazyLock::new(|| {
    let bracketed = |inside| format!(r" ?[(\[{{<] ?(?:{inside}) ?[)\]}}>] ?");
    let (at_sign, full_stop) = ("[@＠﹫]", "[.．。｡]");
    let spelt_dot = format!("(?:{}|[ _-]dot[ _-])", bracketed(r"dot|\."));
    let dot = format!("(?:{spelt_dot}|{full_stop}| {full_stop} )");
    let label = format!("{LETTER}(?:{LETTER}|[_-])*");
    let word = format!("(?:{LETTER}|[_%+'-])+");
    let mailbox = format!(r#"(?:"[^"]+"|{word}(?:(?:{spelt_dot}|{full_stop}+){word})*{full_stop}?)"#);
    let sure_at = format!("(?:{}|{at_sign})", bracketed("at|@"));
    // These also come in ordinary sentences and before a name, so what follows has to look more like a domain.
    let any_at = format!("(?:{sure_at}| ?{at_sign} ?|[ _-]at[ _-])");
    let domains = [
        format!("{sure_at}{label}(?:{dot}{label})+"),
        format!(r"{any_at}{label}(?:{dot}{label})*(?:{dot}|,| ?{full_stop} ?)(?:{ENDINGS})\b(?:{dot}{label})*"),
        format!(r"{any_at}(?:{PROVIDERS})\b(?:{dot}{label})*"),
        format!("{any_at}{label}(?:{spelt_dot}{label})+"),
        format!(r"(?: ?{at_sign} ){label}(?:{dot}{label})*{dot}[a-z]{{2,}}"),
    ];
    Regex::new(&format!("(?i){mailbox}(?:{})", domains.join("|"))).expect("the pattern is fixed")
});

pub fn has_address(typed: &str) -> bool {
    ADDRESS.is_match(&clean(typed))
}

pub fn without_addresses(typed: &str) -> String {
    clean(&ADDRESS.replace_all(&clean(typed), " ")).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_goes_however_it_is_spelt() {
        for address in [
            "jo@example.org",
            "Jo.O'Neil+tips@mail.example.co.uk",
            "\"jo neil\"@example.org",
            "jo@192.0.2.1",
            "жо@пример.рф",
            "jo＠example．org",
            "jo\u{200B}@exam\u{200B}ple.org",
            "jo @ example.org",
            "jo @ example.shop",
            "jo @example.org",
            "jo@ example.org",
            "jo@example .org",
            "jo@example. org",
            "jo@example,org",
            "jo @ example . org",
            "jo@gmail",
            "jo at gmail",
            "jo at example.org",
            "jo AT example DOT shop",
            "jo dot neil at example dot co dot uk",
            "jo_at_example_dot_org",
            "jo(at)example(dot)org",
            "jo [at] example [dot] shop",
            "jo{@}example[.]org",
        ] {
            assert_eq!(without_addresses(&format!("write to {address} soon")), "write to soon", "{address}");
            assert!(has_address(address), "{address}");
        }
    }

    #[test]
    fn what_touches_an_address_stays() {
        for (typed, kept) in [
            ("jo@example.org,@streamer", ",@streamer"),
            ("@streamer:jo@example.org", "@streamer:"),
            ("jo@example.org/al@example.org", "/"),
            ("hi <mailto:jo@example.org>!", "hi <mailto: >!"),
            ("It is jo@example.org. Thanks", "It is . Thanks"),
        ] {
            assert_eq!(without_addresses(typed), kept);
        }
    }

    #[test]
    fn mentions_times_and_prices_are_no_addresses() {
        for note in [
            "@streamer",
            "thanks @mira. You rock",
            "hi @mira.and.bo",
            "see you at 5.30",
            "2 coffees @ 3.50",
            "l@@k at that. Come on",
            "found you at twitch.tv/mira",
        ] {
            assert_eq!((without_addresses(note).as_str(), has_address(note)), (note, false));
        }
    }
}
