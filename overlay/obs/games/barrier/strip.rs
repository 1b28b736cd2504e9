//! The compact layout's goals: a slot each on one strip. The one that is being struck grows into the whole barrier.

use leptos::prelude::*;
use rampart_barrier_view::{BarrierCue, BarrierView, CITADEL, STAGES};
use rampart_kit::{Alarm, Icon, Once, each, now_ms};
use rampart_shared::Text;

use super::art::Art;
use super::barriers::{barrier, follow, name_of};
use super::director::Director;
use super::effects::Pools;
use super::terms::left_to_pay;
use crate::live::cues::on_wipe;
use crate::live::select;
use crate::parts::{Bar, Plate, Ribbon};
use crate::words::words;

/// A goal stays grown this long after its last hit, and a large hit keeps smaller ones waiting as long.
const GROWN_MS: f64 = 4000.0;
/// About as many as a slot holds of a goal's name and what is left to pay.
const LETTERS_IN_A_SLOT: usize = 36;

#[derive(Clone, Default, PartialEq)]
struct Grown {
    goal: Option<u32>,
    /// Who struck it, and what they paid.
    by: Text,
    paid: Text,
}

pub fn draw(director: Director) -> AnyView {
    let (battle, pools, grown) = (director.shown, Pools::new(), follow_blows(director));
    let targets = select(battle, |it| it.targets.clone());
    let is_last_stand = select(battle, |it| it.target(CITADEL).is_some());
    let count =
        select(battle, |it| it.targets.iter().filter(|goal| has_slot(goal, it.target(CITADEL).is_some())).count());
    let is_crowded =
        |goal: &BarrierView| goal.name.chars().chain(left_to_pay(goal)[0].chars()).count() > LETTERS_IN_A_SLOT;
    let is_tight = select(battle, move |it| it.targets.iter().any(is_crowded));
    // The last part of the strip says who reigns, or else what follows the goal that is nearest to falling.
    let last = select(battle, |it| {
        let followed = it.targets.iter().filter(|goal| goal.next.is_some() && goal.health > 0);
        let next = followed.min_by_key(|goal| goal.health).and_then(|goal| goal.next.as_ref());
        let next = next.map(|goal| ("", words!("overlay-barrier-next", goal).text()));
        let reigning = it.crown.as_ref().map(|wearer| ("crown", wearer.to_string()));
        if it.target(CITADEL).is_some() { reigning } else { next.or(reigning) }
    });
    let slot = move |first| slot(first, director, pools, grown, is_last_stand);
    let last = each(
        move || last.get(),
        Clone::clone,
        |(icon, text)| {
            view! { <p class="strip-last">{(!icon.is_empty()).then(|| view! { <Icon name=icon /> })}<bdi class="name">{text}</bdi></p> }
        },
    );
    view! {
        <div class="strip" class:tight=is_tight data-goals=count>
            <Plate class="pointed">{each(move || targets.get(), |first| first.id, slot)}{last}</Plate>
        </div>
    }
    .once()
}

/// While the Citadel stands, a fallen goal is worth its room only if it can be revived.
fn has_slot(goal: &BarrierView, is_last_stand: bool) -> bool {
    !is_last_stand || goal.id == CITADEL || goal.revive_price.is_some()
}

/// The biggest hit wins, and a fall or a rise always does.
fn follow_blows(director: Director) -> RwSignal<Grown> {
    let (grown, sinks) = (RwSignal::new(Grown::default()), Alarm::default());
    let to_beat = StoredValue::new((0, 0.0));
    director.on_batches(move |batches| {
        let (before, now, mut is_struck) = (grown.get_untracked(), now_ms(), false);
        let mut after = before.clone();
        for cue in batches.iter().flatten() {
            let (damage, by, paid) = match cue {
                BarrierCue::Hit { damage, by, paid, .. } => (Some(*damage), by.clone(), paid.clone()),
                BarrierCue::Crowned { .. } => continue,
                _ if cue.moment_ms().is_some() => Default::default(),
                _ => continue,
            };
            let (biggest, until) = to_beat.get_value();
            if damage.is_none_or(|damage| damage > biggest || now >= until) {
                to_beat.set_value((damage.unwrap_or(0), now + GROWN_MS));
                after = Grown { goal: cue.goal(), by, paid };
            } else if after.goal == cue.goal() && !by.is_empty() {
                after = Grown { by, paid, ..after };
            }
            is_struck |= after.goal == cue.goal();
        }
        if is_struck {
            sinks.set_on_beat(GROWN_MS, move || grown.set(Grown::default()));
        }
        if after != before {
            grown.set(after);
        }
    });
    on_wipe(move || grown.write().by.clear());
    grown
}

fn slot(
    first: BarrierView,
    director: Director,
    pools: Pools,
    grown: RwSignal<Grown>,
    is_last_stand: Memo<bool>,
) -> AnyView {
    let (id, state) = (first.id, follow(first, director));
    let (art, name) = (Art::of(state), name_of(state));
    let is_grown = select(grown, move |grown| grown.goal == Some(id));
    let striker =
        select(grown, move |it| (it.goal == Some(id) && !it.by.is_empty()).then(|| (it.by.clone(), it.paid.clone())));
    let striker = each(
        move || striker.get(),
        Clone::clone,
        |(by, paid)| {
            view! { <Ribbon class="striker"><bdi class="name">{by.to_string()}</bdi><b>{paid.to_string()}</b></Ribbon> }
        },
    );
    // Each has a short form too, for a narrow slot.
    let standing = Memo::new(move |_| {
        state.with(|goal| match (goal.health, &goal.revive_price) {
            (1.., _) => left_to_pay(goal),
            (0, Some(price)) => [words!("overlay-barrier-revive-for", price).text(), price.to_string()],
            (0, None) => [words!("overlay-barrier-goal-reached").text(), String::new()],
        })
    });
    view! {
        <div class="strip-goal" class:grown=is_grown class:gone=move || !has_slot(&state.read(), is_last_stand.get()) data-stage=move || STAGES[art.stage.get()]>
            <div class="strip-art">{art.layers(Signal::stored(false))}<Icon name="trophy" /></div>
            <h2 class="name">{name}</h2>
            <span class="strip-left">{move || standing.read()[0].clone()}</span>
            <span class="strip-left short">{move || standing.read()[1].clone()}</span>
            <Bar value=Signal::derive(move || state.read().health) max=Signal::derive(move || state.read().max_health) />
            <div class="strip-card" class:resting=move || !is_grown.get()>{barrier(id, state, director, pools, is_grown.into())}{striker}</div>
        </div>
    }
    .once()
}
