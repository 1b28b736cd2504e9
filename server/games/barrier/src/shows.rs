//! The battle from one show to the next.

use rampart_barrier_view::CITADEL;
use rampart_core::Turn;
use rampart_core::show::StartWith;

use crate::happening::Happening;
use crate::{Barrier, Fact, boost, control, upkeep};

pub(super) fn start(turn: &mut Turn, with: StartWith) {
    let settings = turn.settings();
    let (settings, by_itself) = (settings.of::<Barrier>(), turn.world.show.started_by_itself());
    turn.record(Fact::NewCrowd);
    if !turn.world.games.of::<Barrier>().resting_boosts.is_empty() {
        turn.record(Fact::Woke(turn.now.show));
        // Their owners may have been merged into others meanwhile.
        for (_, owner) in turn.world.games.of::<Barrier>().boosts.iter().collect::<Vec<_>>() {
            Some(turn.players.current(owner))
                .filter(|heir| *heir != owner)
                .into_iter()
                .for_each(|heir| boost::hand_over(turn, heir, owner));
        }
    }
    control::start_over(turn, |front| match with {
        _ if front.id() == CITADEL => true,
        StartWith::Reset => true,
        StartWith::CarryOver => by_itself && settings.raise_fallen_goals && !front.stands(),
    });
    let battle = turn.world.games.of::<Barrier>();
    let asks = by_itself && battle.barriers.iter().any(|barrier| barrier.health == 0);
    if asks != battle.asks_to_raise {
        turn.record(Fact::AsksToRaise(asks));
    }
    upkeep::schedule_heal(turn);
    // Whoever starts a show by playing gets their own answer, and no speech before it.
    if !by_itself || !turn.world.show.stream.live.is_empty() {
        welcome(turn);
    }
}

pub(super) fn welcome(turn: &mut Turn) {
    if turn.world.settings.of::<Barrier>().enabled {
        turn.happened(Happening::Opened);
    }
}

/// The show clock runs on for the free games, which must neither use up a boost nor heal paid damage.
pub(super) fn end(turn: &mut Turn) {
    let battle = turn.world.games.of::<Barrier>();
    if battle.next_heal.is_some() || battle.boosts.first().is_some() {
        turn.record(Fact::Rested(turn.now.show));
    }
}
