//! What a restore needs to know to play just what a void gave back, and to play it as it was first played.

use rampart_core::Turn;
use rampart_core::amount::Tokens;
use rampart_core::tips::Payment;
use rampart_shared::Seq;
use serde::{Deserialize, Serialize};

use crate::happening::Happening;
use crate::periods::BoostPeriod;
use crate::state::OwedKind;
use crate::{Barrier, BarrierSettings, Class, Fact, boost, strike};

const ALL: Tokens = Tokens(i64::MAX);

/// A tip that was given back whole and had nothing to do with a boost needs none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Replay {
    /// What it spent on barriers that have been reset or revived since, and the goals that it felled there.
    pub kept: Tokens,
    pub kept_goals: u32,
    /// How much of the rest a boost had multiplied.
    pub boosted: Tokens,
    /// What was left of the boost that it bought.
    pub period: Option<BoostPeriod>,
}

/// It comes before anything is given back. A tip that is voided a second time keeps what it kept the first.
pub(super) fn remember(turn: &mut Turn, tip: Seq, facts: &[&Fact]) {
    let battle = turn.world.games.of::<Barrier>();
    let before = battle.replays.get(&tip).copied().unwrap_or_default();
    let (mut replay, mut is_kept) = (Replay { boosted: Tokens::default(), period: None, ..before }, false);
    for fact in facts {
        match fact {
            Fact::Struck(struck) => {
                is_kept = !battle.is_in_life(struck.goal, struck.life);
                let spent = struck.spent.unwrap_or(ALL);
                if is_kept {
                    replay.kept = replay.kept.plus(spent);
                } else if struck.boosted {
                    replay.boosted = replay.boosted.plus(spent);
                }
            }
            Fact::Earned(earned) if is_kept && earned.kind == OwedKind::Goal => replay.kept_goals += 1,
            // The first is the buyer's own, and any other was shared.
            Fact::Period(owner, period) if period.tip == tip && replay.period.is_none() => {
                let mut unused = battle.unused_of_tip(tip, turn.now.show).into_iter();
                let own = unused.find(|(holder, _)| turn.players.current(*holder) == turn.players.current(*owner));
                replay.period = Some(own.map_or(BoostPeriod { ms: 0, ..*period }, |(_, unused)| unused));
                if !facts.iter().any(|fact| matches!(fact, Fact::Struck(_))) {
                    replay.kept = ALL;
                }
            }
            _ => {}
        }
    }
    if replay != before {
        turn.record(Fact::Replay(tip, replay));
    }
}

pub(super) fn play(
    turn: &mut Turn,
    settings: &BarrierSettings,
    payment: &Payment,
    class: &Class,
    aimed: Option<u32>,
    replay: Replay,
) {
    let rest = Payment { tokens: payment.tokens.minus(replay.kept), ..payment.clone() };
    let period = replay.period.filter(|period| period.ms > 0);
    if !rest.tokens.is_zero() {
        strike::volley(turn, settings, &rest, class, aimed, replay.boosted.min(rest.tokens), period);
    } else if let Some(period) = period {
        let bought = boost::buy(turn, payment, class, period);
        turn.happened(Happening::BoostBought(bought));
    }
    (0..replay.kept_goals).for_each(|_| strike::award_final_blow(turn, settings, payment));
}
