//! The overlay's own words, from `assets/words/en/overlay.ftl`. The kit says how they are written.

mod figures;

use std::sync::Arc;

use leptos::prelude::*;
pub use rampart_kit::words;
pub use rampart_kit::words::{Arg, Words};
use rampart_shared::view::labels::Labels;
use rampart_shared::view::look::Look;

pub use self::figures::{duration, grouped, grouped_arg, short, short_arg};
use crate::live::select;

/// Keeps the words in step with the server's labels. Whatever shows words must first read the result, since a
/// memo runs only when it is read.
pub fn follow(look: RwSignal<Look>) -> Memo<Arc<Labels>> {
    select(look, |look| {
        words::speak(look.labels.clone());
        look.labels.clone()
    })
}
