//! Voiding, restoring and reassigning a tip. Its own entry stays as it was: each change is a new fact.
//!
//! They move totals, boards and the points that the tip earned. What else it did in a game is given back on request.

use rampart_shared::{Period, PlayerId, Seq};

use super::waiting::{self, Reason, WaitingFact};
use super::{Flag, Payment, TipRecord};
use crate::calendar::{Day, PerPeriod};
use crate::fact::{Actor, Entry, Fact};
use crate::ledger::Points;
use crate::moderation::{checked_reason, existing};
use crate::outcome::{AuditEntry, Refusal, Ruling};
use crate::players::{ANONYMOUS, Change, Player};
use crate::stored::players::ties;
use crate::stored::tips::Carried;
pub use crate::stored::tips::{Amendment, Amendments, Credit};
use crate::{State, Turn, games};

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
    let (seq, (played, facts)) = (tip.entry.seq, tip.effects());
    let gives_back = gives_back && !turn.credit(seq, tip.record()?).given_back;
    let gives_back = gives_back && games::list::all().any(|game| game.can_give_back(turn, seq, facts));
    amend(turn, tip, "tip void", reason, |it| Credit { void: true, given_back: it.given_back || gives_back, ..it })?;
    if gives_back {
        if games::list::all().fold(false, |undone, game| game.give_back(turn, seq, facts) | undone) {
            games::list::all().for_each(|game| game.support_returned(turn, facts));
        }
        games::list::all().for_each(|game| game.tip_unplayed(turn, seq, &played.facts));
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
    // A linked guest's tip stays theirs on the record, so that it leaves with them.
    let owner = turn.world.amendments.get(entry.seq).map_or(record.player, |credit| credit.player);
    let next_owner = if now.player == before.player { owner } else { now.player };
    for (credit, player, sign) in [(before, owner, -1), (now, next_owner, 1)] {
        if !credit.void {
            add_to_totals(turn, player, entry, &credit.applied_to(&record), sign);
        }
    }
    let carried = if before.given_back { before.carried } else { Some(move_points(turn, tip, before, now, action)) };
    let amendment = Amendment {
        tip: entry.seq,
        at: entry.time(),
        record: TipRecord { note: String::new(), ..record.clone() },
        was_void: before.void,
        now: Credit { player: next_owner, carried, ..now },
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
    change_share(turn, player, Change::TipMoved(today, moved));
}

/// Changes whoever `owner` is today, and what `owner` takes along if a link is undone.
fn change_share(turn: &mut Turn, owner: PlayerId, change: Change) {
    let (host, tie) = (turn.players.current(owner), turn.players.ties_over(owner).first().copied().cloned());
    if let Some(mut tie) = tie {
        tie.correct(&turn.players.lineage(owner), &change);
        turn.change(host, Change::Link(ties::Change::Tied(Box::new(tie))));
    }
    turn.change(host, change);
}

/// Moves as many of the points that a tip earned as their holder still has. Those that are gone never come back.
fn move_points(turn: &mut Turn, tip: &StoredTip, before: Credit, now: Credit, why: &str) -> Carried {
    let ((entry, facts), today) = (tip.effects(), turn.now.day);
    let lines = facts.iter().filter_map(|fact| match fact {
        Fact::Player(earner, Change::Points(line)) => Some((*earner, line)),
        _ => None,
    });
    let lines: Vec<_> = lines.filter(|(earner, _)| !turn.world.corrections.is_undone(entry.seq, *earner)).collect();
    let all_with = |holder| Carried { holder, since: entry.seq, points: [i64::MAX; 5] };
    let Carried { holder, since, points: mut left } = match turn.world.amendments.get(tip.entry.seq) {
        Some(Credit { carried: Some(carried), .. }) if carried.since > entry.seq => carried,
        Some(Credit { carried: None, player, .. }) => all_with(player),
        _ => all_with(lines.first().map_or(before.player, |(earner, _)| *earner)),
    };
    let next_holder = if now.player == before.player { holder } else { now.player };
    let [from, to] = [(before, holder), (now, next_holder)]
        .map(|(credit, player)| (!credit.void && player != ANONYMOUS).then_some(player));
    let mut points = PerPeriod::default();
    for (_, line) in lines {
        let moved = Period::EACH.map(|period| {
            let stands = turn.world.dates.still_counts(entry.seq, line.day, period, today)
                && has_kept(turn, holder, since, &line.game, period);
            let held = from.map_or(i64::MAX, |from| points_held(turn, from, &line.game, period));
            let at = period as usize;
            let moved = if stands { line.change[at].min(left[at]).min(held).max(0) } else { 0 };
            left[at] -= moved;
            points[at] += moved;
            moved
        });
        for (player, sign) in [(from, -1), (to, 1)] {
            if let Some(player) = player.filter(|_| moved != PerPeriod::default()) {
                let change = moved.map(|points| sign * points);
                let line = Points { game: line.game.clone(), day: today, change, why: why.into() };
                change_share(turn, player, Change::Points(line));
            }
        }
    }
    Carried { holder: next_holder, since: turn.entry.seq, points }
}

/// Whether points that `holder` had in entry `since` have outlasted every reset and merge.
fn has_kept(state: &State, holder: PlayerId, mut since: Seq, game: &str, period: Period) -> bool {
    let ties = state.players.ties_over(holder);
    state.players.lineage(holder).into_iter().all(|id| {
        let was_reset = state.world.corrections.was_reset_after(since, id, game);
        // A merge is the last change to its source. Unless it is a link, it passes on only the all-time points.
        let merged = state.players[id].merged_into.map_or(0, |_| state.players[id].last_seq);
        let was_combined = merged > since && ties.iter().all(|tie| tie.guest != id);
        since = since.max(merged);
        !was_reset && (period == Period::All || !was_combined)
    })
}

/// A linked guest holds no more than they brought.
fn points_held(turn: &Turn, holder: PlayerId, game: &str, period: Period) -> i64 {
    let held = |player: &Player| player.scores.sum(|scored| scored == game, period, turn.now.day).unwrap_or(0);
    let brought = turn.players.ties_over(holder).into_iter().map(|tie| held(&tie.brought));
    brought.fold(held(&turn.players[turn.players.current(holder)]), i64::min)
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
