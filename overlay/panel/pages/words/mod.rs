//! The room's language, and the streamer's own words in it.

mod editor;
mod lines;
mod names;

use leptos::prelude::*;

use crate::form::grid;
use crate::settings::{self, card};

pub fn page() -> AnyView {
    settings::page("Words", |draft| {
        let words = draft.section("words");
        view! {
            {card("Language", grid(vec![draft.section("language").titled("The room's language"), words.child("jokes")]))}
            <div class="pair">{words.child("points").card()} {words.child("coins").card()}</div>
            {lines::card(words.is_locked())}
            {card("Command names", names::list(draft))}
        }
        .into_any()
    })
}
