//! Giving the barriers back what a void payment took.

use std::collections::BTreeMap;

use rampart_core::Turn;
use rampart_core::players::ANONYMOUS;
use rampart_shared::Seq;

use crate::front::Front;
use crate::happening::Happening;
use crate::owed::Owed;
use crate::state::{Battle, Earned, OwedKind, Standing};
use crate::{Barrier, BarrierSettings, Fact, boost, replay, upkeep};

pub(super) fn is_possible(turn: &Turn, tip: Seq, facts: &[&Fact]) -> bool {
    let (battle, settings) = (turn.world.games.of::<Barrier>(), turn.world.settings.of::<Barrier>());
    facts.iter().any(|fact| matches!(fact, Fact::Struck(struck) if battle.is_in_life(struck.goal, struck.life)))
        || !battle.unused_of_tip(tip, turn.now.show).is_empty()
        || revives(facts).into_iter().any(|it| untouched(battle, settings, it).is_some())
}

/// A revive places its barriers straight after its player has taken part, which nothing else does.
fn revives(facts: &[&Fact]) -> Vec<Standing> {
    let after = facts.iter().skip_while(|fact| !matches!(fact, Fact::TookPart(_))).skip(1);
    after.map_while(|fact| if let Fact::Placed(revived) = **fact { Some(revived) } else { None }).collect()
}

/// A revived barrier as it stands, unless it has been struck or replaced since.
fn untouched(battle: &Battle, settings: &BarrierSettings, revived: Standing) -> Option<Standing> {
    let now = *battle.barrier(revived.goal)?;
    let is_whole = settings.at(now.goal, now.round).is_some_and(|(_, full)| now.health == full);
    (is_whole && (now.life, now.round) == (revived.life, revived.round)).then_some(now)
}

/// Whatever was paid after it stays paid. A barrier that has been reset or revived since is left alone. Returns whether
/// the last strike was undone, since that is the one that other games add.
pub(super) fn give_back(turn: &mut Turn, tip: Seq, facts: &[&Fact]) -> bool {
    replay::remember(turn, tip, facts);
    let settings = turn.settings();
    let battle = turn.world.games.of::<Barrier>();
    let (mut crown, mut contenders) = (battle.crown, battle.contenders.clone());
    let (mut taken, mut unearned, mut is_live) = (BTreeMap::<u32, i64>::new(), Vec::new(), false);
    // Each strike comes before what it earned, so the ones that can be undone are picked out first.
    let undone = facts.iter().filter(|fact| {
        if let Fact::Struck(struck) = fact {
            is_live = battle.is_in_life(struck.goal, struck.life);
        }
        is_live
    });
    for fact in undone.collect::<Vec<_>>().into_iter().rev() {
        match fact {
            Fact::Struck(struck) => {
                *taken.entry(struck.goal).or_default() += struck.taken() as i64;
                if struck.counts_for_crown() {
                    contenders.entry(struck.by).and_modify(|damage| *damage = damage.saturating_sub(struck.taken()));
                }
            }
            Fact::Healed { goal, points, life } if battle.is_in_life(*goal, *life) => {
                *taken.entry(*goal).or_default() -= i64::from(*points);
            }
            Fact::Crowned { player, before, leaders } => {
                crown = if crown == *player { *before } else { crown };
                leaders.iter().for_each(|(leader, damage)| *contenders.entry(*leader).or_default() += damage);
            }
            Fact::Earned(earned) if earned.kind == OwedKind::Prize => unearned.push(Fact::Unearned(earned.clone())),
            _ => {}
        }
    }
    contenders.retain(|_, damage| *damage > 0);
    if (crown, &contenders) != (battle.crown, &battle.contenders) {
        turn.record(Fact::Contest { crown, contenders: contenders.into_iter().collect() });
    }
    unearned.into_iter().for_each(|fact| turn.record(fact));
    taken.into_iter().for_each(|(goal, points)| undo_damage(turn, settings.of::<Barrier>(), goal, points));
    boost::take_back(turn, tip);
    for revived in revives(facts) {
        undo_revive(turn, settings.of::<Barrier>(), revived);
    }
    upkeep::schedule_heal(turn);
    is_live
}

/// `points` is below zero where the tip healed more than it struck. Undoing that fells nothing and raises nothing.
fn undo_damage(turn: &mut Turn, settings: &BarrierSettings, goal: u32, points: i64) {
    let barrier = turn.world.games.of::<Barrier>().barrier(goal);
    let Some(&before) = barrier.filter(|barrier| barrier.health > 0 || points > 0) else { return };
    let after = rewound(settings, before, points);
    turn.record(Fact::Placed(after));
    for round in after.round..before.round + u32::from(before.health == 0) {
        if let Some(front) = settings.front(Standing { round, ..after }) {
            stop_owing(turn, front);
        }
    }
    if let Ok(points) = points.try_into() {
        turn.happened(Happening::GivenBack { goal, points, raised: before.health == 0 || after.round != before.round });
    }
}

/// The goal is down again and is not owed again. One that has been struck since stays, or that damage would be lost.
fn undo_revive(turn: &mut Turn, settings: &BarrierSettings, revived: Standing) {
    if let Some(now) = untouched(turn.world.games.of::<Barrier>(), settings, revived) {
        // It returns to its earlier life, so that the payments that felled it can still be given back.
        turn.record(Fact::Placed(Standing { life: now.life.saturating_sub(1), ..now.whole(now.round, 0) }));
        upkeep::raise_next(turn, now.goal);
    }
}

/// A goal that stands again is not owed, whoever had felled it, unless it has been performed already.
fn stop_owing(turn: &mut Turn, front: Front) {
    // Version 1 knew a goal that was owed only by its name.
    let is_same =
        |owed: &Owed| if owed.goal.is_some() { owed.goal == front.goal_id() } else { owed.what == front.name };
    let mut open = turn.world.games.of::<Barrier>().to_perform.owed.iter();
    if let Some(owed) = open.rfind(|owed| owed.kind == OwedKind::Goal && is_same(owed)) {
        let (kind, by, by_moderator) = (owed.kind, owed.player.unwrap_or(ANONYMOUS), owed.by_moderator);
        let (what, goal) = (owed.what.clone(), owed.goal);
        turn.record(Fact::Unearned(Earned { kind, what, goal, by, times: 1, by_moderator }));
    }
}

/// A barrier as it would be with `points` less damage, which may be an earlier goal of its list.
fn rewound(settings: &BarrierSettings, barrier: Standing, points: i64) -> Standing {
    let full = |round| settings.at(barrier.goal, round).map_or(1, |(_, full)| full);
    let (mut round, forgiven) = (barrier.round, (-points).clamp(0, barrier.overhealed.into()));
    let points = points + forgiven;
    let mut damage = i128::from(full(round).saturating_sub(barrier.health) + barrier.overdone) - i128::from(points);
    while damage < 0 && round > 0 {
        round -= 1;
        damage += i128::from(full(round));
    }
    let overhealed = (barrier.overhealed - forgiven as u32).saturating_add((-damage).max(0) as u32);
    upkeep::damaged(Standing { overhealed, ..barrier }, round, full(round), damage.max(0) as u32)
}
