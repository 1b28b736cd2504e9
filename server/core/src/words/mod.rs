//! What viewers read, as keys with arguments. It becomes text only where it leaves, in that audience's language.
//!
//! The sentences are in [Fluent](https://projectfluent.org/fluent/guide/) catalogues: `assets/words` has a folder for
//! each language, and every file in one is found by itself. `docs/development.md` says what a folder holds.
//!
//! ```text
//! words!("duel-won", winner = turn.name(id), rounds, prize = prize.map(|item| &item.name))
//!
//! duel-won = { $winner } wins in **{ $rounds } { $rounds ->
//!         [one] round
//!        *[other] rounds
//!     }**{ $prize ->
//!         [none] !
//!        *[some] , and takes { $prize }!
//!     }
//! ```
//!
//! # Writing a message
//!
//! - **A message is a whole sentence, label or entry of a list.** Never join fragments, since another language needs
//!   another order. Where a sentence varies, select within it, or write two messages. Punctuation and units belong
//!   in the message.
//! - **Keys** are lower case with hyphens, and start with their game: `duel-won`, `duel-button-accept`,
//!   `barrier-feed-hit`. They say what happened, not how it is worded. Streamers' rewordings hang on them.
//! - **A key is a literal** in `words!`, so that `check` can find it. To choose among keys, `match` to several calls.
//! - **Arguments** are named for what they are: `winner`, `damage`, `goal`. A bare `rounds` means `rounds = rounds`.
//!   Each is explained for streamers in `placeholders.toml`.
//! - **Points, coins and commands can be renamed.** Write `{ -points }` or `{ -coins }`, and pass `turn.command(…)`.
//! - `**` makes a stretch strong. Names and commands inside it stay what they are.
//! - Fluent trims the ends of a message or variant, so write a space there as `{" "}` and an empty one as `{""}`.
//!   A line break outside braces is kept, so let a long line run on.
//!
//! # Arguments
//!
//! | Given | Prints as | Selects |
//! |---|---|---|
//! | An integer, `f64`, `Decimal`, `Tokens` or [`Words::grouped`] | Its digits, with the language's marks | `[0]`, `[one]`, `*[other]` |
//! | A string, which must be a name or someone's own text, never our English | Itself, and never as markup | |
//! | A `Part`, such as `turn.name(id)` or `turn.command("help")` | The same part | |
//! | A `Line`, such as a streamer's own with its names filled in | The same parts | |
//! | `Words`: a message, a [duration](Words::duration) or a list | Its text | |
//! | `bool` | | `[yes]`, `*[no]` |
//! | [`Select`], for a variant of an enum | | `[magic]`, `*[attack]` |
//! | `None`, or anything else that is empty | Nothing | `[none]`, `*[some]` |
//!
//! # Lists
//!
//! [`Words::or`], [`Words::and`], [`Words::commas`], [`Words::entries`] and [`Words::sentences`] take any arguments,
//! and leave out the empty ones, so an optional sentence needs no branch:
//!
//! ```text
//! Words::sentences([Some(words!("barrier-attack", …)), felled.then(|| words!("barrier-goal-reached", goal))])
//! words!("duel-type-a-move", moves = Words::or(MOVES.map(|typed| turn.command(typed))))
//! ```
//!
//! [`Words::own`] is for text that is wholly a streamer's or a player's.
//!
//! # Where words become text
//!
//! Replies, refusals, buttons, feed lines and hints stay words until the server sends them. A view is already on its
//! way out, so it fills its own fields with `state.line(&words)` or `state.text(&words)`.
//!
//! A command's help is the message `about-` and its name, with an attribute for each option.
//!
//! # Testing
//!
//! Each crate has a test that calls `check` with its sources and its catalogue. A message that is missing, or lacks
//! an argument, also fails any test that renders it. In a release build it reads as its key.

mod arg;
mod cast;
#[cfg(any(test, feature = "testing"))]
mod check;
#[cfg(any(test, feature = "testing"))]
mod complete;
mod examples;
mod labels;
mod language;
mod parts;
mod render;
mod reword;
mod source;
mod spellings;
pub mod starter;
mod tag;
mod template;
#[cfg(test)]
mod tests;
mod variables;

use rampart_shared::{Line, Part, Period, Role, Text};

use self::arg::Value;
pub use self::arg::{Arg, Select};
pub use self::cast::Cast;
#[cfg(any(test, feature = "testing"))]
pub use self::check::{check, check_help};
#[cfg(any(test, feature = "testing"))]
pub use self::complete::{gaps, vocabulary, words_in};
pub use self::examples::Examples;
pub use self::language::{CatalogueError, Language};
use self::render::Renderer;
pub use self::reword::{Rewording, check_line};
pub use self::spellings::is_among;
pub use self::tag::Tag;

/// The core's English catalogue.
pub const WORDS: &str = concat!(
    include_str!("../../../../assets/words/en/core.ftl"),
    include_str!("../../../../assets/words/en/phone.ftl")
);

/// What the keys of commands' help start with.
const ABOUT: &str = "about-";

/// What the server's platforms say of their own accord, in English.
pub const PLATFORM_WORDS: &str = concat!(
    include_str!("../../../../assets/words/en/platforms.ftl"),
    include_str!("../../../../assets/words/en/socket.ftl")
);

/// English as it ships, which is what the panel and the API are in.
pub fn english() -> &'static Language {
    Tag::ENGLISH.language()
}

/// Builds [`Words`] from a key and its arguments: `words!("duel-won", winner = turn.name(id), rounds)`.
#[macro_export]
macro_rules! words {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($key:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::words::Words::message(
            $key,
            Box::new([$((stringify!($name), $crate::words::Arg::from($crate::words!(@value $name $($value)?)))),*]),
        )
    };
}

/// Something to say, in no language yet. The default says nothing.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Words(Value);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Joint {
    Or,
    And,
    OrEach,
    AndEach,
    Commas,
    Entries,
    Sentences,
}

impl Words {
    /// Use `words!`, whose keys are checked.
    #[doc(hidden)]
    pub fn message(key: &'static str, args: Box<[(&'static str, Arg)]>) -> Words {
        Words(Value::Message(Text::const_new(key), args))
    }

    /// Help, whose keys come from the names of commands.
    pub(crate) fn about(name: &str) -> Words {
        Words(Value::Message(compact_str::format_compact!("{ABOUT}{name}"), Box::default()))
    }

    /// What reads the same in every language: a streamer's own text or line, a name, a command or an emoji.
    pub fn own(text: impl Into<Arg>) -> Words {
        Words(text.into().0)
    }

    /// A wait, rounded up: `45 s`, `12 min`, `2 h 5 min`.
    pub fn duration(ms: i64) -> Words {
        let seconds = ms.max(0).unsigned_abs().div_ceil(1000);
        let minutes = seconds.div_ceil(60);
        match (minutes / 60, minutes % 60) {
            _ if seconds <= 90 => words!("duration-seconds", seconds),
            (0, minutes) => words!("duration-minutes", minutes),
            (hours, 0) => words!("duration-hours", hours),
            (hours, minutes) => words!("duration-hours-and-minutes", hours, minutes),
        }
    }

    /// A whole number with its thousands marked: `1,840`, or `1.840` in German.
    pub fn grouped(number: impl Into<i128>) -> Words {
        Words::figure(&rampart_shared::text::grouped(number))
    }

    /// A number that is written out as in English, such as `1,200.50`.
    pub(crate) fn figure(written: &str) -> Words {
        Words(Value::Number(written.into()))
    }

    /// A keyword as a title: `Duelo` for `duel`.
    pub fn title(keyword: &str) -> Words {
        Words(Value::Title(keyword.into()))
    }

    /// `42 pts`
    pub fn points(points: i64) -> Words {
        words!("points-amount", points = points.unsigned_abs(), negative = points < 0)
    }

    /// `today`, `this week`
    pub fn period(period: Period) -> Words {
        words!("period", period = Select(period.name()))
    }

    pub fn role(role: Role) -> Words {
        words!("role", role = Select(role.name()))
    }

    /// `a, b or c`
    pub fn or(items: impl IntoIterator<Item = impl Into<Arg>>) -> Words {
        Words::list(Joint::Or, items)
    }

    /// `a, b and c`
    pub fn and(items: impl IntoIterator<Item = impl Into<Arg>>) -> Words {
        Words::list(Joint::And, items)
    }

    /// `a or b or c`, for items that are too long to be told apart by commas.
    pub fn or_each(items: impl IntoIterator<Item = impl Into<Arg>>) -> Words {
        Words::list(Joint::OrEach, items)
    }

    /// `a and b and c`, for items that are too long to be told apart by commas.
    pub fn and_each(items: impl IntoIterator<Item = impl Into<Arg>>) -> Words {
        Words::list(Joint::AndEach, items)
    }

    /// `a, b, c`
    pub fn commas(items: impl IntoIterator<Item = impl Into<Arg>>) -> Words {
        Words::list(Joint::Commas, items)
    }

    /// `a · b · c`, split by [`Part::Break`], where a long reply may be wrapped.
    pub fn entries(items: impl IntoIterator<Item = impl Into<Arg>>) -> Words {
        Words::list(Joint::Entries, items)
    }

    /// Whole sentences in a row.
    pub fn sentences(items: impl IntoIterator<Item = impl Into<Arg>>) -> Words {
        Words::list(Joint::Sentences, items)
    }

    fn list(joint: Joint, items: impl IntoIterator<Item = impl Into<Arg>>) -> Words {
        let mut items = items.into_iter().map(|item| item.into().0).filter(|item| !item.is_empty());
        match (items.next(), items.next()) {
            (Some(first), Some(second)) => {
                Words(Value::List(joint, [first, second].into_iter().chain(items).collect()))
            }
            (only, _) => Words(only.unwrap_or_default()),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn to_line(&self, language: &Language) -> Line {
        let mut line = render::Parts::new();
        self.write(language, &mut line);
        line.finish()
    }

    /// The words without their styles.
    pub fn to_text(&self, language: &Language) -> String {
        let mut text = String::new();
        self.push_text(language, &mut text);
        text
    }

    /// Adds the words to `text`, without their styles.
    pub fn push_text(&self, language: &Language, text: &mut String) {
        self.write(language, text);
    }

    fn write(&self, language: &Language, output: &mut impl render::Output) {
        let fault = Renderer::run(language, &self.0, output);
        debug_assert_eq!(fault, None);
    }
}

impl From<Part> for Words {
    fn from(part: Part) -> Words {
        Words::own(part)
    }
}
