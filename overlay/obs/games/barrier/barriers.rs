//! The barriers: each a drawing that crumbles in stages, standing on a plate with its goal, price and health.

use leptos::html::Div;
use leptos::prelude::*;
use rampart_barrier_view::{BarrierCue, BarrierView, STAGES, stage_at};
use rampart_kit::{Icon, Once, asset, each};

use super::effects::{Effects, Pools};
use crate::live::cues::GameCues;
use crate::live::{live, select};
use crate::parts::{Bar, Plate, Ribbon};
use crate::words::{short, words};

pub fn draw(barriers: RwSignal<Vec<BarrierView>>, cues: GameCues<BarrierCue>) -> AnyView {
    let count = select(barriers, Vec::len);
    let pools = Pools::new();
    view! {
        <div class="barriers" data-count=count class:crowded={move || count.get() > 4}>
            {each(move || barriers.get(), |first| first.id, move |first| barrier(first, barriers, cues, pools))}
        </div>
    }
    .once()
}

fn barrier(first: BarrierView, all: RwSignal<Vec<BarrierView>>, cues: GameCues<BarrierCue>, pools: Pools) -> AnyView {
    let id = first.id;
    let state = Memo::new(move |_| all.with(|all| all.iter().find(|each| each.id == id).unwrap_or(&first).clone()));
    let health = Memo::new(move |_| state.read().health);
    let stage = Memo::new(move |_| state.with(|barrier| stage_at(barrier.health, barrier.max_health)));
    let name = Memo::new(move |_| state.read().name.to_string());
    let style = Memo::new(move |_| state.read().style.name());
    let theme = select(live().look, |look| look.theme.name());
    let picture = move |stage: usize| {
        format!(
            "background-image:url({})",
            asset(&format!("art/{}/{}-{}.svg", theme.get(), style.get(), STAGES[stage]))
        )
    };
    let layers = (0..STAGES.len())
        .map(|layer| view! { <i class="barrier-stage" class:current=move || stage.get() == layer style=move || picture(layer)></i> })
        .collect_view();

    let (art, flash) = (NodeRef::<Div>::new(), NodeRef::<Div>::new());
    let effects = Effects::listen(id, cues, pools, art, flash);
    view! {
        <section class="barrier" data-style=style data-stage=move || STAGES[stage.get()] data-health=health>
            <div class="barrier-scene">
                <div class="barrier-art" node_ref=art>
                    {layers}
                    <div class="barrier-flash" node_ref=flash style=move || picture(stage.get())></div>
                </div>
                <div class="barrier-prize"><i class="rays"></i><i class="trophy"></i></div>
                {effects.on_the_art(picture)}
            </div>
            <Ribbon class="victory">{words!("overlay-barrier-goal-reached").text()}</Ribbon>
            <Plate class="framed">
                <h2>{name}</h2>
                {terms(state)}
            </Plate>
            {effects.figures()}
        </section>
    }
    .once()
}

/// What a tip does: the price of an attack beside the health, or the price of a revival.
fn terms(state: Memo<BarrierView>) -> AnyView {
    let price = Memo::new(move |_| {
        state
            .with(|barrier| if barrier.health > 0 { Some(barrier.price.clone()) } else { barrier.revive_price.clone() })
    });
    let health = Signal::derive(move || state.read().health);
    let price_tag = move || {
        price.get().map(|price| view! { <span class="price"><Icon name="coin" /><b>{price.to_string()}</b></span> })
    };
    let outcome = move || {
        if price.read().is_some() { words!("overlay-barrier-to-revive") } else { words!("overlay-barrier-well-fought") }
            .text()
    };
    view! {
        <div class="barrier-terms">
            {price_tag}
            <Bar value=health max=Signal::derive(move || state.read().max_health) />
            <b class="barrier-health">{move || short(health.get().into())}</b>
            <span class="barrier-outcome">{outcome}</span>
        </div>
    }
    .once()
}
