//! The step of the first run that names the goals and prices them.

use leptos::prelude::*;
use serde_json::{Value, json};

use super::prices::{self, Money};
use crate::api::{self, ApiError, ApiResult};
use crate::ui::{Card, Fetched, TextField, step_form};

const MOST_GOALS: usize = 6;

/// A goal as it was read, which is null for a new one, and its name as it is being typed.
type Row = (Value, RwSignal<String>);

pub fn step(next: String) -> AnyView {
    let settings = Fetched::<Value>::new(|| "/api/settings".into());
    let form = settings.view(move |settings| form(settings, next.clone()));
    view! { <Card title="What will you do when a barrier falls?"><div class="card-body">{form}</div></Card> }.into_any()
}

fn form(settings: Value, next: String) -> AnyView {
    let name = |goal: &Value| goal["name"].as_str().unwrap_or_default().to_owned();
    let goals = settings["barrier"]["goals"].as_array().cloned().unwrap_or_default();
    let spare = (goals.len()..MOST_GOALS).map(|_| (Value::Null, RwSignal::new(String::new())));
    let rows: Vec<Row> = goals.iter().map(|goal| (goal.clone(), RwSignal::new(name(goal)))).chain(spare).collect();
    let (shown, earns) = (RwSignal::new(goals.len().max(1)), RwSignal::new(String::new()));
    let (money, rows) = (StoredValue::new(Money::of(&settings["money"])), StoredValue::new(rows));
    let typed = move || {
        let goals = rows.get_value().into_iter().filter(|(goal, name)| goal["name"] != *name.read());
        let goals = goals.map(|(goal, name)| json!({"id": goal["id"], "name": name.read().trim()}));
        json!({"goals": goals.collect::<Vec<_>>(), "earns": earns.read().trim(), "unit": money.read_value().unit()})
    };
    let priced = Memo::new(move |_| applied(&settings, &typed()).ok());
    let price = move |index: usize| {
        let named = |(_, name): &&Row| !name.read().trim().is_empty();
        let place =
            rows.with_value(|rows| rows.get(index).filter(named).map(|_| rows[..index].iter().filter(named).count()))?;
        let first = format!("/goals/{place}");
        let tokens = prices::price(priced.read().as_ref()?, &(first.clone(), first));
        Some(money.with_value(|money| format!("About {} {} to break", money.figure(tokens), money.unit())))
    };
    let field = move |(index, (_, name)): (usize, Row)| {
        view! {
            <div class="setup-goal" hidden=move || { index >= shown.get() }>
                <TextField label=format!("Goal {}", index + 1) value=name autofocus=index == 0/>
                <small>{move || price(index)}</small>
            </div>
        }
    };
    let label = format!("What does a good stream earn, in {}?", money.read_value().unit());
    let help = "The goals are priced at 80% of it, from a quick first one to a big finish. Left empty, they keep their prices.";
    let fields = view! {
        <p class="muted">
            "Each goal stands behind a barrier that payments wear down. Empty a name to leave that goal out. "
            "When all have fallen, viewers fight over the Citadel's crown, which costs you nothing."
        </p>
        {rows.get_value().into_iter().enumerate().map(field).collect_view()}
        <div class="actions" hidden=move || { shown.get() >= MOST_GOALS }>
            <button type="button" on:click=move |_| shown.update(|shown| *shown += 1)>"Add a goal"</button>
        </div>
        <TextField label value=earns help/>
    };
    step_form(next, typed, save, fields.into_any())
}

/// The barrier's settings with what was typed. A goal whose name was not touched stays as it is.
fn applied(settings: &Value, typed: &Value) -> ApiResult<Value> {
    let mut barrier = settings["barrier"].clone();
    for row in typed["goals"].as_array().into_iter().flatten() {
        let trigger = prices::free_trigger(&barrier);
        let Some(goals) = barrier["goals"].as_array_mut() else { break };
        match (goals.iter().position(|goal| goal["id"] == row["id"] && !row["id"].is_null()), row["name"] == "") {
            (Some(place), true) => drop(goals.remove(place)),
            (Some(place), false) => goals[place]["name"] = row["name"].clone(),
            (None, false) if row["id"].is_null() => {
                goals.push(json!({"name": row["name"], "trigger": trigger, "health": 1000}))
            }
            (None, _) => {}
        }
    }
    if let Some(earns) = typed["earns"].as_str().filter(|earns| !earns.is_empty()) {
        if typed["unit"] != Money::of(&settings["money"]).unit() {
            return Err(ApiError::new("the currency has just been changed; reload this page"));
        }
        let refusal = || ApiError::new("what a good stream earns must be a number, such as 150");
        barrier["expected_earnings"] =
            (Money::of(&settings["money"]).read(earns).ok_or_else(refusal)?.ceil() as u64).into();
        prices::price_all(&mut barrier);
    }
    Ok(barrier)
}

/// Starts from the settings as they stand now, so that whatever someone else has changed meanwhile stays.
async fn save(typed: Value) -> ApiResult<()> {
    let settings = api::get::<Value>("/api/settings").await?;
    let barrier = applied(&settings, &typed)?;
    let patch = json!({
        "barrier": {"goals": barrier["goals"], "expected_earnings": barrier["expected_earnings"]},
        "expected": {"barrier": {"goals": settings["barrier"]["goals"]}},
    });
    api::send("PATCH /api/settings", &patch).await.map_err(|refusal| match refusal.error.split_once("].name: ") {
        Some((_, reason)) => ApiError::new(format!("a goal's name {reason}")),
        None => refusal,
    })
}
