//! Links to the outside: chats, tip services and other tools.
//!
//! A platform is a folder with an [`Adapter`] in it, and a line in [`KINDS`]. The core stores its config and secrets,
//! runs it again when it fails, reports its health, sees its tips into the room and paces what it says.

mod adapter;
mod bans;
mod config;
mod connections;
mod context;
mod courier;
mod email;
mod failure;
mod fields;
mod health;
mod irc_line;
mod net;
mod outgoing;
mod payload;
mod payment;
mod service_time;
mod storage;
mod supervisor;

mod chaturbate;
mod discord;
mod events_out;
mod irc;
mod kick;
mod kofi;
mod streamelements;
mod streamlabs;
pub mod twitch;
mod youtube;

use std::sync::LazyLock;

pub use adapter::{About, Adapter, Hook, Kind};
pub use config::Options;
pub use connections::{ChangeError, Connections, Report};
pub use context::Context;
pub use failure::{Attempt, Failure};
pub use fields::{Address, Secret, SecretAddress};
pub use health::Prompt;

/// Every kind of connection, in the order that the panel offers them.
pub static KINDS: LazyLock<Vec<Kind>> = LazyLock::new(|| {
    vec![
        // Chats first, then tip services, then other tools.
        Kind::of::<twitch::Twitch>(),
        Kind::of::<discord::Discord>(),
        Kind::of::<chaturbate::Chaturbate>(),
        Kind::of::<youtube::YouTube>(),
        Kind::of::<kick::Kick>(),
        Kind::of::<irc::Irc>(),
        Kind::of::<streamelements::StreamElements>(),
        Kind::of::<streamlabs::Streamlabs>(),
        Kind::of::<kofi::Kofi>(),
        Kind::of::<events_out::Feed>(),
        Kind::of::<events_out::Webhook>(),
    ]
});
