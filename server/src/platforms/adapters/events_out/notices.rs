//! Milestones on their way out. They hold no names: each is looked up just before it is sent, since its player may have
//! been hidden or erased while it waited.

use std::sync::Arc;

use rampart_core::State;
use rampart_core::outcome::Milestone;
use rampart_core::reader::{Reader, concealed};
use rampart_shared::{PlayerId, Seq, Text, UtcTime};
use serde::{Deserialize, Serialize};
use serde_json::json;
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

/// The JSON of each, or `None` while the room cannot be asked for the names.
pub(super) async fn bodies(context: &Context, notices: Vec<Notice>) -> Option<Vec<String>> {
    let reader = Reader::Outsider { unshared: context.sharing.private_sources() };
    let reading = context.room.read(move |engine| {
        let body = |Notice { id, seq, at, kind, player, subject, amount }| {
            let [player, subject] = [player, subject].map(|name: Name| name.told(engine.state(), &reader));
            json!({"id": id, "seq": seq, "at": at, "kind": kind, "player": player, "subject": subject, "amount": amount})
                .to_string()
        };
        notices.into_iter().map(body).collect()
    });
    reading.await.ok()
}

pub(super) struct Notices(Context, Receiver<Arc<[Arc<Played>]>>);

impl Notices {
    pub fn new(context: &Context) -> Notices {
        Notices(context.clone(), context.room.commits())
    }

    /// Waits for the notices of the next commit that has any. It is safe to use in `select!`.
    pub async fn next(&mut self) -> Vec<Notice> {
        loop {
            let commit = self.1.recv().await.unwrap_or_default();
            let notices: Vec<_> = commit.iter().flat_map(|played| self.of(played)).collect();
            if !notices.is_empty() {
                return notices;
            }
        }
    }

    fn of<'p>(&self, Played { event, outcome }: &'p Played) -> impl Iterator<Item = Notice> + use<'p> {
        let (seq, origin) = (outcome.seq, event.as_ref().map(|event| &event.origin));
        let milestones = if origin.is_none_or(|origin| origin.on_air) { &outcome.milestones[..] } else { &[] };
        let is_shared = !milestones.is_empty() && origin.is_none_or(|it| self.0.sharing.shares_plays(&it.connection));
        milestones.iter().enumerate().map(move |(place, Milestone { kind, player, subject, amount, named })| Notice {
            id: format!("{seq}-{place}").into(),
            seq,
            at: utc_now(),
            kind: (*kind).into(),
            player: Name::of(player, named[0], is_shared),
            subject: Name::of(subject, named[1], is_shared),
            amount: *amount,
        })
    }
}
