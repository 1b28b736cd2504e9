//! Payments of less than one attack strike at once, but those that follow each other closely share one line.

use rampart_core::Turn;
use rampart_core::amount::Tokens;
use rampart_core::event::Origin;
use rampart_core::tips::Payment;
use rampart_shared::{PlayerId, ShowTime};
use serde::{Deserialize, Serialize};

use crate::happening::Happening;
use crate::{Barrier, BarrierSettings, Fact};

const MOST_NAMED: usize = 3;
const MOST_PLACES: usize = 8;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Gathered {
    pub until: ShowTime,
    /// The first few payers, and whether there were others.
    pub players: Vec<PlayerId>,
    pub has_others: bool,
    pub payments: u64,
    pub tokens: Tokens,
    pub damage: u64,
    /// Where they came from, and so where the line is said.
    pub places: Vec<Origin>,
}

impl Gathered {
    pub(super) fn add(&mut self, player: PlayerId, tokens: Tokens, damage: u64) {
        if self.players.len() < MOST_NAMED && !self.players.contains(&player) {
            self.players.push(player);
        }
        self.has_others |= !self.players.contains(&player);
        (self.payments, self.tokens, self.damage) = (self.payments + 1, self.tokens.plus(tokens), self.damage + damage);
    }
}

/// Returns whether the payment is left for the shared line. The first after a lull has a line of its own.
pub(super) fn gather(turn: &mut Turn, settings: &BarrierSettings, payment: &Payment, damage: u64) -> bool {
    if settings.gather_seconds == 0 || payment.is_free() {
        return false;
    }
    let Some(gathered) = &turn.world.games.of::<Barrier>().tiny else {
        open(turn, settings.gather_seconds);
        return false;
    };
    if gathered.places.len() < MOST_PLACES && !gathered.places.iter().any(|place| place.is_same_place(turn.origin)) {
        let mut gathered = gathered.clone();
        gathered.places.push(turn.origin.clone());
        turn.record(Fact::Tiny(Some(gathered)));
    }
    turn.record(Fact::Gathered(payment.player, payment.tokens, damage));
    true
}

fn open(turn: &mut Turn, seconds: u32) {
    turn.record(Fact::Tiny(Some(Gathered { until: turn.now.show.plus_seconds(seconds), ..Gathered::default() })));
}

/// Tells of what has been gathered, and goes on gathering until a lull.
pub(super) fn tell(turn: &mut Turn) {
    match turn.world.games.of::<Barrier>().tiny.clone().filter(|gathered| gathered.payments > 0) {
        Some(gathered) => {
            open(turn, turn.world.settings.of::<Barrier>().gather_seconds);
            turn.happened(Happening::TinyPayments(gathered));
        }
        None => turn.record(Fact::Tiny(None)),
    }
}
