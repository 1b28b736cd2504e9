//! Which names and plays may leave the connection that they came from.

use std::collections::BTreeMap;
use std::sync::Mutex;

use rampart_core::outcome::Reply;
use rampart_core::reader::concealed;
use rampart_shared::PlayerId;
use serde_json::Value;

use super::{Context, Kind};
use crate::room::Room;
use crate::sync::lock;

pub struct Sharing {
    kinds: &'static [Kind],
    /// Each connection's kind and config.
    connections: Mutex<BTreeMap<String, (&'static str, Value)>>,
}

impl Sharing {
    pub(super) fn new(kinds: &'static [Kind]) -> Sharing {
        Sharing { kinds, connections: Mutex::default() }
    }

    pub(super) fn set(&self, name: &str, kind: &'static str, config: Value) {
        lock(&self.connections).insert(name.into(), (kind, config));
    }

    pub(super) fn forget(&self, name: &str) {
        lock(&self.connections).remove(name);
    }

    /// The config, without its secrets, of a connection of this kind.
    pub fn config_of(&self, kind: &str) -> Option<Value> {
        lock(&self.connections).values().find(|(held, _)| *held == kind).map(|(_, config)| config.clone())
    }

    pub fn shares_plays(&self, connection: &str) -> bool {
        lock(&self.connections).get(connection).is_none_or(|(_, config)| config["share"] == true)
    }

    /// The sources whose names stay at home. A kind with no connection left keeps to its default.
    pub fn private_sources(&self) -> Vec<&'static str> {
        let all = lock(&self.connections);
        let shares =
            |kind| all.values().filter(|(held, _)| *held == kind).map(|(_, config)| config["share"] == true).min();
        let kinds = self.kinds.iter().map(|kind| kind.about);
        kinds.filter(|about| !shares(about.kind).unwrap_or(about.share)).map(|about| about.kind).collect()
    }
}

impl Context {
    /// The sources whose names must not be said on this connection.
    pub fn unshared_sources(&self) -> Vec<&'static str> {
        self.sharing.private_sources().into_iter().filter(|source| *source != self.about.kind).collect()
    }

    /// Takes out the names of erased players, and those that come from connections that do not share.
    /// A [`ReplyStream`](super::outgoing::ReplyStream) has done this already; a reply that came from [`Context::ask`] needs it.
    pub async fn conceal(&self, replies: Vec<&mut Reply>) {
        let sources = self.unshared_sources();
        let mut players = Vec::new();
        replies.iter().for_each(|reply| reply.for_each_part(|part| players.extend(part.player())));
        // The names are visited in the same order again.
        let mut answers = are_shared(&self.room, players, sources).await.into_iter();
        for reply in replies {
            reply.for_each_part_mut(|part| {
                if part.player().is_some() && answers.next() != Some(true) {
                    *part = concealed(&self.room.language()).into();
                }
            });
        }
    }
}

/// No name is shared while the room cannot be asked.
async fn are_shared(room: &Room, players: Vec<PlayerId>, unshared: Vec<&'static str>) -> Vec<bool> {
    let none = vec![false; players.len()];
    if players.is_empty() {
        return none;
    }
    let asked = room.read(move |engine| {
        let state = engine.state();
        let is_shared = |player| state.players.get(player).is_some() && state.is_shared(player, &unshared);
        players.into_iter().map(is_shared).collect()
    });
    asked.await.unwrap_or(none)
}
