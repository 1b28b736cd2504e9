//! What pages of settings are made of. Each page names only what it arranges itself and draws the rest of its section
//! as declared, so a new setting needs no change in the panel.

mod draft;
mod save_bar;

use leptos::prelude::*;
use rampart_shared::form::Field;
use serde_json::Value;

pub use self::draft::Draft;
use crate::api::{self, ApiResult};
use crate::form::{BoundField, grid};
use crate::header::PageHeader;
use crate::ui::{Card, Fetched, toast};

/// Fetches the settings, and lets `draw` arrange a draft of them above a bar that saves it.
pub fn page(title: &'static str, draw: fn(Draft) -> AnyView) -> AnyView {
    let [schema, settings] =
        ["/api/settings/schema", "/api/settings"].map(|path| Fetched::<Value>::new(|| path.into()));
    let form = move |schema: &Value, settings| {
        let draft = Draft::open(title, Field::from_schema(schema), settings);
        let save = move |event: leptos::ev::SubmitEvent| {
            event.prevent_default();
            draft.save();
        };
        view! { <form class="settings stack" novalidate on:submit=save>{draw(draft)} {save_bar::view(draft)}</form> }
            .into_any()
    };
    let loaded = schema.view(move |schema| settings.view(move |settings| form(&schema, settings)));
    view! { <PageHeader title/> {loaded} }.into_any()
}

/// Runs an import of `what`, and says whether it changed anything.
pub async fn import(what: &str, importing: impl Future<Output = ApiResult<()>>) -> ApiResult<()> {
    let before = api::get::<Value>("/api/settings").await?;
    importing.await?;
    let is_same = api::get::<Value>("/api/settings").await.is_ok_and(|after| after == before);
    toast(if is_same { "Nothing changed: you had all of that already".into() } else { format!("{what} imported") });
    Ok(())
}

/// Draws the switch that turns a whole game on or off.
pub fn game_switch(game: BoundField, label: &'static str) -> AnyView {
    view! { <div class="card power">{game.child("enabled").titled(label).view()}</div> }.into_any()
}

/// Draws a section's loose fields on a card called `title`, then a card for each of its larger parts.
pub fn cards(section: BoundField, title: &'static str, except: &[&str]) -> AnyView {
    let is_loose = |bound: &BoundField| {
        let field = bound.field();
        field.is_simple() || field.advanced || field.child("0").is_some_and(|entry| entry.is_simple())
    };
    let (loose, parts): (Vec<_>, Vec<_>) = section.except(except).into_iter().partition(is_loose);
    view! { {card(title, grid(loose))} {parts.into_iter().map(BoundField::card).collect_view()} }.into_any()
}

pub fn card(title: &'static str, body: AnyView) -> AnyView {
    view! { <Card title><div class="card-body part">{body}</div></Card> }.into_any()
}
