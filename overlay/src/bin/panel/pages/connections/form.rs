//! A connection's settings, drawn from its platform's schema.

use std::sync::Arc;

use leptos::prelude::*;
use rampart_shared::form::merge::rebase;
use rampart_shared::form::{Field, Format, Kind, unused_name};
use rampart_shared::panel::connections::{ConnectionList, Platform, Report};
use serde_json::Value;

use super::{Links, card};
use crate::api::{self, ApiError, ApiResult};
use crate::form::Editor;
use crate::kit::Form;

pub fn form(links: Links, platform: Platform, existing: Option<Report>) -> AnyView {
    let is_taken = |name: &str| links.reports().iter().any(|report| report.name == name);
    let is_new = existing.is_none();
    let (name, config, saved_secrets) = match existing {
        Some(report) => (report.name, report.config.unwrap_or_default(), report.secrets),
        None => (unused_name(&platform.kind, is_taken), Value::Null, Vec::new()),
    };
    let fields = fields(&platform.schema, &saved_secrets);
    let mut value = fields.filled();
    config.as_object().into_iter().flatten().for_each(|(key, had)| value[key] = had.clone());
    value["kind"] = platform.kind.into();
    let opened = (!is_new).then(|| value.clone());
    let editor = Editor::new(Arc::new(fields), RwSignal::new(value));

    let hook = platform.takes_hooks.then(|| card::hook_address(links, name.clone()));
    let steps = platform.instructions.iter().map(|step| view! { <li>{linked(step)}</li> }).collect_view();
    view! {
        <ol class="instructions">{steps}</ol>
        {hook}
        <Form submit="Save" action=move || save(links, name.clone(), opened.clone(), editor)>{editor.root().body()}</Form>
    }
    .into_any()
}

/// `opened` is what the form began with, unless the connection is new.
async fn save(links: Links, name: String, opened: Option<Value>, editor: Editor) -> ApiResult<()> {
    if !editor.is_sound() {
        return Ok(());
    }
    let mut config = with_others_changes(&name, opened.as_ref(), editor.value.get_untracked()).await?;
    // To the server a null secret is one to delete, and here it is only one that was not typed again.
    config.as_object_mut().into_iter().for_each(|fields| fields.retain(|_, value| !value.is_null()));
    match api::send(&format!("PUT /api/connections/{name}"), &config).await {
        Ok(()) => {
            links.list.reload();
            links.is_open.try_set(false);
        }
        Err(ApiError { path: Some(path), error, .. }) if path != "name" => editor.report(&path, &error),
        Err(refusal) => return Err(refusal),
    }
    Ok(())
}

/// A PUT replaces the whole connection, so it must hold what someone else has saved meanwhile.
async fn with_others_changes(name: &str, opened: Option<&Value>, edited: Value) -> ApiResult<Value> {
    let all = api::get::<ConnectionList>("/api/connections").await?.connections;
    let happened = match (opened, all.into_iter().find(|report| report.name == name)) {
        (None, None) => return Ok(edited),
        (Some(opened), Some(current)) => {
            return Ok(rebase(opened, &edited, current.config.as_ref().unwrap_or(opened)).0);
        }
        (None, Some(_)) => "added",
        (Some(_), None) => "removed",
    };
    Err(ApiError::new(format!("{name} was {happened} while this form was open; close it and look at the list")))
}

/// In the platform's own order, with whatever works as it is folded away.
fn fields(schema: &Value, saved_secrets: &[String]) -> Field {
    let whole = Field::from_schema(schema);
    let adapt = |field: &Arc<Field>| {
        let mut field = Field::clone(field);
        let is_required = schema["required"].as_array().is_some_and(|keys| keys.iter().any(|key| *key == field.key));
        let is_blank = |default: &Value| default.is_null() || default == "";
        let is_list_of_names = matches!(&field.kind, Kind::List { entry, .. } if entry.is_simple());
        field.advanced |= !is_required && !is_list_of_names && !field.default.as_ref().is_none_or(is_blank);
        if matches!(field.kind, Kind::Text { format: Format::Secret, .. }) && saved_secrets.contains(&field.key) {
            field.placeholder = "Saved. Leave it blank to keep it.".into();
        }
        Arc::new(field)
    };
    let mut fields: Vec<_> = whole.fields().iter().map(adapt).collect();
    fields.sort_by_key(|field| schema["properties"][&field.key]["x-order"].as_u64());
    Field { kind: Kind::Group(fields), ..Field::clone(&whole) }
}

/// An instruction, with its `https` addresses as links.
fn linked(step: &str) -> AnyView {
    let words = step.split_inclusive(' ').map(|word| {
        if !word.starts_with("https://") {
            return word.to_owned().into_any();
        }
        let (address, after) = word.split_at(word.trim_end_matches([' ', '.', ',', ';', ':']).len());
        let (address, after) = (address.to_owned(), after.to_owned());
        view! { <a href=address.clone() target="_blank" rel="noreferrer">{address.clone()}</a>{after} }.into_any()
    });
    words.collect_view().into_any()
}
