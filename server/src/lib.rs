//! The Rampart server: the room and its store, the web routes, and the platform adapters.

pub mod cli;
mod clock;
mod crowd;
mod data;
mod demo;
pub mod desktop;
mod disk;
mod media;
mod page_address;
mod platforms;
mod rehearsal;
pub mod room;
mod secret;
mod serve;
mod shows;
pub mod store;
mod sync;
mod team;
mod web;

#[cfg(test)]
mod tests {
    use rampart_core::words::{PLATFORM_WORDS, check};

    #[test]
    fn the_platforms_and_their_catalogue_agree() {
        check(concat!(env!("CARGO_MANIFEST_DIR"), "/src"), PLATFORM_WORDS);
    }
}
