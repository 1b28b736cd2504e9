//! The games that this program has. The crate that assembles them gives the list when the program is linked.

use std::any::TypeId;
use std::sync::LazyLock;

#[doc(hidden)]
pub use inventory;

use super::{AnyGame, Game};

/// Names the program's games, once: `list_games![Barrier, Duel]`. Commands are listed, and tips offered, in this order.
#[macro_export]
macro_rules! list_games {
    ($($game:ty),* $(,)?) => {
        $crate::games::list::inventory::submit!($crate::games::list::List(&[$(&$crate::games::Hosted::<$game>::NEW),*]));
    };
}

#[doc(hidden)]
pub struct List(pub &'static [&'static dyn AnyGame]);

inventory::collect!(List);

static GAMES: LazyLock<Vec<(TypeId, &'static dyn AnyGame)>> = LazyLock::new(|| {
    let games = inventory::iter::<List>.into_iter().flat_map(|list| list.0);
    games.map(|game| (game.id(), *game)).collect()
});

pub fn all() -> impl Iterator<Item = &'static dyn AnyGame> + Clone {
    GAMES.iter().map(|(_, game)| *game)
}

pub(super) fn at(place: usize) -> &'static dyn AnyGame {
    GAMES[place].1
}

pub(super) fn place_of<G: Game>() -> usize {
    GAMES.iter().position(|(id, _)| *id == TypeId::of::<G>()).expect("the game is in `list_games!`")
}

pub(super) fn place_named(name: &str) -> Option<usize> {
    all().position(|game| game.name() == name)
}
