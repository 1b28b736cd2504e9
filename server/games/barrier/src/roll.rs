//! The dice of a run of attacks.

use rampart_core::dice::Dice;

use crate::Class;
use crate::happening::Blows;
use crate::state::Standing;

/// In a larger volley each roll stands for several attacks, so that the work is bounded whatever the amount.
const MOST_ROLLS: u64 = 500;
const MILLION: u64 = 1_000_000;

#[derive(Default)]
pub(super) struct Rolled {
    pub blows: Blows,
    /// How many of the attacks also heal.
    pub heals: u64,
    /// The barrier's fraction of a point afterwards.
    pub chipped: u32,
    /// How much of the partial attack was not needed, from 0 to 1.
    pub unused_part: f64,
}

/// Rolls up to `whole` attacks and then `part` of one, stopping when the barrier falls.
pub(super) fn roll(dice: &mut Dice, class: &Class, boost: f64, barrier: Standing, (whole, part): (u64, f64)) -> Rolled {
    let (mut rolled, health) =
        (Rolled { chipped: barrier.chipped, unused_part: 1.0, ..Rolled::default() }, u64::from(barrier.health));
    let blows = &mut rolled.blows;
    let to_fell = (health as f64 / (class.mean_damage() * boost)) as u64;
    // The stride is never so fine that a run of low rolls could take more than a few thousand.
    let stride = whole.min(to_fell).div_ceil(MOST_ROLLS).max(1);
    let mut rolls = 0;
    while blows.attacks < whole && blows.damage < health {
        let (exact, is_critical) = one(dice, class, boost);
        let damage = exact.round() as u32;
        let needed = if damage == 0 { u64::MAX } else { (health - blows.damage).div_ceil(damage.into()) };
        rolls += 1;
        let times =
            stride.saturating_mul(1 << (rolls / (4 * MOST_ROLLS)).min(62)).min(whole - blows.attacks).min(needed);
        blows.attacks += times;
        blows.damage += times * u64::from(damage);
        if is_critical {
            blows.crits += times;
            blows.biggest_crit = blows.biggest_crit.max(Some(damage));
        }
        if class.can_heal() && dice.chance(class.heal_percent) {
            rolled.heals += times;
        }
    }
    if part > 0.0 && blows.damage < health {
        // It is as lucky as any attack, so that damage stays in proportion, but it never counts as critical.
        // Rounding up lets three thirds make a whole.
        let millionths = (one(dice, class, boost).0 * part * MILLION as f64 - 0.001).ceil() as u64;
        let sum = millionths + u64::from(barrier.chipped);
        let spare = sum.saturating_sub((health - blows.damage) * MILLION);
        blows.damage += (sum - spare) / MILLION;
        (rolled.chipped, rolled.unused_part) = ((sum % MILLION) as u32, spare as f64 / millionths.max(1) as f64);
    }
    blows.felled = blows.damage >= health;
    rolled
}

/// One attack's damage, and whether it is critical.
fn one(dice: &mut Dice, class: &Class, boost: f64) -> (f64, bool) {
    let base = dice.between(class.min_damage, class.max_damage);
    let is_critical = class.can_crit() && dice.chance(class.crit_percent);
    (f64::from(base) * boost * if is_critical { class.crit_multiplier } else { 1.0 }, is_critical)
}
