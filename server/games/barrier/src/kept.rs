//! The part of a void tip that could not be given back, which a restore therefore does not play again.

use rampart_core::Turn;
use rampart_core::amount::Tokens;
use rampart_core::tips::Payment;
use rampart_shared::Seq;
use serde::{Deserialize, Serialize};

use crate::happening::Happening;
use crate::spend::Purchase;
use crate::{Barrier, BarrierSettings, Class, Fact, boost, strike};

const ALL: Tokens = Tokens(i64::MAX);

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Kept {
    /// What it spent on barriers that have been reset or revived since.
    pub tokens: Tokens,
    /// Whether the boost that it bought had run out.
    pub boost: bool,
}

/// It comes before anything is given back. A tip that is voided a second time keeps what it kept the first.
pub(super) fn remember(turn: &mut Turn, tip: Seq, facts: &[&Fact]) {
    let battle = turn.world.games.of::<Barrier>();
    let before = battle.kept.get(&tip).copied().unwrap_or_default();
    let mut kept = before;
    for fact in facts {
        match fact {
            Fact::Struck(struck) if !battle.is_in_life(struck.goal, struck.life) => {
                kept.tokens = kept.tokens.plus(struck.spent.unwrap_or(ALL));
            }
            Fact::Period(_, period) if period.tip == tip => {
                kept.boost |= battle.unused_of_tip(tip, turn.now.show).is_empty();
            }
            _ => {}
        }
    }
    if kept != before {
        turn.record(Fact::Kept(tip, kept));
    }
}

pub(super) fn play_rest(
    turn: &mut Turn,
    settings: &BarrierSettings,
    payment: &Payment,
    class: &Class,
    purchase: &Purchase,
    kept: Kept,
) {
    let (aimed, price) = if let Purchase::Volley { aimed, boost } = *purchase { (aimed, boost) } else { (None, None) };
    let price = price.filter(|_| !kept.boost);
    let rest = Payment { tokens: payment.tokens.minus(kept.tokens), ..payment.clone() };
    if !rest.tokens.is_zero() {
        strike::volley(turn, settings, &rest, class, aimed, price);
    } else if let Some(price) = price {
        let bought = boost::buy(turn, settings, payment, class, price);
        turn.happened(Happening::BoostBought(bought));
    }
}
