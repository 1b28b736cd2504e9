//! The Rampart server: the room and its store, the web routes, and the platform adapters.

pub mod cli;
mod crowd;
mod data;
pub mod desktop;
mod platforms;
mod rehearsal;
pub mod room;
mod secret;
mod serve;
pub mod store;
mod sync;
mod team;
mod web;
