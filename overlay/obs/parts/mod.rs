//! The pieces that widgets are made of. Their styles are in `assets/css/overlay`.

mod gauges;
mod motion;
mod paged_text;
mod plate;
mod raiders;
mod rotation;
mod ticker;

pub use gauges::{Bar, Ring};
pub use motion::{EffectPool, animate};
pub use paged_text::PagedText;
pub use plate::{Plate, Ribbon};
pub use raiders::{crest, party};
pub use rotation::rotation;
pub use ticker::{Pace, Skipped, Ticker};
