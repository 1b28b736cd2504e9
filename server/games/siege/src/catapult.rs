//! The catapult: free play loads it, and only a payment fires it.

use rampart_core::amount::Tokens;
use rampart_core::bag::{self, Bag, Goods};
use rampart_core::commands::Call;
use rampart_core::games::{self, Blow};
use rampart_core::outcome::Ruling;
use rampart_core::tips::Payment;
use rampart_core::{State, Turn, attendance, words};
use rampart_siege_view::WHOLE;

use crate::state::Fact;
use crate::{Happening, Sieges, keep, rules};

/// The catapult beside its limits, which move with the goal and the settings.
#[derive(Clone, Copy)]
pub(super) struct Gauge {
    /// What it can deal now.
    pub charge: Tokens,
    /// A whole load for the present goal.
    pub capacity: Tokens,
    /// The most that it may deal in a show, and what is left of that.
    pub allowance: Tokens,
    pub unspent: Tokens,
}

impl Gauge {
    /// `None` while it is off, or has nothing to shoot at.
    pub fn read(state: &State) -> Option<Gauge> {
        let settings = Some(&rules(state).catapult).filter(|catapult| catapult.enabled && rules(state).enabled)?;
        let (stake, catapult) = (games::stake(state)?, &keep(state).catapult);
        let capacity = share(stake.target, settings.target_percent.into(), 100);
        let allowance = Tokens((stake.earnings.0 as f64 * settings.show_percent / 100.0) as i64);
        // Between shows it is loaded for the next.
        let unspent = if state.world.show.has_ended() { allowance } else { allowance.minus(catapult.spent) };
        Some(Gauge { charge: catapult.pool.min(capacity).min(unspent), capacity, allowance, unspent })
    }

    /// The most that it can hold now.
    fn most(self) -> Tokens {
        self.capacity.min(self.unspent)
    }

    pub fn is_spent(self) -> bool {
        self.unspent.is_zero()
    }

    pub fn is_full(self) -> bool {
        self.charge == self.most()
    }

    /// Out of [`WHOLE`], and never nothing while it holds anything.
    pub fn level(self) -> u32 {
        part_of(self.charge, self.most(), WHOLE).max((!self.charge.is_zero()).into())
    }
}

fn share(tokens: Tokens, part: u64, of: u64) -> Tokens {
    Tokens((i128::from(tokens.0) * i128::from(part) / i128::from(of.max(1))).try_into().unwrap_or(i64::MAX))
}

/// How much of `scale` one amount is of another, rounded down.
pub(super) fn part_of(part: Tokens, whole: Tokens, scale: u32) -> u32 {
    (i128::from(part.min(whole).0) * i128::from(scale) / i128::from(whole.0.max(1))) as u32
}

/// Returns whether there was room for anything.
pub(super) fn load_by_win(turn: &mut Turn) -> bool {
    let Some(gauge) = Gauge::read(turn).filter(|gauge| !gauge.is_full()) else { return false };
    turn.record(Fact::LoadedByWin(gauge.most()));
    true
}

/// Takes no more of the loot than there is room for.
pub(super) fn load(turn: &mut Turn, call: &Call) -> Ruling {
    let (player, name) = (call.player, call.text("item").unwrap_or_default());
    let gauge = Gauge::read(turn).filter(|_| attendance::counts(turn, player));
    let gauge = gauge.ok_or_else(|| words!("catapult-off"))?;
    if gauge.is_spent() {
        return Err(words!("catapult-spent").into());
    } else if gauge.is_full() {
        return Err(words!("catapult-full").into());
    }
    let held = Bag::of(turn, player)
        .items
        .iter()
        .find_map(|(id, &held)| Some((id.clone(), held, bag::item(turn, id).filter(|item| item.name == name)?.price)));
    let (item, held, price) = held.ok_or_else(|| words!("catapult-not-held", item = name))?;
    if price == 0 {
        return Err(words!("catapult-worthless", item = name).into());
    } else if price > rules(turn).catapult.loot_coins {
        return Err(words!("catapult-too-precious", item = name).into());
    }

    let worth = |amount: u64| share(gauge.capacity, amount * u64::from(price), rules(turn).catapult.loot_coins.into());
    let offered = if call.flag("all") == Some(true) { held } else { call.number("amount").unwrap_or(1).into() };
    let room = gauge.most().minus(gauge.charge).0 as u128 * u128::from(rules(turn).catapult.loot_coins);
    let amount = offered.min(room.div_ceil(gauge.capacity.0 as u128 * u128::from(price)) as u64);
    // The least amount more makes up for rounding, so that three thirds fill it.
    let pool = gauge.charge.plus(worth(amount)).plus(Tokens(1)).min(gauge.most());
    bag::take::<Sieges>(turn, player, Goods::Item(item.clone(), amount), "catapult")
        .map_err(|_| words!("catapult-too-few", item = name, held))?;
    turn.record(Fact::Loaded { pool, by: player, is_named: turn.origin.on_air });
    turn.happened(Happening::Loaded { player, item, amount });
    Ok(())
}

/// Returns the damage that it adds to a payment.
pub(super) fn fire(turn: &mut Turn, payment: &Payment, blow: Blow) -> u64 {
    if keep(turn).catapult.pool.is_zero() {
        return 0;
    }
    let Some(Gauge { charge, .. }) = Gauge::read(turn).filter(|gauge| !gauge.charge.is_zero()) else { return 0 };
    // The payment may be aimed at a smaller goal than the one that it was loaded for.
    let drawn = charge.min(blow.worth).min(share(blow.target, rules(turn).catapult.target_percent.into(), 100));
    // What is left of a point goes with the last shot.
    let damage = u64::from(part_of(drawn, blow.worth, blow.damage.try_into().unwrap_or(u32::MAX)));
    let pool = keep(turn).catapult.pool.minus(drawn);
    turn.record(Fact::Fired { drawn, pool, show: turn.world.show.first_seq });
    if damage > 0 {
        turn.happened(Happening::Fired { player: payment.player, damage, is_minor: blow.is_minor });
    }
    damage
}

/// The loaders get back the shot that a void payment fired.
pub(super) fn refill(turn: &mut Turn, facts: &[&Fact]) {
    for fact in facts {
        if let Fact::Fired { drawn, show, .. } = **fact {
            turn.record(Fact::Refilled { drawn, unspent: show == turn.world.show.first_seq });
        }
    }
}
