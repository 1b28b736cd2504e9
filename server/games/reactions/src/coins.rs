//! The coins that reactions give. A payment has them once, however often it is voided and restored.

use rampart_core::moments::{self, Moment};
use rampart_core::{Turn, attendance, bag};
use rampart_shared::{PlayerId, Seq};

use crate::Reactions;
use crate::settings::Rule;
use crate::state::{Fact, Queue, Run};

/// Notes that a rule has been set off, and returns whether the same tip has already earned its coins.
pub fn note_earned(turn: &mut Turn, rule: &Rule, moment: &Moment) -> bool {
    let gives_coins = rule.steps.iter().any(|step| step.coins.is_some());
    let Some(tip) = moments::tip_of(moment).filter(|_| gives_coins) else { return false };
    let is_repeat = Queue::of(turn).earned_before.contains(&(tip, rule.id()));
    turn.record(Fact::Earned(tip, rule.id()));
    is_repeat
}

/// Coins are not taken back with a tip's damage, since they may have been spent. Its next play goes without instead.
pub fn remember_earned(turn: &mut Turn, tip: Seq, facts: &[&Fact]) {
    for fact in facts {
        if let Fact::Earned(by, rule) = **fact
            && by == tip
        {
            turn.record(Fact::Unplayed(tip, rule));
        }
    }
}

pub fn pay(turn: &mut Turn, run: &Run, coins: u32) {
    let Some(player) = run.player(turn).filter(|_| !run.is_repeat) else { return };
    match moments::tip_of(&run.moment).filter(|_| moments::is_void(turn, &run.moment)) {
        Some(tip) => turn.record(Fact::Withheld(tip, player, coins)),
        None => give(turn, player, coins),
    }
}

/// Whatever else becomes of a reaction, its viewer gets their coins.
pub fn pay_what_is_left(turn: &mut Turn, rule: &Rule, run: &Run) {
    rule.steps.iter().skip(run.next).filter_map(|step| step.coins).for_each(|coins| pay(turn, run, coins));
}

pub fn pay_withheld(turn: &mut Turn, tip: Seq) {
    let owed: Vec<_> = Queue::of(turn).withheld.iter().filter(|(of, ..)| *of == tip).copied().collect();
    if !owed.is_empty() {
        turn.record(Fact::Released(tip));
    }
    owed.into_iter().for_each(|(_, player, coins)| give(turn, player, coins));
}

fn give(turn: &mut Turn, player: PlayerId, coins: u32) {
    let player = turn.players.current(player);
    if attendance::counts(turn, player) {
        bag::pay::<Reactions>(turn, player, coins.into(), "reaction");
    }
}
