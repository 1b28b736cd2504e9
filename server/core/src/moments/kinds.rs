//! Everything that can happen, worked out from the games' milestones and the schemas of their happenings.

use std::sync::LazyLock;

use foldhash::HashMap;
use rampart_shared::Text;
use schemars::SchemaGenerator;
use serde_json::Value;

use crate::games::{AnyGame, MilestoneKind, list};
use crate::parts::Slot;
use crate::text::capitalised;

pub const PAYMENT: &str = "payment";
pub(super) const FOLLOW: &str = "follow";
pub(super) const SHOW_STARTED: &str = "show_started";
pub(super) const SHOW_ENDED: &str = "show_ended";

const OF_PLAYERS: [MilestoneKind; 3] = [
    MilestoneKind::new(PAYMENT, "A payment is played").subject("paid").amount("tokens"),
    MilestoneKind::new("raid", "A raid arrives").amount("viewers"),
    MilestoneKind::new(FOLLOW, "Someone follows"),
];
const OF_SHOWS: [(&str, &str); 2] = [(SHOW_STARTED, "The show starts"), (SHOW_ENDED, "The show ends")];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holds {
    Player,
    Players,
    Text,
    Number,
    Tokens,
    Flag,
}

#[derive(Clone, Default)]
pub struct Kind {
    pub key: Text,
    pub title: Text,
    /// The core's own have none.
    pub game: Option<&'static dyn AnyGame>,
    /// Whether it is a milestone or the core's own, as opposed to one of a game's many happenings.
    pub is_highlight: bool,
    pub fields: Vec<(Text, Holds)>,
    /// The fields that say who did it, to what, and how much. Each is empty where there is none.
    pub player: Text,
    pub subject: Text,
    pub amount: Text,
}

impl Kind {
    pub fn all() -> &'static [Kind] {
        static ALL: LazyLock<Vec<Kind>> = LazyLock::new(|| {
            let of_players = OF_PLAYERS.iter().map(|milestone| Kind::default().into_milestone(milestone));
            let of_shows = OF_SHOWS.map(|(key, title)| Kind {
                key: key.into(),
                title: title.into(),
                is_highlight: true,
                ..Kind::default()
            });
            of_players.chain(of_shows).chain(list::all().flat_map(of_game)).collect()
        });
        &ALL
    }

    pub fn named(key: &str) -> Option<&'static Kind> {
        static BY_KEY: LazyLock<HashMap<&str, &Kind>> =
            LazyLock::new(|| Kind::all().iter().map(|kind| (kind.key.as_str(), kind)).collect());
        BY_KEY.get(key).copied()
    }

    /// The field that a name stands for. `player`, `subject` and `amount` mean the same in every kind that has them.
    pub fn field(&self, name: &str) -> Option<&str> {
        let own = |name: &str| self.fields.iter().map(|(field, _)| field.as_str()).find(|field| *field == name);
        own(name).or_else(|| match name {
            "player" => own(&self.player),
            "subject" => own(&self.subject),
            "amount" => own(&self.amount),
            _ => None,
        })
    }

    /// A milestone keeps the fields of the happening that has its key.
    fn into_milestone(mut self, &MilestoneKind { key, title, subject, amount }: &MilestoneKind) -> Kind {
        for (name, holds) in [(amount, Holds::Number), (subject, Holds::Text), ("player", Holds::Player)] {
            if !name.is_empty() && self.fields.iter().all(|(field, _)| *field != name) {
                self.fields.insert(0, (name.into(), holds));
            }
        }
        let (player, subject, amount) = ("player".into(), subject.into(), amount.into());
        Kind { key: key.into(), title: title.into(), is_highlight: true, player, subject, amount, ..self }
    }
}

fn of_game(game: &'static dyn AnyGame) -> Vec<Kind> {
    let mut generator = SchemaGenerator::default();
    let root = game.schema(Slot::Happening, &mut generator).to_value();
    let schemas = Schemas(generator.take_definitions(false).into());
    let mut happenings = schemas.variants(game, &root);
    let mut kinds = Vec::new();
    for milestone in game.milestones() {
        let namesake = happenings.iter().position(|kind| kind.key == milestone.key);
        let kind = namesake.map(|place| happenings.remove(place)).unwrap_or_default();
        kinds.push(Kind { game: Some(game), ..kind.into_milestone(milestone) });
    }
    kinds.extend(happenings);
    kinds
}

/// The definitions that references lead to.
struct Schemas(Value);

impl Schemas {
    fn variants(&self, game: &'static dyn AnyGame, schema: &Value) -> Vec<Kind> {
        let schema = self.resolved(schema);
        let bare = items(&schema["enum"]).chain(schema.get("const")).filter_map(Value::as_str);
        let with_fields = schema["properties"].as_object().into_iter().flatten();
        let own = bare.map(|key| (key, &Value::Null)).chain(with_fields.map(|(key, body)| (key.as_str(), body)));
        let inner = items(&schema["oneOf"]).flat_map(|variant| self.variants(game, variant));
        own.map(|(key, body)| self.happening(game, key, self.resolved(body))).chain(inner).collect()
    }

    fn happening(&self, game: &'static dyn AnyGame, key: &str, body: &Value) -> Kind {
        let declared = body["properties"].as_object().into_iter().flatten();
        let mut fields: Vec<(Text, Holds)> =
            declared.filter_map(|(name, schema)| Some((name.as_str().into(), self.holds(schema)?))).collect();
        // Only this list keeps the order of the source.
        let place = |name: &Text| items(&body["required"]).position(|it| *it == name.as_str()).unwrap_or(usize::MAX);
        fields.sort_by_key(|(name, _)| place(name));
        let named = |names: &[&str]| names.iter().find_map(|name| fields.iter().find(|(field, _)| *field == *name));
        let first = |wanted| fields.iter().find(|(_, holds)| *holds == wanted);
        let name = |field: Option<&(Text, Holds)>| field.map(|(name, _)| name.clone()).unwrap_or_default();
        Kind {
            key: key.into(),
            title: capitalised(&key.replace('_', " ")),
            game: Some(game),
            is_highlight: false,
            player: name(named(&["player"]).or(first(Holds::Player))),
            subject: name(named(&["goal", "item"]).or(first(Holds::Text))),
            amount: name(named(&["amount", "damage", "coins", "tokens"])),
            fields,
        }
    }

    /// `None` for what does not fit in a line, such as a list of blows.
    fn holds(&self, schema: &Value) -> Option<Holds> {
        let resolved = self.resolved(schema);
        let is = |name: &str| resolved["type"] == name || items(&resolved["type"]).any(|it| it == name);
        match type_name(schema) {
            Some("PlayerId") => Some(Holds::Player),
            Some("Tokens") => Some(Holds::Tokens),
            _ if is("string") => Some(Holds::Text),
            _ if is("integer") => Some(Holds::Number),
            _ if is("boolean") => Some(Holds::Flag),
            _ if is("array") => (type_name(&resolved["items"]) == Some("PlayerId")).then_some(Holds::Players),
            _ if items(&resolved["oneOf"]).any(|it| type_name(&it["properties"]["player"]) == Some("PlayerId")) => {
                Some(Holds::Player)
            }
            _ => items(&resolved["anyOf"]).chain(items(&resolved["oneOf"])).find_map(|one| self.holds(one)),
        }
    }

    fn resolved<'a>(&'a self, schema: &'a Value) -> &'a Value {
        type_name(schema).map_or(schema, |name| &self.0[name])
    }
}

fn type_name(schema: &Value) -> Option<&str> {
    schema["$ref"].as_str()?.strip_prefix("#/$defs/")
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}
