//! Putting on a restored room's record the events that came after its backup. Nothing here is played or shown.

use rampart_shared::view::ShowPhase;
use rampart_shared::{PlayerId, UtcTime};

use crate::calendar::MINUTE_MS;
use crate::event::User;
use crate::fact::{Actor, Entry, Fact};
use crate::outcome::Ruling;
use crate::players::{ANONYMOUS, Account, Change, identify};
use crate::show::{self, ShowFact};
use crate::tips::{self, Flag, StoredTip, TipRecord};
use crate::{State, Turn};

/// Records a tip or a command from the room that is being replaced, whose players are in `present`.
/// A command leaves only its id, so that it cannot be played a second time.
pub fn event(turn: &mut Turn, entry: &Entry, present: &State) {
    (turn.entry.event, turn.entry.by) = (entry.event.clone(), None);
    let Some(tip) = entry.tip().map(|tip| present.credit(entry.seq, tip).applied_to(tip)) else { return };
    let tip = &tip;
    let (payer, owner) = (present.players.current(tip.player), present.credit(entry.seq, tip).player);
    // A tip with no payer cannot be reassigned, so one from an erased viewer goes straight to its owner.
    let player = same_viewer(turn, present, if payer == ANONYMOUS { owner } else { payer }, entry);
    let credited = present.world.amendments.get(entry.seq).map(|credit| credit.player);
    let is_erased = credited.into_iter().chain([tip.player]).any(|player| present.is_erased(player));
    let note = if is_erased { String::new() } else { tip.note.clone() };
    let (flag, came_at) = (tip.flag.or(Some(Flag::AfterBackup)), Some(entry.time()));
    let record = TipRecord { player, note, flag, came_at, ..tip.clone() };
    tips::add_to_totals(turn, player, entry, &record, 1);
    turn.entry.by =
        Some(if let Some(staff @ Actor::Staff(_)) = &entry.by { staff.clone() } else { Actor::Player(player) });
    if entry.time().ms_since(turn.world.show.active.0) >= MINUTE_MS {
        turn.record(ShowFact::Active(entry.time(), turn.now.show));
    }
    tips::record_first(turn, record);
}

/// Makes `kept`, the restored room's record of the tip in `entry`, as void and as reassigned as that is.
pub fn amendments(turn: &mut Turn, kept: &StoredTip, entry: &Entry, present: &State) -> Ruling {
    let (Some(theirs), Some(ours)) = (entry.tip(), kept.entry.tip()) else { return Ok(()) };
    let (wanted, held) = (present.credit(entry.seq, theirs), turn.credit(kept.entry.seq, ours));
    if wanted.void { tips::void(turn, kept, wanted.given_back, "") } else { tips::restore(turn, kept, "") }?;
    // A tip that only went along with a merge stays with its payer, since a restore undoes merges.
    if wanted.player != present.players.current(theirs.player) || held.player != turn.players.current(ours.player) {
        let owner = same_viewer(turn, present, wanted.player, entry);
        if owner != held.player {
            tips::reassign(turn, kept, owner, "")?;
        }
    }
    Ok(())
}

/// When the show began, if this entry started one. The first entry only sets a room up.
pub fn show_start(entry: &Entry) -> Option<UtcTime> {
    let started = |fact: &Fact| if let Fact::Show(ShowFact::Started(at)) = fact { Some(*at) } else { None };
    entry.facts.iter().find_map(started).filter(|_| entry.seq > 1)
}

/// When the show was over, if this entry ended one.
pub fn show_end(entry: &Entry) -> Option<UtcTime> {
    entry.facts.iter().find_map(|fact| if let Fact::Show(ShowFact::Ended(at)) = fact { Some(*at) } else { None })
}

/// Ends the restored room's show as it was ended since, so that later tips are not counted in it.
pub fn end_at(turn: &mut Turn, ended: UtcTime) {
    if !turn.world.show.has_ended() && ended >= turn.world.show.started {
        show::finish(turn, ended);
    }
}

/// Starts the totals afresh for a later show's tips, and leaves the games as they are.
pub fn count_from(turn: &mut Turn, started: UtcTime) {
    let show = &turn.world.show;
    if started > show.started {
        let pause = show.is_paused().then_some(ShowFact::Phase(ShowPhase::Paused));
        [ShowFact::Started(started)].into_iter().chain(pause).for_each(|fact| turn.record(fact));
    }
}

/// The restored room's player for one of the present room's, who is added if they came after the backup.
fn same_viewer(turn: &mut Turn, present: &State, player: PlayerId, entry: &Entry) -> PlayerId {
    let source = entry.event.as_ref().map_or("", |(source, _)| source);
    let theirs = &present.players[player];
    let accounts = || theirs.accounts.iter().filter(|account| !account.id.is_empty());
    let Some(account) = accounts().find(|account| account.source == source).or_else(|| accounts().next()) else {
        return ANONYMOUS;
    };
    let known = |account: &Account| turn.players.by_account(&account.source, &account.id);
    if let Some((player, _)) = known(account).or_else(|| accounts().find_map(known)) {
        return player;
    }
    let Account { id, login, name, avatar, unverified, .. } = account.clone();
    let user = User { id, login, name, avatar, unverified, ..User::default() };
    let (player, _) = identify(turn, &account.source, &user);
    let flags = turn.players[player].flags.or(theirs.flags);
    if flags != turn.players[player].flags {
        turn.change(player, Change::Flags(flags));
    }
    player
}
