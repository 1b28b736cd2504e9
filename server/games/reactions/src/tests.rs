//! The rules are tested with all the games, whose happenings set them off.

use rampart_core::games::Game;

use crate::{Reactions, line};

#[test]
fn the_code_and_the_catalogue_agree() {
    rampart_core::words::check(concat!(env!("CARGO_MANIFEST_DIR"), "/src"), Reactions::WORDS);
}

#[test]
fn only_a_name_in_braces_is_a_placeholder() {
    let found: Vec<_> = line::placeholders("{player} :-} {} {two words} {{goal}} {new_level").collect();
    assert_eq!(found, ["player", "goal"]);
}
