use leptos::prelude::*;

/// A raid gets a figure for each of these sizes that it reaches.
const PARTY_SIZES: [u32; 9] = [0, 2, 3, 4, 5, 10, 20, 40, 80];

/// The figures that stand for a raid of this many viewers.
pub fn party(viewers: u32) -> impl IntoView {
    let figures =
        PARTY_SIZES.iter().filter(|size| viewers >= **size).map(|_| view! { <li><i></i></li> }).collect_view();
    view! { <ol class="raid-party">{figures}</ol> }
}

/// A raider's picture in a round frame. As a background, one that does not load leaves the theme's emblem in view.
pub fn crest(avatar: Option<String>) -> impl IntoView {
    let picture =
        avatar.filter(|url| !url.contains(['"', '\\', '\n'])).map(|url| format!("background-image:url(\"{url}\")"));
    view! { <span class="raid-crest"><i style=picture></i></span> }
}
