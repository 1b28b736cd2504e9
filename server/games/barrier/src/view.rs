//! The battle as viewers see it, on the overlay and in chat.

use crate::Barrier;
use compact_str::ToCompactString;
use rampart_barrier_view::Sections;
use rampart_barrier_view::{BarrierStyle, BarrierView, BoostView};
use rampart_shared::{Line, Part, phrase};

use super::class;
use super::state::fronts;
use rampart_core::commands::Call;
use rampart_core::outcome::Ruling;
use rampart_core::text::duration;
use rampart_core::{State, Turn};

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

pub(super) fn hints(state: &State) -> Vec<Line> {
    let settings = state.world.settings.of::<Barrier>();
    if settings.goals.is_empty() {
        return Vec::new();
    }
    let welcome = (!settings.welcome.is_empty()).then(|| welcome(state));
    welcome.into_iter().chain([how_to_play(state)]).chain(boost_offer(state)).collect()
}

pub(super) fn welcome(state: &State) -> Line {
    match state.world.settings.of::<Barrier>().welcome.as_str() {
        "" => Line([phrase!["Welcome to Barrier Battle! "].0, how_to_play(state).0].concat()),
        own => own.into(),
    }
}

fn how_to_play(state: &State) -> Line {
    let mut line = phrase!["Type "];
    line.append(class::how_to_choose(state));
    line.push(", then tip to smash a barrier");
    line
}

fn boost_offer(state: &State) -> Option<Line> {
    let boost = &state.world.settings.of::<Barrier>().boost;
    let mut line = phrase!["Tip "];
    line.append_joined(
        boost.amounts.iter().take(3).map(|amount| phrase![Part::strong(amount.to_compact_string())]),
        " or ",
    );
    line.append(phrase![
        " for ×",
        boost.multiplier.to_string(),
        " damage for ",
        duration(i64::from(boost.seconds) * 1000)
    ]);
    (!boost.amounts.is_empty()).then_some(line)
}

pub(super) fn list_barriers(turn: &mut Turn, _: &Call) -> Ruling {
    let settings = turn.settings();
    let mut line = Line::default();
    for (goal, barrier) in fronts(&turn.world, &settings.of::<Barrier>().goals) {
        line.add_entry(phrase![Part::strong(&goal.name), ": "]);
        line.append(match (barrier.health, goal.revive) {
            (0, 0) => phrase!["goal reached"],
            (0, revive) => phrase!["goal reached, tip ", revive, " to revive"],
            (health, _) => phrase![health, "/", goal.health, ", tip ", goal.trigger, " to attack"],
        });
    }
    if line.is_empty() {
        return Err("No goals are set right now.".into());
    }
    boost_offer(turn).into_iter().for_each(|offer| line.add_entry(offer));
    turn.say(line);
    Ok(())
}
