//! Which events may still be told once a player has been erased.

use rampart_core::State;
use rampart_core::fact::{Actor, Fact};
use rampart_core::outcome::Status;
use rampart_shared::Seq;

use crate::room::Played;

/// `erasure` is the entry of the latest one. A change by staff and a refusal can name anyone in free text, so none of
/// those is told from before it.
pub fn may_tell(state: &State, Played { outcome, .. }: &Played, erasure: Seq) -> bool {
    let Some(entry) = outcome.entry.as_ref().filter(|_| erasure != 0 && outcome.seq != erasure) else { return true };
    if outcome.seq < erasure && (!outcome.audit.is_empty() || outcome.status == Status::Refused) {
        return false;
    }
    let actor = if let Some(Actor::Player(player)) = entry.by { Some(player) } else { None };
    let changed = entry.facts.iter().filter_map(|fact| if let Fact::Player(id, _) = fact { Some(*id) } else { None });
    let mut named = Vec::new();
    outcome.replies.iter().for_each(|reply| reply.for_each_part(|part| named.extend(part.player())));
    !actor.into_iter().chain(changed).chain(named).any(|player| state.is_erased(player))
}
