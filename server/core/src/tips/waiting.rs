//! Playing what has waited: by itself when its reason goes, or at a moderator's word.

use rampart_shared::ShowTime;

use super::amend::{self, StoredTip};
use super::{Credit, Payment, hand_over, play};
use crate::calendar::Now;
use crate::outcome::Ruling;
use crate::players::ANONYMOUS;
pub use crate::stored::waiting::{Reason, Waiting, WaitingFact, WaitingId};
use crate::{State, Turn, World};

/// The reasons that staff are shown, with those that need them first.
const LISTED: [Reason; 4] = [Reason::Flagged, Reason::Show, Reason::Class, Reason::Banked];

/// A payment as it stands after any amendment of its tip, or `None` if that is void.
pub fn amended(state: &State, payment: &Payment) -> Option<Payment> {
    let mut payment = payment.clone();
    if let Some(Credit { player, void, worth, .. }) = state.world.amendments.get(payment.tip) {
        if void {
            return None;
        }
        payment.unmatched = player == ANONYMOUS || (payment.unmatched && player == payment.player);
        (payment.player, payment.tokens) = (player, worth.unwrap_or(payment.tokens));
    }
    Some(Payment { player: state.players.current(payment.player), ..payment })
}

/// Each payment that waits and is not void, as it stands, with its id.
pub fn all(state: &State) -> impl Iterator<Item = (WaitingId, Reason, Payment)> {
    let lists = LISTED.into_iter().flat_map(|reason| state.world.waiting.of(reason).iter().map(move |it| (reason, it)));
    lists.filter_map(|(reason, payment)| Some((payment.id(), reason, amended(state, payment)?)))
}

/// How many wait for one reason and are not void. It does not depend on how many wait.
pub fn count(world: &World, reason: Reason) -> usize {
    let list = world.waiting.of(reason);
    let Some(first) = list.front().filter(|_| reason != Reason::Banked) else { return list.len() };
    let is_listed = |tip| world.waiting.first_from(reason, tip).is_some_and(|payment| payment.tip == tip);
    list.len() - world.amendments.since(first.tip).filter(|(tip, credit)| credit.void && is_listed(*tip)).count()
}

pub fn total(world: &World) -> usize {
    LISTED.into_iter().map(|reason| count(world, reason)).sum()
}

/// What has waited so far can wait out a break in the stream too.
fn is_watched(world: &World) -> bool {
    world.show.is_running() && world.show.stream.stopped.is_none()
}

/// When the opening lets go of the payments from before the show, if it is holding any.
pub(crate) fn next_deadline(world: &World) -> Option<ShowTime> {
    world.show.opening_ends.filter(|_| is_watched(world) && !world.waiting.of(Reason::Show).is_empty())
}

/// The next payment that has waited for the show and may now play.
pub(crate) fn next_due(world: &World, now: Now) -> Option<&Payment> {
    let show = &world.show;
    let earliest = if show.opening_ends.is_some_and(|ends| now.show < ends) { show.first_seq } else { 0 };
    world.waiting.first_from(Reason::Show, earliest).filter(|_| is_watched(world))
}

pub(crate) fn play_next(turn: &mut Turn) {
    if let Some(id) = next_due(&turn.world, turn.now).map(Payment::id) {
        release(turn, id);
    }
}

/// Plays a payment whose reason has gone, or has it wait for the show.
pub fn release(turn: &mut Turn, id: WaitingId) {
    if turn.world.show.is_running() { land(turn, id, false) } else { queue(turn, id) }
}

/// Like [`release`], but in a turn of its own after this one.
pub fn queue(turn: &mut Turn, id: WaitingId) {
    if let Some(payment) = take(turn, id) {
        turn.record(WaitingFact::Added(Reason::Show, payment));
    }
}

fn take(turn: &mut Turn, id: WaitingId) -> Option<Payment> {
    let payment = turn.world.waiting.get(id)?.1.clone();
    turn.record(WaitingFact::Left(id));
    Some(payment)
}

fn land(turn: &mut Turn, id: WaitingId, waits_for_nobody: bool) {
    let Some(recorded) = take(turn, id) else { return };
    let Some(mut payment) = amended(turn, &recorded) else {
        return turn.record(WaitingFact::Added(Reason::Void, recorded));
    };
    payment.unmatched |= waits_for_nobody;
    turn.begin_late_play(&payment);
    play(turn, payment);
}

/// Plays a waiting payment whatever it waits for. `tip` is its tip, which banked tokens lack.
/// Returns whether it was still waiting, so that a second press does nothing.
pub fn play_now(turn: &mut Turn, id: WaitingId, tip: Option<&StoredTip>) -> Ruling<bool> {
    if listed(turn, id).is_none() {
        return Ok(false);
    }
    tip.into_iter().try_for_each(|tip| amend::give_worth(turn, tip))?;
    log(turn, "waiting play", id);
    // A flagged tip has bought nothing so far.
    let is_flagged = turn.world.waiting.get(id).is_some_and(|(reason, _)| reason == Reason::Flagged);
    let unbought = listed(turn, id).filter(|_| is_flagged);
    land(turn, id, true);
    unbought.into_iter().for_each(|payment| hand_over(turn, payment));
    Ok(true)
}

/// Takes a payment off the list unplayed. Its tip stays in the totals.
pub fn dismiss(turn: &mut Turn, id: WaitingId) -> bool {
    log(turn, "waiting dismiss", id);
    listed(turn, id).is_some() && take(turn, id).is_some()
}

fn listed(state: &State, id: WaitingId) -> Option<Payment> {
    amended(state, state.world.waiting.get(id)?.1)
}

fn log(turn: &mut Turn, action: &str, id: WaitingId) {
    if let Some(payment) = listed(turn, id) {
        let target = amend::named(turn, payment.player);
        let logged = turn.audit(action);
        (logged.target, logged.amount) = (Some(target), Some(payment.tokens.floor()));
    }
}
