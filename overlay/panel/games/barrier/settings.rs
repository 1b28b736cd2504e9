//! The Barrier page, where goals are priced in money and their health follows.

use leptos::prelude::*;
use rampart_barrier_view::live::{BarrierReport, BattleReport};
use rampart_shared::text::grouped;
use serde_json::Value;

use super::prices::{self, Money};
use crate::form::BoundField;
use crate::live::Live;
use crate::settings::{self, card, cards, game_switch};

const DRAWN_APART: [&str; 6] = ["enabled", "goals", "expected_earnings", "classes", "boost", "auto_heal"];

pub fn page() -> AnyView {
    settings::page("Barrier", |draft| {
        let (barrier, money) = (draft.section("barrier"), draft.section("money").memo(Money::of));
        view! {
            {game_switch(barrier, "Play Barrier Battle")}
            {barrier.child("goals").card()}
            {removed_damage(barrier)}
            {card("Prices", price_fields(barrier, money))}
            {barrier.child("classes").card()}
            <div class="pair">{barrier.child("boost").card()} {barrier.child("auto_heal").card()}</div>
            {cards(barrier, "Rules", &DRAWN_APART)}
        }
        .into_any()
    })
}

/// Warns, before it is saved, of removing a goal that viewers have paid toward.
fn removed_damage(barrier: BoundField) -> AnyView {
    let live = Live::here().report::<BattleReport>(super::live::REPORT).select(|battle| battle.barriers.clone());
    let goals = barrier.memo(|it| it["goals"].as_array().cloned().unwrap_or_default());
    let warning = move |BarrierReport { id, name, health, max_health, .. }| {
        let is_lost = (1..max_health).contains(&health) && goals.read().iter().all(|goal| goal["id"] != id);
        let text = format!(
            "Viewers have paid for {} damage to “{name}”. Saving without it loses that.",
            grouped(max_health - health)
        );
        is_lost.then(|| view! { <p class="problem" role="alert">{text}</p> })
    };
    (move || live.get().into_iter().filter_map(warning).collect_view()).into_any()
}

fn edit(barrier: BoundField, change: impl FnOnce(&mut Value)) {
    let mut value = untrack(|| barrier.get());
    change(&mut value);
    barrier.set(value);
}

fn price_fields(barrier: BoundField, money: Memo<Money>) -> AnyView {
    // A field is keyed by its goal's id too, so that a price never lands on a goal that someone has moved into its place.
    let places = barrier.memo(|it| {
        let id_at = |pointer: &str| it.pointer(pointer).and_then(|goal| goal["id"].as_u64());
        prices::places(it).into_iter().map(|place| (id_at(&place.0), place)).collect::<Vec<_>>()
    });
    let goal = move |(_, place): (Option<u64>, (String, String))| {
        let place = StoredValue::new(place);
        let name = move |it: &Value| it.pointer(&place.read_value().0)?["name"].as_str().map(String::from);
        let label = barrier.memo(move |it| name(it).unwrap_or_default());
        let tokens = barrier.memo(move |it| prices::price(it, &place.read_value()));
        money_field(label.into(), tokens, money, move |tokens| {
            edit(barrier, |it| prices::set_price(it, &place.read_value(), tokens))
        })
    };
    let earns = barrier.memo(|it| it["expected_earnings"].as_f64().unwrap_or_default());
    let set_earnings = move |tokens: f64| edit(barrier, |it| it["expected_earnings"] = (tokens.ceil() as u64).into());
    view! {
        <small class="help">
            "About what it takes to break each goal. Change a price, and its health follows. Boosts make it a little less."
        </small>
        <div class="prices"><For each=move || places.get() key=Clone::clone children=goal/></div>
        <div class="prices" data-setting="/barrier/expected_earnings">
            {money_field("A good stream earns".to_owned().into(), earns, money, set_earnings)}
            <button type="button" hidden=move || places.read().is_empty() on:click=move |_| edit(barrier, prices::price_all)>
                "Price the goals at 80% of that"
            </button>
        </div>
    }
    .into_any()
}

/// A sum that is typed in money and kept in tokens. What is typed stays as typed until the field is left.
fn money_field(
    label: Signal<String>,
    tokens: Memo<f64>,
    money: Memo<Money>,
    set: impl Fn(f64) + Send + 'static,
) -> AnyView {
    let typed = RwSignal::new(None::<String>);
    let is_wrong = move || typed.read().as_ref().is_some_and(|typed| money.read().read(typed).is_none());
    let on_input = move |event| {
        let text = event_target_value(&event);
        money.with_untracked(|money| money.read(&text)).into_iter().for_each(&set);
        typed.set(Some(text));
    };
    view! {
        <label class="field">
            <span>{move || label.get()}" ("{move || money.read().unit().to_owned()}")"</span>
            <input
                inputmode="decimal"
                autocomplete="off"
                aria-invalid=move || is_wrong().then_some("true")
                prop:value=move || typed.get().unwrap_or_else(|| money.read().figure(tokens.get()))
                on:input=on_input
                on:blur=move |_| _ = typed.try_set(None)
            />
            {move || is_wrong().then(|| view! { <small class="fault">"Type a price, such as 25."</small> })}
        </label>
    }
    .into_any()
}
