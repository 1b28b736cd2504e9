//! Each folder here speaks to one outside service.

pub mod chaturbate;
pub mod discord;
pub mod events_out;
pub mod irc;
pub mod kick;
pub mod kofi;
pub mod obs;
pub mod streamelements;
pub mod streamlabs;
pub mod twitch;
pub mod youtube;
