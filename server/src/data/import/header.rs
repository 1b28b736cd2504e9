//! The row above a table, and what its words say about the columns.

use compact_str::format_compact;
use rampart_core::text::fold_word;
use rampart_shared::Text;

use super::cells::{Line, MOST_TITLE_ROWS};
use super::number;

/// Headers are compared without case, spaces or punctuation. These are in order of preference.
const NAMES: [&str; 12] = [
    "username",
    "login",
    "userlogin",
    "name",
    "user",
    "viewer",
    "nick",
    "nickname",
    "displayname",
    "player",
    "viewername",
    "playername",
];
const POINTS: [&str; 6] = ["point", "pts", "balance", "score", "currency", "coins"];
/// How the headers of other numbers end.
const NOT_POINTS: [&str; 9] = ["userid", "name", "rank", "seconds", "minutes", "hours", "title", "seen", "time"];
/// What programs write in place of a number.
const NO_NUMBER: [&str; 7] = ["na", "nan", "inf", "infinity", "null", "none", "undefined"];
const PLATFORMS: [&str; 8] = ["twitch", "youtube", "trovo", "kick", "glimesh", "mixer", "facebook", "mixitup"];

/// The headers that each bot is known by.
const LAYOUTS: [(&str, &[&str]); 4] = [
    (MIX_IT_UP, &["mixitupid"]),
    ("PhantomBot", &["username", "seconds", "points"]),
    ("Streamlabs Chatbot", &["name", "rank", "hours"]),
    (FIREBOT, &["id", "username"]),
];
pub const MIX_IT_UP: &str = "Mix It Up";
pub const FIREBOT: &str = "Firebot";

/// The folded words of a header. A table without one has none.
#[derive(Default)]
pub struct Header(Vec<Text>);

/// The place of a header that is known by its words. A title may have a cell that reads like one, so a row that also
/// names the points is preferred. `nick,500` is a viewer.
pub fn known(lines: &[Line], source: &str) -> Option<usize> {
    let headers = lines.iter().enumerate().take(MOST_TITLE_ROWS).filter_map(|(place, line)| {
        let header = Header::of(line);
        let has_points = (0..line.width).any(|column| header.says_points(column));
        let is_header = line.filled().count() > 1 && (has_points || !is_data(line));
        header.names(source).filter(|_| is_header).map(|_| (!has_points, place))
    });
    headers.min().map(|(_, place)| place)
}

/// The place of a header in any words: the first full row of words above the numbers. A viewer whose points cannot be
/// read must not pass for it, or they would go unreported.
pub fn unknown(lines: &[Line]) -> Option<usize> {
    let first = lines.iter().take(MOST_TITLE_ROWS).position(is_data)?;
    let is_value = |cell: &str| {
        cell.starts_with('#') && cell.len() > 1
            || cell.starts_with(|first: char| first.is_ascii_digit())
            || cell.split(' ').skip(1).any(|word| word.len() > 2 && number::looks_like_one(word))
            || NO_NUMBER.contains(&fold_word(cell).as_str())
    };
    let is_words = |line: &Line| line.filled().count() > 1 && !line.filled().skip(1).any(|(_, cell)| is_value(cell));
    let candidates = lines[..first].iter().enumerate().filter(|(_, line)| is_words(line));
    let lacking = |line: &Line| lines[first].filled().count().saturating_sub(line.filled().count());
    candidates.map(|(place, line)| (lacking(line), place)).min().map(|(_, place)| place)
}

pub fn is_data(line: &Line) -> bool {
    line.filled().count() > 1 && line.filled().any(|(_, cell)| number::looks_like_one(cell))
}

impl Header {
    pub fn of(line: &Line) -> Header {
        Header((0..line.width).map(|column| fold_word(line.cell(column))).collect())
    }

    fn word(&self, column: usize) -> &str {
        self.0.get(column).map_or("", Text::as_str)
    }

    pub fn column(&self, word: &str) -> Option<usize> {
        self.0.iter().position(|found| found == word)
    }

    pub fn names(&self, source: &str) -> Option<usize> {
        let own = ["username", "login", "name", "user"].map(|word| format_compact!("{}{word}", fold_word(source)));
        own.iter().map(Text::as_str).chain(NAMES).find_map(|known| self.column(known))
    }

    pub fn says_points(&self, column: usize) -> bool {
        POINTS.iter().any(|word| self.word(column).contains(word))
    }

    pub fn says_other_than_points(&self, column: usize) -> bool {
        let word = self.word(column);
        let is_id = word.strip_suffix("id").is_some_and(|whose| whose.is_empty() || PLATFORMS.contains(&whose));
        // Mix It Up lists its statistics beside its currencies.
        let is_statistic = self.layout() == MIX_IT_UP && (word.starts_with("total") || word.starts_with("offline"));
        is_id || is_statistic || NOT_POINTS.iter().any(|end| word.ends_with(end))
    }

    pub fn layout(&self) -> &'static str {
        let known = LAYOUTS.iter().find(|(_, words)| words.iter().all(|word| self.column(word).is_some()));
        known.map_or("spreadsheet", |(bot, _)| bot)
    }
}
