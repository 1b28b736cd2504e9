//! Choosing between the full and the compact layout, by a sketch of each.

use leptos::prelude::*;

const LAYOUTS: [(&str, &str, &str); 2] = [
    ("full", "Full", "Every game at full size round the edges, with the feed and the leaderboard."),
    ("compact", "Compact", "One strip: 5% of the screen at rest and 15% at most, apart from sieges."),
];

pub fn layout_choice(chosen: Signal<String>, choose: impl Fn(&'static str) + Copy + 'static) -> AnyView {
    let option = move |(name, title, help): (&'static str, &'static str, &'static str)| {
        view! {
            <button type="button" aria-pressed=move || (*chosen.read() == name).to_string() on:click=move |_| choose(name)>
                <i class=format!("sketch {name}")></i>
                <b>{title}</b>
                <small>{help}</small>
            </button>
        }
    };
    view! { <div class="layout-choice" role="group" aria-label="Layout" data-setting="/overlay/layout">{LAYOUTS.map(option)}</div> }.into_any()
}
