//! What happens to barriers without a tip: healing, and following edits to the goals.

use rampart_core::Turn;

use crate::happening::{Happening, Heal};
use crate::state::{Standing, fronts};
use crate::{Barrier, BarrierSettings, Fact};

/// Heals the barrier at `place` if it is standing, never above full. Returns what it gained, if anything.
pub(super) fn heal(turn: &mut Turn, place: usize, most: u64) -> Option<Heal> {
    let Standing { goal, health } = turn.world.games.of::<Barrier>().barriers[place];
    let missing = turn.world.settings.of::<Barrier>().goals[place].health - health;
    let points = if health == 0 { 0 } else { most.min(missing.into()) as u32 };
    (points > 0).then(|| {
        turn.record(Fact::Healed { goal, points });
        Heal { goal, points }
    })
}

pub(super) fn auto_heal(turn: &mut Turn) {
    let settings = turn.settings();
    let auto_heal = &settings.of::<Barrier>().auto_heal;
    for place in 0..settings.of::<Barrier>().goals.len() {
        if let Some(healed) = heal(turn, place, auto_heal.points.into()) {
            turn.happened(Happening::AutoHealed(healed));
        }
    }
    // The next one is counted from the deadline, so that a late wake-up does not slow the pace.
    let next = turn.world.games.of::<Barrier>().next_heal.map(|due| due.plus_seconds(auto_heal.every_seconds));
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
    is_on && fronts(&turn.world, &settings.goals).any(|(goal, barrier)| (1..goal.health).contains(&barrier.health))
}

/// An edited goal keeps its damage. No edit fells a standing barrier or raises a fallen one.
pub(super) fn follow_settings(turn: &mut Turn, before: &BarrierSettings) {
    let settings = turn.settings();
    let settings = settings.of::<Barrier>();
    let rebuilt = settings.goals.iter().map(|goal| {
        let health = match fronts(&turn.world, &before.goals).find(|(_, barrier)| Some(barrier.goal) == goal.id) {
            None => goal.health,
            Some((_, barrier)) if barrier.health == 0 => 0,
            Some((old, barrier)) => goal.health.saturating_sub(old.health - barrier.health).max(1),
        };
        Standing { goal: goal.id.unwrap_or_default(), health }
    });
    let rebuilt: Vec<_> = rebuilt.collect();
    if rebuilt != turn.world.games.of::<Barrier>().barriers {
        turn.record(Fact::Rebuilt(rebuilt));
    }
    if (settings.enabled, &settings.auto_heal) != (before.enabled, &before.auto_heal) {
        turn.record(Fact::NextHeal(None));
    }
    schedule_heal(turn);
}
