//! The chat message that a tip came in, which may be a command: `!class ranger Cheer25`.

use compact_str::format_compact;
use rampart_core::event::{BITS, Event, EventKind, TipKind};
use rust_decimal::Decimal;

/// Fewer letters before a number make a tile or a short name, and no cheermote.
const SHORTEST_CHEERMOTE: usize = 3;

/// It goes ahead of its tip, so that a class chosen in it is the one that strikes.
pub(super) fn with_tip(event: &Event) -> Option<Event> {
    let EventKind::Tip(tip) = &event.kind else { return None };
    // Only a line of chat reports a role. The text of a reward comes again as a line of its own.
    let is_from_chat = event.user.role.is_some() && !event.user.unverified && tip.kind == TipKind::Tip;
    if !is_from_chat || tip.anonymous || tip.before_connection {
        return None;
    }
    let text = if tip.currency == BITS { without_cheermotes(&tip.note, tip.amount) } else { tip.note.to_string() };
    let id = format_compact!("{}/said", event.id);
    (!text.is_empty()).then(|| Event { id, kind: EventKind::Chat(text.as_str().into()), ..event.clone() })
}

/// A channel names its own cheermotes, so they are known by adding up to the bits. `mira100` may be a player.
fn without_cheermotes(text: &str, mut bits: Decimal) -> String {
    let mut words: Vec<_> = text.split_whitespace().collect();
    for says_cheer in [true, false] {
        for word in words.iter_mut().rev().filter(|word| word.to_lowercase().contains("cheer") == says_cheer) {
            let name = word.trim_end_matches(|c: char| c.is_ascii_digit());
            let is_name = name.len() >= SHORTEST_CHEERMOTE && name.chars().all(|c| c.is_ascii_alphanumeric());
            if let Some(amount) = word[name.len()..].parse::<Decimal>().ok().filter(|it| is_name && *it <= bits) {
                (bits, *word) = (bits - amount, "");
            }
        }
    }
    words.retain(|word| !word.is_empty());
    words.join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_cheermotes_go() {
        for (text, bits, left) in [
            ("!class ranger Cheer25", 25, "!class ranger"),
            ("Cheer100 !doom mira100", 100, "!doom mira100"),
            ("4Head10 !pick b3 Kappa15", 25, "!pick b3"),
            ("!doom mira5 Kappa5", 5, "!doom mira5"),
        ] {
            assert_eq!(without_cheermotes(text, bits.into()), left);
        }
    }
}
