//! A look as one file: the overlay's theme, colours, fonts, sounds and layout, and the pictures that the games wear.

mod archive;
mod wearing;

pub use archive::{LARGEST_LOOK, pack, unpack};
pub use wearing::Look;
