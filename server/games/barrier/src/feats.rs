//! What the record of a show keeps of the battle.

use rampart_core::games::Feat;

use crate::Fact;
use crate::state::{Earned, OwedKind};

pub(super) fn feat(fact: &Fact) -> Option<Feat> {
    match *fact {
        Fact::Earned(Earned { kind: OwedKind::Goal, ref what, goal, by, by_moderator, .. }) => {
            Some(Feat::Goal { id: goal, name: what.clone(), by: (!by_moderator).then_some(by) })
        }
        Fact::Unearned(Earned { kind: OwedKind::Goal, ref what, goal, .. }) => {
            Some(Feat::GoalTakenBack { id: goal, name: what.clone() })
        }
        Fact::Crowned { player, .. } => player.map(Feat::Crowned),
        Fact::Contest { crown, .. } => Some(Feat::CrownReturned(crown)),
        _ => None,
    }
}
