//! The barriers and the Citadel: each a drawing that crumbles in stages, standing on a plate with its name and terms.

use leptos::html::Div;
use leptos::prelude::*;
use rampart_barrier_view::{BarrierView, CITADEL, STAGES};
use rampart_kit::{Icon, Once, each, line_view};
use rampart_shared::Text;

use super::art::Art;
use super::director::Director;
use super::effects::{Effects, Pools};
use super::terms;
use crate::live::select;
use crate::parts::{Plate, Ribbon};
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
    let barrier =
        move |first: BarrierView| barrier(first.id, follow(first, director), director, pools, Signal::stored(true));
    view! {
        <div class=move || layout.get().0 style=move || layout.get().1>
            {each(move || targets.get(), |first| first.id, barrier)}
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

/// One barrier as it changes, for as long as it is on screen.
pub fn follow(first: BarrierView, director: Director) -> Memo<BarrierView> {
    select(director.shown, move |battle| battle.target(first.id).unwrap_or(&first).clone())
}

pub fn name_of(state: Memo<BarrierView>) -> Memo<String> {
    Memo::new(move |_| {
        state.with(|it| if it.id == CITADEL { words!("overlay-citadel").text() } else { it.name.to_string() })
    })
}

pub fn barrier(id: u32, state: Memo<BarrierView>, director: Director, pools: Pools, is_seen: Signal<bool>) -> AnyView {
    let (is_citadel, name, looks) = (id == CITADEL, name_of(state), Art::of(state));
    let fall = select(director.shown, move |battle| battle.fall.clone().filter(|fall| fall.goal == id));
    let health = Memo::new(move |_| state.read().health);
    let tab = Memo::new(move |_| match is_citadel {
        true => Some(words!("overlay-citadel-level", level = state.read().round + 1).text()),
        false => state.read().next.as_ref().map(|goal| words!("overlay-barrier-next", goal).text()),
    });
    let (stage, picture) = (looks.stage, move |stage| looks.background(stage));

    let (art, flash) = (NodeRef::<Div>::new(), NodeRef::<Div>::new());
    let effects = Effects::listen(id, director, pools, art, flash);
    let victory =
        if is_citadel { words!("overlay-citadel-taken") } else { words!("overlay-barrier-goal-reached") }.text();
    view! {
        <section class="barrier" class:revivable=move || state.read().revive_price.is_some() class:own=move || looks.is_own() data-style=looks.style data-stage=move || STAGES[stage.get()] data-health=health>
            <div class="barrier-scene">
                <div class="barrier-ground">
                    <div class="barrier-art" node_ref=art>
                        {looks.layers(is_seen)}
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
