//! What moderators can do to the battle.

use crate::Barrier;
use rampart_barrier_view::BarrierCue;
use rampart_barrier_view::live::BarrierAction;
use rampart_core::games::Control;
use rampart_core::games::Game;

use super::state::{OwedKind, fronts};
use super::{Fact, Goal, upkeep};
use rampart_core::Turn;
use rampart_core::outcome::Ruling;
use rampart_core::players::ANONYMOUS;

/// Sets a barrier's health from its current and full health. The result is kept between zero and full.
pub(super) fn set_health(turn: &mut Turn, id: u32, health: impl FnOnce(u32, u32) -> i64) -> Ruling {
    let settings = turn.settings();
    let found = fronts(&turn.world, &settings.of::<Barrier>().goals).find(|(_, barrier)| barrier.goal == id);
    let (goal, barrier) = found.ok_or("There is no goal with that id.")?;
    let after = health(barrier.health, goal.health).clamp(0, goal.health.into()) as u32;
    put(turn, goal, id, barrier.health, after);
    let entry = turn.audit("barrier health");
    (entry.target, entry.before, entry.after) =
        (Some(goal.name.clone()), Some(barrier.health.into()), Some(after.into()));
    Ok(())
}

pub(super) fn reset_all(turn: &mut Turn) {
    let settings = turn.settings();
    for (goal, barrier) in fronts(&turn.world, &settings.of::<Barrier>().goals).collect::<Vec<_>>() {
        put(turn, goal, barrier.goal, barrier.health, goal.health);
    }
}

fn put(turn: &mut Turn, goal: &Goal, id: u32, before: u32, health: u32) {
    turn.record(Fact::HealthSet { goal: id, health });
    if before == 0 && health > 0 {
        turn.cue(Barrier::cue(BarrierCue::Revived { goal: id }));
    } else if before > 0 && health == 0 {
        turn.record(Fact::Earned { kind: OwedKind::Goal, what: goal.name.as_str().into(), by: ANONYMOUS, times: 1 });
        turn.cue(Barrier::cue(BarrierCue::Shattered { goal: id }));
        turn.milestone("goal_reached", ANONYMOUS, &goal.name, before.into());
    }
    upkeep::schedule_heal(turn);
}

/// Marks a goal or prize as performed.
pub(super) fn tick_off(turn: &mut Turn, id: u64) -> Ruling {
    let owed = turn
        .world
        .games
        .of::<Barrier>()
        .owed
        .iter()
        .find(|owed| owed.id == id)
        .ok_or("That is not on the list any more.")?;
    let what = owed.what.to_string();
    turn.record(Fact::TickedOff(id));
    turn.audit("tick off").target = Some(what);
    Ok(())
}

pub(super) fn change_health(turn: &mut Turn, id: u64, body: serde_json::Value) -> Ruling {
    let action = Control::read(body)?;
    set_health(turn, id.try_into().unwrap_or(u32::MAX), move |current: u32, full: u32| match action {
        BarrierAction::Set { health } => health.into(),
        BarrierAction::Change { by } => i64::from(current) + i64::from(by),
        BarrierAction::Reset => full.into(),
    })
}
