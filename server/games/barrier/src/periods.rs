//! The periods that a boost is made of, so that a void takes back only its own.

use rampart_core::amount::Tokens;
use rampart_shared::{PlayerId, Seq, ShowTime};
use serde::{Deserialize, Serialize};

use crate::state::Battle;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct BoostPeriod {
    /// The tip that bought it.
    pub tip: Seq,
    pub ms: i64,
    /// How much of its owner's payments it multiplies.
    pub cover: Tokens,
}

impl Battle {
    pub(super) fn resting_ms(&self, player: PlayerId) -> i64 {
        self.resting_boosts.iter().filter(|(owner, _)| *owner == player).map(|(_, ms)| ms).sum()
    }

    pub(super) fn boost_ms_left(&self, player: PlayerId, now: ShowTime) -> i64 {
        self.boosts.get(player).map_or(0, |until| until.ms_since(now)) + self.resting_ms(player)
    }

    pub(super) fn cover_left(&self, player: PlayerId) -> Tokens {
        self.covers.get(&player).copied().unwrap_or_default()
    }

    /// What is left of each of a player's periods, in order. Time and cover are both used from the oldest.
    pub(super) fn unused_periods(&self, player: PlayerId, now: ShowTime) -> Vec<BoostPeriod> {
        let (mut ms, mut cover) = (self.boost_ms_left(player, now), self.cover_left(player));
        let mut periods = self.periods.get(&player).cloned().unwrap_or_default();
        for period in periods.iter_mut().rev() {
            (period.ms, period.cover) = (period.ms.min(ms), period.cover.min(cover));
            (ms, cover) = (ms - period.ms, cover.minus(period.cover));
        }
        periods
    }

    /// Who has time left of what a tip bought, and how much. A merge can leave one player with two of its periods.
    pub(super) fn unused_of_tip(&self, tip: Seq, now: ShowTime) -> Vec<(PlayerId, BoostPeriod)> {
        let holders = self.periods.iter().filter(|(_, periods)| periods.iter().any(|period| period.tip == tip));
        let unused = holders.filter_map(|(&player, _)| {
            let own = self.unused_periods(player, now).into_iter().filter(|period| period.tip == tip && period.ms > 0);
            let all =
                own.reduce(|all, next| BoostPeriod { tip, ms: all.ms + next.ms, cover: all.cover.plus(next.cover) });
            Some((player, all?))
        });
        unused.collect()
    }

    pub(super) fn drop_periods(&mut self, player: PlayerId, tip: Seq, mut resting_ms: i64) {
        self.periods.entry(player).and_modify(|periods| periods.retain(|period| period.tip != tip));
        self.resting_boosts.retain_mut(|(owner, ms)| {
            let taken = if *owner == player { resting_ms.min(*ms) } else { 0 };
            (*ms, resting_ms) = (*ms - taken, resting_ms - taken);
            *owner != player || *ms > 0
        });
    }
}
