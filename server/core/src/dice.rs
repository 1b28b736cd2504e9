use std::collections::VecDeque;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

/// The only source of chance. Every roll takes exactly one fraction, so a test can force it.
pub struct Dice {
    generator: StdRng,
    forced: VecDeque<f64>,
}

impl Dice {
    /// Forces the lowest result: the minimum, the first entry, a chance that comes up.
    pub const LOW: f64 = 0.0;
    /// Forces the highest result: the maximum, the last entry, a chance that fails.
    pub const HIGH: f64 = 1.0 - f64::EPSILON;

    pub fn seeded(seed: u64) -> Dice {
        Dice { generator: StdRng::seed_from_u64(seed), forced: VecDeque::new() }
    }

    /// Makes the next rolls take these fractions, each at least 0 and under 1.
    pub fn force(&mut self, fractions: impl IntoIterator<Item = f64>) {
        self.forced = fractions.into_iter().collect();
    }

    fn fraction(&mut self) -> f64 {
        self.forced.pop_front().unwrap_or_else(|| self.generator.random())
    }

    /// A number below `count`, or 0 when that is 0.
    pub fn below(&mut self, count: usize) -> usize {
        (self.fraction() * count as f64) as usize
    }

    /// Both ends included.
    pub fn between(&mut self, low: u32, high: u32) -> u32 {
        low + self.below(high.saturating_sub(low) as usize + 1) as u32
    }

    pub fn chance(&mut self, percent: impl Into<f64>) -> bool {
        self.fraction() * 100.0 < percent.into()
    }

    pub fn pick<'a, T>(&mut self, from: &'a [T]) -> Option<&'a T> {
        from.get(self.below(from.len()))
    }

    /// `None` when all the weights are zero.
    pub fn weighted<'a, T>(&mut self, from: &'a [T], weight: impl Fn(&T) -> f64) -> Option<&'a T> {
        let mut left = self.fraction() * from.iter().map(&weight).sum::<f64>();
        let mut chosen = None;
        for entry in from.iter().filter(|entry| weight(entry) > 0.0) {
            chosen = Some(entry);
            left -= weight(entry);
            if left < 0.0 {
                break;
            }
        }
        chosen
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for first in 0..items.len().saturating_sub(1) {
            items.swap(first, first + self.below(items.len() - first));
        }
    }
}
