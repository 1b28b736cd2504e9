//! A connection's settings, drawn from its platform's schema.

use std::sync::Arc;

use leptos::prelude::*;
use rampart_shared::form::merge::{Clash, rebase};
use rampart_shared::form::{Field, Format, Kind, put, unused_name};
use rampart_shared::panel::connections::{ConnectionList, Platform, Report};
use serde_json::Value;

use super::{Connections, card};
use crate::api::{self, ApiError, ApiResult};
use crate::form::{Editor, Fault, value_text};
use crate::ui::Form;

pub fn form(connections: Connections, platform: Platform, existing: Option<Report>) -> AnyView {
    let is_taken = |name: &str| connections.reports().iter().any(|report| report.name == name);
    let is_new = existing.is_none();
    let (name, config, saved_secrets) = match existing {
        Some(report) => (report.name, report.config.unwrap_or_default(), report.secrets),
        None => (unused_name(&platform.kind, is_taken), Value::Null, Vec::new()),
    };
    let fields = fields(&platform.schema, &saved_secrets);
    let mut value = fields.filled();
    config.as_object().into_iter().flatten().for_each(|(key, had)| value[key] = had.clone());
    value["kind"] = platform.kind.into();
    let opened = StoredValue::new((!is_new).then(|| value.clone()));
    let unwanted = StoredValue::new(Vec::new());
    let is_optional_secret = |field: &&Arc<Field>| field.nullable && saved_secrets.contains(&field.key);
    let deletions = fields.fields().iter().filter(is_optional_secret).map(|it| deletion(it, unwanted)).collect_view();
    let editor = Editor::new(Arc::new(fields), RwSignal::new(value));
    let draft = ConnectionDraft { opened, editor, unwanted };

    let hook = platform.takes_hooks.then(|| card::hook_address(connections, name.clone()));
    let steps = platform.instructions.iter().map(|step| view! { <li>{linked(step)}</li> }).collect_view();
    view! {
        <ol class="instructions">{steps}</ol>
        {hook}
        <Form submit="Save" action=move || save(connections, name.clone(), draft)>{editor.root().body()}{deletions}</Form>
    }
    .into_any()
}

#[derive(Clone, Copy)]
struct ConnectionDraft {
    /// What the edits are changes to, unless the connection is new.
    opened: StoredValue<Option<Value>>,
    editor: Editor,
    /// The saved secrets to delete.
    unwanted: StoredValue<Vec<String>>,
}

fn deletion(secret: &Field, unwanted: StoredValue<Vec<String>>) -> AnyView {
    let key = secret.key.clone();
    let choose = move |event| {
        unwanted.update_value(|keys| {
            keys.retain(|other| *other != key);
            keys.extend(event_target_checked(&event).then(|| key.clone()));
        });
    };
    let label = format!("{}: delete the saved one", secret.title);
    view! { <label class="tick"><input type="checkbox" on:change=choose/>{label}</label> }.into_any()
}

async fn save(connections: Connections, name: String, draft: ConnectionDraft) -> ApiResult<()> {
    let (editor, unwanted) = (draft.editor, draft.unwanted.get_value());
    if !editor.is_valid() {
        return Ok(());
    }
    let Some(mut config) = with_others_changes(&name, draft).await? else { return Ok(()) };
    // To the server a null secret is one to delete, and here it is only one that was not typed again.
    if let Some(fields) = config.as_object_mut() {
        fields.retain(|_, value| !value.is_null());
        unwanted.into_iter().for_each(|key| _ = fields.entry(key).or_insert(Value::Null));
    }
    let sent = api::send(&format!("PUT /api/connections/{name}?keep_secrets=true"), &config).await;
    // By now the dialog may be closed, or hold another form.
    if draft.opened.is_disposed() {
        connections.list.reload();
        return sent;
    }
    match sent {
        Ok(()) => {
            connections.list.reload();
            connections.is_open.try_set(false);
        }
        Err(ApiError { path: Some(path), error, .. }) if path != "name" => editor.report(&path, &error),
        Err(refusal) => return Err(refusal),
    }
    Ok(())
}

/// A PUT replaces the whole connection, so it must hold what someone else has saved meanwhile. `None` if they changed
/// a field that this form changed too, which the field then says.
async fn with_others_changes(
    name: &str,
    ConnectionDraft { opened, editor, .. }: ConnectionDraft,
) -> ApiResult<Option<Value>> {
    // The form may be closed while an answer is on its way, so all of it is read first.
    let (base, edited, fields) = (opened.get_value(), editor.value.get_untracked(), editor.root().field());
    let all = api::get::<ConnectionList>("/api/connections").await?.connections;
    let gone = |how| ApiError::new(format!("{name} was {how} while this form was open; close it and look at the list"));
    let (mut base, current) = match (base, all.into_iter().find(|report| report.name == name)) {
        (None, None) => return Ok(Some(edited)),
        (Some(base), Some(current)) => (base, current.config),
        (None, Some(_)) => return Err(gone("added")),
        (Some(_), None) => return Err(gone("removed")),
    };
    let (merged, clashes) = rebase(&base, &edited, current.as_ref().unwrap_or(&base));
    // The server never tells a secret, so a new one always differs from theirs.
    let mut clashes = clashes.into_iter().filter_map(|clash| Some((fields.at(&clash.pointer)?, clash)));
    let Some((field, Clash { pointer, theirs })) = clashes.find(|(field, _)| !is_secret(field)) else {
        return Ok(Some(merged));
    };
    if opened.is_disposed() {
        return Err(ApiError::new(format!("{name} was not saved, since someone else has just changed it")));
    }
    let reason =
        format!("someone else has just changed this to {}; save again to replace that", value_text(field, &theirs));
    put(&mut base, &pointer, theirs);
    opened.try_set_value(Some(base));
    editor.show(Fault { pointer, reason });
    Ok(None)
}

fn is_secret(field: &Field) -> bool {
    matches!(field.kind, Kind::Text { format: Format::Secret, .. })
}

/// Draws the fields in the platform's own order, with whatever works as it is folded away.
fn fields(schema: &Value, saved_secrets: &[String]) -> Field {
    let whole = Field::from_schema(schema);
    let adapt = |field: &Arc<Field>| {
        let mut field = Field::clone(field);
        let is_required = schema["required"].as_array().is_some_and(|keys| keys.iter().any(|key| *key == field.key));
        let is_blank = |default: &Value| default.is_null() || default == "";
        let is_list_of_names = matches!(&field.kind, Kind::List { entry, .. } if entry.is_simple());
        field.advanced |= !is_required && !is_list_of_names && !field.default.as_ref().is_none_or(is_blank);
        if is_secret(&field) && saved_secrets.contains(&field.key) {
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
