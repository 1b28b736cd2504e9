//! Voiding, restoring and reassigning a tip. Its own entry stays as it was: each change is a new fact.
//!
//! They move totals, boards and the points that the tip earned. What else it did in a game is given back on request.

use rampart_shared::{Period, PlayerId};

use super::waiting::{self, Reason, WaitingFact};
use super::{Flag, Payment, TipRecord};
use crate::calendar::Day;
use crate::fact::{Actor, Entry, Fact};
use crate::moderation::{checked_reason, existing};
use crate::outcome::{AuditEntry, Refusal, Ruling};
use crate::players::{ANONYMOUS, Change};
pub use crate::stored::tips::{Amendment, Amendments, Credit};
use crate::{State, Turn, games, ledger};

/// What the journal holds of a tip.
#[derive(Clone, Debug)]
pub struct StoredTip {
    pub entry: Entry,
    /// The entry that [`crate::World::played_late`] names for it, if any.
    pub played_late: Option<Entry>,
}

impl From<Entry> for StoredTip {
    fn from(entry: Entry) -> StoredTip {
        StoredTip { entry, played_late: None }
    }
}

impl StoredTip {
    fn record(&self) -> Ruling<&TipRecord> {
        self.entry.tip().ok_or_else(|| Refusal::for_staff("That entry is not a tip."))
    }

    /// The entry in which it played, and its share of the facts there.
    fn effects(&self) -> (&Entry, &[Fact]) {
        let Some(late) = &self.played_late else { return (&self.entry, &self.entry.facts) };
        let is_own = |facts: &&[Fact]| matches!(&facts[0], Fact::PlayedLate(payment) if payment.tip == self.entry.seq);
        (late, late.facts.chunk_by(|_, next| !matches!(next, Fact::PlayedLate(_))).rfind(is_own).unwrap_or_default())
    }
}

/// Takes a tip out of every total, with its points. With `gives_back`, the games get back what it took from them.
pub fn void(turn: &mut Turn, tip: &StoredTip, gives_back: bool, reason: &str) -> Ruling {
    let (played, facts) = tip.effects();
    let gives_back = gives_back && !turn.credit(tip.entry.seq, tip.record()?).given_back;
    let gives_back = gives_back && games::list::all().any(|game| game.can_give_back(turn, facts));
    amend(turn, tip, "tip void", reason, |it| Credit { void: true, given_back: it.given_back || gives_back, ..it })?;
    if gives_back {
        games::list::all().for_each(|game| game.give_back(turn, facts));
        games::list::all().for_each(|game| game.tip_unplayed(turn, tip.entry.seq, &played.facts));
    }
    Ok(())
}

/// Puts a void tip back. It plays if it had not yet, or if what it did was given back.
pub fn restore(turn: &mut Turn, tip: &StoredTip, reason: &str) -> Ruling {
    let (seq, record) = (tip.entry.seq, tip.record()?);
    let before = turn.credit(seq, record);
    amend(turn, tip, "tip restore", reason, |credit| Credit { void: false, given_back: false, ..credit })?;
    if before.void {
        games::list::all().for_each(|game| game.tip_restored(turn, seq));
    }
    if before.given_back {
        let payment = Payment { total: Some(super::ever_tipped(turn, before.player)), ..record.payment(seq, true) };
        // From here on the tip has done nothing, until it plays again.
        turn.record(Fact::PlayedLate(payment.clone()));
        turn.record(WaitingFact::Added(Reason::Show, payment));
    }
    Ok(())
}

/// Credits a tip to someone else, or to [`ANONYMOUS`].
pub fn reassign(turn: &mut Turn, tip: &StoredTip, player: PlayerId, reason: &str) -> Ruling {
    if player != ANONYMOUS {
        existing(turn, player)?;
        if tip.record()?.player == ANONYMOUS && !matches!(tip.entry.by, Some(Actor::Staff(_))) {
            return Err(Refusal::for_staff("That tip was sent anonymously, so it cannot be given a name."));
        }
    }
    amend(turn, tip, "tip reassign", reason, |credit| Credit { player, ..credit })
}

/// Values a tip that was recorded as worth nothing, and adds it to the totals.
pub(super) fn give_worth(turn: &mut Turn, tip: &StoredTip) -> Ruling {
    let record = turn.credit(tip.entry.seq, tip.record()?).applied_to(tip.record()?);
    if !record.tokens.is_zero() {
        return Ok(());
    }
    let worth = super::worth(turn, &record).map_err(|flag| match flag {
        Flag::NoRate => {
            Refusal::for_staff(format!("Add a rate for {} on the Chat and money page first.", record.currency))
        }
        _ => too_large(),
    })?;
    amend(turn, tip, "tip count", "", |credit| Credit { worth: Some(worth), ..credit })
}

fn too_large() -> Refusal {
    Refusal::for_staff("The totals cannot hold that tip. Void other large tips first.")
}

/// Asking for what already holds changes nothing, so a repeated request is harmless.
fn amend(
    turn: &mut Turn,
    tip: &StoredTip,
    action: &str,
    reason: &str,
    change: impl FnOnce(Credit) -> Credit,
) -> Ruling {
    let (entry, reason) = (&tip.entry, checked_reason(reason)?);
    if turn.world.played_late.get(&entry.seq).is_some_and(|seq| tip.effects().0.seq != *seq) {
        return Err(Refusal::for_staff("That tip has played just now. Try again."));
    }
    let before = turn.credit(entry.seq, tip.record()?);
    let (now, record) = (change(before), before.applied_to(tip.record()?));
    if now == before {
        return Ok(());
    }
    if before.void && !now.void && !turn.players.can_count(record.tipped()) {
        return Err(too_large());
    }
    for (credit, sign) in [(before, -1), (now, 1)].into_iter().filter(|(credit, _)| !credit.void) {
        add_to_totals(turn, credit.player, entry, &credit.applied_to(&record), sign);
        if !before.given_back {
            move_points(turn, credit.player, tip, sign, action);
        }
    }
    let amendment = Amendment {
        tip: entry.seq,
        at: entry.time(),
        record: TipRecord { note: String::new(), ..record.clone() },
        was_void: before.void,
        now,
    };
    turn.record(Fact::TipAmended(Box::new(amendment)));
    let [old, new] = [before, now].map(|Credit { player, void, given_back, .. }| {
        let mut told = serde_json::json!({"tip": entry.seq, "player": named(turn, player), "void": void});
        if given_back {
            told["given_back"] = true.into();
        }
        told
    });
    let logged = log(turn, action, now.player, &now.applied_to(&record));
    (logged.reason, logged.before, logged.after) = (reason, Some(old), Some(new));
    // Its new owner may have a class, and one that was passed over as void gets another turn.
    if let Some((Reason::Class | Reason::Void, payment)) = turn.world.waiting.of_tip(entry.seq).filter(|_| !now.void) {
        waiting::queue(turn, payment.id());
    }
    Ok(())
}

/// Adds the tip of `entry` to those of a player's periods that it was made in. `sign` is -1 to take it out.
pub fn add_to_totals(turn: &mut Turn, player: PlayerId, entry: &Entry, tip: &TipRecord, sign: i64) {
    let (made, today) = (day_booked(turn, entry), turn.now.day);
    let counts = |period| turn.world.dates.still_counts(entry.seq, made, period, today);
    let moved = Period::EACH.map(|period| sign * tip.tipped().0 * i64::from(counts(period)));
    turn.change(player, Change::TipMoved(today, moved));
}

/// Does the same for the points that it earned, unless they have been undone or reset since.
fn move_points(turn: &mut Turn, player: PlayerId, tip: &StoredTip, sign: i64, why: &str) {
    let ((entry, facts), today) = (tip.effects(), turn.now.day);
    for fact in facts.iter().filter(|_| player != ANONYMOUS) {
        let Fact::Player(owner, Change::Points(line)) = fact else { continue };
        let corrections = &turn.world.corrections;
        if !corrections.is_undone(entry.seq, *owner) && !corrections.was_reset_after(entry.seq, *owner, &line.game) {
            let counts = |period| i64::from(turn.world.dates.still_counts(entry.seq, line.day, period, today));
            let moved = Period::EACH.map(|period| sign * line.change[period as usize] * counts(period));
            ledger::book(turn, player, &line.game, moved, why);
        }
    }
}

/// The room's day, which is not that of the entry's time when the host's clock had stepped back.
fn day_booked(state: &State, entry: &Entry) -> Day {
    let booked = |fact: &Fact| if let Fact::Player(_, Change::Tipped(day, _)) = fact { Some(*day) } else { None };
    entry.facts.iter().find_map(booked).unwrap_or_else(|| state.world.settings.time.day_at(entry.time()))
}

/// With the account, by which an erasure finds it in the audit log.
pub(super) fn named(turn: &Turn, player: PlayerId) -> String {
    if player == ANONYMOUS { turn.players[player].name().into() } else { turn.players[player].identity() }
}

pub(super) fn log<'t>(turn: &'t mut Turn, action: &str, player: PlayerId, tip: &TipRecord) -> &'t mut AuditEntry {
    let target = named(turn, player);
    let logged = turn.audit(action);
    (logged.target, logged.amount) = (Some(target), Some(tip.tokens.floor()));
    logged
}
