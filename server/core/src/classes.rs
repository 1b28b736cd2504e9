//! One choice of class for all the games, each of which keeps a list of its own.

use rampart_shared::{PlayerId, Text};

use crate::games::list;
use crate::settings::Settings;
use crate::text::fold_word;
use crate::{State, Turn};

/// The name of every class in any game that is on, once each.
pub fn names(state: &State) -> Vec<Text> {
    let mut names = Vec::<Text>::new();
    for name in list::all().flat_map(|game| game.classes(&state.world.settings)) {
        if names.iter().all(|known| fold_word(known) != fold_word(&name)) {
            names.push(name);
        }
    }
    names
}

pub fn exist(settings: &Settings) -> bool {
    list::all().any(|game| !game.classes(settings).is_empty())
}

/// The id of the class that a player has chosen, for a game that has no list of its own.
pub fn chosen(state: &State, player: PlayerId) -> Option<Text> {
    list::all().find_map(|game| game.class_of(state, player))
}

/// Passes a player's choice on to every game that has a class of that name.
pub fn adopt(turn: &mut Turn, player: PlayerId, name: &str) {
    list::all().for_each(|game| game.adopt_class(turn, player, name));
}
