//! Prices as viewers read them. A tip's is always in tokens, since nothing else buys it.

use rampart_core::words;
use rampart_core::words::Words;

use crate::settings::Reward;

pub fn coins(coins: u64) -> Words {
    words!("rewards-coins", coins, figure = Words::grouped(coins))
}

pub fn of(reward: &Reward) -> Words {
    match reward.tokens {
        Some(tokens) => words!("rewards-tokens", tokens, figure = Words::grouped(tokens)),
        None => coins(reward.coins.unwrap_or(0).into()),
    }
}
