//! Making a link, and remembering enough to undo it.

pub use crate::stored::players::ties::{Change, Tie, Ties};
use rampart_shared::{PlayerId, UtcTime};

use super::answer;
use super::requests::{self, Fact, LIFE_MS, is_recent};
use crate::bag::{self, Bag, Direction, Goods};
use crate::commands::Call;
use crate::ledger::Points;
use crate::outcome::Ruling;
use crate::players::{self, Periods, Player, merge};
use crate::{State, Turn, attendance, games, words};

const MOST_MISSES: usize = 5;

/// When a player who has guessed too often may try again.
pub(super) fn locked_until(state: &State, player: PlayerId, now: UtcTime) -> Option<UtcTime> {
    let misses = &state.players[player].progress.link.as_ref()?.misses;
    let first = misses[misses.len().checked_sub(MOST_MISSES)?];
    is_recent(first, now).then(|| first.plus_ms(LIFE_MS))
}

/// Linking and unlinking call games off at no cost, which a player must not be able to choose.
pub(super) fn check_not_playing(state: &State, player: PlayerId) -> Ruling {
    if games::list::all().any(|game| game.is_playing(state, player)) {
        return Err(words!("link-mid-game").into());
    }
    Ok(())
}

/// Returns the player that both now are. It keeps the name that the stream knows, or that of an earlier link.
pub(super) fn tie(turn: &mut Turn, claimant: PlayerId, issuer: PlayerId) -> PlayerId {
    let is_linked = turn.players[issuer].accounts.len() > turn.players[claimant].accounts.len();
    let (host, guest) = if is_linked { (issuer, claimant) } else { (claimant, issuer) };
    audit(turn, "link", host, turn.players[guest].identity());
    // A run that is called off pays out its finds, which are then part of what was brought.
    games::cancel(turn, Some(guest));
    let tie = Tie {
        guest,
        brought: turn.players[guest].clone(),
        host_scores: turn.players[host].scores.clone(),
        host_bag: Bag::of(turn, host).clone(),
    };
    merge(turn, host, guest, Periods::Every);
    turn.change(host, Change::Tied(Box::new(tie)));
    if turn.players[host].flags.banned {
        games::cancel(turn, Some(host));
    }
    host
}

fn audit(turn: &mut Turn, action: &str, host: PlayerId, guest: String) {
    turn.audit(action).target = Some(format!("{} and {guest}", turn.players[host].identity()));
}

/// Undoes the link that brought the speaking account, or else the latest.
pub(super) fn unlink(turn: &mut Turn, call: &Call) -> Ruling {
    let (host, player) = (call.player, &turn.players[call.player]);
    let ties = player.progress.link.as_ref().map_or(&[][..], |link| &link.ties);
    let tie = ties.iter().find(|tie| tie.holds(&player.accounts[call.account])).or(ties.last());
    let tie = tie.cloned().ok_or(words!("unlink-none"))?;
    check_may_part(turn, host, &tie)?;
    check_not_playing(turn, host)?;
    audit(turn, "unlink", host, tie.brought.identity());
    untie(turn, host, &tie);
    answer(turn, words!("unlink-done", player = turn.name(host)));
    Ok(())
}

/// Otherwise a player could link to one throwaway account after another, and spend what each had.
fn check_may_part(state: &State, host: PlayerId, tie: &Tie) -> Ruling {
    let mut brought = tie.host_bag.clone();
    tie.brought.progress.bag.iter().for_each(|bag| brought.combine(bag));
    let is_all_there = brought.contents().all(|goods| Bag::of(state, host).holds(&goods));
    if is_all_there || !attendance::shares_with_newcomer(state, host) {
        return Ok(());
    }
    let days = state.world.settings.chat.regular_days;
    Err(words!("unlink-too-new", days).into())
}

/// Returns whether the player had a link to undo.
pub fn undo_latest(turn: &mut Turn, host: PlayerId) -> bool {
    let latest = turn.players[host].progress.link.as_ref().and_then(|link| link.ties.last().cloned());
    latest.map(|tie| untie(turn, host, &tie)).is_some()
}

fn untie(turn: &mut Turn, host: PlayerId, tie: &Tie) {
    games::cancel(turn, Some(host));
    if let Some(request) = requests::involving(turn, host, turn.now.utc) {
        turn.record(Fact::Closed(request.issuer.player));
    }
    turn.change(host, Change::Untied(tie.guest));
    part(turn, host, tie);
}

/// Only moves things, so the two together have exactly what the one had.
fn part(turn: &mut Turn, host: PlayerId, tie: &Tie) {
    let (Player { accounts, flags, mut tipped, scores, mut progress, .. }, day) =
        (turn.players[host].clone(), turn.now.day);
    let (leaving, staying) = accounts.into_iter().partition(|account| tie.holds(account));
    let mut theirs = progress.separate(&tie.brought.progress, turn.now);
    // The coins follow as a transfer, so that each player's record still adds up to their wallet.
    let coins = theirs.edit_bag(|bag| std::mem::take(&mut bag.coins));
    progress.edit_bag(|bag| bag.coins += coins);
    let guest = players::Change::Parted {
        accounts: leaving,
        tipped: tipped.take(&tie.brought.tipped, day),
        progress: Box::new(theirs),
    };
    turn.change(host, players::Change::Parted { accounts: staying, tipped, progress: Box::new(progress) });
    turn.change(tie.guest, guest);
    turn.change(tie.guest, players::Change::Flags(flags));
    for (player, direction) in [(host, Direction::Lost), (tie.guest, Direction::Gained)] {
        bag::record(turn, bag::CORE, player, direction, Goods::Coins(coins), "unlinked");
    }
    for (game, brought) in tie.brought.scores.games() {
        let share = tie.share(game, brought, &scores, day);
        for (player, change) in [(host, share.map(i64::saturating_neg)), (tie.guest, share)] {
            let points = Points { game: game.into(), day, change, why: "unlinked".into() };
            turn.change(player, players::Change::Points(points));
        }
    }
}
