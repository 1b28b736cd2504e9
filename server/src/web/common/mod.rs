//! What the routes of every audience share.

mod app;
pub mod auth;
pub mod error;
pub mod event;
pub mod feed;
pub mod files;
pub mod limits;
pub mod listen;
pub mod media;
pub mod pages;
pub mod reader;
mod repeats;
pub mod route;
pub mod session_cookie;
pub mod site;
pub mod websocket;

pub use app::{App, LARGEST_BODY, OVERLAY_KEY};
