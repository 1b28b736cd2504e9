//! What the overlay and the control panel share.

mod assets;
mod beat;
mod each;
pub mod figures;
mod line;
mod once;
mod socket;
mod timers;

pub use assets::{Icon, asset, reload_if_upgraded};
pub use each::{each, publish};
pub use line::line_view;
pub use once::Once;
pub use socket::{Socket, SocketEvent};
pub use timers::{Alarm, BEAT_MS, Throttle, now_ms};
