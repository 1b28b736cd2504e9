//! Words that commands use, which nothing may be named.

use rampart_core::text::fold_word;

pub fn means_coins(typed: &str) -> bool {
    matches!(fold_word(typed).as_str(), "coin" | "coins")
}

/// Words that `sell` and `trade` read before any item's name.
pub fn is_reserved(name: &str) -> bool {
    means_coins(name) || fold_word(name) == "all"
}
