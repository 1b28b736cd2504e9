//! One rule: its trigger, and only those conditions that the trigger can have.

use leptos::prelude::*;
use rampart_reactions_view::COMMAND;
use rampart_shared::panel::reactions::Trigger;
use serde_json::{Value, json};

use super::lists::{Lists, entries, text};
use super::steps;
use crate::form::BoundField;

pub fn summary(lists: Lists, rule: &Value) -> (String, String) {
    let when = match (text(&rule["command"]), lists.trigger_of(rule).title) {
        ("", title) => title,
        (command, _) => format!("“{command}” is typed"),
    };
    let steps: Vec<_> = entries(&rule["do"]).iter().map(steps::title).collect();
    let steps = steps.join(" · ");
    match text(&rule["name"]).trim() {
        "" => (when, steps),
        name if when.is_empty() || steps.is_empty() => (name.into(), when + &steps),
        name => (name.into(), format!("{when} → {steps}")),
    }
}

pub fn body(lists: Lists, rule: BoundField) -> AnyView {
    let trigger = rule.memo(move |rule| lists.trigger_of(rule));
    let conditions = move || {
        let trigger = trigger.get();
        untrack(|| conditions(rule, &trigger).into_iter().map(BoundField::view).collect_view())
    };
    view! {
        <div class="values">{when(lists, rule)} {conditions} {rule.child("name").view()}</div>
        {steps::view(lists, rule.child("do"), trigger)}
    }
    .into_any()
}

fn conditions(rule: BoundField, Trigger { key, subject, amount, .. }: &Trigger) -> Vec<BoundField> {
    let mut fields = Vec::new();
    if key == COMMAND {
        fields.extend([rule.child("command"), rule.child("role")]);
    } else if has_names(key, subject) {
        fields.push(rule.child("only").titled(format!("Only for this {}", subject.replace('_', " "))));
    }
    if !amount.is_empty() {
        let unit = if amount == "amount" { String::new() } else { format!(" ({amount})") };
        fields.push(rule.child("at_least").titled(format!("At least{unit}")));
        fields.push(rule.child("at_most").titled(format!("At most{unit}")));
    }
    fields.push(rule.child("cooldown_seconds").blank_means(if key == COMMAND { "10" } else { "None" }));
    fields
}

/// A payment's subject is its sum, which its amount says better.
fn has_names(key: &str, subject: &str) -> bool {
    !subject.is_empty() && key != "payment"
}

fn when(lists: Lists, rule: BoundField) -> AnyView {
    let field = rule.child("when");
    let chosen = field.memo(|when| text(when).to_owned());
    let option = move |key: String, title: String| {
        let own = key.clone();
        view! { <option value=key prop:selected=move || *chosen.read() == own>{title}</option> }
    };
    let groups = move || {
        let mut triggers = lists.triggers.get();
        triggers.sort_by_key(|trigger| trigger.group.is_some());
        let group = |alike: &[Trigger]| {
            let label = alike[0].group.clone().unwrap_or_else(|| "Highlights".into());
            let options = alike.iter().map(|it| option(it.key.clone(), it.title.clone())).collect_view();
            view! { <optgroup label=label>{options}</optgroup> }
        };
        triggers.chunk_by(|one, next| one.group == next.group).map(group).collect_view()
    };
    // The conditions of one trigger mean nothing to another.
    let choose = move |event| {
        let mut changed = untrack(|| rule.get());
        let blank = json!({"when": event_target_value(&event), "command": "", "only": "", "at_least": 0, "at_most": 0});
        blank.as_object().into_iter().flatten().for_each(|(key, value)| changed[key] = value.clone());
        rule.set(changed);
    };
    let fault = Signal::derive(move || field.fault());
    let select = view! {
        <select
            id=field.id()
            disabled=field.is_locked()
            aria-invalid=move || fault.read().is_some().then_some("true")
            on:change=choose
        >
            {option(String::new(), "Choose…".into())}
            {groups}
        </select>
    };
    field.labelled(select.into_any(), fault)
}
