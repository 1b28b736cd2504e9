//! A widget is a module here, a row in [`ALL`], and `assets/css/widgets/NAME.css` (imported by `overlay.css`).
//!
//! It draws inside its slot, whose size and usual place are in `assets/css/overlay/stage.css`. It reads state with
//! [`select`](crate::live::select), hears cues with [`on_cue`](crate::live::cues::on_cue), counts down with
//! [`countdown`](crate::live::clock::countdown), makes noise with [`play`](crate::sound::play) and is built from the
//! [`parts`](crate::parts). Lists are drawn with `each`, not `<For>`. While nothing is happening it must not move or
//! set a timer. Only `transform` and `opacity` may be animated, as `assets/css/overlay/motion.css` explains, and the CSS
//! must run in Chromium 103.

mod barriers;
mod boosts;
mod duels;
mod feed;
mod hint;
mod leaderboard;
mod replies;
mod runs;

use leptos::prelude::AnyView;
use rampart_kit::games::Widget;

type Draw = fn() -> AnyView;

/// They are drawn from back to front.
pub const ALL: &[(Widget, Draw)] = &[
    (Widget::Hint, hint::draw),
    (Widget::Feed, feed::draw),
    (Widget::Leaderboard, leaderboard::draw),
    (Widget::Runs, runs::draw),
    (Widget::Boosts, boosts::draw),
    (Widget::Barriers, barriers::draw),
    (Widget::Duels, duels::draw),
    (Widget::Replies, replies::draw),
];
