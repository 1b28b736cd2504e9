//! A streamer's line with a moment's fields in it. Each field becomes a part of its own, so none is read again.

use rampart_core::moments::{Detail, Kind, Moment};
use rampart_core::reader::concealed;
use rampart_core::words::Words;
use rampart_core::{State, words};
use rampart_shared::{Line, Part, PlayerId};

/// The text before each `{name}`, with that name. Any other brace is text.
fn pieces(template: &str) -> impl Iterator<Item = (&str, Option<&str>)> {
    let is_name = |name: &str| !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || c == '_');
    template.split_inclusive('}').map(move |piece| {
        let split = piece.strip_suffix('}').and_then(|open| open.rsplit_once('{')).filter(|(_, name)| is_name(name));
        split.map_or((piece, None), |(text, name)| (text, Some(name)))
    })
}

pub fn placeholders(template: &str) -> impl Iterator<Item = &str> {
    pieces(template).filter_map(|(_, name)| name)
}

pub fn fill(state: &State, template: &str, moment: &Moment) -> Line {
    let kind = Kind::named(&moment.kind);
    let mut parts = Vec::new();
    for (text, name) in pieces(template) {
        parts.extend((!text.is_empty()).then(|| Part::from(text)));
        if let Some(field) = name.and_then(|name| kind?.field(name)) {
            parts.extend(state.line(&told(state, field, moment.fields.get(field))).0);
        }
    }
    Line(parts)
}

fn told(state: &State, field: &str, detail: Option<&Detail>) -> Words {
    let name = |player: &PlayerId| state.name(state.players.current(*player));
    match detail {
        Some(Detail::Player(player)) => name(player).into(),
        Some(Detail::Players(players)) => Words::and(players.iter().map(name)),
        Some(Detail::Stranger(_)) => Words::own(concealed(state.language())),
        Some(Detail::Text(text)) => Part::strong(text.clone()).into(),
        Some(Detail::Number(number)) => Words::grouped(*number),
        Some(Detail::Flag(flag)) => words!("reactions-flag", flag = *flag),
        None if field == "target" => words!("reactions-everyone"),
        None => Words::default(),
    }
}
