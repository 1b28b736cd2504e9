//! Voiding, restoring and reassigning a tip. Its own entry stays as it was: each change is a new fact.
//!
//! They move totals and boards. What a tip has already done in a game stays done.

pub use crate::stored::tips::{Amendment, Amendments, Credit};
use rampart_shared::{Period, PlayerId};

use super::TipRecord;
use crate::Turn;
use crate::calendar::Day;
use crate::fact::{Entry, Fact};
use crate::moderation::{checked_reason, existing};
use crate::outcome::{AuditEntry, Refusal, Ruling};
use crate::players::{ANONYMOUS, Change};

/// Takes the tip in `entry` out of every total, or puts it back.
pub fn set_void(turn: &mut Turn, entry: &Entry, void: bool, reason: &str) -> Ruling {
    amend(turn, entry, if void { "tip void" } else { "tip restore" }, reason, |credit| Credit { void, ..credit })
}

/// Credits the tip in `entry` to someone else, or to [`ANONYMOUS`].
pub fn reassign(turn: &mut Turn, entry: &Entry, player: PlayerId, reason: &str) -> Ruling {
    if player != ANONYMOUS {
        existing(turn, player)?;
        if entry.tip().is_some_and(|tip| tip.player == ANONYMOUS) {
            return Err(Refusal::for_staff("That tip was sent anonymously, so it cannot be given a name."));
        }
    }
    amend(turn, entry, "tip reassign", reason, |credit| Credit { player, ..credit })
}

/// Asking for what already holds changes nothing, so a repeated request is harmless.
fn amend(turn: &mut Turn, entry: &Entry, action: &str, reason: &str, change: impl FnOnce(Credit) -> Credit) -> Ruling {
    let record = entry.tip().ok_or_else(|| Refusal::for_staff("That entry is not a tip."))?;
    let reason = checked_reason(reason)?;
    let before = turn.credit(entry.seq, record);
    let now = change(before);
    if now == before {
        return Ok(());
    }
    if before.void && !now.void && !turn.players.can_count(record.tipped()) {
        return Err(Refusal::for_staff("The totals cannot hold that tip. Void other large tips first."));
    }
    for (credit, sign) in [(before, -1), (now, 1)].into_iter().filter(|(credit, _)| !credit.void) {
        add_to_totals(turn, credit.player, entry, record, sign);
    }
    let amendment = Amendment {
        tip: entry.seq,
        at: entry.time(),
        record: TipRecord { note: String::new(), ..record.clone() },
        was_void: before.void,
        now,
    };
    turn.record(Fact::TipAmended(Box::new(amendment)));
    let [old, new] = [before, now].map(
        |Credit { player, void }| serde_json::json!({"tip": entry.seq, "player": named(turn, player), "void": void}),
    );
    let logged = log(turn, action, now.player, record);
    (logged.reason, logged.before, logged.after) = (reason, Some(old), Some(new));
    Ok(())
}

/// Adds the tip of `entry` to those of a player's periods that it was made in. `sign` is -1 to take it out.
pub fn add_to_totals(turn: &mut Turn, player: PlayerId, entry: &Entry, tip: &TipRecord, sign: i64) {
    let (made, today) = (day_booked(entry), turn.now.day);
    let counts = |period| turn.world.dates.still_counts(entry.seq, made, period, today);
    let moved = Period::EACH.map(|period| sign * tip.tipped().0 * i64::from(counts(period)));
    turn.change(player, Change::TipMoved(today, moved));
}

/// The room's day, which is not that of the entry's time when the host's clock had stepped back.
fn day_booked(entry: &Entry) -> Day {
    let booked = |fact: &Fact| if let Fact::Player(_, Change::Tipped(day, _)) = fact { Some(*day) } else { None };
    entry.facts.iter().find_map(booked).unwrap_or(Day::of(entry.time()))
}

/// With the account, by which an erasure finds it in the audit log.
fn named(turn: &Turn, player: PlayerId) -> String {
    if player == ANONYMOUS { turn.players[player].name().into() } else { turn.players[player].identity() }
}

pub(super) fn log<'t>(turn: &'t mut Turn, action: &str, player: PlayerId, tip: &TipRecord) -> &'t mut AuditEntry {
    let target = named(turn, player);
    let logged = turn.audit(action);
    (logged.target, logged.amount) = (Some(target), Some(tip.tokens.floor()));
    logged
}
