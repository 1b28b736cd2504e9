//! What the overlay, the control panel and the viewer's page share.

mod assets;
mod beat;
mod clipboard;
mod each;
pub mod figures;
mod line;
mod once;
mod socket;
mod timers;
pub mod words;

pub use assets::{Icon, asset, drawing, reload_if_upgraded};
pub use clipboard::copy_selection;
pub use each::{each, publish};
pub use line::line_view;
pub use once::Once;
pub use socket::{RetryPolicy, Socket, SocketEvent};
pub use timers::{Alarm, BEAT_MS, Throttle, now_ms};
