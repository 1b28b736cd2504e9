//! Events on their way out. They hold no names: each is looked up just before it is sent, since its player may have
//! been hidden or erased while it waited.

use std::sync::Arc;

use rampart_core::State;
use rampart_core::moments::{self, Detail, Kind, Moment};
use rampart_core::outcome::Milestone;
use rampart_core::reader::{Reader, concealed};
use rampart_shared::{PlayerId, Seq, Text, UtcTime};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use tokio::sync::broadcast::Receiver;

use crate::platforms::core::Context;
use crate::room::{Played, utc_now};

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Notice {
    /// The same on every try, and on both routes.
    pub id: Text,
    seq: Seq,
    pub at: UtcTime,
    pub kind: Text,
    player: Name,
    subject: Name,
    amount: u64,
    /// The happening that it tells of. Most milestones have none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    happening: Option<Moment>,
    /// Whether it is a happening and no milestone, which leaves its player, subject and amount to its fields.
    #[serde(default)]
    pub is_minor: bool,
    /// Whether it came from a connection that does not share.
    #[serde(default)]
    is_private: bool,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Name {
    /// A goal or an item.
    Thing(String),
    Player(PlayerId),
    /// A player from a connection that does not share.
    Unshared,
}

impl Name {
    fn of(name: &str, player: Option<PlayerId>, is_shared: bool) -> Name {
        player.map_or_else(
            || Name::Thing(name.into()),
            |player| if is_shared { Name::Player(player) } else { Name::Unshared },
        )
    }

    fn told(&self, state: &State, reader: &Reader) -> Text {
        match *self {
            Name::Thing(ref name) => name.into(),
            Name::Player(player) if state.players.get(player).is_some() && reader.may_know(state, player) => {
                state.shown_name(state.players.current(player))
            }
            _ => concealed(state.language()),
        }
    }
}

impl Notice {
    fn body(self, state: &State, reader: &Reader) -> Value {
        let Notice { id, seq, at, kind, player, subject, amount, happening, is_minor, is_private } = self;
        let [player, subject] = [player, subject].map(|name| name.told(state, reader));
        let mut body = json!({"id": id, "seq": seq, "at": at, "kind": kind, "player": player, "subject": subject, "amount": amount});
        let Some(moment) = happening.map(|moment| moments::with_names(state, moment)) else { return body };
        let name = |player| Name::of("", Some(player), !is_private).told(state, reader);
        let told = moment.fields.into_iter().map(|(field, detail)| {
            let value = match detail {
                Detail::Player(player) | Detail::Stranger(player) => json!(name(player)),
                Detail::Players(players) => players.into_iter().map(|player| json!(name(player))).collect(),
                Detail::Text(text) => json!(text),
                Detail::Number(number) => json!(number),
                Detail::Flag(flag) => json!(flag),
            };
            (field.to_string(), value)
        });
        let fields: Map<_, _> = told.collect();
        if let Some(kind) = Kind::named(&kind).filter(|_| is_minor) {
            for (usual, own) in [("player", &kind.player), ("subject", &kind.subject), ("amount", &kind.amount)] {
                // A goal that has since been removed is still a number, and a subject is always text.
                let fitting = fields.get(own.as_str()).filter(|value| value.is_string() == body[usual].is_string());
                fitting.into_iter().for_each(|value| body[usual] = value.clone());
            }
        }
        body["fields"] = fields.into();
        body
    }
}

/// The JSON of each, or `None` while the room cannot be asked for the names.
pub(super) async fn bodies(context: &Context, notices: Vec<Notice>) -> Option<Vec<String>> {
    let reader = Reader::Outsider { unshared: context.sharing.private_sources() };
    let reading = context
        .room
        .read(move |engine| notices.into_iter().map(|notice| notice.body(engine.state(), &reader)).collect::<Vec<_>>());
    Some(reading.await.ok()?.iter().map(Value::to_string).collect())
}

pub(super) struct Notices {
    context: Context,
    commits: Receiver<Arc<[Arc<Played>]>>,
    every_happening: bool,
}

impl Notices {
    pub fn new(context: &Context, every_happening: bool) -> Notices {
        Notices { context: context.clone(), commits: context.room.commits(), every_happening }
    }

    /// Waits for the notices of the next commit that has any. It is safe to use in `select!`.
    pub async fn next(&mut self) -> Vec<Notice> {
        loop {
            let commit = self.commits.recv().await.unwrap_or_default();
            let notices: Vec<_> = commit.iter().flat_map(|played| self.of(played)).collect();
            if !notices.is_empty() {
                return notices;
            }
        }
    }

    /// The milestones come first. A happening that is also a milestone is sent once.
    fn of(&self, Played { event, outcome }: &Played) -> Vec<Notice> {
        let (seq, origin) = (outcome.seq, event.as_ref().map(|event| &event.origin).or_else(|| outcome.timers_place()));
        if origin.is_some_and(|origin| !origin.on_air) || (outcome.milestones.is_empty() && !self.every_happening) {
            return Vec::new();
        }
        let is_shared = origin.is_none_or(|origin| self.context.sharing.shares_plays(&origin.connection));
        let blank = |place: usize, kind: &str| Notice {
            id: format!("{seq}-{place}").into(),
            seq,
            at: utc_now(),
            kind: kind.into(),
            player: Name::Thing(String::new()),
            subject: Name::Thing(String::new()),
            amount: 0,
            happening: None,
            is_minor: true,
            is_private: !is_shared,
        };
        let mut happenings: Vec<_> = outcome.entry.iter().flat_map(moments::stored_in).collect();
        let mut notices = Vec::new();
        for Milestone { kind, player, subject, amount, named } in &outcome.milestones {
            let namesake = happenings.iter().position(|moment| moment.kind == *kind);
            notices.push(Notice {
                player: Name::of(player, named[0], is_shared),
                subject: Name::of(subject, named[1], is_shared),
                amount: *amount,
                happening: namesake.map(|place| happenings.remove(place)),
                is_minor: false,
                ..blank(notices.len(), kind)
            });
        }
        for moment in happenings.into_iter().filter(|_| self.every_happening) {
            let notice = blank(notices.len(), &moment.kind);
            notices.push(Notice { happening: Some(moment), ..notice });
        }
        notices
    }
}
