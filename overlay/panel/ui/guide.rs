//! The ways to put one of the server's listeners behind a public address.

use leptos::prelude::*;

use super::CopyField;

/// Each way is its name, when to choose it, where to download it, and what to copy.
pub fn tunnel_guide(ways: impl IntoIterator<Item = (&'static str, &'static str, &'static str, String)>) -> AnyView {
    let way = |(name, when, download, command): (&'static str, &'static str, &'static str, String)| {
        view! {
            <div class="way">
                <CopyField label=name text=command/>
                <small>{when}" "<a href=download target="_blank" rel="noreferrer">"Download"</a></small>
            </div>
        }
    };
    ways.into_iter().map(way).collect_view().into_any()
}
