//! What a barrier costs to break, and the health that gives it a price. Prices are in tokens.

/// The part of a good stream's earnings that the named goals come to.
pub const GOALS_SHARE: f64 = 0.8;
pub const MOST_HEALTH: u32 = 2_000_000_000;

/// What a class's attack deals on average, without a boost.
pub fn mean_damage([least, most]: [f64; 2], crit_percent: f64, crit_multiplier: f64) -> f64 {
    (least + most) / 2.0 * (1.0 + crit_percent / 100.0 * (crit_multiplier - 1.0))
}

/// What an attack deals on average in a room whose classes have these means. Prices need it to be above zero.
pub fn usual_damage(means: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = means.len().max(1) as f64;
    (means.sum::<f64>() / count).max(0.01)
}

pub fn price_of(health: u32, trigger: u32, usual_damage: f64) -> f64 {
    f64::from(health) / usual_damage * f64::from(trigger)
}

pub fn health_for(price: f64, trigger: u32, usual_damage: f64) -> u32 {
    bounded(price / f64::from(trigger.max(1)) * usual_damage)
}

/// A health after it has grown by `percent` some number of `times`.
pub fn grown(health: u32, percent: u32, times: u32) -> u32 {
    bounded(f64::from(health) * (1.0 + f64::from(percent) / 100.0).powf(times.into()))
}

fn bounded(health: f64) -> u32 {
    (health.round() as u32).clamp(1, MOST_HEALTH)
}

/// The prices of `count` goals for a stream that earns `expected`. They rise, and three get 12, 33 and 55 %.
pub fn goal_prices(expected: f64, count: usize) -> Vec<f64> {
    let weights = || (0..count).map(|place| 12.0 + 21.5 * place as f64);
    let whole: f64 = weights().sum();
    let shares = weights().map(|weight| weight / whole);
    // With few goals, whole percentages give rounder prices.
    shares
        .map(|share| if count <= 6 { (share * 100.0).round() / 100.0 } else { share } * GOALS_SHARE * expected)
        .collect()
}
