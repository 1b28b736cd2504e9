//! Who wears the crown when the Citadel falls.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rampart_core::players::ANONYMOUS;
use rampart_core::{State, Turn};
use rampart_shared::PlayerId;

use crate::{Barrier, Fact};

/// This many are remembered of a level that has fallen, in case its fall is given back.
const LEADERS_KEPT: usize = 8;

/// Crowns whoever did the fallen Citadel the most damage. With nobody to name, the crown stays where it is.
pub(super) fn award(turn: &mut Turn) -> Option<PlayerId> {
    let battle = turn.world.games.of::<Barrier>();
    let mut merged = BTreeMap::<_, u64>::new();
    for (player, damage) in &battle.contenders {
        *merged.entry(turn.players.current(*player)).or_default() += damage;
    }
    let mut leaders: Vec<_> = merged.into_iter().filter(|(player, _)| may_wear(turn, *player)).collect();
    leaders.sort_by_key(|(_, damage)| Reverse(*damage));
    leaders.truncate(LEADERS_KEPT);
    let (player, before) = (leaders.first().map(|(player, _)| *player), battle.crown);
    turn.record(Fact::Crowned { player, before, leaders });
    player
}

pub(super) fn holder(state: &State) -> Option<PlayerId> {
    Some(state.players.current(state.world.games.of::<Barrier>().crown?)).filter(|player| may_wear(state, *player))
}

fn may_wear(state: &State, player: PlayerId) -> bool {
    player != ANONYMOUS && !state.players[player].flags.banned
}
