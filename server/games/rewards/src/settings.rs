//! What the streamer offers. A new room offers nothing, since each reward is a promise.

use garde::Validate;
use rampart_core::content::NewIds;
use rampart_core::games::TokenPrice;
use rampart_core::settings::SettingsError;
use rampart_core::text::{clean, fold_word};
use rampart_core::{State, World};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

use crate::Rewards;

/// The rewards' ids are retired under this name.
pub const LIST: &str = "rewards.items";

#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct RewardsSettings {
    /// # On
    #[default = true]
    pub enabled: bool,
    /// # Rewards
    /// What you will do for coins, or for an exact tip. What has been bought stays on your list whatever you change here.
    #[garde(length(max = 40), dive)]
    pub items: Vec<Reward>,
}

#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Reward {
    /// # Id
    /// Given by the server. A reward sent back with its id keeps its count of sales under any name.
    #[schemars(extend("readOnly" = true))]
    pub id: String,
    /// # Name
    #[garde(length(chars, min = 1, max = 60))]
    pub name: String,
    /// # Price in coins
    /// A new viewer who joins in earns about 275 in an evening.
    #[garde(range(min = 1, max = 1_000_000_000))]
    pub coins: Option<u32>,
    /// # Price in tokens
    /// In place of coins. A tip of just this many buys it, which makes a tip menu.
    #[garde(range(min = 1, max = 1_000_000))]
    pub tokens: Option<u32>,
    /// # For each viewer in a show
    /// 0 is no limit. Tips have none.
    #[default = 1]
    #[garde(range(max = 1000))]
    #[schemars(extend("x-zero" = "No limit"))]
    pub per_player: u32,
    /// # Stock for each show
    /// Left out, it never sells out.
    #[garde(range(max = 100_000))]
    pub stock: Option<u32>,
    /// # Cooldown (seconds)
    /// How long everyone waits after it has been redeemed. Tips never wait.
    #[garde(range(max = 604_800))]
    pub cooldown_seconds: u32,
    /// # Emoji
    /// Its picture in the feed and on the viewer's page.
    #[garde(length(chars, max = 16))]
    pub emoji: String,
}

pub fn of(state: &State) -> &RewardsSettings {
    state.world.settings.of::<Rewards>()
}

impl Reward {
    pub fn icon(&self) -> &str {
        if self.emoji.is_empty() { "chest" } else { &self.emoji }
    }
}

impl RewardsSettings {
    pub fn reward(&self, id: &str) -> Option<&Reward> {
        self.items.iter().find(|reward| reward.id == id)
    }

    pub fn token_prices(&self) -> Vec<TokenPrice> {
        let price = |(place, reward): (usize, &Reward)| {
            let (path, meaning) = (format!("{LIST}[{place}].tokens"), format!("the price of \"{}\"", reward.name));
            Some(TokenPrice { tokens: reward.tokens?, path, meaning })
        };
        self.items.iter().enumerate().filter_map(price).collect()
    }

    pub fn check(&mut self, before: &World) -> Result<(), SettingsError> {
        let mut names = Vec::new();
        for (place, reward) in self.items.iter_mut().enumerate() {
            let fault = |field: &str, reason: &str| Err(SettingsError::new(format!("{LIST}[{place}].{field}"), reason));
            (reward.name, reward.emoji) = (clean(&reward.name).into(), clean(&reward.emoji).into());
            let typed = fold_word(&reward.name);
            match (reward.coins, reward.tokens) {
                _ if typed.is_empty() => return fault("name", "needs at least one letter"),
                _ if names.contains(&typed) => {
                    return fault("name", &format!("two rewards are called {}", reward.name));
                }
                (None, None) => return fault("coins", "give it a price, in coins or as a tip in tokens"),
                (Some(_), Some(_)) => return fault("tokens", "a reward has one price: coins, or a tip in tokens"),
                _ => names.push(typed),
            }
        }
        let prices = self.token_prices();
        prices.iter().enumerate().try_for_each(|(place, price)| price.check_free(&prices[..place]))?;
        self.give_ids(before);
        Ok(())
    }

    fn give_ids(&mut self, before: &World) {
        // A copy of a reward is a new one.
        for place in 0..self.items.len() {
            if self.items[..place].iter().any(|earlier| earlier.id == self.items[place].id) {
                self.items[place].id.clear();
            }
        }
        let existing = &before.settings.of::<Rewards>().items;
        let existing: Vec<_> = existing.iter().map(|it| (it.id.as_str(), it.name.as_str())).collect();
        let entries = self.items.iter_mut().map(|it| (&mut it.id, it.name.as_str())).collect();
        NewIds::new(before, LIST, std::iter::empty()).assign(entries, &existing, fold_word);
    }
}
