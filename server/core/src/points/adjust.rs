//! Adding, removing and undoing points by hand.

use std::collections::BTreeSet;

use rampart_shared::{Period, PlayerId, Role, Seq};
use serde::{Deserialize, Serialize};

use super::Scope;
use crate::calendar::PerPeriod;
use crate::commands::{Call, Command, Kind, Opt, OptKind};
use crate::fact::{self, Entry};
use crate::imports::{ImportFact, Imports};
use crate::ledger::{self, MANUAL, Points, total};
use crate::moderation::{checked_reason, existing};
use crate::outcome::Refusal;
use crate::outcome::Ruling;
use crate::players::{ANONYMOUS, Change};
use crate::words;
use crate::words::Words;
use crate::{State, Turn, games};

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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Fact {
    /// A player's lines in this entry were undone.
    Undone(Seq, PlayerId),
    /// Scores were reset by this entry.
    Reset(Seq, Scope),
    Import(ImportFact),
    Erased(PlayerId),
    /// An erased player is no longer named anywhere in the store.
    Scrubbed(PlayerId),
}

/// What has already been taken back or brought in, so that nothing is done twice.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(default)]
pub struct Corrections {
    undone: BTreeSet<(Seq, PlayerId)>,
    /// The latest of each scope.
    resets: Vec<(Seq, Scope)>,
    pub(crate) imports: Imports,
    pub(crate) unscrubbed: BTreeSet<PlayerId>,
}

impl Corrections {
    pub fn is_undone(&self, seq: Seq, player: PlayerId) -> bool {
        self.undone.contains(&(seq, player))
    }

    /// The latest entry of each kind that reset everyone's scores, which no player's own history holds.
    pub fn resets_of_everyone(&self) -> impl Iterator<Item = Seq> {
        self.resets.iter().filter(|(_, scope)| scope.player.is_none()).map(|(seq, _)| *seq)
    }

    fn was_reset_after(&self, seq: Seq, player: PlayerId, game: &str) -> bool {
        self.resets.iter().any(|(at, scope)| *at > seq && scope.covers(player, game))
    }

    pub(crate) fn apply(&mut self, fact: &Fact) {
        match fact {
            Fact::Undone(seq, player) => drop(self.undone.insert((*seq, *player))),
            Fact::Reset(seq, scope) => {
                self.resets.retain(|(_, earlier)| earlier != scope);
                self.resets.push((*seq, scope.clone()));
                if scope.player.is_none() && scope.covers(ANONYMOUS, MANUAL) {
                    self.imports = Imports::default();
                }
            }
            Fact::Import(fact) => self.imports.apply(fact),
            Fact::Erased(player) => drop(self.unscrubbed.insert(*player)),
            Fact::Scrubbed(player) => drop(self.unscrubbed.remove(player)),
        }
    }
}

/// Adds `amount` to every period.
pub fn add(turn: &mut Turn, player: PlayerId, amount: u32, reason: &str) -> Ruling {
    check_amount(amount)?;
    adjust(turn, "points add", player, amount.into(), reason, |turn, why| {
        ledger::award(turn, player, MANUAL, amount.into(), why);
    })
}

/// Takes `amount` from each period, down to zero at most. A period below zero is left alone.
pub fn remove(turn: &mut Turn, player: PlayerId, amount: u32, reason: &str) -> Ruling {
    check_amount(amount)?;
    adjust(turn, "points remove", player, amount.into(), reason, |turn, why| {
        deduct(turn, player, [amount.into(); 5], MANUAL, why);
    })
}

/// Takes back a player's ledger lines in one journal entry, in the periods that are still running.
pub fn undo(turn: &mut Turn, entry: &Entry, player: PlayerId, reason: &str) -> Ruling {
    let lines = undoable(turn, entry, player)?;
    let amount = -lines.iter().map(|line| line.change[Period::All as usize]).sum::<i64>();
    adjust(turn, "points undo", player, amount, reason, |turn, why| {
        turn.record(Fact::Undone(entry.seq, player));
        let today = turn.now.day;
        for line in lines {
            let counts = |period| turn.world.dates.still_counts(entry.seq, line.day, period, today);
            let made = Period::EACH.map(|period| line.change[period as usize] * i64::from(counts(period)));
            book(turn, player, &line.game, made.map(|points| (-points).max(0)), why);
            deduct(turn, player, made.map(|points| points.max(0)), &line.game, why);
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

/// What every adjustment shares: protection before it, and the audit log after.
fn adjust(
    turn: &mut Turn,
    action: &str,
    player: PlayerId,
    amount: i64,
    reason: &str,
    change: impl FnOnce(&mut Turn, &str),
) -> Ruling {
    check_unprotected(turn, player)?;
    let reason = checked_reason(reason)?;
    let before = turn.players[player].points(turn.now.day);
    change(turn, reason.as_deref().unwrap_or(action));
    let (after, target) = (turn.players[player].points(turn.now.day), turn.players[player].identity());
    let entry = turn.audit(action);
    (entry.target, entry.amount, entry.reason) = (Some(target), Some(amount), reason);
    (entry.before, entry.after) = (Some(serde_json::json!(before)), Some(serde_json::json!(after)));
    Ok(())
}

/// Takes points from the games that hold them, `first` before the rest. A debt booked under a name of its own would
/// push the total below zero as soon as one of those games was reset or switched off.
pub(crate) fn deduct(turn: &mut Turn, player: PlayerId, wanted: PerPeriod, first: &str, why: &str) {
    let (scores, today) = (turn.players[player].scores.clone(), turn.now.day);
    // No board shows a game that is off, so its points are neither taken nor a cushion above the floor.
    let scored = games::scored(&turn.world.settings);
    let counts = |game: &str| game == first || !scored.contains(&(game, false));
    let held = |period| scores.sum(counts, period, today).unwrap_or(0);
    let mut owed = Period::EACH.map(|period| wanted[period as usize].min(held(period)).max(0));
    let mut games: Vec<_> = scores.games().filter(|(game, _)| counts(game)).collect();
    games.sort_by_key(|(game, score)| (*game != first, std::cmp::Reverse(score.get(Period::All, today))));
    for (game, score) in games {
        let change = Period::EACH.map(|period| {
            let taken = score.get(period, today).clamp(0, owed[period as usize]);
            owed[period as usize] -= taken;
            -taken
        });
        book(turn, player, game, change, why);
    }
}

pub(crate) fn book(turn: &mut Turn, player: PlayerId, game: &str, change: PerPeriod, why: &str) {
    if change != PerPeriod::default() {
        turn.change(player, Change::Points(Points { game: game.into(), day: turn.now.day, change, why: why.into() }));
    }
}

/// Nobody is exempt, not even an admin.
pub(crate) fn check_unprotected(state: &State, player: PlayerId) -> Ruling {
    if existing(state, player)?.highest_role() >= Role::Manager {
        return Err(words!("points-protected", player = state.name(player)).into());
    }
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
