//! The barriers and the Citadel: each a drawing that crumbles in stages, standing on a plate with its name and terms.

use leptos::html::Div;
use leptos::prelude::*;
use rampart_barrier_view::{BarrierCue, BarrierView, CITADEL, STAGES, stage_at};
use rampart_kit::{Icon, Once, asset, each, line_view};
use rampart_shared::Text;

use super::director::Director;
use super::effects::{Effects, Pools};
use super::{BARRIERS, terms};
use crate::live::{live, select};
use crate::parts::{Plate, Ribbon};
use crate::sound;
use crate::words::{Arg, words};

pub fn draw(director: Director) -> AnyView {
    let (battle, pools) = (director.shown, Pools::new());
    let layout = select(battle, |battle| {
        let count = battle.targets.len();
        let form = match (battle.target(CITADEL), count) {
            (Some(_), _) => "besieged",
            (None, 5..) => "crowded",
            (None, 4) => "roomy snug",
            (None, _) => "roomy",
        };
        (format!("barriers {form}"), format!("--count:{};--crowns:{}", count.max(1), battle.crown.iter().len()))
    });
    let (targets, wearer) = (select(battle, |it| it.targets.clone()), select(battle, |it| it.crown.clone()));
    director.on_batches(|batches| {
        if batches.iter().flatten().any(|cue| matches!(cue, BarrierCue::Crowned { .. })) {
            sound::play(BARRIERS, "crown");
        }
    });
    view! {
        <div class=move || layout.get().0 style=move || layout.get().1>
            {each(move || targets.get(), |first| first.id, move |first| barrier(first, director, pools))}
            {each(move || wearer.get(), Text::clone, crown)}
        </div>
    }
    .once()
}

fn crown(wearer: Text) -> AnyView {
    let line = words!("overlay-barrier-crown", player = Arg::name(&wearer)).line();
    view! { <Plate class="pointed crown"><span class="medal"><Icon name="crown" /></span><p>{line_view(&line)}</p></Plate> }
        .once()
}

fn barrier(first: BarrierView, director: Director, pools: Pools) -> AnyView {
    let (id, is_citadel) = (first.id, first.id == CITADEL);
    let state = select(director.shown, move |battle| battle.target(id).unwrap_or(&first).clone());
    let fall = select(director.shown, move |battle| battle.fall.clone().filter(|fall| fall.goal == id));
    let health = Memo::new(move |_| state.read().health);
    let stage = Memo::new(move |_| state.with(|barrier| stage_at(barrier.health, barrier.max_health)));
    let name = Memo::new(move |_| match is_citadel {
        true => words!("overlay-citadel").text(),
        false => state.read().name.to_string(),
    });
    let tab = Memo::new(move |_| match is_citadel {
        true => Some(words!("overlay-citadel-level", level = state.read().round + 1).text()),
        false => state.read().next.as_ref().map(|goal| words!("overlay-barrier-next", goal).text()),
    });
    let style = Memo::new(move |_| if is_citadel { "citadel" } else { state.read().style.name() }.to_owned());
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
    let effects = Effects::listen(id, director, pools, art, flash);
    let victory =
        if is_citadel { words!("overlay-citadel-taken") } else { words!("overlay-barrier-goal-reached") }.text();
    view! {
        <section class="barrier" class:revivable=move || state.read().revive_price.is_some() data-style=style data-stage=move || STAGES[stage.get()] data-health=health>
            <div class="barrier-scene">
                <div class="barrier-ground">
                    <div class="barrier-art" node_ref=art>
                        {layers}
                        <div class="barrier-flash" node_ref=flash style=move || picture(stage.get())></div>
                    </div>
                </div>
                <div class="barrier-prize"><i class="rays"></i><i class="trophy"></i></div>
                {effects.on_the_art(picture)}
            </div>
            <Ribbon class="victory">{victory}</Ribbon>
            <Plate class="framed">
                {each(move || tab.get(), String::clone, |tab| view! { <span class="tab name">{tab}</span> })}
                <h2>{name}</h2>
                {terms::draw(state, fall)}
            </Plate>
            {effects.figures()}
        </section>
    }
    .once()
}
