//! The games that this program has. The crate that assembles them gives the list when the program is linked.

use std::sync::LazyLock;

use super::AnyGame;
use crate::parts::{Kind, OfOneGame};

#[doc(hidden)]
pub use inventory;

#[doc(hidden)]
pub use crate::parts::keeper::Keepers;

/// Names the program's games, once: `list_games![Barrier, Duel]`. Commands are listed, and tips offered, in this order.
#[macro_export]
macro_rules! list_games {
    ($($game:ty),* $(,)?) => {
        $crate::games::list::inventory::submit!($crate::games::list::List(&[$(&$crate::games::Hosted::<$game>::NEW),*]));
        $crate::games::list::inventory::submit!($crate::games::list::Keepers(&[$(&$crate::games::Hosted::<$game>::NEW),*]));
    };
}

#[doc(hidden)]
pub struct List(pub &'static [&'static dyn AnyGame]);

inventory::collect!(List);

static GAMES: LazyLock<&[&dyn AnyGame]> =
    LazyLock::new(|| inventory::iter::<List>.into_iter().next().map_or(&[], |list| list.0));

pub fn all() -> impl Iterator<Item = &'static dyn AnyGame> + Clone {
    GAMES.iter().copied()
}

pub(super) fn at(place: usize) -> &'static dyn AnyGame {
    GAMES[place]
}

impl<K: Kind> OfOneGame<K> {
    pub fn game(&self) -> &'static dyn AnyGame {
        at(self.place())
    }
}
