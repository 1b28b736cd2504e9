//! A seeded simulation of a three-hour stream, on the real engine with default settings.
//!
//! Its viewers see only what the overlay and chat show, each some seconds late. How often they do things is assumed.

mod agenda;
mod audience;
mod battle;
mod besiegers;
mod duellists;
mod evening;
mod gatherers;
mod rooms;
mod screen;
mod table;
#[cfg(test)]
mod tests;

pub use evening::{Plan, Tally};
pub use rooms::{ROOMS, Room};
pub use table::table;

// Linking the list is what gives the engine its games.
use rampart_games as _;

/// How often something went well.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Share {
    pub part: usize,
    pub whole: usize,
}

impl Share {
    pub fn percent(self) -> f64 {
        100.0 * self.part as f64 / self.whole as f64
    }
}

impl std::ops::AddAssign for Share {
    fn add_assign(&mut self, other: Share) {
        *self = Share { part: self.part + other.part, whole: self.whole + other.whole };
    }
}

impl std::fmt::Display for Share {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{} of {}", self.part, self.whole)
    }
}
