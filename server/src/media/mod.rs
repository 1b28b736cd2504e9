//! The streamer's own pictures, sounds, videos and fonts. Files go between the disk and a socket a piece at a time.

mod inspect;
mod library;
pub mod look;

pub use library::{Checked, Library, MediaError, is_what_id_says};
