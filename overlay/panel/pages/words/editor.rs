//! Rewording one line, with its placeholders explained and a preview.

use leptos::html::Textarea;
use leptos::prelude::*;
use leptos::task::spawn_local;
use rampart_kit::line_view;
use rampart_shared::panel::words::{LinePreview, Placeholder, WordLine};
use serde_json::json;

use crate::api;
use crate::ui::{Fetched, Problem, on_typing, toast};

pub fn view(language: String, line: WordLine, on_saved: Callback<()>) -> AnyView {
    let WordLine { key, place, built_in, own, placeholders, .. } = line;
    let (is_reworded, first) = (own.is_some(), own.unwrap_or_else(|| built_in.clone()));
    let (text, previewed, refusal) =
        (RwSignal::new(first.clone()), RwSignal::new(first), RwSignal::new(None::<String>));
    let address = format!("/api/words/preview?language={}&key={}", api::encode(&language), api::encode(&key));
    let preview = Fetched::<LinePreview>::new(move || format!("{address}&text={}", api::encode(&previewed.get())));
    on_typing(
        move || text.get(),
        move |typed| {
            previewed.try_set(typed);
            refusal.try_set(None);
        },
    );

    let (about, saved_at, built_in) =
        (format!("{place} · {key}"), StoredValue::new((language, key)), StoredValue::new(built_in));
    let save = move |wording: String| {
        // A line that is as it was built goes on following new releases.
        let own = Some(wording).filter(|wording| wording.trim() != *built_in.read_value());
        let (language, key) = saved_at.get_value();
        let patch = json!({"words": {"lines": {language: {key: own}}}});
        spawn_local(async move {
            match api::send("PATCH /api/settings", &patch).await {
                Ok(()) => {
                    toast("Saved, and in effect now");
                    on_saved.try_run(());
                }
                Err(error) => drop(refusal.try_set(Some(error.error.replacen("words.lines.", "Not saved: ", 1)))),
            }
        });
    };
    let problem = Signal::derive(move || {
        refusal.get().or_else(|| Some(format!("As it stands, {}.", fault(&preview.get()?.problem?))))
    });
    let examples = move || {
        let examples = preview.get().unwrap_or_default().examples;
        examples.iter().map(|line| view! { <li>{line_view(line)}</li> }).collect_view()
    };
    let area = NodeRef::<Textarea>::new();
    let help = if built_in.read_value().contains("->") {
        "Put ** round bold words. A part with -> chooses among the lines under it, and * marks the usual one. You may leave it out."
    } else {
        "Put ** round bold words. You may leave any placeholder out."
    };
    view! {
        <div class="line-editor stack">
            <small>{about}</small>
            <textarea
                node_ref=area
                aria-label="Your wording"
                aria-invalid=move || problem.read().is_some().to_string()
                rows=move || (text.read().lines().count() + 2).min(14).to_string()
                bind:value=text
            ></textarea>
            <small>{help}</small>
            <Problem text=problem/>
            <ul class="examples" aria-label="Preview" aria-live="polite">{examples}</ul>
            <dl>{placeholders.into_iter().map(|it| placeholder(it, area, text)).collect_view()}</dl>
            <div class="actions">
                <button type="button" class="primary" on:click=move |_| save(text.get_untracked())>"Save line"</button>
                <button type="button" hidden=!is_reworded on:click=move |_| save(built_in.get_value())>"Use the built-in line"</button>
            </div>
        </div>
    }
    .into_any()
}

/// The server words a fault to follow the line's key.
fn fault(problem: &str) -> String {
    if problem.starts_with("there ") { problem.into() } else { format!("it {problem}") }
}

/// Pressing it puts it in at the cursor.
fn placeholder(explained: Placeholder, area: NodeRef<Textarea>, text: RwSignal<String>) -> AnyView {
    let Placeholder { name, meaning, choices, can_be_shown } = explained;
    let written = format!("{{{name}}}");
    let label = written.clone();
    let insert = move |_| {
        let Some(area) = area.get_untracked() else { return };
        let [start, end] = [area.selection_start(), area.selection_end()].map(|at| at.ok().flatten().unwrap_or(0));
        if area.set_range_text_with_start_and_end_and_mode(&written, start, end, "end").is_ok() {
            text.set(area.value());
        }
        area.focus().unwrap_or_default();
    };
    let choices = (!choices.is_empty()).then(|| view! { <small>" Chooses among: "{choices.join(", ")}</small> });
    view! {
        <dt><button type="button" disabled=!can_be_shown on:click=insert><code>{label}</code></button></dt>
        <dd>{meaning}"."{choices}</dd>
    }
    .into_any()
}
