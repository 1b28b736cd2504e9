//! The streamer's own pictures, sounds, videos and fonts. Files go between the disk and a socket a piece at a time.

mod error;
mod inspect;
mod library;
pub mod look;

pub use error::MediaError;
pub use library::{Checked, Library, is_what_id_says};
