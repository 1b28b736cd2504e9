//! Taking in a tip: it is always recorded, and then played now, later or never.

mod amend;
pub mod waiting;

pub use amend::{Amendment, Amendments, Credit, StoredTip, add_to_totals, reassign, restore, void};
use rampart_shared::{Period, PlayerId, Tone};

use crate::amount::Tokens;
use crate::event::{Event, Tip};
use crate::fact::{Actor, Fact};
use crate::players::{ANONYMOUS, Change, identify};
use crate::show::automatic;
pub use crate::stored::tips::{Flag, Payment, TipRecord};
use crate::stored::waiting::{Reason, WaitingFact};
use crate::words::Words;
use crate::{State, Turn, games, prices, text, words};

pub fn receive(turn: &mut Turn, event: &Event, tip: &Tip, fault: Option<Flag>) {
    let chosen = tip.by_hand.as_ref().and_then(|by_hand| by_hand.player);
    let (player, account) = match chosen {
        _ if tip.anonymous => (ANONYMOUS, 0),
        Some(player) => (turn.players.current(player), 0),
        None => identify(turn, &event.source, &event.user),
    };
    turn.entry.by = Some(Actor::Player(player));
    let mut record = assess(turn, player, tip);
    record.flag = fault.or(record.flag);
    record.unverified = event.user.unverified && player != ANONYMOUS && chosen.is_none();
    turn.change(player, Change::Tipped(turn.now.day, record.tipped()));
    if let Some(by_hand) = &tip.by_hand {
        turn.entry.by = Some(Actor::Staff(by_hand.staff.clone()));
        amend::log(turn, "tip by hand", player, &record).reason =
            Some(record.note.clone()).filter(|note| !note.is_empty());
    }

    let unmatched = player == ANONYMOUS || turn.players[player].accounts[account].unverified;
    let payment = Payment { total: Some(ever_tipped(turn, player)), ..record.payment(turn.entry.seq, unmatched) };
    let is_shown = !matches!(record.flag, Some(Flag::BeforeConnection | Flag::Unconfirmed));
    if record.flag.is_none() {
        // A tip that is entered by hand is no sign that anyone is on air.
        if tip.by_hand.is_none() {
            automatic::wake(turn);
        }
        automatic::keep_awake(turn);
        offer(turn, payment.clone());
        hand_over(turn, payment);
    } else if is_shown {
        thank(turn, &payment, None);
    }
    if turn.world.settings.overlay.show_tip_notes && is_shown {
        show_note(turn, &record);
    }
    record_first(turn, record);
}

pub fn ever_tipped(turn: &Turn, player: PlayerId) -> Tokens {
    Tokens(turn.players[player].tipped.get(Period::All, turn.now.day))
}

/// What a tip is worth, and why it cannot be played if it cannot.
pub fn assess(state: &State, player: PlayerId, tip: &Tip) -> TipRecord {
    let mut record = TipRecord {
        player,
        amount: tip.amount,
        currency: tip.currency.clone(),
        tokens: Default::default(),
        kind: tip.kind,
        count: tip.count,
        note: text::clean(&tip.note).into_owned(),
        unverified: false,
        flag: None,
        came_at: None,
    };
    let worth = if tip.unconfirmed { Err(Flag::Unconfirmed) } else { worth(state, &record) };
    record.flag = tip.before_connection.then_some(Flag::BeforeConnection).or(worth.err());
    record.tokens = worth.unwrap_or_default();
    record
}

fn worth(state: &State, tip: &TipRecord) -> Result<Tokens, Flag> {
    let tokens = state.world.settings.money.worth(&tip.paid()).ok_or(Flag::NoRate)?;
    state.players.can_count(tokens).then_some(tokens).ok_or(Flag::TooLarge)
}

/// Puts a tip first among the facts, so that a reader of the journal meets it before its effects.
pub fn record_first(turn: &mut Turn, record: TipRecord) {
    turn.record(Fact::Tip(record));
    turn.entry.facts.rotate_right(1);
}

/// What a payment buys at its exact price is bought as it comes, so that no edit during a wait takes it away.
fn hand_over(turn: &mut Turn, payment: Payment) {
    let payment = as_it_plays(turn, payment);
    games::list::all().for_each(|game| game.paid(turn, &payment));
}

/// Whether a game sells something at just this payment's price.
pub fn is_on_menu(state: &State, payment: &Payment) -> bool {
    games::list::all().any(|game| game.sells(state, payment))
}

/// Plays a payment, or has it wait while no show is running.
fn offer(turn: &mut Turn, payment: Payment) {
    if turn.world.show.is_running() {
        return play(turn, payment);
    }
    let until = if turn.world.show.has_ended() { words!("tip-waits-for-show") } else { words!("tip-held") };
    thank(turn, &payment, Some(until));
    turn.record(WaitingFact::Added(Reason::Show, payment));
}

fn play(turn: &mut Turn, payment: Payment) {
    let payment = as_it_plays(turn, payment);
    turn.payment = Some(payment.clone());
    if !games::list::all().any(|game| game.spend(turn, &payment)) {
        thank(turn, &payment, None);
    }
}

/// A banned player's money is still theirs on the record, and still hits, with their name off it.
fn as_it_plays(state: &State, payment: Payment) -> Payment {
    match state.players.current(payment.player) {
        player if state.players[player].flags.banned => Payment { player: ANONYMOUS, unmatched: true, ..payment },
        player => Payment { player, ..payment },
    }
}

/// What playing a payment now would do, as far as that can be told without the dice.
pub fn foresee(state: &State, payment: Payment) -> Option<Words> {
    let payment = as_it_plays(state, payment);
    Some(Words::sentences(games::list::all().map(|game| game.foresee(state, &payment)))).filter(|all| !all.is_empty())
}

/// Shows a payment that no game has acted on, and says what it waits for.
fn thank(turn: &mut Turn, payment: &Payment, until: Option<Words>) {
    let player = turn.name(as_it_plays(turn, payment.clone()).player);
    let thanks = words!("tip-thanks", player = &player, deed = prices::deed(turn, payment));
    turn.say(Words::sentences([Some(thanks), until]));
    turn.feed("coin", Words::own(player), prices::paid(turn, payment), Tone::Reward);
}

fn show_note(turn: &mut Turn, tip: &TipRecord) {
    if !tip.note.is_empty() && turn.may_show(tip.player) && !turn.world.settings.chat.blocks(&tip.note) {
        let line = words!("tip-feed-note", player = turn.name(tip.player), note = &tip.note);
        turn.feed("coin", line, Words::default(), Tone::Plain);
    }
}
