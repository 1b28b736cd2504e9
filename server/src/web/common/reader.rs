//! Keeping names from callers who are not staff.

use std::collections::BTreeSet;
use std::sync::Arc;

use rampart_core::outcome::Reply;
use rampart_core::reader::{Reader, concealed};
use rampart_core::words::Language;
use rampart_shared::{Part, PlayerId, Role};

use super::App;
use super::auth::Caller;
use crate::room::Played;

impl App {
    pub fn reader(&self, caller: &Caller) -> Reader {
        match caller.role {
            Role::Viewer => Reader::Outsider { unshared: self.connections.private_sources() },
            _ => Reader::Staff,
        }
    }

    /// The players whom these answers name and this caller may not know. The room is seldom asked, since most replies
    /// name only their speaker.
    pub async fn withheld(&self, caller: &Caller, answers: &[Arc<Played>]) -> Withheld {
        let Reader::Outsider { unshared } = self.reader(caller) else { return Withheld::default() };
        let mut named = BTreeSet::new();
        for answer in answers {
            for reply in &answer.outcome.replies {
                reply.for_each_part(|part| named.extend(stranger(answer, part)));
            }
        }
        if named.is_empty() {
            return Withheld::default();
        }
        let mut withheld = named.clone();
        let asked = self.room.read(move |engine| {
            let state = engine.state();
            withheld.retain(|player| state.players.get(*player).is_none() || !state.is_shared(*player, &unshared));
            withheld
        });
        Withheld(asked.await.unwrap_or(named))
    }
}

/// The player that a part names, unless the sender gave that very name.
fn stranger(answer: &Played, part: &Part) -> Option<PlayerId> {
    let Part::Name(player, name) = part else { return None };
    let is_given = answer.event.as_ref().is_some_and(|event| event.user.name == name || event.user.login == name);
    (!is_given).then_some(*player)
}

#[derive(Default)]
pub struct Withheld(BTreeSet<PlayerId>);

impl Withheld {
    /// One of an answer's replies, as plain text.
    pub fn text(&self, answer: &Played, reply: &Reply, language: &Language) -> String {
        if self.0.is_empty() {
            return reply.text(language);
        }
        let mut reply = reply.clone();
        reply.for_each_part_mut(|part| {
            if stranger(answer, part).is_some_and(|player| self.0.contains(&player)) {
                *part = concealed(language).into();
            }
        });
        reply.text(language)
    }
}
