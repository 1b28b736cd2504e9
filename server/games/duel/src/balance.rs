//! A seeded simulation of many duels, played by the same code as live ones.

use std::fmt;

pub use crate::strategy::Strategy;

use super::DuelSettings;
use super::combat::{Condition, Fight};
use super::kit::{Kit, Loadout};
use rampart_core::dice::Dice;

const SEED: u64 = 1;
/// Enough to put each figure within about two points of its true value.
const DUELS_PER_FIGURE: usize = 3000;

/// Shares are percentages, and a draw counts as half a win.
pub struct Balance {
    pub levels: Vec<Level>,
    /// Each strategy's wins against each other one, with the same level 1 gear on both sides.
    pub strategies: Vec<(Strategy, Vec<(Strategy, f64)>)>,
}

/// The newest gear and abilities of one level, in every combination.
pub struct Level {
    pub level: u32,
    /// Each loadout's wins against all of them, weakest first.
    pub loadouts: Vec<(String, f64)>,
    /// The wins of a fighter who always sees the other's move first, against a thoughtful one with the same gear.
    pub peeking: f64,
    /// The length of each duel, shortest first.
    pub rounds: Vec<u32>,
}

struct Ring<'a> {
    rules: &'a DuelSettings,
    dice: Dice,
}

pub fn simulate(rules: &DuelSettings) -> Balance {
    let mut ring = Ring { rules, dice: Dice::seeded(SEED) };
    let levels = (1..=rules.top_level()).map(|level| ring.level(level)).collect();
    let (kits, all) = (kits_at(rules, 1), [Strategy::REPEATED, Strategy::VARIED].concat());
    let mut strategies: Vec<_> = all.iter().map(|strategy| (*strategy, Vec::new())).collect();
    for one in 0..all.len() {
        for other in one + 1..all.len() {
            let wins = ring.mirror(&kits, [all[one], all[other]]);
            strategies[one].1.push((all[other], wins));
            strategies[other].1.push((all[one], 100.0 - wins));
        }
    }
    Balance { levels, strategies }
}

fn kits_at(rules: &DuelSettings, level: u32) -> Vec<Kit> {
    let newest = |levels: Vec<u32>| levels.into_iter().filter(|unlocked| *unlocked <= level).max();
    let weapon_level = newest(rules.weapons.iter().map(|it| it.level).collect());
    let armour_level = newest(rules.armours.iter().map(|it| it.level).collect());
    let mut kits = Vec::new();
    for class in &rules.classes {
        for weapon in rules.weapons.iter().filter(|it| Some(it.level) == weapon_level) {
            let armours = rules.armours.iter().filter(|it| Some(it.level) == armour_level);
            let loadouts = armours.map(|armour| Loadout { class, level, weapon: Some(weapon), armour: Some(armour) });
            kits.extend(loadouts.filter_map(|loadout| loadout.kit(rules)));
        }
    }
    kits
}

impl Ring<'_> {
    fn level(&mut self, level: u32) -> Level {
        let kits = kits_at(self.rules, level);
        let (mut wins, mut rounds) = (vec![0.0; kits.len()], Vec::new());
        // Each duel counts for both of its loadouts.
        let meetings = DUELS_PER_FIGURE.div_ceil(2 * kits.len());
        for pair in 0..meetings * kits.len() * kits.len() {
            let (one, other) = (pair % kits.len(), pair / kits.len() % kits.len());
            let (won, length) = self.duel([&kits[one], &kits[other]], [Strategy::Thoughtful; 2]);
            wins[one] += won;
            wins[other] += 100.0 - won;
            rounds.push(length);
        }
        let name = |kit: &Kit| format!("{}, {}, {}", kit.class.name, kit.weapon.name, kit.armour.name);
        let fought = (2 * meetings * kits.len()) as f64;
        let mut loadouts: Vec<_> = kits.iter().zip(wins).map(|(kit, wins)| (name(kit), wins / fought)).collect();
        loadouts.sort_by(|one, other| one.1.total_cmp(&other.1));
        rounds.sort_unstable();
        Level {
            level,
            loadouts,
            peeking: 100.0 - self.mirror(&kits, [Strategy::Thoughtful, Strategy::Peeking]),
            rounds,
        }
    }

    /// The first strategy's wins when both sides have the same gear.
    fn mirror(&mut self, kits: &[Kit], strategies: [Strategy; 2]) -> f64 {
        let wins = kits.iter().cycle().take(DUELS_PER_FIGURE).map(|kit| self.duel([kit; 2], strategies).0);
        wins.sum::<f64>() / DUELS_PER_FIGURE as f64
    }

    /// The first side's share of the win, and the rounds played. The first side always chooses first.
    fn duel(&mut self, kits: [&Kit; 2], strategies: [Strategy; 2]) -> (f64, u32) {
        let mut fight = Fight { rules: self.rules, kits, conditions: kits.map(Condition::fresh) };
        let mut rounds = 0;
        loop {
            let first = strategies[0].choose(&fight, 0, None, &mut self.dice);
            let second = strategies[1].choose(&fight, 1, Some(first), &mut self.dice);
            fight.play([first, second], &mut self.dice);
            rounds += 1;
            if let Some((_, winner)) = fight.result(rounds) {
                return (winner.map_or(50.0, |side| [100.0, 0.0][side]), rounds);
            }
        }
    }
}

impl Level {
    pub fn median_rounds(&self) -> u32 {
        self.rounds[self.rounds.len() / 2]
    }

    /// The share of duels that take four to eight rounds.
    pub fn typical(&self) -> f64 {
        100.0 * self.rounds.iter().filter(|rounds| (4..=8).contains(*rounds)).count() as f64 / self.rounds.len() as f64
    }
}

/// Two Markdown tables.
impl fmt::Display for Balance {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "| Level | Loadouts | Weakest | Strongest | Peeking wins | Median rounds | 4 to 8 rounds |")?;
        writeln!(f, "|---|---|---|---|---|---|---|")?;
        for level in &self.levels {
            write!(f, "| {} | {} |", level.level, level.loadouts.len())?;
            for (name, wins) in level.loadouts.first().into_iter().chain(level.loadouts.last()) {
                write!(f, " {wins:.0}% ({name}) |")?;
            }
            writeln!(f, " {:.0}% | {} | {:.0}% |", level.peeking, level.median_rounds(), level.typical())?;
        }
        let names: Vec<_> = self.strategies.iter().map(|(strategy, _)| strategy.name()).collect();
        writeln!(f, "\n| Wins against | {} |\n|---|{}", names.join(" | "), "---|".repeat(names.len()))?;
        for (place, (strategy, wins)) in self.strategies.iter().enumerate() {
            let mut cells: Vec<_> = wins.iter().map(|(_, wins)| format!("{wins:.0}%")).collect();
            cells.insert(place, "–".into());
            writeln!(f, "| {} | {} |", strategy.name(), cells.join(" | "))?;
        }
        Ok(())
    }
}
