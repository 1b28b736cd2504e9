//! What happened, in one flat shape for whoever cannot name a game's types: reactions, and other tools.

use std::collections::BTreeMap;

use rampart_shared::{PlayerId, Text};
use serde::{Deserialize, Serialize};

/// It holds players by their ids, since they may be hidden or erased before it is told.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Moment {
    /// The key of a happening or a milestone, such as `duel_won`.
    pub kind: Text,
    pub fields: BTreeMap<Text, Detail>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "MomentDetail")]
pub enum Detail {
    Player(PlayerId),
    /// A player whose name must not go on air yet.
    Stranger(PlayerId),
    Players(Vec<PlayerId>),
    /// Never a viewer's own words.
    Text(Text),
    Number(i64),
    Flag(bool),
}

impl Moment {
    pub fn new(kind: &str) -> Moment {
        Moment { kind: kind.into(), fields: BTreeMap::new() }
    }

    pub fn set(&mut self, field: &str, detail: Detail) {
        if !field.is_empty() {
            self.fields.insert(field.into(), detail);
        }
    }

    pub fn number(&self, field: &str) -> Option<i64> {
        if let Detail::Number(number) = self.fields.get(field)? { Some(*number) } else { None }
    }

    pub fn player(&self, field: &str) -> Option<PlayerId> {
        if let Detail::Player(id) | Detail::Stranger(id) = self.fields.get(field)? { Some(*id) } else { None }
    }
}

/// A kind of milestone that a game sends, as the streamer is offered it.
#[derive(Clone, Copy, Debug)]
pub struct MilestoneKind {
    pub key: &'static str,
    pub title: &'static str,
    /// What its subject and its amount are called in a line, or nothing where it has none.
    pub subject: &'static str,
    pub amount: &'static str,
}

impl MilestoneKind {
    pub const fn new(key: &'static str, title: &'static str) -> MilestoneKind {
        MilestoneKind { key, title, subject: "", amount: "" }
    }

    pub const fn subject(self, subject: &'static str) -> MilestoneKind {
        MilestoneKind { subject, ..self }
    }

    pub const fn amount(self, amount: &'static str) -> MilestoneKind {
        MilestoneKind { amount, ..self }
    }
}
