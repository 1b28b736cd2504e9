//! The list of Rampart's games, with what has to name more than one: the upgrade steps, and the tests of the whole.

mod steps;
#[cfg(test)]
mod tests;

pub use rampart_gathering::{ImportMode, Pack};
pub use rampart_rewards::offer_samples as offer_sample_rewards;
pub use steps::{DATA_VERSION, STEPS};

rampart_core::list_games![
    rampart_barrier::Barrier,
    rampart_social::Social,
    rampart_duel::Duel,
    rampart_gathering::Gathering,
    rampart_siege::Sieges,
    rampart_coins::Coins,
    rampart_rewards::Rewards,
    rampart_raffle::Raffles,
    rampart_quests::Quests,
    rampart_titles::Titles,
    rampart_reactions::Reactions,
];
