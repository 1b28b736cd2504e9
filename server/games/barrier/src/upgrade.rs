//! What version 1 kept with each player becomes the room's waiting payments.

use rampart_core::Turn;
use rampart_core::amount::Tokens;
use rampart_core::tips::Payment;
use rampart_core::tips::waiting::{Reason, WaitingFact};

use crate::state::Standing;
use crate::{Barrier, Change, Fact, GAME, boost};

/// It runs in a room's first turn, and in the first after an upgrade.
pub(super) fn finish(turn: &mut Turn) {
    let fighters = turn.players.iter().map(|(id, player)| (id, player.progress.of::<Barrier>()));
    let owed = fighters.filter(|(_, fighter)| !fighter.bank.is_zero() || !fighter.waiting.is_empty());
    for (player, fighter) in owed.map(|(id, fighter)| (id, fighter.clone())).collect::<Vec<_>>() {
        if !fighter.bank.is_zero() {
            let banked = Payment {
                tip: 0,
                player,
                tokens: fighter.bank,
                is_token_tip: false,
                unmatched: true,
                paid: None,
                total: None,
            };
            turn.change(player, Change::Bank(Tokens::default()));
            turn.record(WaitingFact::Added(Reason::Banked, banked));
        }
        if !fighter.waiting.is_empty() {
            turn.change(player, Change::StoppedWaiting);
            fighter.waiting.into_iter().for_each(|payment| turn.record(WaitingFact::Added(Reason::Class, payment)));
        }
    }
    let price = turn.world.settings.of::<Barrier>().boost.amounts.first().copied().unwrap_or(0);
    for (_, player) in turn.world.games.of::<Barrier>().boosts.iter().collect::<Vec<_>>() {
        boost::add_cover(turn, player, boost::cover_of(turn.world.settings.of::<Barrier>(), price));
    }
    if turn.world.set_up.contains(GAME) {
        // Version 1 did not count resets, so there is no telling whether its damage still stands.
        for barrier in turn.world.games.of::<Barrier>().barriers.clone() {
            turn.record(Fact::Placed(Standing { life: barrier.life + 1, ..barrier }));
        }
        turn.record(Fact::OffersNews(true));
    }
    turn.record(Fact::Upgraded);
}
