//! The files that the server carries, found by the build that this page came from.

use leptos::prelude::*;
use rampart_shared::Text;
use rampart_shared::media::{MediaKind, media_url};

/// A page served by Trunk has this for a build. It matches any server.
const DEVELOPMENT: &str = "dev";

thread_local! {
    static BUILD: String = document()
        .document_element()
        .and_then(|html| html.get_attribute("data-build"))
        .unwrap_or_else(|| DEVELOPMENT.into());
}

/// The address of a file in `assets/`, such as `icons/coin.svg`.
pub fn asset(path: &str) -> String {
    BUILD.with(|build| format!("/assets/{build}/{path}"))
}

/// The CSS image of a drawing such as `icons/coin`, or of the streamer's own picture in its place.
pub fn drawing(path: &str) -> String {
    let name = path.rsplit_once('/').map_or(path, |(_, name)| name);
    format!("var(--own-{name},url({}))", asset(&format!("{path}.svg")))
}

/// Loads the page again if the server carries another build of it, and says whether it did.
pub fn reload_if_upgraded(server_build: &str) -> bool {
    BUILD.with(|build| build != server_build && build != DEVELOPMENT) && location().reload().is_ok()
}

/// A drawing from `assets/icons` by its name, a picture from the media library by its id, or an emoji. CSS sizes it
/// with `--icon`.
#[component]
pub fn Icon(#[prop(into)] name: Text) -> impl IntoView {
    let icon = |name: &str| Some(drawing(&format!("icons/{name}")));
    let image = match name.as_str() {
        "" => None,
        id if MediaKind::of(id).is_some() => Some(format!("url({})", media_url(id))),
        name if name.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-' || byte == b'_') => icon(name),
        // A code such as `:butterfly:` is a picture only in some chats.
        code if code.bytes().any(|byte| byte.is_ascii_alphabetic()) => icon("basket"),
        _ => None,
    };
    let emoji = image.is_none().then(|| name.to_string());
    // As a background, a missing drawing shows as nothing rather than as a broken picture.
    let style = image.map(|image| format!("background-image:{image}"));
    view! { <span class="icon" aria-hidden="true" style=style>{emoji}</span> }
}
