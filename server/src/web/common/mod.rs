//! What the routes of every audience share.

mod app;
pub mod auth;
pub mod error;
pub mod event;
pub mod files;
pub mod limits;
pub mod listen;
pub mod pages;
pub mod reader;
pub mod route;
pub mod site;

pub use app::{App, LARGEST_BODY};
