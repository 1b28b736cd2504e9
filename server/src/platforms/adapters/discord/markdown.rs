//! Text as Discord's markdown. Nothing but this file's own marks is left to be read as markup.

use rampart_core::settings::Settings;
use rampart_shared::Part;

use super::render::Mentions;
use super::slash;

/// A channel's id has at least this many digits, and a rank has fewer.
const SHORTEST_ID: usize = 17;

pub struct Markdown<'a> {
    pub settings: &'a Settings,
    pub mentions: &'a Mentions,
}

impl Markdown<'_> {
    /// Renders one line.
    pub fn line(&self, parts: &[Part]) -> String {
        let mut line: String = parts.iter().map(|part| self.part(part)).collect::<String>().trim().into();
        // These start a heading, a list or a quote.
        let after_digits = line.find(|c: char| !c.is_ascii_digit()).unwrap_or(0);
        if line.starts_with(['#', '-', '>']) || line[after_digits..].starts_with(". ") {
            line.insert(after_digits, '\\');
        }
        line
    }

    fn part(&self, part: &Part) -> String {
        match part {
            Part::Text(text) => link_channels(&escape(text, is_markup)),
            Part::Strong(text) => format!("**{}**", escape(text.trim(), is_markup)),
            Part::Command(typed) => {
                let typed = typed.strip_prefix(&self.settings.chat.prefix).unwrap_or(typed);
                format!("`{}`", slash::respell(self.settings, typed).replace('`', "'"))
            }
            Part::Name(player, name) => match self.mentions.get(player) {
                Some(user) => format!("<@{user}>"),
                // A name could also be an address or an invite.
                None => format!("**{}**", escape(name, |c| c.is_ascii_punctuation())),
            },
            Part::Break => part.as_str().into(),
        }
    }
}

fn is_markup(c: char) -> bool {
    matches!(c, '\\' | '*' | '_' | '~' | '`' | '|' | '[' | ']' | '<' | '@')
}

fn escape(text: &str, is_special: fn(char) -> bool) -> String {
    let escaped = |c: char| is_special(c).then_some('\\').into_iter().chain([if c.is_control() { ' ' } else { c }]);
    text.chars().flat_map(escaped).collect()
}

/// Channels that are listed by id show by name.
fn link_channels(text: &str) -> String {
    let mut pieces = text.split('#');
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |text, piece| {
        let (id, rest) = piece.split_at(piece.find(|c: char| !c.is_ascii_digit()).unwrap_or(piece.len()));
        if id.len() >= SHORTEST_ID { format!("{text}<#{id}>{rest}") } else { format!("{text}#{piece}") }
    })
}

#[cfg(test)]
mod tests {
    use rampart_shared::PlayerId;

    use super::*;

    #[test]
    fn a_name_stays_text() {
        let line = |parts: &[Part]| Markdown { settings: &Settings::default(), mentions: &Mentions::new() }.line(parts);
        let name = Part::Name(PlayerId(1), "@everyone\n[a](http://b.c)".into());
        assert_eq!(line(&["# ".into(), name]), r"\# **\@everyone \[a\]\(http\:\/\/b\.c\)**");
        assert_eq!(line(&["1. <@7> *in* #1300000000000000005.".into()]), r"1\. \<\@7> \*in\* <#1300000000000000005>.");
        assert_eq!(line(&[Part::Command("!doom NAME".into())]), "`/doom fate NAME`");
    }
}
