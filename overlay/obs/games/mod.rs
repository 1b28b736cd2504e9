//! The games on the overlay. Each has a folder here, and a line in [`GAMES`].
//!
//! A game's `register` asks the [`Registry`] for its sections of the view and its cues, and hands them to its widgets.
//! Whatever the server sends and no game has asked for is logged as an error, which fails the browser tests.
//!
//! Every style sheet in a game's folder is bundled, in order of name. It gives each widget's size and usual place under
//! `[data-widget="NAME"]`, and reaches the assets as `../../art/…`. The CSS must run in Chromium 103, and may animate
//! only `transform` and `opacity`, as `assets/css/overlay/motion.css` explains.
//!
//! A widget reads state with [`select`](crate::live::select), counts down with
//! [`countdown`](crate::live::clock::countdown), makes noise with [`play`](crate::sound::play), takes its text from
//! [`words`](mod@crate::words) and is built from the [`parts`](crate::parts). Lists are drawn with
//! [`each`](rampart_kit::each), not `<For>`. While nothing is happening it must not move or set a timer.

mod barrier;
mod duel;
mod gathering;
mod raffle;
mod siege;

use crate::registry::Registry;

/// They are drawn from back to front.
#[rustfmt::skip]
pub const GAMES: &[fn(&mut Registry)] = &[
    siege::register,
    gathering::register,
    duel::register,
    barrier::register,
    raffle::register,
];
