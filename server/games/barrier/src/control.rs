//! What moderators can do to the battle.

use rampart_barrier_view::live::BarrierAction;
use rampart_core::Turn;
use rampart_core::games::Control;
use rampart_core::outcome::{Refusal, Ruling};
use rampart_core::players::ANONYMOUS;

use crate::happening::Happening;
use crate::state::{OwedKind, fronts};
use crate::{Barrier, Fact, Goal, upkeep};

/// Sets a barrier's health from its current and full health. The result is kept between zero and full.
pub(super) fn set_health(turn: &mut Turn, id: u32, health: impl FnOnce(u32, u32) -> i64) -> Ruling {
    let settings = turn.settings();
    let found = fronts(&turn.world, &settings.of::<Barrier>().goals).find(|(_, barrier)| barrier.goal == id);
    let (goal, barrier) = found.ok_or_else(|| Refusal::for_staff("There is no goal with that id."))?;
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

fn put(turn: &mut Turn, goal: &Goal, id: u32, before: u32, after: u32) {
    turn.record(Fact::HealthSet { goal: id, health: after });
    if before > 0 && after == 0 {
        turn.record(Fact::Earned { kind: OwedKind::Goal, what: goal.name.as_str().into(), by: ANONYMOUS, times: 1 });
    }
    upkeep::schedule_heal(turn);
    if before != after {
        turn.happened(Happening::HealthSet { goal: id, before, after });
    }
}

/// Marks a goal or prize as performed.
pub(super) fn tick_off(turn: &mut Turn, id: u64) -> Ruling {
    let found = turn.world.games.of::<Barrier>().owed.iter().find(|owed| owed.id == id).cloned();
    let owed = found.ok_or_else(|| Refusal::for_staff("That is not on the list any more."))?;
    turn.record(Fact::TickedOff(id));
    turn.audit("tick off").target = Some(owed.what.into());
    turn.happened(Happening::TickedOff { kind: owed.kind, player: owed.player });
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
