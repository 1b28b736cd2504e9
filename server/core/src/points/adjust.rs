//! Adding, removing and undoing points by hand.

pub(crate) use crate::ledger::{book, check_unprotected, deduct};
pub use crate::stored::corrections::{Corrections, Fact};
use rampart_shared::{Period, PlayerId, Role};

use crate::commands::{Call, Command, Kind, Opt, OptKind};
use crate::fact::{self, Entry};
use crate::ledger::{self, MANUAL, Points, total};
use crate::moderation::checked_reason;
use crate::outcome::{Refusal, Ruling};
use crate::players::{ANONYMOUS, Change};
use crate::words::Words;
use crate::{State, Turn, words};

pub const MOST_POINTS: u32 = 1_000_000;

const OPTIONS: &[Opt] = &[
    Opt::required("nick", OptKind::Player),
    Opt::required("amount", OptKind::Number { min: 1, max: MOST_POINTS }),
    Opt::optional("reason", OptKind::Rest),
];

pub(crate) const ADD: Command = Command::new("points add", Kind::General, add_from_chat)
    .aliases(&["points give"])
    .role(Role::Manager)
    .options(OPTIONS);

pub(crate) const REMOVE: Command = Command::new("points remove", Kind::General, remove_from_chat)
    .aliases(&["points take"])
    .role(Role::Manager)
    .options(OPTIONS);

/// Adds `amount` to every period.
pub fn add(turn: &mut Turn, player: PlayerId, amount: u32, reason: &str) -> Ruling {
    check_amount(amount)?;
    adjust(turn, "points add", player, reason, |turn, why| {
        ledger::award(turn, player, MANUAL, amount.into(), why);
    })
}

/// Takes `amount` from each period, down to zero at most. A period below zero is left alone.
pub fn remove(turn: &mut Turn, player: PlayerId, amount: u32, reason: &str) -> Ruling {
    check_amount(amount)?;
    adjust(turn, "points remove", player, reason, |turn, why| {
        deduct(turn, player, [amount.into(); 5], MANUAL, why);
    })
}

/// Takes back a player's ledger lines in one journal entry, in the periods that are still running.
///
/// It does not stop at zero, so the total is what it would be without the line, in whatever order lines are undone.
pub fn undo(turn: &mut Turn, entry: &Entry, player: PlayerId, reason: &str) -> Ruling {
    let lines = undoable(turn, entry, player)?;
    adjust(turn, "points undo", player, reason, |turn, why| {
        turn.record(Fact::Undone(entry.seq, player));
        let today = turn.now.day;
        for line in lines {
            let counts = |period| turn.world.dates.still_counts(entry.seq, line.day, period, today);
            let reversed = Period::EACH.map(|period| -line.change[period as usize] * i64::from(counts(period)));
            book(turn, player, &line.game, reversed, why);
        }
    })
}

/// The lines that [`undo`] would take back.
pub fn undoable<'e>(state: &State, entry: &'e Entry, player: PlayerId) -> Ruling<Vec<&'e Points>> {
    let corrections = &state.world.corrections;
    let mut lines = Vec::new();
    for fact in &entry.facts {
        match fact {
            fact::Fact::Player(_, Change::Absorbed { .. }) => {
                return Err(Refusal::for_staff("A combine cannot be undone."));
            }
            fact::Fact::Player(_, Change::Parted { .. }) => {
                return Err(Refusal::for_staff("An unlink cannot be undone."));
            }
            fact::Fact::Tip(_) if state.world.amendments.get(entry.seq).is_some() => return Err(follows_tip()),
            fact::Fact::PlayedLate(it) if state.world.amendments.get(it.tip).is_some() => return Err(follows_tip()),
            fact::Fact::TipAmended(_) => return Err(follows_tip()),
            fact::Fact::Player(owner, Change::Points(line)) if *owner == player => lines.push(line),
            _ => {}
        }
    }
    if lines.is_empty() {
        return Err(Refusal::for_staff("That entry moved none of this player's points."));
    }
    if corrections.is_undone(entry.seq, player) {
        return Err(Refusal::for_staff("That has already been undone."));
    }
    lines.retain(|line| !corrections.was_reset_after(entry.seq, player, &line.game));
    if lines.is_empty() { Err(Refusal::for_staff("Those points have since been reset.")) } else { Ok(lines) }
}

fn follows_tip() -> Refusal {
    Refusal::for_staff("Those points follow a tip that has been corrected. Void, restore or reassign the tip instead.")
}

/// What every adjustment shares: protection before it, and after it the audit log, with what really moved.
fn adjust(
    turn: &mut Turn,
    action: &str,
    player: PlayerId,
    reason: &str,
    change: impl FnOnce(&mut Turn, &str),
) -> Ruling {
    check_unprotected(turn, player)?;
    let reason = checked_reason(reason)?;
    let before = turn.players[player].points(turn.now.day);
    change(turn, reason.as_deref().unwrap_or(action));
    let (after, target) = (turn.players[player].points(turn.now.day), turn.players[player].identity());
    let moved = after[Period::All.name()] - before[Period::All.name()];
    let amount = if action == REMOVE.name { -moved } else { moved };
    let entry = turn.audit(action);
    (entry.target, entry.amount, entry.reason) = (Some(target), Some(amount), reason);
    (entry.before, entry.after) = (Some(serde_json::json!(before)), Some(serde_json::json!(after)));
    Ok(())
}

fn check_amount(amount: u32) -> Ruling {
    let is_allowed = (1..=MOST_POINTS).contains(&amount);
    if is_allowed { Ok(()) } else { Err(Refusal::for_staff(format!("The amount must be from 1 to {MOST_POINTS}."))) }
}

fn read(call: &Call) -> (PlayerId, u32, &str) {
    let player = call.player_in("nick").unwrap_or(ANONYMOUS);
    (player, call.number("amount").unwrap_or(0), call.text("reason").unwrap_or_default())
}

fn add_from_chat(turn: &mut Turn, call: &Call) -> Ruling {
    let (player, amount, reason) = read(call);
    add(turn, player, amount, reason)?;
    turn.say(words!("points-added", points = amount, player = turn.name(player), total = all_time(turn, player)));
    Ok(())
}

fn remove_from_chat(turn: &mut Turn, call: &Call) -> Ruling {
    let (player, amount, reason) = read(call);
    let held = total(turn, player, Period::All, turn.now.day);
    remove(turn, player, amount, reason)?;
    let (points, total) = (held.clamp(0, amount.into()), all_time(turn, player));
    turn.say(words!("points-removed", points, stopped = points < amount.into(), player = turn.name(player), total));
    Ok(())
}

pub(super) fn all_time(turn: &Turn, player: PlayerId) -> Words {
    Words::points(total(turn, player, Period::All, turn.now.day))
}
