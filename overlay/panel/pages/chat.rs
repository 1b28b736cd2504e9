//! Chat, its commands, and money.

use leptos::prelude::*;
use rampart_shared::form::CommandHelp;

use crate::form::{BoundField, grid};
use crate::games::GAMES;
use crate::settings::{self, card};
use crate::ui::Fetched;

pub fn page() -> AnyView {
    settings::page("Chat and money", |draft| {
        // A section that no other page draws is drawn here, so that none is out of reach.
        let placed =
            GAMES.iter().flat_map(|game| game.settings).chain(&["overlay", "commands", "money", "language", "words"]);
        let sections = draft.editor.root().except(&placed.copied().collect::<Vec<_>>());
        let prefix = draft.section("chat").memo(|chat| chat["prefix"].as_str().unwrap_or_default().to_owned());
        view! {
            <div class="pair">{sections.into_iter().map(BoundField::card).collect_view()}</div>
            {card("Money", grid(draft.section("money").except(&["rates"])))}
            {draft.section("money").child("rates").titled("Money rates").card()}
            {card("Commands", commands(draft.section("commands"), prefix))}
        }
        .into_any()
    })
}

fn commands(settings: BoundField, prefix: Memo<String>) -> AnyView {
    let search = RwSignal::new(String::new());
    let row = move |CommandHelp { name, usage, help, .. }| {
        let (command, text) = (settings.child(&name), format!("{usage} {help}").to_lowercase());
        let is_filtered_out =
            move || !text.contains(search.read().trim().trim_start_matches(&*prefix.read()).to_lowercase().as_str());
        // A phone has no room for the headings, so each box has its own.
        let controls = command.except(&["names"]).into_iter().map(|bound| {
            let title = bound.field().title.clone();
            view! { <div data-heading=title.clone()>{bound.titled(format!("{name}: {title}")).view()}</div> }
        });
        view! {
            <li hidden=is_filtered_out>
                <div class="grow"><code>{move || prefix.get()}{usage}</code><small>{help}</small></div>
                {controls.collect_view()}
            </li>
        }
    };
    let rows = Fetched::new(|| "/api/commands".into()).view(move |commands: Vec<CommandHelp>| {
        view! { <ul>{commands.into_iter().map(row).collect_view()}</ul> }.into_any()
    });
    let headings = settings
        .child("")
        .except(&["names"])
        .into_iter()
        .map(|bound| view! { <small>{bound.field().title.clone()}</small> });
    view! {
        <small class="help">
            "Only an admin can change a role, and nobody can change a command that is above their own. "
            "Commands are renamed on "<a href="/panel/words">"Words"</a>"."
        </small>
        <input type="search" aria-label="Search commands" placeholder="Search commands" bind:value=search/>
        <div class="commands"><p aria-hidden="true"><small>"Command"</small>{headings.collect_view()}</p>{rows}</div>
    }
    .into_any()
}
