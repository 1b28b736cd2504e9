//! The arithmetic of a round. Live duels and the balance simulation both play it.

use std::cmp::Ordering;

use rampart_duel_view::{Blow, Deed, Ending, Landing};
use serde::{Deserialize, Serialize};

use super::DuelSettings;
use super::gear::Ability;
use super::kit::Kit;
use rampart_core::dice::Dice;

const MOST_DODGE_PERCENT: u32 = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    Attack,
    Defend,
    Magic,
    /// By its place in the kit.
    Ability(usize),
}

/// How a fighter stands between rounds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Condition {
    pub health: u32,
    /// Defended last round.
    pub focused: bool,
    pub ability_spent: bool,
}

impl Condition {
    pub fn fresh(kit: &Kit) -> Condition {
        Condition { health: kit.health, ..Condition::default() }
    }
}

pub(super) fn apply_deed(conditions: &mut [Condition; 2], deed: &Deed) {
    let target = &mut conditions[1 - deed.side];
    target.health = target.health.saturating_sub(deed.damage);
    let actor = &mut conditions[deed.side];
    actor.health += deed.healed;
    actor.focused = deed.blow.is_none();
    actor.ability_spent |= deed.ability.is_some();
}

#[derive(Clone, Copy)]
pub(super) struct Fight<'a> {
    pub rules: &'a DuelSettings,
    pub kits: [&'a Kit; 2],
    pub conditions: [Condition; 2],
}

/// A blow before the dice are rolled.
pub(super) struct Odds {
    pub blow: Blow,
    pub hit_percent: f64,
    pub damage: (u32, u32),
    pub defence: (u32, u32),
    pub guarded: bool,
    pub heal_percent: u32,
}

impl<'a> Fight<'a> {
    /// Plays one round, the faster fighter first, and returns what each did.
    pub fn play(&mut self, moves: [Move; 2], dice: &mut Dice) -> Vec<Deed> {
        let first = self.faster().unwrap_or_else(|| dice.below(2));
        let mut deeds = Vec::with_capacity(2);
        for side in [first, 1 - first] {
            if self.conditions[side].health > 0 {
                let deed = self.act(side, moves, dice);
                apply_deed(&mut self.conditions, &deed);
                deeds.push(deed);
            }
        }
        deeds
    }

    /// How the fight ends after `rounds` rounds, and who wins. `None` while it goes on.
    pub fn result(&self, rounds: u32) -> Option<(Ending, Option<usize>)> {
        if let Some(fallen) = self.conditions.iter().position(|fighter| fighter.health == 0) {
            return Some((Ending::Knockout, Some(1 - fallen)));
        }
        // Cross-multiplied, to compare shares of health exactly.
        let share = |side: usize| u64::from(self.conditions[side].health) * u64::from(self.kits[1 - side].health);
        (rounds >= self.rules.max_rounds).then(|| (Ending::LastRound, greater(share(0), share(1))))
    }

    pub fn faster(&self) -> Option<usize> {
        greater(self.kits[0].speed, self.kits[1].speed)
    }

    /// The odds of the blow that `side` strikes, or `None` when they defend.
    pub fn odds(&self, side: usize, moves: [Move; 2]) -> Option<Odds> {
        let (kit, target) = (self.kits[side], self.kits[1 - side]);
        let ability = self.ability(side, moves);
        let blow = match moves[side] {
            Move::Defend => return None,
            Move::Magic => Blow::Magic,
            Move::Attack | Move::Ability(_) => ability.map_or(Blow::Attack, |ability| ability.blow),
        };
        let force = if blow == Blow::Magic { kit.magic } else { kit.attack };
        let focus = if self.conditions[side].focused { self.rules.focus_percent } else { 0 };
        // Added and not multiplied, so that saving an ability for a focused round is a choice and not a must.
        let percent = ability.map_or(100, |ability| ability.damage_percent) + focus;
        let dodge = (target.speed.saturating_sub(kit.speed) * self.rules.dodge_percent).min(MOST_DODGE_PERCENT);
        let sure = ability.is_some_and(|ability| ability.never_misses);
        let guarded = moves[1 - side] == Move::Defend || self.ability(1 - side, moves).is_some_and(|it| it.guards);
        Some(Odds {
            blow,
            hit_percent: if sure { 100.0 } else { f64::from(force.accuracy * (100 - dodge)) / 100.0 },
            damage: (part(force.damage.0, percent), part(force.damage.1, percent)),
            defence: match ability {
                _ if guarded => (target.defence.1 * 2, target.defence.1 * 2),
                Some(ability) if ability.pierces => (0, 0),
                _ => target.defence,
            },
            guarded,
            heal_percent: ability.map_or(0, |ability| ability.heal_percent),
        })
    }

    fn ability(&self, side: usize, moves: [Move; 2]) -> Option<&'a Ability> {
        if let Move::Ability(place) = moves[side] { self.kits[side].abilities.get(place) } else { None }
    }

    /// A blow rolls to hit, then for damage, then for the armour's defence.
    fn act(&self, side: usize, moves: [Move; 2], dice: &mut Dice) -> Deed {
        let ability = self.ability(side, moves).map(|ability| ability.name.as_str().into());
        let deed = Deed { side, blow: None, ability, landing: Landing::Missed, damage: 0, healed: 0, focused: false };
        let Some(odds) = self.odds(side, moves) else { return deed };
        let deed = Deed { blow: Some(odds.blow), focused: self.conditions[side].focused, ..deed };
        if !dice.chance(odds.hit_percent) {
            return deed;
        }
        let damage = dice.between(odds.damage.0, odds.damage.1);
        let damage = damage.saturating_sub(dice.between(odds.defence.0, odds.defence.1));
        Deed {
            landing: if odds.guarded || damage == 0 { Landing::Blocked } else { Landing::Hit },
            damage,
            healed: part(damage, odds.heal_percent).min(self.kits[side].health - self.conditions[side].health),
            ..deed
        }
    }
}

fn part(amount: u32, percent: u32) -> u32 {
    (amount * percent + 50) / 100
}

fn greater<T: Ord>(first: T, second: T) -> Option<usize> {
    match first.cmp(&second) {
        Ordering::Greater => Some(0),
        Ordering::Less => Some(1),
        Ordering::Equal => None,
    }
}
