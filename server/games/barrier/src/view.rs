//! The battle as viewers see it, on the overlay and in chat.

use rampart_barrier_view::{BarrierStyle, BarrierView, BoostView, CitadelView, Sections};
use rampart_core::commands::Call;
use rampart_core::outcome::Ruling;
use rampart_core::words::Words;
use rampart_core::{State, Turn, prices, words};

use crate::front::Front;
use crate::{Barrier, boost, class, crown};

const BOOST_PRICES_SHOWN: usize = 3;
const BOOSTS_SHOWN: usize = 3;

pub(super) fn draw(state: &State) -> Sections {
    let mut view = Sections::default();
    let settings = state.world.settings.of::<Barrier>();
    view.barriers.extend(barriers(state));
    view.citadel = citadel(state);
    view.crown = crown::holder(state).map(|player| state.shown_name(player));
    view.left = state.text(&prices::rough(state, standing(state).map(|front| settings.left_to_pay(&front)).sum()));

    let boosts = state.world.games.of::<Barrier>().boosts.iter();
    let mut running = boosts.rev().filter(|(_, player)| !state.players[*player].flags.banned);
    view.boosts.shown.extend(running.by_ref().take(BOOSTS_SHOWN).map(|(ends, player)| BoostView {
        player,
        name: state.shown_name(player),
        emblem: class::of(state, settings, player).map_or("bolt", |class| class.icon()).into(),
        multiplier: state.text(&Words::own(settings.boost.multiplier)),
        period_ms: settings.boost.seconds * 1000,
        ends,
    }));
    view.boosts.more = running.count() as u32;
    view
}

pub(super) fn barriers(state: &State) -> impl Iterator<Item = BarrierView> {
    let settings = state.world.settings.of::<Barrier>();
    let can_aim = standing(state).count() > 1 && state.world.settings.commands["aim"].enabled;
    settings.fronts(state.world.games.of::<Barrier>()).zip(1..).map(move |(front, number): (_, u32)| BarrierView {
        id: front.id(),
        name: front.name.into(),
        style: front.goal.and_then(|goal| goal.style).unwrap_or(BarrierStyle::Ward),
        pictures: front.goal.map(|goal| goal.pictures_at(front.barrier.round)).unwrap_or_default(),
        health: front.barrier.health,
        max_health: front.full,
        price: state.text(&prices::short(state, front.trigger)),
        left: if front.stands() { state.text(&left(state, &front)) } else { "".into() },
        revive_price: (front.revive() > 0).then(|| state.text(&prices::short(state, front.revive()))),
        round: front.barrier.round,
        next: settings.at(front.id(), front.barrier.round + 1).map(|(name, _)| name.into()),
        aim: (can_aim && front.stands()).then(|| state.command(&format!("aim {number}")).as_str().into()),
    })
}

pub(super) fn citadel(state: &State) -> Option<CitadelView> {
    let front = state.world.settings.of::<Barrier>().citadel(state.world.games.of::<Barrier>())?;
    let left = state.text(&left(state, &front));
    let pictures = state.world.settings.of::<Barrier>().citadel.pictures.clone().unwrap_or_default();
    Some(CitadelView {
        level: front.barrier.round + 1,
        pictures,
        health: front.barrier.health,
        max_health: front.full,
        left,
    })
}

/// The goals that stand, or else the Citadel.
pub(super) fn standing(state: &State) -> impl Iterator<Item = Front<'_>> {
    let (settings, battle) = (state.world.settings.of::<Barrier>(), state.world.games.of::<Barrier>());
    settings.fronts(battle).filter(Front::stands).chain(settings.citadel(battle))
}

pub(super) fn left(state: &State, front: &Front) -> Words {
    prices::rough(state, state.world.settings.of::<Barrier>().left_to_pay(front))
}

pub(super) fn last_call(state: &State) -> Words {
    let settings = state.world.settings.of::<Barrier>();
    let each = standing(state).map(|front| {
        words!("barrier-left-for", left = left(state, &front), goal = settings.title(front.id(), front.barrier.round))
    });
    words!("barrier-last-call", goals = Words::and(each))
}

pub(super) fn hints(state: &State) -> Vec<Words> {
    let settings = state.world.settings.of::<Barrier>();
    let welcome = (!settings.welcome.is_empty()).then(|| welcome(state));
    let citadel = settings.citadel(state.world.games.of::<Barrier>()).map(|_| words!("barrier-citadel-hint"));
    [welcome, Some(how_to_play(state)), citadel, how_to_aim(state), boost_offer(state)].into_iter().flatten().collect()
}

/// It is worth saying only while there is a choice.
fn how_to_aim(state: &State) -> Option<Words> {
    let fronts = state.world.settings.of::<Barrier>().fronts(state.world.games.of::<Barrier>());
    let (place, front) = fronts.enumerate().filter(|(_, front)| front.stands()).nth(1)?;
    Some(words!("barrier-how-to-aim", command = state.command(&format!("aim {}", place + 1)), goal = front.name))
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
    let settings = state.world.settings.of::<Barrier>();
    let (shown, first) = (settings.boost.amounts.iter().take(BOOST_PRICES_SHOWN), *settings.boost.amounts.first()?);
    let prices = match settings.boost.amounts.len() {
        1 => prices::full(state, first),
        _ => Words::or(shown.clone().map(|&price| prices::short(state, price))),
    };
    let covers = Words::or(shown.map(|&price| prices::total(state, boost::cover_of(settings, price))));
    let time = Words::duration(i64::from(settings.boost.seconds) * 1000);
    Some(words!("barrier-boost-offer", prices, multiplier = settings.boost.multiplier, time, covers))
}

pub(super) fn list_barriers(turn: &mut Turn, _: &Call) -> Ruling {
    let (settings, battle) = (turn.world.settings.of::<Barrier>(), turn.world.games.of::<Barrier>());
    let goals = settings.fronts(battle).zip(1usize..).map(|(front, number)| match front.barrier.health {
        0 => {
            let price = (front.revive() > 0).then(|| prices::short(turn, front.revive()));
            words!("barrier-list-fallen", number, goal = front.name, price)
        }
        health => {
            let (left, price) = (left(turn, &front), prices::short(turn, front.trigger));
            words!("barrier-list-standing", number, goal = front.name, health, full_health = front.full, left, price)
        }
    });
    let citadel = settings.citadel(battle).map(|front| {
        let holder = crown::holder(turn).map(|player| turn.name(player));
        words!("barrier-list-citadel", level = front.barrier.round + 1, left = left(turn, &front), holder)
    });
    let list = Words::entries(goals.chain(citadel).chain(boost_offer(turn)));
    turn.say(list);
    Ok(())
}
