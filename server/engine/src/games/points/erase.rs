//! Erasing a player. The room forgets them at once, and the store then takes their name out of its history.

use std::collections::BTreeSet;

use rampart_shared::{Cue, PlayerId, Seq, Text};

use crate::fact::{Entry, Fact};
use crate::moderation::existing;
use crate::outcome::Ruling;
use crate::players::{ANONYMOUS, Change};
use crate::{State, Turn, games};

/// Deletes a player. Their tips become anonymous ones, so every total stays as it was.
pub fn erase(turn: &mut Turn, player: PlayerId) -> Ruling {
    existing(turn, player)?;
    games::cancel(turn, Some(player));
    let (gone, anonymous) = (&turn.players[player], &turn.players[ANONYMOUS]);
    let mut tipped = anonymous.tipped.clone();
    tipped.add_each(gone.tipped.each(turn.now.day), turn.now.day);
    let progress = Box::new(anonymous.progress.clone());
    let absorbed =
        Change::Absorbed { from: player, their_last_seq: gone.last_seq, accounts: Vec::new(), tipped, progress };
    turn.change(player, Change::MergedInto(ANONYMOUS));
    turn.change(ANONYMOUS, absorbed);
    games::player_erased(turn);
    turn.record(super::Fact::Erased(player));
    turn.cue(Cue::Wipe);
    turn.audit("erase player").target = Some(format!("player {}", player.0));
    Ok(())
}

/// What the store needs in order to take an erased player out of its history.
pub struct Traces {
    pub player: PlayerId,
    pub last_seq: Seq,
    /// Everyone who has been erased, with those who were merged into them.
    pub erased: BTreeSet<PlayerId>,
}

/// The next erased player who may still be named in the store.
pub fn next_to_scrub(state: &State) -> Option<Traces> {
    let (player, players) = (*state.world.games.points.unscrubbed.first()?, &state.players);
    let erased = (1..players.next_id().0).map(PlayerId).filter(|id| players.current(*id) == ANONYMOUS).collect();
    Some(Traces { player, last_seq: players[player].last_seq, erased })
}

pub fn mark_scrubbed(turn: &mut Turn, player: PlayerId) {
    turn.record(super::Fact::Scrubbed(player));
}

impl Traces {
    /// Takes erased players' tip notes and ledger reasons out of an entry, and leaves its numbers.
    pub fn clear_notes(&self, entry: &mut Entry) {
        for fact in &mut entry.facts {
            match fact {
                Fact::Tip(tip) if self.erased.contains(&tip.player) => tip.note.clear(),
                Fact::TipAmended(it) if self.erased.contains(&it.record.player) => it.record.note.clear(),
                Fact::Player(player, Change::Points(line)) if self.erased.contains(player) => line.why.clear(),
                _ => {}
            }
        }
    }

    /// Adds the accounts that an entry gave the player. Returns whether it names all that they had by then, so that
    /// older entries may name accounts that have since been unlinked.
    pub fn gather_accounts(&self, entry: &Entry, accounts: &mut BTreeSet<(Text, Text)>) -> bool {
        for fact in entry.facts.iter().rev() {
            let Fact::Player(player, change) = fact else { continue };
            let (given, is_all) = match change {
                _ if *player != self.player => continue,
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
}
