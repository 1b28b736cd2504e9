use leptos::prelude::*;
use rampart_shared::{Line, Part};

use crate::Once;

/// A line as text nodes, never as markup. A name is isolated, so that its direction cannot turn its neighbours round.
/// Each entry of a list is an `.entry`, so that it can wrap as one.
pub fn line_view(line: &Line) -> AnyView {
    if !line.0.contains(&Part::Break) {
        return parts_view(&line.0);
    }
    let entries = line.0.split_inclusive(|part| *part == Part::Break);
    entries.map(|entry| view! { <span class="entry">{parts_view(entry)}</span> }).collect_view().once()
}

fn parts_view(parts: &[Part]) -> AnyView {
    let parts = parts.iter().map(|part| {
        let text = part.as_str().to_owned();
        match part {
            Part::Text(_) => text.once(),
            Part::Strong(_) => view! { <strong>{text}</strong> }.once(),
            Part::Command(_) => view! { <kbd>{text}</kbd> }.once(),
            Part::Name(..) => view! { <bdi class="name">{text}</bdi> }.once(),
            Part::Break => view! { <span class="break">{text}</span> }.once(),
        }
    });
    parts.collect_view().once()
}
