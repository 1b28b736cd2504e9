//! What the overlay and the control panel share.

mod assets;
mod beat;
mod each;
pub mod figures;
mod link;
mod once;
mod text;
mod timers;

pub use assets::{Icon, asset, reload_if_upgraded};
pub use each::{each, publish};
pub use link::{Link, LinkEvent};
pub use once::Once;
pub use text::line_view;
pub use timers::{Alarm, BEAT_MS, Throttle, now_ms};
