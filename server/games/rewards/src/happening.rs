//! What can happen to a reward, and the telling of it.

use rampart_core::bag::Bag;
use rampart_core::games::Teller;
use rampart_core::outcome::Reply;
use rampart_core::words;
use rampart_core::words::Words;
use rampart_shared::{PlayerId, Text, Tone};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::state::Counter;
use crate::{prices, settings};

/// `reward` is the reward's id, and `name` what it was called when it was bought.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "RewardsHappening")]
pub enum Happening {
    RewardRedeemed {
        player: PlayerId,
        reward: Text,
        name: Text,
        coins: u64,
    },
    RewardTipped {
        player: PlayerId,
        reward: Text,
        name: Text,
    },
    /// A tip came for a reward that was sold out.
    RewardMissed {
        player: PlayerId,
        reward: Text,
        name: Text,
    },
    /// The coins have been refunded.
    RewardDeclined {
        order: u64,
        player: PlayerId,
        reward: Text,
        name: Text,
        coins: u64,
    },
}

pub fn tell(happening: &Happening, teller: &mut Teller) {
    match *happening {
        Happening::RewardRedeemed { player, ref reward, ref name, coins } => {
            let (price, held) = (prices::coins(coins), Words::grouped(Bag::of(teller, player).coins));
            teller.say(words!("rewards-redeemed", player = teller.name(player), reward = name, price, held));
            bought(teller, player, reward, name, coins);
        }
        Happening::RewardTipped { player, ref reward, ref name } => {
            teller.say(words!("rewards-tipped", player = teller.name(player), reward = name));
            bought(teller, player, reward, name, 0);
        }
        Happening::RewardMissed { player, ref name, .. } => {
            teller.say(words!("rewards-tipped-too-late", player = teller.name(player), reward = name));
        }
        Happening::RewardDeclined { order, player, ref name, coins, .. } => {
            let Some(origin) = Counter::of(teller).order(order).and_then(|order| order.origin.clone()) else { return };
            let line =
                words!("rewards-declined", player = teller.name(player), reward = name, price = prices::coins(coins));
            teller.say(Reply { has_widget: !origin.reads_the_overlay(), also_to: vec![origin], ..line.into() });
        }
    }
}

fn bought(teller: &mut Teller, player: PlayerId, reward: &str, name: &str, coins: u64) {
    let icon = Text::from(settings::of(teller).reward(reward).map_or("", |reward| reward.icon()));
    let line = words!("rewards-feed-bought", player = teller.name(player), reward = name);
    teller.feed(&icon, line, Words::default(), Tone::Reward);
    teller.milestone("reward_redeemed", player, name, coins);
}
