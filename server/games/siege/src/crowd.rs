//! How pretend viewers fight, and load the catapult.

use rampart_core::State;
use rampart_core::bag::{self, Bag};
use rampart_core::calendar::Now;
use rampart_core::dice::Dice;
use rampart_core::games::{Act, CrowdMove};
use rampart_shared::PlayerId;

use crate::catapult::Gauge;
use crate::fought;
use crate::monster::Move;

/// They take this long to see a wave's move.
const DELAY_MS: i64 = 1500;

pub(super) fn pretend(state: &State, now: Now, crowd: &[PlayerId], dice: &mut Dice) -> Vec<CrowdMove> {
    let Some(siege) = fought(state) else { return load(state, crowd, dice).into_iter().collect() };
    let wave = siege.open_wave();
    if wave > 0 && now.show.ms_since(siege.plan.end_of(wave - 1)) < DELAY_MS {
        return Vec::new();
    }
    let has_yet_to = |player: &PlayerId| siege.fighters.get(player).is_none_or(|it| wave > 0 && !it.has_moved(wave));
    let fight = |player: PlayerId| {
        let made = siege.plan.move_of(wave).filter(|_| dice.chance(85)).unwrap_or(Move::Attack);
        dice.chance(4).then(|| (player, Act::Type(made.command().into())))
    };
    crowd.iter().copied().filter(has_yet_to).filter_map(fight).collect()
}

fn load(state: &State, crowd: &[PlayerId], dice: &mut Dice) -> Option<CrowdMove> {
    let player = *dice.pick(crowd).filter(|_| dice.chance(10))?;
    Gauge::read(state).filter(|gauge| !gauge.is_full())?;
    let held = Bag::of(state, player).items.keys().filter_map(|id| bag::item(state, id));
    let item = held.filter(|item| item.price > 0).min_by_key(|item| item.price)?;
    Some((player, Act::Type(format!("load {} all", item.name))))
}
