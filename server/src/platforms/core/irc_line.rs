//! A line of IRC with its IRCv3 tags, as Twitch and IRC networks send it.

use std::borrow::Cow;

#[derive(Debug, PartialEq)]
pub struct IrcLine<'a> {
    tags: &'a str,
    /// `nick!user@host`, a server's name, or empty.
    pub prefix: &'a str,
    pub command: &'a str,
    pub params: Vec<&'a str>,
}

impl<'a> IrcLine<'a> {
    pub fn parse(line: &'a str) -> Option<IrcLine<'a>> {
        let word_after = |mark: char, text: &'a str| match text.strip_prefix(mark) {
            Some(marked) => marked.split_once(' ').map(|(word, rest)| (word, rest.trim_start_matches(' '))),
            None => Some(("", text)),
        };
        let (tags, rest) = word_after('@', line.trim_end_matches(['\r', '\n']))?;
        let (prefix, rest) = word_after(':', rest)?;
        let (middle, last) = rest.split_once(" :").map_or((rest, None), |(middle, last)| (middle, Some(last)));
        let mut words = middle.split(' ').filter(|word| !word.is_empty());
        Some(IrcLine { tags, prefix, command: words.next()?, params: words.chain(last).collect() })
    }

    /// Returns empty text when there is no such parameter.
    pub fn param(&self, place: usize) -> &'a str {
        self.params.get(place).copied().unwrap_or_default()
    }

    pub fn nick(&self) -> &'a str {
        self.prefix.split(['!', '@']).next().unwrap_or_default()
    }

    /// A tag's value, unescaped. An empty value is the same as none.
    pub fn tag(&self, name: &str) -> Option<Cow<'a, str>> {
        let value = self.tags.split(';').find_map(|tag| tag.strip_prefix(name)?.strip_prefix('='));
        value.filter(|value| !value.is_empty()).map(unescape)
    }

    /// Each tag with its value, as it was sent.
    pub fn tags(&self) -> impl Iterator<Item = (&'a str, &'a str)> {
        self.tags.split(';').filter_map(|tag| tag.split_once('='))
    }

    /// The text of a message, without the wrapping of `/me`. `None` for any other CTCP request.
    pub fn text(&self) -> Option<&'a str> {
        match self.param(1).strip_prefix('\u{1}') {
            Some(request) => Some(request.strip_prefix("ACTION ")?.trim_end_matches('\u{1}')),
            None => Some(self.param(1)),
        }
    }
}

fn unescape(value: &str) -> Cow<'_, str> {
    if !value.contains('\\') {
        return value.into();
    }
    let mut letters = value.chars();
    let next = || match letters.next()? {
        '\\' => letters.next().map(|escaped| match escaped {
            ':' => ';',
            's' => ' ',
            'r' => '\r',
            'n' => '\n',
            other => other,
        }),
        plain => Some(plain),
    };
    std::iter::from_fn(next).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_taken_apart() {
        let line =
            IrcLine::parse("@source-id=9;id=a\\sb\\:\\\\\\;color= :mo!m@h PRIVMSG #demo :hi :) there\r\n").unwrap();
        assert_eq!((line.nick(), line.command, &line.params[..]), ("mo", "PRIVMSG", &["#demo", "hi :) there"][..]));
        assert_eq!((line.tag("id").as_deref(), line.tag("color"), line.tag("source")), (Some("a b;\\"), None, None));
    }

    #[test]
    fn an_action_is_its_text_and_other_requests_are_nothing() {
        let text = |line| IrcLine::parse(line).unwrap().text();
        assert_eq!(text("PRIVMSG #demo :\u{1}ACTION waves\u{1}"), Some("waves"));
        assert_eq!(text("PRIVMSG #demo :\u{1}VERSION\u{1}"), None);
    }

    #[test]
    fn scraps_are_no_line() {
        for scrap in ["", "@", "@a=b", ":prefix", "@a=b :prefix ", "  "] {
            assert_eq!(IrcLine::parse(scrap), None, "{scrap:?}");
        }
    }
}
