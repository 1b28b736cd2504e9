//! Checking a player's number that came from outside.

use rampart_shared::PlayerId;

use crate::State;
use crate::outcome::Ruling;
use crate::players::{ANONYMOUS, Player};
use crate::words;

/// The player behind a number that came from outside.
pub fn existing(state: &State, id: PlayerId) -> Ruling<&Player> {
    match state.players.get(id).filter(|_| id != ANONYMOUS) {
        None => Err(words!("player-unknown").into()),
        Some(player) if player.merged_into.is_some() => Err(words!("player-combined").into()),
        Some(player) => Ok(player),
    }
}
