//! The battle as viewers see it, on the overlay and in chat.

use rampart_barrier_view::{BarrierStyle, BarrierView, BoostView, Sections};
use rampart_core::commands::Call;
use rampart_core::outcome::Ruling;
use rampart_core::words::Words;
use rampart_core::{State, Turn, words};

use crate::state::fronts;
use crate::{Barrier, class};

const BOOST_PRICES_SHOWN: usize = 3;
const BOOSTS_SHOWN: usize = 3;

pub(super) fn draw(state: &State) -> Sections {
    let mut view = Sections::default();
    let settings = state.world.settings.of::<Barrier>();
    view.barriers.extend(fronts(&state.world, &settings.goals).map(|(goal, barrier)| BarrierView {
        id: barrier.goal,
        name: goal.name.as_str().into(),
        style: goal.style.unwrap_or(BarrierStyle::Ward),
        health: barrier.health,
        max_health: goal.health,
        trigger: goal.trigger,
        revive: goal.revive,
    }));

    let boosts = state.world.games.of::<Barrier>().boosts.iter();
    let running = boosts.len();
    let on_screen = boosts.rev().take(BOOSTS_SHOWN).filter(|(_, player)| !state.players[*player].flags.banned);
    view.boosts.shown.extend(on_screen.map(|(ends, player)| BoostView {
        player,
        name: state.shown_name(player),
        emblem: class::of(state, settings, player).map_or("bolt", |class| class.emblem.name()).into(),
        multiplier: settings.boost.multiplier.to_string().into(),
        period_ms: settings.boost.seconds * 1000,
        ends,
    }));
    view.boosts.more = (running - view.boosts.shown.len()) as u32;
    view
}

pub(super) fn hints(state: &State) -> Vec<Words> {
    let settings = state.world.settings.of::<Barrier>();
    if settings.goals.is_empty() {
        return Vec::new();
    }
    let welcome = (!settings.welcome.is_empty()).then(|| welcome(state));
    welcome.into_iter().chain([how_to_play(state)]).chain(boost_offer(state)).collect()
}

pub(super) fn welcome(state: &State) -> Words {
    match state.world.settings.of::<Barrier>().welcome.as_str() {
        "" => words!("barrier-welcome", how_to_play = how_to_play(state)),
        own => Words::own(own),
    }
}

fn how_to_play(state: &State) -> Words {
    words!("barrier-how-to-play", classes = class::how_to_choose(state))
}

fn boost_offer(state: &State) -> Option<Words> {
    let boost = &state.world.settings.of::<Barrier>().boost;
    let prices = boost.amounts.iter().take(BOOST_PRICES_SHOWN).map(|&price| words!("barrier-boost-price", price));
    let prices = prices.reduce(|earlier, price| words!("barrier-boost-prices", earlier, price))?;
    let time = Words::duration(i64::from(boost.seconds) * 1000);
    Some(words!("barrier-boost-offer", prices, multiplier = boost.multiplier, time))
}

pub(super) fn list_barriers(turn: &mut Turn, _: &Call) -> Ruling {
    let goals = &turn.world.settings.of::<Barrier>().goals;
    if goals.is_empty() {
        return Err(words!("barrier-no-goals").into());
    }
    let entries = fronts(&turn.world, goals).map(|(goal, barrier)| match barrier.health {
        0 => words!("barrier-list-fallen", goal = &goal.name, price = goal.revive),
        health => {
            words!("barrier-list-standing", goal = &goal.name, health, full_health = goal.health, price = goal.trigger)
        }
    });
    let list = Words::entries(entries.chain(boost_offer(turn)));
    turn.say(list);
    Ok(())
}
