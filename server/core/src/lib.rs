//! What all of Rampart's games share: players, points, payments, shows, commands and settings.
//!
//! State, an event, the time and dice go in; facts, replies and cues come out.
//!
//! Nothing here reads a clock, a file or a socket, so a server, a rehearsal and a test all run the same code.

pub mod amount;
pub mod bag;
pub mod boards;
pub mod calendar;
pub mod carry_over;
pub mod commands;
pub mod content;
pub mod deadlines;
pub mod dice;
mod engine;
pub mod erase;
pub mod event;
pub mod fact;
pub mod games;
pub mod imports;
mod key;
pub mod ledger;
pub mod link;
pub mod moderation;
pub mod outcome;
pub mod pending_cue;
pub mod players;
pub mod points;
pub mod pulse;
pub mod reader;
pub mod report;
mod set_up;
pub mod settings;
pub mod show;
mod state;
pub mod testing;
pub mod text;
pub mod tips;
mod turn;
pub mod upgrade;
pub mod view;
pub mod words;

pub use engine::{Engine, Timer};
pub use key::Key;
pub use state::{State, World};
pub use turn::Turn;
