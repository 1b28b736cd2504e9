//! Rewards in the demo and in rehearsals.

use rampart_core::bag::Bag;
use rampart_core::dice::Dice;
use rampart_core::games::{Act, CrowdMove};
use rampart_core::{State, Turn, words};
use rampart_shared::{PlayerId, UtcTime};

use crate::Rewards;
use crate::buy::obstacle;
use crate::settings::{self, Reward};
use crate::state::Counter;

/// The crowd stops buying here until someone ticks an order off.
const MOST_LEFT_WAITING: usize = 6;

/// Gives a room that offers nothing a few rewards to show.
pub fn offer_samples(turn: &mut Turn) {
    let sample = |name, emoji: &str| Reward { name: turn.text(&name).into(), emoji: emoji.into(), ..Reward::default() };
    let items = vec![
        Reward { coins: Some(80), cooldown_seconds: 120, ..sample(words!("rewards-sample-water"), "drop") },
        Reward { coins: Some(300), stock: Some(3), ..sample(words!("rewards-sample-song"), "lute") },
        Reward { coins: Some(900), stock: Some(1), ..sample(words!("rewards-sample-pet"), "quill") },
        Reward { tokens: Some(15), ..sample(words!("rewards-sample-kiss"), "heart") },
    ];
    if settings::of(turn).items.is_empty() {
        // A room whose goals use one of the prices goes without.
        let _ = rampart_core::settings::edit(turn, |settings| settings.games.of_mut::<Rewards>().items = items);
    }
}

pub fn pretend(state: &State, now: UtcTime, crowd: &[PlayerId], dice: &mut Dice) -> Option<CrowdMove> {
    let all = &settings::of(state).items;
    if all.is_empty() || Counter::waiting(state).count() >= MOST_LEFT_WAITING || !dice.chance(5) {
        return None;
    }
    let (player, reward) = (*dice.pick(crowd)?, dice.pick(all)?);
    let act = match reward.tokens {
        Some(tokens) => Act::TipTokens(tokens),
        None if Bag::of(state, player).coins < reward.coins?.into() => return None,
        None => Act::Type(format!("redeem {}", reward.name)),
    };
    obstacle(state, reward, player, now).is_none().then_some((player, act))
}
