//! From a reply to lines of plain chat.

use rampart_core::outcome::Reply;
use rampart_core::text::clean;
use rampart_core::words::Language;
use rampart_shared::Part;

use super::Length;

/// This goes before anything that another bot, or the platform, could take for a command.
const LEAD: &str = "» ";

/// The reply within `longest` a line, split between entries where it can be, then between words.
pub(super) fn render(reply: &Reply, language: &Language, longest: Length) -> Vec<String> {
    let mut parts = reply.line.to_line(language).0;
    if !reply.small.is_empty() {
        parts.push(Part::Break);
        parts.extend(reply.small.to_line(language).0);
    }
    let mut lines: Vec<String> = Vec::new();
    for entry in parts.split(|part| *part == Part::Break) {
        let text: String = entry.iter().map(Part::as_str).collect();
        let text = clean(&text);
        if text.is_empty() || lines.last_mut().is_some_and(|line| append(line, Part::Break.as_str(), &text, longest)) {
            continue;
        }
        let is_ours =
            matches!(entry.iter().find(|part| !part.as_str().trim().is_empty()), Some(Part::Text(_) | Part::Strong(_)));
        lines.push(if is_ours && text.starts_with(char::is_alphanumeric) { String::new() } else { LEAD.into() });
        wrap(&text, longest, &mut lines);
    }
    lines
}

/// Adds `text` to the last line, and goes on to new ones.
fn wrap(text: &str, longest: Length, lines: &mut Vec<String>) {
    let mut add = |gap: &str, piece: &str| {
        if lines.last_mut().is_some_and(|line| append(line, gap, piece, longest)) {
            return true;
        }
        let fresh = format!("{LEAD}{piece}");
        longest.allows(&fresh).then(|| lines.push(fresh)).is_some()
    };
    for (place, word) in text.split(' ').enumerate() {
        let mut gap = if place == 0 { "" } else { " " };
        if !add(gap, word) {
            for letter in word.chars() {
                add(std::mem::take(&mut gap), letter.encode_utf8(&mut [0; 4]));
            }
        }
    }
}

/// Whether there was room.
pub(super) fn append(line: &mut String, gap: &str, text: &str, longest: Length) -> bool {
    let before = line.len();
    line.extend([gap, text]);
    let fits = longest.allows(line);
    if !fits {
        line.truncate(before);
    }
    fits
}

#[cfg(test)]
mod tests {
    use rampart_core::words::{Words, english};
    use rampart_shared::{Line, PlayerId};

    use super::*;

    fn name(name: &str) -> Part {
        Part::Name(PlayerId(1), name.into())
    }

    fn lines(parts: &[Part], longest: Length) -> Vec<String> {
        render(&Words::own(Line(parts.into())).into(), english(), longest)
    }

    #[test]
    fn a_top_ten_of_long_names_is_split_between_entries() {
        let entry = |rank| Line(vec![format!("{rank}. ").into(), name(&"n".repeat(25)), " 1,234,567 points".into()]);
        let board = Words::entries((1..=10).map(entry)).to_line(english());
        let lines = lines(&board.0, Length::Chars(200));
        assert_eq!((lines.len(), lines.join(" · ")), (3, board.to_string()));
        assert!(lines.iter().all(|line| line.chars().count() <= 200 && line.ends_with("points")));
    }

    #[test]
    fn neither_a_name_nor_a_command_starts_a_line() {
        let first = |parts: &[Part]| lines(parts, Length::Chars(500)).remove(0);
        assert_eq!(first(&[name("!ban Mira"), " wins".into()]), "» !ban Mira wins");
        assert_eq!(first(&["".into(), name("Mira"), " wins".into()]), "» Mira wins");
        assert_eq!(first(&[Part::Command("!class".into()), " picks".into()]), "» !class picks");
        assert_eq!(first(&["Ranger ".into(), name("Mi\r\nQUIT\u{1}\0ra")]), "Ranger Mi QUIT ra");
    }

    #[test]
    fn a_long_entry_is_cut_between_words_and_then_between_letters() {
        let lines = lines(&["Go ".into(), name("/ban さくらさくらさくら")], Length::Bytes(16));
        assert_eq!(lines, ["Go /ban さく", "» らさくら", "» さくら"]);
    }

    #[test]
    fn small_print_follows_the_line() {
        let reply = Reply::from(Words::own("A hit")).with_small(Words::points(5));
        assert_eq!(render(&reply, english(), Length::Chars(500)), ["A hit · 5 pts"]);
    }
}
