//! What a viewer fights as.

use rampart_core::{State, classes};
use rampart_shared::PlayerId;

/// The least and most damage of a knight, a ranger and a wizard, who are all as strong on average.
pub(super) const DAMAGE: [(u32, u32); 3] = [(9, 11), (7, 13), (4, 16)];

const IDS: [&str; 3] = ["knight", "ranger", "wizard"];

/// A place in [`DAMAGE`]. Someone who has not chosen one of these is the same from one siege to the next.
pub(super) fn of(state: &State, player: PlayerId) -> u8 {
    let chosen = classes::chosen(state, player).and_then(|id| IDS.iter().position(|known| *known == id));
    // Newcomers take the field in the order of their numbers, and this keeps each group from being of one class.
    chosen.unwrap_or((player.index() + player.index() / IDS.len()) % IDS.len()) as u8
}
