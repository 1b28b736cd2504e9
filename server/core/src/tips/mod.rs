//! Taking in a tip: it is always recorded, and then played now, later or never.

mod amend;

pub use crate::stored::tips::{Flag, Payment, TipRecord};
pub use amend::add_to_totals;
pub use amend::{Amendment, Amendments, Credit, reassign, set_void};
use rampart_shared::{PlayerId, Tone};

use crate::event::{Event, TOKEN, Tip, TipKind};
use crate::fact::{Actor, Fact};
use crate::players::{ANONYMOUS, Change, identify};
use crate::show::ShowFact;
use crate::words::Words;
use crate::{Turn, games, text, words};

pub fn receive(turn: &mut Turn, event: &Event, tip: &Tip, fault: Option<Flag>) {
    let chosen = tip.by_hand.as_ref().and_then(|by_hand| by_hand.player);
    let (player, account) = match chosen {
        _ if tip.anonymous => (ANONYMOUS, 0),
        Some(player) => (turn.players.current(player), 0),
        None => identify(turn, &event.source, &event.user),
    };
    turn.entry.by = Some(Actor::Player(player));
    let worth = turn.world.settings.money.to_tokens(tip.amount, &tip.currency).ok_or(Flag::NoRate);
    let tokens = worth.and_then(|tokens| turn.players.can_count(tokens).then_some(tokens).ok_or(Flag::TooLarge));
    let flag = fault.or(tip.before_connection.then_some(Flag::BeforeConnection)).or(tokens.err());
    let record = TipRecord {
        player,
        amount: tip.amount,
        currency: tip.currency.clone(),
        tokens: tokens.unwrap_or_default(),
        kind: tip.kind,
        note: text::clean(&tip.note).into_owned(),
        unverified: event.user.unverified && player != ANONYMOUS && chosen.is_none(),
        flag,
        came_at: None,
    };
    turn.change(player, Change::Tipped(turn.now.day, record.tipped()));
    if let Some(by_hand) = &tip.by_hand {
        turn.entry.by = Some(Actor::Staff(by_hand.staff.clone()));
        amend::log(turn, "tip by hand", player, &record).reason =
            Some(record.note.clone()).filter(|note| !note.is_empty());
    }

    let payment = Payment {
        tip: turn.entry.seq,
        player,
        tokens: record.tokens,
        exact_only: tip.currency == TOKEN && tip.kind == TipKind::Tip,
        unmatched: player == ANONYMOUS || turn.players[player].accounts[account].unverified,
    };
    match flag {
        Some(Flag::BeforeConnection) => {}
        Some(_) => thank(turn, player, record.amount_in_words(), false),
        None => play(turn, payment, || record.amount_in_words()),
    }
    if turn.world.settings.overlay.show_tip_notes && flag != Some(Flag::BeforeConnection) {
        show_note(turn, &record);
    }
    record_first(turn, record);
}

/// Puts a tip first among the facts, so that a reader of the journal meets it before its effects.
pub fn record_first(turn: &mut Turn, record: TipRecord) {
    turn.record(Fact::Tip(record));
    turn.entry.facts.rotate_right(1);
}

/// Spends a payment now, or holds it while the show is not running.
pub fn play(turn: &mut Turn, mut payment: Payment, amount: impl Fn() -> Words) {
    payment.player = turn.players.current(payment.player);
    // A banned player's money is still theirs on the record, and still hits, with their name off it.
    if turn.players[payment.player].flags.banned {
        payment = Payment { player: ANONYMOUS, unmatched: true, ..payment };
    }
    if !turn.world.show.is_running() {
        thank(turn, payment.player, amount(), true);
        turn.record(ShowFact::Held(payment));
    } else if !games::list::all().any(|game| game.spend(turn, &payment)) {
        thank(turn, payment.player, amount(), false);
    }
}

/// Plays a payment that has been waiting, unless it was voided meanwhile.
pub fn play_late(turn: &mut Turn, mut payment: Payment) {
    match turn.world.amendments.get(payment.tip) {
        Some(Credit { void: true, .. }) => return,
        Some(Credit { player, .. }) => {
            let unmatched = player == ANONYMOUS || (payment.unmatched && player == payment.player);
            payment = Payment { player, unmatched, ..payment };
        }
        None => {}
    }
    let tokens = payment.tokens;
    play(turn, payment, || words!("amount-tokens", amount = tokens));
}

pub fn land_held(turn: &mut Turn) {
    if let Some(payment) = turn.world.show.held.front().cloned() {
        turn.record(ShowFact::Landed);
        play_late(turn, payment);
    }
}

/// Shows a tip that no game acted on.
fn thank(turn: &mut Turn, player: PlayerId, amount: Words, is_held: bool) {
    let name = turn.name(player);
    let thanks = words!("tip-thanks", player = &name, amount = &amount);
    turn.say(Words::sentences([Some(thanks), is_held.then(|| words!("tip-held"))]));
    turn.feed("coin", words!("tip-feed", player = name), amount, Tone::Reward);
}

fn show_note(turn: &mut Turn, tip: &TipRecord) {
    if !tip.note.is_empty() && turn.may_show(tip.player) && !turn.world.settings.chat.blocks(&tip.note) {
        let line = words!("tip-feed-note", player = turn.name(tip.player), note = &tip.note);
        turn.feed("coin", line, Words::default(), Tone::Plain);
    }
}
