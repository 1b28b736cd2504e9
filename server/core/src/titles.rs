//! What a player is called besides their name.

use rampart_shared::{PlayerId, Text};

use crate::State;
use crate::games::list;

pub fn of(state: &State, player: PlayerId) -> Option<Text> {
    list::all().find_map(|game| game.title_of(state, player))
}
