//! The pieces that widgets are made of. Their styles are in `assets/css/overlay`.

mod gauges;
mod motion;
mod pages;
mod plate;
mod rotation;
mod ticker;

pub use gauges::{Bar, Ring};
pub use motion::{Passing, animate};
pub use pages::Pages;
pub use plate::{Plate, Ribbon};
pub use rampart_overlay::{each, publish};
pub use rotation::rotation;
pub use ticker::{Pace, Skipped, Ticker};
