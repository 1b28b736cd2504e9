//! Gathering's content. It is all on one page, so that things which name each other are made together and saved once.

use leptos::prelude::*;
use leptos::task::spawn_local;
use rampart_shared::Role;
use serde::de::IgnoredAny;
use serde_json::Value;
use web_sys::File;

use crate::api::{self, ApiResult};
use crate::settings::{self, Draft, card, cards, game_switch};
use crate::ui::{Download, Problem, Switch, confirm, file_button, for_role};

const PACK: &str = "/api/gathering/pack";

pub fn page() -> AnyView {
    settings::page("Gathering", |draft| {
        let gathering = draft.section("gathering");
        view! {
            {game_switch(gathering, "Play gathering")}
            {["activities", "items", "traits", "conditions"].map(|key| gathering.child(key).card())}
            {cards(gathering, "Runs and trades", &["enabled", "activities", "traits", "conditions", "items"])}
            {card("Packs", for_role(Role::Manager, "import or export a pack", || packs(draft)))}
        }
        .into_any()
    })
}

fn packs(draft: Draft) -> AnyView {
    let (replaces, problem) = (RwSignal::new(false), RwSignal::new(None::<String>));
    let offer = move |file: Option<File>| {
        let (mode, consequence) = match replaces.get_untracked() {
            true => ("replace", "All your activities, items, traits and conditions are replaced by the pack's."),
            false => ("add", "Its content is added to yours, and overwrites whatever of yours has the same id."),
        };
        let name = file.as_ref().map_or("Classic Fantasy".into(), File::name);
        let file = StoredValue::new_local(file);
        confirm(format!("Import {name}?"), consequence, "Import", move || {
            let Some(file) = file.try_get_value() else { return };
            spawn_local(async move {
                let sent = settings::import("Pack", import(file, mode)).await;
                problem.try_set(sent.err().map(|refusal| refusal.error));
                draft.refresh();
            });
        });
    };
    view! {
        <small class="help">
            "A pack is one file with your saved activities, items, traits and conditions, to keep or to share."
        </small>
        <Switch
            label="An import replaces everything"
            help="Otherwise it adds to what you have."
            on=replaces
            on_change=move |on| replaces.set(on)
        />
        <Problem text=problem/>
        <div class="actions">
            <Download path=PACK label="Export a pack"/>
            {file_button("Import a pack", ".json", move |file| offer(Some(file)))}
            <button type="button" on:click=move |_| offer(None)>"Import the starter pack"</button>
        </div>
    }
    .into_any()
}

/// Imports a file as it is, so that a fault is told by its line there, or else the starter pack.
async fn import(file: Option<File>, mode: &str) -> ApiResult<()> {
    let path = format!("{PACK}?mode={mode}");
    match file {
        Some(file) => api::upload::<IgnoredAny>(&path, &file).await.map(drop),
        None => api::send(&format!("POST {path}"), &api::get::<Value>(&format!("{PACK}/classic-fantasy")).await?).await,
    }
}
