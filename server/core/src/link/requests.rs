//! Links that have been asked for and not yet made.

pub use crate::stored::link_requests::{Fact, Party, Request, RequestStep, Requests};
pub(super) use crate::stored::players::ties::{LIFE_MS, is_recent};
use rampart_shared::{PlayerId, UtcTime};

use crate::players::ANONYMOUS;
use crate::{State, Turn};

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
