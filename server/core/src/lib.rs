//! What all of Rampart's games share: players, points, payments, shows, commands and settings.
//!
//! State, an event, the time and dice go in; facts, replies and cues come out.
//!
//! Nothing here reads a clock, a file or a socket, so a server, a rehearsal and a test all run the same code.

pub mod amount;
pub mod arrivals;
pub mod attendance;
pub mod bag;
mod belongs_to;
pub mod blocked;
pub mod board_report;
pub mod boards;
pub mod calendar;
pub mod carry_over;
pub mod classes;
mod clock;
pub mod commands;
pub mod content;
pub mod deadlines;
mod defaults;
pub mod dice;
mod engine;
pub mod erase;
pub mod event;
mod existing;
pub mod games;
mod identify;
pub mod imports;
mod key;
pub mod ledger;
pub mod link;
mod merge;
pub mod moderation;
pub mod moments;
pub mod page;
mod parts;
pub mod personal;
pub mod players;
pub mod points;
pub mod prices;
mod reply;
pub mod report;
pub mod session;
mod set_up;
pub mod settings;
pub mod show;
pub mod sign_in;
mod stored;
pub mod testing;
pub mod text;
pub mod tips;
pub mod titles;
pub mod upgrade;
pub mod voice;
pub mod wallet;
mod watch;
pub mod words;

pub use engine::{Engine, Timer};
pub use games::turn::Turn;
pub use games::{outcome, pending_cue, view};
pub use key::Key;
pub use stored::state::{State, World};
pub use stored::{dates, fact, pulse, reader};
