//! Links that have been asked for and not yet made.

use std::collections::BTreeMap;

use rampart_shared::{PlayerId, Text, UtcTime};
use serde::{Deserialize, Serialize};

use crate::players::ANONYMOUS;
use crate::{State, Turn};

/// How long a code lasts, how long both sides then have to confirm, and how long wrong guesses count.
pub(super) const LIFE_MS: i64 = 5 * 60_000;

/// A time in the future is from before the clock stepped back, and must not lengthen a code's life.
pub(super) fn is_recent(at: UtcTime, now: UtcTime) -> bool {
    (0..LIFE_MS).contains(&now.ms_since(at))
}

/// By the player who was given the code.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Requests(BTreeMap<PlayerId, Request>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Request {
    pub since: UtcTime,
    pub issuer: Party,
    pub stage: Stage,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Issued(Text),
    /// The code is gone once it has been typed, since chat can read it.
    Claimed(Party),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Party {
    pub player: PlayerId,
    pub source: Text,
    pub login: Text,
    pub confirmed: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Fact {
    /// Also sweeps out the requests that had run out by its time.
    Opened(Request),
    Confirmed(Request),
    Closed(PlayerId),
}

impl Requests {
    pub(crate) fn apply(&mut self, fact: &Fact) {
        if let Fact::Opened(new) = fact {
            self.0.retain(|_, old| is_recent(old.since, new.since));
        }
        match fact {
            Fact::Opened(request) | Fact::Confirmed(request) => self.0.insert(request.issuer.player, request.clone()),
            Fact::Closed(issuer) => self.0.remove(issuer),
        };
    }
}

impl Request {
    fn parties(&self) -> impl Iterator<Item = &Party> {
        let claimant = if let Stage::Claimed(claimant) = &self.stage { Some(claimant) } else { None };
        [&self.issuer].into_iter().chain(claimant)
    }
}

/// Closes every request that holds the login of an erased player, even one that has run out.
pub(crate) fn forget_erased(turn: &mut Turn) {
    let is_erased = |party: &Party| turn.players.current(party.player) == ANONYMOUS;
    let naming = turn.world.link_requests.0.iter().filter(|(_, request)| request.parties().any(is_erased));
    let issuers: Vec<_> = naming.map(|(issuer, _)| *issuer).collect();
    issuers.into_iter().for_each(|issuer| turn.record(Fact::Closed(issuer)));
}

pub(crate) fn close_all(turn: &mut Turn) {
    let issuers: Vec<_> = turn.world.link_requests.0.keys().copied().collect();
    issuers.into_iter().for_each(|issuer| turn.record(Fact::Closed(issuer)));
}

/// Those that have not run out, and whose players have not been combined into others.
pub(super) fn open(state: &State, now: UtcTime) -> impl Iterator<Item = &Request> {
    let exists = |party: &Party| state.players[party.player].merged_into.is_none();
    let all = state.world.link_requests.0.values();
    all.filter(move |request| is_recent(request.since, now) && request.parties().all(exists))
}

/// A player is party to one at most.
pub(super) fn involving(state: &State, player: PlayerId, now: UtcTime) -> Option<Request> {
    open(state, now).find(|request| request.parties().any(|party| party.player == player)).cloned()
}
