//! What every platform needs. The core stores an [`Adapter`]'s config and secrets, runs it again when it fails, reports
//! its health, sees its tips into the room and paces what it says.

mod adapter;
mod bans;
mod chat_output;
mod config;
mod connections;
mod context;
mod email;
mod failure;
mod fields;
mod forwarder;
mod health;
pub mod irc_line;
pub mod net;
pub mod outgoing;
pub mod payload;
pub mod payment;
mod redact;
mod reports;
mod service_time;
mod sharing;
mod spoken;
mod storage;
mod supervisor;
pub mod tls;
mod traffic;

pub use adapter::{About, Adapter, Hook, Kind};
pub use config::Options;
pub use connections::{ChangeError, Connections, Report};
pub use context::{Context, Host};
pub use failure::{Attempt, Failure};
pub use fields::{Address, Secret, SecretAddress};
pub use health::Prompt;
