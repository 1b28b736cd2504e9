//! Renaming commands, and giving them more names.

use leptos::prelude::*;
use rampart_shared::form::{CommandHelp, is_within};
use serde_json::Value;

use crate::live::Live;
use crate::settings::Draft;
use crate::ui::{Fetched, Problem};

pub fn list(draft: Draft) -> AnyView {
    let (search, commands) =
        (RwSignal::new(String::new()), Fetched::<Vec<CommandHelp>>::new(|| "/api/commands".into()));
    Live::here().on_change(move || commands.reload());
    let rows = commands.view_once(move |commands| {
        let key = |command: &CommandHelp| (command.name.clone(), command.built_in_names.clone());
        let children = move |command: CommandHelp| row(draft, search, command);
        view! { <ul class="command-names"><For each=move || commands.get() key children/></ul> }.into_any()
    });
    view! {
        <small class="help">
            "Put commas between a command's names. Viewers are shown the first, and may leave out accents. "
            "Empty a box to get the built-in names back."
        </small>
        <input type="search" aria-label="Search commands" placeholder="Search commands" bind:value=search/>
        {rows}
    }
    .into_any()
}

fn row(draft: Draft, search: RwSignal<String>, command: CommandHelp) -> AnyView {
    let CommandHelp { name, help, built_in_names, .. } = command;
    let (names, built_in) = (draft.section("commands").child(&name).child("names"), StoredValue::new(built_in_names));
    let own = names.memo(|list| serde_json::from_value::<Vec<String>>(list.clone()).unwrap_or_default());
    let written = move || Some(own.get()).filter(|own| !own.is_empty()).unwrap_or(built_in.get_value()).join(", ");
    let read = move |typed: &str| {
        let list: Vec<_> = typed.split(',').map(str::trim).filter(|it| !it.is_empty()).map(String::from).collect();
        if list == *built_in.read_value() { Vec::new() } else { list }
    };
    // What is being typed stays as it is, commas and all, for as long as it means what the settings hold.
    let typed = RwSignal::new(untrack(written));
    Effect::new(move || {
        if own.get() != read(&typed.read_untracked()) {
            typed.set(written());
        }
    });
    let on_input = move |event: leptos::ev::Event| {
        typed.set(event_target_value(&event));
        names.set(Value::from(read(&typed.read_untracked())));
    };
    let fault = Signal::derive(move || {
        draft.editor.fault.get().filter(|fault| is_within(&fault.pointer, &names.pointer())).map(|it| it.reason)
    });
    let text = format!("{name} {help}");
    let is_filtered_out = move || {
        let wanted = search.read().trim().trim_start_matches(['!', '/']).to_lowercase();
        fault.read().is_none()
            && !wanted.is_empty()
            && !format!("{text} {}", untrack(written)).to_lowercase().contains(&wanted)
    };
    view! {
        <li hidden=is_filtered_out>
            <div><code>{name.clone()}</code><small>{help}</small></div>
            <div>
                <input
                    aria-label=format!("Names of {name}")
                    aria-invalid=move || fault.read().is_some().to_string()
                    autocomplete="off"
                    autocapitalize="none"
                    spellcheck="false"
                    placeholder=built_in.read_value().join(", ")
                    disabled=names.is_locked()
                    prop:value=move || typed.get()
                    on:input=on_input
                    on:change=move |_| typed.set(untrack(written))
                />
                <Problem text=fault/>
            </div>
        </li>
    }
    .into_any()
}
