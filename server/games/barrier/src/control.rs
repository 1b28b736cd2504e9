//! What moderators can do to the battle.

use rampart_barrier_view::CITADEL;
use rampart_barrier_view::live::{BarrierAction, BattleAction, TickOff};
use rampart_core::Turn;
use rampart_core::games::Control;
use rampart_core::outcome::{Refusal, Ruling};
use rampart_core::players::ANONYMOUS;
use serde_json::Value;

use crate::front::Front;
use crate::happening::Happening;
use crate::state::{Earned, OwedKind};
use crate::{Barrier, BarrierSettings, Fact, crown, upkeep};

pub(super) const ALL: &[Control] = &[
    Control::new(
        "POST /api/barriers/{id}",
        "Sets, changes or restores a barrier's health. The Citadel's id is 0.",
        change,
    )
    .body::<BarrierAction>(),
    Control::new(
        "POST /api/battle",
        "Raises the fallen goals, or answers another of the Live page's questions.",
        answer,
    )
    .body::<BattleAction>(),
    Control::new("DELETE /api/to-perform/{id}", "Ticks off a goal or prize, once.", |turn, id, _| tick_off(turn, id)),
    Control::new(
        "POST /api/to-perform/{id}",
        "Ticks off a goal or prize, unless someone else just has.",
        tick_off_seen,
    )
    .body::<TickOff>(),
    Control::new("PUT /api/to-perform/{id}", "Puts back what was last ticked off.", |turn, id, _| put_back(turn, id)),
];

fn front<'s>(turn: &Turn, settings: &'s BarrierSettings, id: u32) -> Ruling<Front<'s>> {
    let found = turn.world.games.of::<Barrier>().barrier(id).and_then(|barrier| settings.front(*barrier));
    found.ok_or_else(|| Refusal::for_staff("There is no goal with that id."))
}

fn change(turn: &mut Turn, id: u64, body: Value) -> Ruling {
    let (id, settings) = (id.try_into().unwrap_or(u32::MAX), turn.settings());
    match (Control::read(body)?, front(turn, settings.of::<Barrier>(), id)?) {
        (BarrierAction::Set { health }, _) => set_health(turn, id, |_, _| health.into()),
        (BarrierAction::Change { by }, _) => set_health(turn, id, |health, _| i64::from(health) + i64::from(by)),
        (BarrierAction::Reset, front) => {
            let after = renew(turn, front, if front.stands() { front.barrier.round } else { 0 });
            log_health(turn, &front, after);
            Ok(())
        }
    }
}

/// Sets a barrier's health from its current and full health. The result is kept between zero and full.
pub(super) fn set_health(turn: &mut Turn, goal: u32, health: impl FnOnce(u32, u32) -> i64) -> Ruling {
    let settings = turn.settings();
    let front = front(turn, settings.of::<Barrier>(), goal)?;
    let (round, before) = (front.barrier.round, front.barrier.health);
    let after = health(before, front.full).clamp(0, front.full.into()) as u32;
    if after == before {
        return Ok(());
    }
    turn.record(Fact::HealthSet { goal, health: after });
    let mut crowned = None;
    if after == 0 {
        if goal == CITADEL {
            crowned = crown::award(turn);
        } else {
            let what = front.name.into();
            turn.record(Fact::Earned(Earned {
                kind: OwedKind::Goal,
                what,
                goal: front.goal_id(),
                by: ANONYMOUS,
                times: 1,
                by_moderator: true,
            }));
        }
        upkeep::raise_next(turn, goal);
    }
    upkeep::schedule_heal(turn);
    turn.happened(Happening::HealthSet { goal, round, before, after, crowned });
    log_health(turn, &front, after);
    Ok(())
}

fn log_health(turn: &mut Turn, front: &Front, after: u32) {
    let entry = turn.audit("barrier health");
    entry.target = Some(if front.id() == CITADEL { "The Citadel" } else { front.name }.into());
    (entry.before, entry.after) = (Some(front.barrier.health.into()), Some(after.into()));
}

/// Puts the chosen barriers, among which the Citadel may be, back to the start of their lists.
pub(super) fn start_over(turn: &mut Turn, is_chosen: impl Fn(&Front) -> bool) {
    let settings = turn.settings();
    let (settings, battle) = (settings.of::<Barrier>(), turn.world.games.of::<Barrier>());
    for front in settings.fronts(battle).chain(settings.front(battle.citadel)).filter(is_chosen).collect::<Vec<_>>() {
        renew(turn, front, 0);
    }
}

/// Returns its full health.
fn renew(turn: &mut Turn, Front { barrier, full, .. }: Front, round: u32) -> u32 {
    let after = turn.world.settings.of::<Barrier>().at(barrier.goal, round).map_or(full, |(_, full)| full);
    if barrier != barrier.whole(round, after) {
        turn.record(Fact::Placed(barrier.renewed(round, after)));
        turn.happened(Happening::HealthSet { goal: barrier.goal, round, before: barrier.health, after, crowned: None });
    }
    after
}

fn answer(turn: &mut Turn, _: u64, body: Value) -> Ruling {
    let battle = turn.world.games.of::<Barrier>();
    match Control::read(body)? {
        BattleAction::RaiseFallen if battle.barriers.iter().any(|barrier| barrier.health == 0) => {
            start_over(turn, |front| !front.stands());
            turn.record(Fact::AsksToRaise(false));
            turn.audit("raise goals");
        }
        BattleAction::LeaveFallen if battle.asks_to_raise => turn.record(Fact::AsksToRaise(false)),
        BattleAction::DismissNews if battle.offers_news => turn.record(Fact::OffersNews(false)),
        _ => {}
    }
    Ok(())
}

pub(super) fn tick_off_seen(turn: &mut Turn, id: u64, body: Value) -> Ruling {
    let TickOff { times } = Control::read(body)?;
    let has_shrunk =
        turn.world.games.of::<Barrier>().to_perform.owed.iter().any(|owed| owed.id == id && owed.times < times);
    if has_shrunk { Err(Refusal::for_staff("Someone has just ticked that off.")) } else { tick_off(turn, id) }
}

/// Marks a goal or prize as performed once.
pub(super) fn tick_off(turn: &mut Turn, id: u64) -> Ruling {
    let found = turn.world.games.of::<Barrier>().to_perform.owed.iter().find(|owed| owed.id == id).cloned();
    let owed = found.ok_or_else(|| Refusal::for_staff("That is not on the list any more."))?;
    turn.record(Fact::DoneOnce(id));
    turn.audit("tick off").target = Some(owed.what.into());
    turn.happened(Happening::TickedOff { kind: owed.kind, player: owed.player });
    Ok(())
}

pub(super) fn put_back(turn: &mut Turn, id: u64) -> Ruling {
    let done = turn.world.games.of::<Barrier>().to_perform.last_done.clone().filter(|done| done.id == id);
    let done = done.ok_or_else(|| Refusal::for_staff("Only what was ticked off last can be put back."))?;
    turn.record(Fact::Undone);
    turn.audit("tick off undo").target = Some(done.what.into());
    Ok(())
}
