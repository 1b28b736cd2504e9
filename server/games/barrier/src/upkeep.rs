//! What happens to barriers without a payment: rising, healing, and following edits to the goals.

use rampart_core::Turn;

use crate::front::Front;
use crate::happening::{Happening, Heal};
use crate::state::Standing;
use crate::{Barrier, BarrierSettings, Fact, Goal};

/// Puts up the next goal of a fallen barrier's list, if it has one.
pub(super) fn raise_next(turn: &mut Turn, goal: u32) {
    let fallen = turn.world.games.of::<Barrier>().barrier(goal).copied();
    if let Some(risen) = fallen.and_then(|fallen| turn.world.settings.of::<Barrier>().risen(fallen)) {
        turn.record(Fact::Placed(risen));
    }
}

/// Heals a barrier if it is standing, never above full. Returns what it gained, if anything.
pub(super) fn heal(turn: &mut Turn, front: &Front, most: u64) -> Option<Heal> {
    let (goal, points) = (front.id(), most.min((front.full - front.barrier.health).into()) as u32);
    (front.stands() && points > 0).then(|| {
        turn.record(Fact::Healed { goal, points, life: front.barrier.life });
        Heal { goal, points }
    })
}

pub(super) fn auto_heal(turn: &mut Turn) {
    let settings = turn.settings();
    let settings = settings.of::<Barrier>();
    for front in settings.fronts(turn.world.games.of::<Barrier>()).collect::<Vec<_>>() {
        if let Some(healed) = heal(turn, &front, settings.auto_heal.points.into()) {
            turn.happened(Happening::AutoHealed(healed));
        }
    }
    // The next one is counted from the deadline, so that a late wake-up does not slow the pace.
    let next = turn.world.games.of::<Barrier>().next_heal.map(|due| due.plus_seconds(settings.auto_heal.every_seconds));
    turn.record(Fact::NextHeal(next.filter(|_| needs_healing(turn))));
}

/// Starts the auto-heal timer if there is something to heal. It does not run otherwise, so an idle room writes nothing.
pub(super) fn schedule_heal(turn: &mut Turn) {
    if turn.world.games.of::<Barrier>().next_heal.is_none() && needs_healing(turn) {
        let next = turn.now.show.plus_seconds(turn.world.settings.of::<Barrier>().auto_heal.every_seconds);
        turn.record(Fact::NextHeal(Some(next)));
    }
}

fn needs_healing(turn: &Turn) -> bool {
    let settings = turn.world.settings.of::<Barrier>();
    let is_on = settings.enabled && settings.auto_heal.every_seconds > 0 && settings.auto_heal.points > 0;
    is_on && !turn.world.show.has_ended() && settings.fronts(turn.world.games.of::<Barrier>()).any(|it| it.is_hurt())
}

/// A barrier that stands, with as much of `damage` as leaves it standing. The rest is kept for when there is room.
pub(super) fn damaged(barrier: Standing, round: u32, full: u32, damage: u32) -> Standing {
    let health = full.saturating_sub(damage).max(1);
    Standing { round, health, overdone: damage - (full - health), ..barrier }
}

/// An edited goal keeps its damage. No edit fells a standing goal or raises a fallen one.
pub(super) fn follow_settings(turn: &mut Turn, before: &BarrierSettings) {
    let settings = turn.settings();
    let (settings, battle) = (settings.of::<Barrier>(), turn.world.games.of::<Barrier>());
    let rebuilt = settings.goals.iter().map(|goal| match before.fronts(battle).find(|old| Some(old.id()) == goal.id) {
        Some(old) => edited(settings, goal, old),
        None => Standing { goal: goal.id.unwrap_or_default(), health: goal.health, ..Standing::default() },
    });
    let rebuilt: Vec<_> = rebuilt.collect();
    let citadel = before.front(battle.citadel).zip(settings.front(battle.citadel)).map(|(old, new)| {
        // A Citadel with no health has yet to be built.
        damaged(old.barrier, old.barrier.round, new.full, if old.stands() { damage_of(&old) } else { 0 })
    });
    let last_id = settings.goals.iter().flat_map(|goal| &goal.then).filter_map(|later| later.id).max();
    let facts = [
        last_id.filter(|id| *id > battle.last_goal_id).map(Fact::LastGoalId),
        (rebuilt != battle.barriers).then_some(Fact::Rebuilt(rebuilt)),
        citadel.filter(|citadel| *citadel != battle.citadel).map(Fact::Placed),
        ((settings.enabled, &settings.auto_heal) != (before.enabled, &before.auto_heal))
            .then_some(Fact::NextHeal(None)),
    ];
    facts.into_iter().flatten().for_each(|fact| turn.record(fact));
    schedule_heal(turn);
}

fn damage_of(front: &Front) -> u32 {
    front.full.saturating_sub(front.barrier.health).saturating_add(front.barrier.overdone)
}

/// A barrier stays with its present goal wherever that has moved in its list.
fn edited(settings: &BarrierSettings, goal: &Goal, old: Front) -> Standing {
    let (barrier, old_goal) = (old.barrier, old.goal.unwrap_or(goal));
    let lap = if goal.repeat.is_some() { barrier.round / old_goal.list_length() } else { 0 };
    let round_of = |id| Some(lap * goal.list_length() + goal.ids().position(|other| other == id)? as u32);
    let reached: Vec<_> = old_goal.ids().take(1 + (barrier.round % old_goal.list_length()) as usize).collect();
    let fallen = match reached.last().and_then(|present| round_of(*present)) {
        Some(round) if old.stands() => {
            return damaged(barrier, round, goal.at(round).map_or(1, |(_, full)| full), damage_of(&old));
        }
        // It has fallen or been removed, so the list goes on from the last goal that was reached.
        _ => barrier.whole(reached.into_iter().filter_map(round_of).max().unwrap_or(0), 0),
    };
    // The damage to a removed goal was paid for, and passes to the next.
    let damage = if old.stands() { damage_of(&old) } else { 0 };
    settings.risen(fallen).map_or(fallen, |next| damaged(next, next.round, next.health, damage))
}
