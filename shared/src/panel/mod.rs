//! What the control panel and the server's routes say to each other.

pub mod audit;
pub mod connections;
pub mod data;
pub mod live;
pub mod media;
pub mod overlay;
pub mod players;
pub mod reactions;
pub mod rehearsal;
pub mod show;
pub mod shows;
pub mod state;
pub mod team;
pub mod tips;
pub mod viewers_page;
pub mod words;

/// The header that names an action, so that it counts once however often it is sent.
pub const IDEMPOTENCY_KEY: &str = "idempotency-key";
