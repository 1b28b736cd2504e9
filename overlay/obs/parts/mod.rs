//! The pieces that widgets are made of. Their styles are in `assets/css/overlay`.

mod crest;
mod gauges;
mod motion;
mod paged_text;
mod plate;
mod rotation;
mod ticker;

pub use crest::crest;
pub use gauges::{Bar, Ring};
pub use motion::{EffectPool, animate};
pub use paged_text::PagedText;
pub use plate::{Plate, Ribbon};
pub use rotation::rotation;
pub use ticker::{Pace, Skipped, Ticker};
