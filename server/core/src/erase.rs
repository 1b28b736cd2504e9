//! Erasing a player. The room forgets them at once, and the store then takes their name out of its history.

pub use crate::stored::erasures::Erasures;
use std::collections::BTreeSet;

use rampart_shared::{PlayerId, Seq, Text};

use crate::fact::{Entry, Fact};
use crate::moderation::existing;
use crate::outcome::Ruling;
use crate::personal::Personal;
use crate::players::{ANONYMOUS, Account, Change};
use crate::view::Cue;
use crate::{State, Turn, games, link, points};

/// Deletes a player. Their tips become anonymous ones, so every total stays as it was.
pub fn erase(turn: &mut Turn, player: PlayerId) -> Ruling {
    let (gone, mut erasures) = (existing(turn, player)?, Erasures::default());
    gone.accounts.iter().for_each(|account| erasures.add(account, gone.flags, turn.entry.seq));
    turn.record(Fact::Erasures(erasures));
    delete(turn, player);
    Ok(())
}

/// Makes the erasures that came after a backup in that backup's room. Returns how many players it held of them.
pub fn erase_again(turn: &mut Turn, erasures: &Erasures) -> usize {
    let erasures = erasures.not_in(&turn.world.erasures);
    if erasures.is_empty() {
        return 0;
    }
    let owners = |state: &State| -> Vec<PlayerId> {
        let owners = state.players.iter().filter(|(_, player)| player.accounts.iter().any(|it| erasures.holds(it)));
        owners.map(|(id, _)| id).collect()
    };
    // An account that was unlinked from them before the erasure is someone else's.
    for player in owners(turn) {
        while !turn.players[player].accounts.iter().all(|it| erasures.holds(it)) && link::undo_latest(turn, player) {}
    }
    let players = owners(turn);
    players.iter().for_each(|player| delete(turn, *player));
    turn.record(Fact::Erasures(erasures));
    players.len()
}

fn delete(turn: &mut Turn, player: PlayerId) {
    games::cancel(turn, Some(player));
    let (gone, anonymous) = (&turn.players[player], &turn.players[ANONYMOUS]);
    let mut tipped = anonymous.tipped.clone();
    tipped.add_each(gone.tipped.each(turn.now.day), turn.now.day);
    let progress = Box::new(anonymous.progress.clone());
    let absorbed =
        Change::Absorbed { from: player, their_last_seq: gone.last_seq, accounts: Vec::new(), tipped, progress };
    // The store looks in their entries for what to scrub, and damage may have taken those that named the accounts.
    gone.accounts.clone().into_iter().for_each(|account| turn.change(player, account));
    turn.change(player, Change::MergedInto(ANONYMOUS));
    turn.change(ANONYMOUS, absorbed);
    link::forget_erased(turn);
    turn.record(points::Fact::Erased(player));
    turn.cue(Cue::Wipe);
    turn.audit(LOGGED_AS).target = Some(logged_name(player));
}

/// The action of an erasure's line in the audit log.
pub const LOGGED_AS: &str = "erase player";

/// The target of an erasure's line in the audit log.
pub fn logged_name(player: PlayerId) -> String {
    format!("player {}", player.0)
}

/// Everyone who has been erased, with those who were merged into them.
pub fn erased_players(state: &State) -> impl Iterator<Item = PlayerId> {
    (1..state.players.next_id().0).map(PlayerId).filter(|id| state.players.current(*id) == ANONYMOUS)
}

/// What the store needs in order to take erased players out of its history.
pub struct Traces {
    /// Those who may still be named in the store, each with the entry that erased them.
    pub players: Vec<(PlayerId, Seq)>,
    /// See [`erased_players`].
    pub erased: BTreeSet<PlayerId>,
    /// The tips that were once someone else's, and were reassigned to one of `players`.
    pub reassigned_tips: BTreeSet<Seq>,
    pub erasures: Erasures,
}

/// `None` when nobody who was erased is still named in the store.
pub fn to_scrub(state: &State) -> Option<Traces> {
    let unscrubbed = &state.world.corrections.unscrubbed;
    if unscrubbed.is_empty() {
        return None;
    }
    let erased: BTreeSet<_> = erased_players(state).collect();
    let credits = state.world.amendments.iter();
    Some(Traces {
        players: unscrubbed.iter().map(|player| (*player, state.players[*player].last_seq)).collect(),
        reassigned_tips: credits.filter(|(_, credit)| erased.contains(&credit.player)).map(|(tip, _)| tip).collect(),
        erased,
        erasures: state.world.erasures.clone(),
    })
}

pub fn mark_scrubbed(turn: &mut Turn, traces: &Traces) {
    traces.players.iter().for_each(|(player, _)| turn.record(points::Fact::Scrubbed(*player)));
}

impl Traces {
    /// The latest entry that can name any of them.
    pub fn last_seq(&self) -> Seq {
        self.players.iter().map(|(_, seq)| *seq).max().unwrap_or(0)
    }

    /// Takes out of an entry all that names erased players or that they wrote, and leaves its numbers.
    pub fn forget_in(&self, mut entry: Entry, is_erased: impl Fn(&Account) -> bool) -> serde_json::Result<Entry> {
        let is_theirs = |player, tip| self.erased.contains(&player) || self.reassigned_tips.contains(&tip);
        let blank = |account: &mut Account| {
            if is_erased(account) {
                *account = Account::default();
            }
        };
        for fact in &mut entry.facts {
            match fact {
                Fact::Tip(tip) if is_theirs(tip.player, entry.seq) => tip.note.clear(),
                Fact::TipAmended(it) if is_theirs(it.record.player, it.tip) => it.record.note.clear(),
                Fact::Player(player, Change::Points(line)) if self.erased.contains(player) => line.why.clear(),
                Fact::Player(_, change) => change.edit_accounts(&blank),
                _ => {}
            }
        }
        let mut stored = serde_json::to_value(entry)?;
        Personal::blank_all(&mut stored, &|player| self.erased.contains(&player));
        serde_json::from_value(stored)
    }
}

/// Adds the accounts that an entry gave `whose`. Returns whether it names all that they had by then, so that older
/// entries may name accounts that have since been unlinked.
pub fn gather_accounts(whose: PlayerId, entry: &Entry, accounts: &mut BTreeSet<(Text, Text)>) -> bool {
    for fact in entry.facts.iter().rev() {
        let Fact::Player(player, change) = fact else { continue };
        let (given, is_all) = match change {
            _ if *player != whose => continue,
            Change::Account(account) => (std::slice::from_ref(&**account), false),
            Change::Absorbed { accounts, .. } => (&accounts[..], false),
            Change::Parted { accounts, .. } => (&accounts[..], true),
            _ => continue,
        };
        accounts.extend(given.iter().filter(|it| !it.id.is_empty()).map(|it| (it.source.clone(), it.id.clone())));
        if is_all {
            return true;
        }
    }
    false
}
