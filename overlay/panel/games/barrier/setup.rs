//! The step of the first run that names the goals.

use leptos::prelude::*;
use serde_json::{Value, json};

use crate::api::{self, ApiError, ApiResult};
use crate::router;
use crate::ui::{Card, Fetched, Form, TextField};

pub fn step(next: String) -> AnyView {
    let settings = Fetched::<Value>::new(|| "/api/settings".into());
    let form = settings.view(move |settings| form(&settings["barrier"]["goals"], StoredValue::new(next.clone())));
    view! { <Card title="What will you do when a barrier falls?"><div class="card-body">{form}</div></Card> }.into_any()
}

fn form(goals: &Value, next: StoredValue<String>) -> AnyView {
    let row = |goal: &Value| (goal.clone(), RwSignal::new(goal["name"].as_str().unwrap_or_default().to_owned()));
    let rows = StoredValue::new(goals.as_array().into_iter().flatten().map(row).collect::<Vec<_>>());
    let save = move || async move {
        let typed = rows.get_value().into_iter().map(|(goal, name)| (goal, name.get_untracked()));
        rename(typed.filter(|(goal, name)| goal["name"] != *name).collect()).await?;
        router::go(&next.get_value());
        Ok(())
    };
    let field = |(index, (goal, name)): (usize, (Value, RwSignal<String>))| {
        let help = format!("A tip of {} tokens strikes it.", goal["trigger"]);
        view! { <TextField label=format!("Goal {}", index + 1) value=name help autofocus=index == 0/> }
    };
    view! {
        <Form submit="Next" action=save>
            <p class="muted">
                "Each goal stands behind a barrier that tips wear down. Empty a name to leave that goal out. "
                "Prices and health are on the Barrier page. Unless you change the rates, a bit is 1 token and a US dollar is 100."
            </p>
            {rows.get_value().into_iter().enumerate().map(field).collect_view()}
        </Form>
    }
    .into_any()
}

/// Renames the goals as they stand now, so that whatever someone else has changed meanwhile stays.
async fn rename(renamed: Vec<(Value, String)>) -> ApiResult<()> {
    let current = api::get::<Value>("/api/settings").await?["barrier"]["goals"].take();
    let named = current.as_array().into_iter().flatten().cloned().filter_map(|mut goal| {
        if let Some((_, name)) = renamed.iter().find(|(old, _)| old["id"] == goal["id"]) {
            goal["name"] = Some(name.trim()).filter(|name| !name.is_empty())?.into();
        }
        Some(goal)
    });
    let patch = json!({"barrier": {"goals": named.collect::<Vec<_>>()}, "expected": {"barrier": {"goals": current}}});
    api::send("PATCH /api/settings", &patch).await.map_err(|refusal| match refusal.error.split_once("].name: ") {
        Some((_, reason)) => ApiError::new(format!("a goal's name {reason}")),
        None => refusal,
    })
}
