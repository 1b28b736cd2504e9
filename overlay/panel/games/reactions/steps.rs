//! A rule's steps, each a choice of what to do beside what that needs.

use leptos::prelude::*;
use leptos::task::spawn_local;
use rampart_shared::panel::reactions::{ObsContents, Trigger};
use serde_json::{Value, json};

use super::lists::{Lists, entries, text};
use crate::api;
use crate::form::{BoundField, Key, Keys, place_of};
use crate::ui::{Glyph, Select, focus_soon};

const MOST_STEPS: usize = 20;

/// Each by the field that a step of its kind has.
const KINDS: [(&str, &str); 10] = [
    ("say", "Say a line"),
    ("banner", "Show a banner"),
    ("show", "Show a picture or video"),
    ("sound", "Play a sound"),
    ("obs_scene", "Switch scene"),
    ("obs_source", "Show a source"),
    ("obs_replay", "Save the replay buffer"),
    ("coins", "Give coins"),
    ("siege", "Start a siege"),
    ("wait", "Wait"),
];

fn kind(step: &Value) -> (&'static str, &'static str) {
    KINDS.into_iter().find(|(key, _)| step.get(key).is_some()).unwrap_or(KINDS[0])
}

pub fn title(step: &Value) -> &'static str {
    kind(step).1
}

fn fresh(key: &str) -> Value {
    match key {
        "obs_replay" | "siege" => json!({key: true}),
        "obs_scene" => json!({key: null, "seconds": 10}),
        "coins" => json!({key: 50}),
        "wait" => json!({key: 3}),
        _ => json!({key: null}),
    }
}

pub fn view(lists: Lists, steps: BoundField, trigger: Memo<Trigger>) -> AnyView {
    let keys = steps.keys();
    let add = move |_| {
        steps.edit_list(|steps| steps.push(fresh("say")));
        focus_soon(format!("#{} > :last-child select", steps.id()));
    };
    let fields = move || {
        let code = |field: &String| view! { " "<code>{format!("{{{field}}}")}</code> };
        let fields = trigger.get().fields;
        (!fields.is_empty()).then(|| view! { <small class="help">"A line or a banner can have"{fields.iter().map(code).collect_view()}</small> })
    };
    view! {
        <div class="part">
            <div class="heading"><h3>"Steps"</h3> {steps.help()}</div>
            {steps.fault_line(Signal::derive(move || steps.fault()))}
            <ol class="reaction-steps" id=steps.id()>
                <For each=move || keys.get() key=|key| *key children=move |key| row(lists, steps, keys, key)/>
            </ol>
            <div class="actions">
                <button type="button" hidden=steps.is_locked() disabled=move || keys.read().len() == MOST_STEPS on:click=add>
                    <Glyph name="plus"/>"New step"
                </button>
                {fields}
            </div>
        </div>
    }
    .into_any()
}

fn row(lists: Lists, steps: BoundField, keys: Keys, key: Key) -> AnyView {
    let (step, place) = (steps.entry(keys, key), move || place_of(keys, key).unwrap_or_default());
    let chosen = step.memo(|step| kind(step).0);
    let options: Vec<_> = KINDS.into_iter().map(|(key, title)| (key.to_owned(), title.to_owned())).collect();
    let inputs = move || {
        let chosen = chosen.get();
        untrack(|| inputs(lists, step, chosen))
    };
    let move_up = move |_| {
        let place = untrack(place);
        steps.edit_list(|steps| steps.swap(place, place.saturating_sub(1)));
    };
    let remove = move |_| {
        untrack(|| place_of(keys, key))
            .into_iter()
            .for_each(|place| steps.edit_list(|steps| drop(steps.remove(place))));
    };
    let named = move |deed: &'static str| move || format!("{deed} step {}", place() + 1);
    view! {
        <li data-setting=move || step.pointer()>
            <fieldset disabled=step.is_locked()>
                <Select
                    label="Do"
                    options
                    value=Signal::derive(move || chosen.get().to_owned())
                    on_change=move |key: String| step.set(fresh(&key))
                />
            </fieldset>
            <div class="inputs">{inputs}</div>
            <div class="actions" hidden=step.is_locked()>
                <button type="button" class="quiet square" aria-label=named("Move up") disabled=move || place() == 0 on:click=move_up>
                    <Glyph name="up"/>
                </button>
                <button type="button" class="quiet square" aria-label=named("Remove") on:click=remove>
                    <Glyph name="close"/>
                </button>
            </div>
            {step.fault_line(Signal::derive(move || step.fault()))}
        </li>
    }
    .into_any()
}

fn inputs(lists: Lists, step: BoundField, kind: &'static str) -> AnyView {
    let (own, seconds) = (step.child(kind), step.child("seconds"));
    let (control, seconds) = match kind {
        "obs_replay" | "siege" => return ().into_any(),
        "obs_scene" => {
            (in_obs(lists, own, |obs| &obs.scenes), Some(seconds.titled("Back after (seconds)").blank_means("Never")))
        }
        "obs_source" => (in_obs(lists, own, |obs| &obs.sources), Some(seconds.blank_means("5"))),
        "show" | "sound" => {
            follow_length(own, seconds);
            (own.view(), Some(seconds.blank_means("5")))
        }
        "banner" => (own.view(), Some(seconds.blank_means("5"))),
        _ => (own.view(), None),
    };
    view! { <div class="grow">{control}</div> {seconds.map(BoundField::view)} }.into_any()
}

/// A list while OBS is connected, and otherwise a name to type.
fn in_obs(lists: Lists, field: BoundField, list: fn(&ObsContents) -> &Vec<String>) -> AnyView {
    let options = field.memo(move |chosen| {
        let names = list(&lists.obs.get().filter(|obs| obs.connected)?).clone();
        let title = if text(chosen).is_empty() { "Choose…".into() } else { format!("{} (not in OBS)", text(chosen)) };
        let unlisted = names.iter().all(|name| name != text(chosen)).then(|| (text(chosen).to_owned(), title));
        Some(unlisted.into_iter().chain(names.into_iter().map(|name| (name.clone(), name))).collect::<Vec<_>>())
    });
    let control = move || {
        let options = options.get();
        untrack(|| options.map_or(field, |options| field.offering(options)).view())
    };
    control.into_any()
}

/// A sound or a video that is chosen has the stage for as long as it lasts. A picture leaves the seconds as they are.
fn follow_length(file: BoundField, seconds: BoundField) {
    let id = file.memo(|id| text(id).to_owned());
    let measure = move |id: String| async move {
        let library = api::get::<Value>("/api/media").await.ok()?;
        let length = entries(&library["media"]).iter().find(|file| file["id"] == id)?["seconds"].as_f64()?;
        seconds.set(length.ceil().max(1.0) as u64);
        Some(())
    };
    let on_choice = move |id: &String, _: Option<&String>, _: Option<()>| {
        let measured = measure(id.clone());
        spawn_local(async move { _ = measured.await });
    };
    Effect::watch(move || id.get(), on_choice, false);
}
