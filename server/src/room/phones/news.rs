//! Which pages something that was played concerns, and what they are told of it.

use rampart_core::State;
use rampart_core::event::{EventKind, Press};
use rampart_core::fact::{Actor, Fact};
use rampart_core::outcome::{self, Reply, ReplyKind};
use rampart_core::page::{Onlooker, Section, conceal};
use rampart_core::players::Change;
use rampart_core::session::SessionKey;
use rampart_core::show::ShowFact;
use rampart_core::words::Words;
use rampart_shared::PlayerId;
use rampart_shared::page::Status;

use super::phone::{Answer, Desk, Phone};
use crate::room::played::Played;
use crate::sync::lock;

/// A page that takes nothing for a while is then told only the latest.
const MOST_NOTICES: usize = 2;

fn press(played: &Played) -> Option<&Press> {
    if let EventKind::Press(press) = &played.event.as_ref()?.kind { Some(press) } else { None }
}

/// The session that pressed, and any that has just been signed in.
pub fn sessions(played: &Played) -> impl Iterator<Item = SessionKey> {
    let signed_in = played.facts().filter_map(|fact| match fact {
        Fact::Player(_, Change::Session(Some(session))) => Some(session.key),
        _ => None,
    });
    press(played).map(|press| press.session).into_iter().chain(signed_in)
}

/// A player may be given more than once.
pub fn players(played: &Played) -> impl Iterator<Item = PlayerId> {
    let changed =
        played.facts().filter_map(|fact| if let Fact::Player(player, _) = fact { Some(*player) } else { None });
    let actor = played.outcome.entry.iter().filter_map(|entry| match entry.by {
        Some(Actor::Player(player)) => Some(player),
        _ => None,
    });
    changed.chain(actor).chain(played.outcome.pages.redraw.iter().copied())
}

pub fn is_for_everyone(played: &Played) -> bool {
    let is_wide = |fact: &Fact| match fact {
        Fact::Show(fact) => !matches!(fact, ShowFact::Active(..) | ShowFact::Stream(_)),
        Fact::Everyone(_) | Fact::Date(_) | Fact::Erasures(_) => true,
        _ => false,
    };
    played.outcome.pages.redraw_all || played.facts().any(is_wide)
}

pub fn deliver(state: &State, onlooker: &Onlooker, phone: &Phone, played: &Played) {
    let viewer = state.players.by_session(phone.session).map(|(player, _)| player);
    let words_of = |reply: &Reply| {
        let mut words = Words::entries([&reply.line, &reply.small]);
        conceal(state, onlooker, viewer, &mut words);
        words
    };
    let (outcome, Desk { answers, mail, .. }) = (&played.outcome, &mut *lock(&phone.desk));
    if let Some(press) = press(played).filter(|press| press.session == phone.session) {
        let replies = outcome.replies.iter().map(|reply| (words_of(reply), is_step(reply))).collect();
        answers.push(Answer { id: press.id.clone(), status: status(outcome.status), replies });
    } else if let Some(viewer) = viewer.filter(|_| sessions(played).all(|session| session != phone.session)) {
        mail.notices.extend(outcome.replies.iter().filter(|reply| is_notice(played, reply, viewer)).map(words_of));
        mail.notices.drain(..mail.notices.len().saturating_sub(MOST_NOTICES));
    }
    if let Some(ending) = viewer.and_then(|viewer| ending(state, onlooker, viewer, played)) {
        mail.ending = ending;
    }
}

pub fn ending(state: &State, onlooker: &Onlooker, viewer: PlayerId, played: &Played) -> Option<Vec<Section>> {
    let mut ending = played.outcome.pages.endings.iter().find(|(player, _)| *player == viewer)?.1.clone();
    onlooker.finish(state, Some(viewer), &mut ending);
    Some(ending)
}

/// A reply with buttons is about a game in progress, which the page draws for itself.
fn is_step(reply: &Reply) -> bool {
    reply.kind == ReplyKind::Step || !reply.buttons.is_empty()
}

/// Whether it was said in public, and of the viewer.
fn is_notice(played: &Played, reply: &Reply, viewer: PlayerId) -> bool {
    let mut is_named = false;
    reply.for_each_part(|part| is_named |= part.player() == Some(viewer));
    let is_on_air = played.event.as_ref().is_none_or(|event| event.origin.on_air);
    is_named && is_on_air && !reply.is_private() && !reply.repeated && !is_step(reply)
}

fn status(status: outcome::Status) -> Status {
    match status {
        outcome::Status::Applied => Status::Applied,
        outcome::Status::Refused => Status::Refused,
        outcome::Status::Ignored => Status::Ignored,
        outcome::Status::Duplicate => Status::Duplicate,
        outcome::Status::Invalid => Status::Invalid,
    }
}
