use leptos::prelude::*;

/// A raider's picture in a round frame. As a background, one that does not load leaves the theme's emblem in view.
pub fn crest(avatar: Option<String>) -> impl IntoView {
    let picture =
        avatar.filter(|url| !url.contains(['"', '\\', '\n'])).map(|url| format!("background-image:url(\"{url}\")"));
    view! { <span class="raid-crest"><i style=picture></i></span> }
}
