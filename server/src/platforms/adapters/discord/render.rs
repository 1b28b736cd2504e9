//! From a reply to the body of a message, within Discord's limits.

use std::collections::BTreeMap;

use rampart_core::outcome::Reply;
use rampart_core::settings::Settings;
use rampart_shared::{Part, PlayerId};
use serde_json::{Value, json};

use super::components;
use super::markdown::Markdown;
use super::wire::Snowflake;

const LONGEST_CONTENT: usize = 2000;
const LONGEST_DESCRIPTION: usize = 4096;
const MOST_CARDS: usize = 10;
const LONGEST_CARD_TITLE: usize = 100;
const LONGEST_OF_ALL_CARDS: usize = 5000;
const CARD_COLOUR: u32 = 0xE8B84A;

/// The players who are named as Discord users, and pinged. Everyone else is named in plain words.
pub type Mentions = BTreeMap<PlayerId, Snowflake>;

pub fn render(reply: &Reply, settings: &Settings, mentions: &Mentions) -> Value {
    let language = settings.language();
    let (line, small) = (reply.line.to_line(language), reply.small.to_line(language));
    let markdown = Markdown { settings, mentions };
    let entries: Vec<_> = line.0.split(|part| *part == Part::Break).collect();
    let is_board = !reply.avatars.is_empty();
    let (heading, ranked) =
        entries.split_at(entries.iter().position(|it| is_board && named(it).is_some()).unwrap_or(entries.len()));
    // A message that updates stays short, and so does a list of commands.
    let is_inline = reply.topic.is_some() || matches!(entries.last(), Some([Part::Command(_)]));
    let mut content = lines(&markdown, heading).join(if is_inline { Part::Break.as_str() } else { "\n" });
    if !small.is_empty() {
        content += &format!("\n-# {}", Markdown { settings, mentions: &Mentions::new() }.line(&small.0));
    }
    let mut embeds = cards(&markdown, reply, ranked);
    if embeds.is_empty() && length(&content) > LONGEST_CONTENT {
        embeds.push(json!({"description": clip(&std::mem::take(&mut content), LONGEST_DESCRIPTION)}));
    }
    json!({
        "content": clip(&content, LONGEST_CONTENT),
        "embeds": embeds,
        "components": components::rows(&reply.buttons, language),
        "allowed_mentions": {"parse": [], "users": mentions.values().collect::<Vec<_>>()},
    })
}

fn lines(markdown: &Markdown, entries: &[&[Part]]) -> Vec<String> {
    entries.iter().map(|entry| markdown.line(entry)).collect()
}

fn named(entry: &[Part]) -> Option<PlayerId> {
    entry.iter().find_map(Part::player)
}

/// A card with a small picture for each entry that names a player, holding the entries that follow it.
fn cards(markdown: &Markdown, reply: &Reply, entries: &[&[Part]]) -> Vec<Value> {
    let groups: Vec<_> = entries.chunk_by(|_, next| named(next).is_none()).take(MOST_CARDS).collect();
    let card = |group: &&[&[Part]]| {
        // Markdown is not read here.
        let title: String = group[0].iter().map(Part::as_str).collect();
        let mut card = json!({"color": CARD_COLOUR, "author": {"name": clip(&title, LONGEST_CARD_TITLE)}});
        if let Some((_, url)) = reply.avatars.iter().find(|(player, _)| Some(*player) == named(group[0])) {
            card["author"]["icon_url"] = json!(url);
        }
        if group.len() > 1 {
            let longest = (LONGEST_OF_ALL_CARDS / groups.len()).min(LONGEST_DESCRIPTION);
            card["description"] = clip(&lines(markdown, &group[1..]).join("\n"), longest).into();
        }
        card
    };
    groups.iter().map(card).collect()
}

/// Measures text by the larger of the two ways to count it.
pub fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

pub fn clip(text: &str, longest: usize) -> String {
    if length(text) <= longest {
        return text.into();
    }
    let mut used = 0;
    let fits = |c: &char| {
        used += c.len_utf16();
        used < longest
    };
    text.chars().take_while(fits).chain(['…']).collect()
}

#[cfg(test)]
mod tests {
    use rampart_core::words::Words;

    use super::*;

    #[test]
    fn a_reply_too_long_for_a_message_goes_into_an_embed() {
        let body = |count| render(&Words::own("🥧".repeat(count)).into(), &Settings::default(), &Mentions::new());
        assert_eq!(body(1000)["content"], "🥧".repeat(1000));
        assert_eq!(body(1001)["embeds"][0]["description"], "🥧".repeat(1001));
        assert_eq!(body(5000)["embeds"][0]["description"], "🥧".repeat(2047) + "…");
    }
}
