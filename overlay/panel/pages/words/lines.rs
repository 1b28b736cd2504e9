//! Finding a line to reword, by how it reads.

use leptos::prelude::*;
use rampart_shared::panel::words::{Languages, WordLine};

use super::editor;
use crate::api;
use crate::live::Live;
use crate::ui::{Card, Dialog, Empty, Fetched, Select, Switch};

const AT_ONCE: usize = 8;

pub fn card(is_locked: bool) -> AnyView {
    let languages = Fetched::<Languages>::new(|| "/api/languages".into());
    Live::here().on_change(move || languages.reload());
    let body = languages.view_once(move |languages| finder(languages, is_locked));
    view! { <Card title="Lines" note="Reword anything that viewers read, for each language apart">{body}</Card> }
        .into_any()
}

fn finder(languages: RwSignal<Languages>, is_locked: bool) -> AnyView {
    let Languages { current, all, .. } = languages.get_untracked();
    let (language, search) = (RwSignal::new(current), RwSignal::new(String::new()));
    // The list follows the room's language, while a line that is being reworded stays in its own.
    let of_room = Memo::new(move |_| languages.read().current.clone());
    Effect::watch(move || of_room.get(), move |tag: &String, _, _| language.set(tag.clone()), false);
    let (only_own, most) = (RwSignal::new(false), RwSignal::new(AT_ONCE));
    let lines = Fetched::<Vec<WordLine>>::new(move || format!("/api/words?language={}", api::encode(&language.get())));
    Live::here().on_change(move || lines.reload());
    let (chosen, open) = (RwSignal::new(None::<WordLine>), RwSignal::new(false));

    let row = move |line: &WordLine| {
        let own = line.clone();
        let choose = move |_| {
            chosen.set(Some(own.clone()));
            open.set(true);
        };
        view! {
            <li>
                <div class="grow"><span>{line.example.clone()}</span><small>{line.place.clone()}</small></div>
                {(line.own.is_some() && line.problem.is_none()).then(|| view! { <span class="chip good">"Reworded"</span> })}
                {line.problem.is_some().then(|| view! { <span class="chip warning">"Yours no longer fits"</span> })}
                <button type="button" aria-label=format!("Reword {}", line.key) disabled=is_locked on:click=choose>"Reword"</button>
            </li>
        }
    };
    let list = lines.view_once(move |lines| {
        let found = move || {
            let (wanted, lines) = (search.read().to_lowercase(), lines.read());
            let fits = |line: &&WordLine| {
                let text = format!("{} {} {} {}", line.example, line.built_in, line.place, line.key).to_lowercase();
                (line.own.is_some() || !only_own.get()) && wanted.split_whitespace().all(|word| text.contains(word))
            };
            let mut found: Vec<_> = lines.iter().filter(fits).collect();
            // The line that was typed comes first, and then those that hold it as a phrase.
            found.sort_by_cached_key(|line| {
                let example = line.example.to_lowercase();
                (example != wanted.trim(), !example.contains(wanted.trim()))
            });
            if found.is_empty() {
                return view! { <Empty title="No line matches">"Try a word or two of what chat or the overlay says."</Empty> }.into_any();
            }
            let hidden = found.len().saturating_sub(most.get());
            let more = view! {
                <li><button type="button" on:click=move |_| *most.write() += 5 * AT_ONCE>{format!("Show more ({hidden})")}</button></li>
            };
            let rows = found.into_iter().take(most.get()).map(row).collect_view();
            view! { <ul class="rows word-lines">{rows} {(hidden > 0).then_some(more)}</ul> }.into_any()
        };
        found.into_any()
    });
    let on_saved = Callback::new(move |()| {
        open.try_set(false);
        lines.reload();
    });
    let editor = move || chosen.get_untracked().map(|line| editor::view(language.get_untracked(), line, on_saved));
    view! {
        <div class="card-body line-filters" data-setting="/words/lines">
            <input type="search" aria-label="Search lines" placeholder="Search lines, such as: goal reached" bind:value=search/>
            <Select label="Lines in" hide_label=true options=all value=language on_change=move |tag| language.set(tag)/>
            <Switch label="Only reworded" on=only_own on_change=move |on| only_own.set(on)/>
        </div>
        {list}
        <Dialog title="Reword a line" open>{editor()}</Dialog>
    }
    .into_any()
}
