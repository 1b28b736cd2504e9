//! Links to the outside: chats, tip services and other tools.
//!
//! A platform is a folder in `adapters/` and a line in [`KINDS`]. What all of them need is in `core/`.

mod adapters;
mod core;

use std::sync::LazyLock;

use self::adapters::{chaturbate, discord, events_out, irc, kick, kofi, streamelements, streamlabs, youtube};
pub use self::adapters::{obs, twitch};
pub use self::core::{ChangeError, Connections, Hook, Host, Kind, Report};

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
        Kind::of::<obs::Obs>(),
        Kind::of::<events_out::Feed>(),
        Kind::of::<events_out::Webhook>(),
    ]
});
