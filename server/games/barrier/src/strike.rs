//! Attacks and volleys: the rolls, and what they do.

use rampart_core::tips::Payment;
use rampart_core::{Turn, ledger};
use rampart_shared::PlayerId;

use crate::happening::{Blows, Happening, Heal, Hit, Volley};
use crate::state::{OwedKind, fronts};
use crate::{Barrier, BarrierSettings, Change, Class, Fact, GAME, upkeep};

/// In a larger volley each roll stands for several attacks, so that the work is bounded whatever the amount.
const MOST_ROLLS: u64 = 500;

struct Attacker<'s> {
    settings: &'s BarrierSettings,
    player: PlayerId,
    class: &'s Class,
    boost: f64,
}

impl<'s> Attacker<'s> {
    fn new(turn: &Turn, settings: &'s BarrierSettings, player: PlayerId, class: &'s Class) -> Attacker<'s> {
        let boosted = turn.world.games.of::<Barrier>().boosts.get(player).is_some();
        Attacker { settings, player, class, boost: if boosted { settings.boost.multiplier } else { 1.0 } }
    }

    /// Attacks one barrier up to `most` times, stopping when it falls.
    fn strike(&self, turn: &mut Turn, place: usize, most: u64) -> Blows {
        let barrier = turn.world.games.of::<Barrier>().barriers[place];
        let (rolled, heals) = self.roll(turn, barrier.health.into(), most);
        let Blows { attacks, damage, .. } = rolled;
        turn.record(Fact::Struck { goal: barrier.goal, by: self.player, attacks, damage });
        let blows = Blows { goal: barrier.goal, healed: self.heal_others(turn, place, heals), ..rolled };
        self.reward(turn, &blows, &self.settings.goals[place].name);
        upkeep::schedule_heal(turn);
        blows
    }

    /// Returns the blows, and how many of the attacks also heal.
    fn roll(&self, turn: &mut Turn, health: u64, most: u64) -> (Blows, u64) {
        let class = self.class;
        let (mut blows, mut heals) = (Blows::default(), 0);
        let to_fell = (health as f64 / (class.mean_damage() * self.boost)) as u64;
        // The stride is never so fine that a run of low rolls could take more than a few thousand.
        let stride = most.min(to_fell).div_ceil(MOST_ROLLS).max(1);
        let mut rolls = 0;
        while blows.attacks < most && blows.damage < health {
            let base = turn.dice.between(class.min_damage, class.max_damage);
            let crit = class.can_crit() && turn.dice.chance(class.crit_percent);
            let damage = (f64::from(base) * self.boost * if crit { class.crit_multiplier } else { 1.0 }).round() as u32;
            let needed = if damage == 0 { u64::MAX } else { (health - blows.damage).div_ceil(damage.into()) };
            rolls += 1;
            let times =
                stride.saturating_mul(1 << (rolls / (4 * MOST_ROLLS)).min(62)).min(most - blows.attacks).min(needed);
            blows.attacks += times;
            blows.damage += times * u64::from(damage);
            if crit {
                blows.crits += times;
                blows.biggest_crit = blows.biggest_crit.max(Some(damage));
            }
            if class.can_heal() && turn.dice.chance(class.heal_percent) {
                heals += times;
            }
        }
        blows.felled = blows.damage >= health;
        (blows, heals)
    }

    /// Spreads the heals over the barriers that are standing and hurt, other than the one at `struck`.
    fn heal_others(&self, turn: &mut Turn, struck: usize, mut heals: u64) -> Vec<Heal> {
        if heals == 0 {
            return Vec::new();
        }
        let others = fronts(&turn.world, &self.settings.goals).enumerate().filter(|(place, _)| *place != struck);
        let mut hurt: Vec<_> = others
            .filter(|(_, (goal, barrier))| (1..goal.health).contains(&barrier.health))
            .map(|(place, _)| place)
            .collect();
        turn.dice.shuffle(&mut hurt);
        let mut healed = Vec::new();
        for (index, &place) in hurt.iter().enumerate() {
            let share = heals.div_ceil((hurt.len() - index) as u64);
            heals -= share;
            healed.extend(upkeep::heal(turn, place, share.saturating_mul(self.class.heal_points.into())));
        }
        healed
    }

    fn reward(&self, turn: &mut Turn, blows: &Blows, goal: &str) {
        let by = self.player;
        if blows.crits > 0 && !self.settings.crit_prize.is_empty() {
            let what = self.settings.crit_prize.as_str().into();
            turn.record(Fact::Earned { kind: OwedKind::Prize, what, by, times: blows.crits });
        }
        if blows.felled {
            turn.record(Fact::Earned { kind: OwedKind::Goal, what: goal.into(), by, times: 1 });
            if self.settings.final_blow_points > 0 {
                ledger::award(turn, by, GAME, self.settings.final_blow_points.into(), "final blow");
            }
        }
    }
}

/// Attacks the barrier at `place` once.
pub(super) fn attack(turn: &mut Turn, settings: &BarrierSettings, payment: &Payment, class: &Class, place: usize) {
    let Payment { player, unmatched, .. } = *payment;
    let Blows { goal, damage, crits, felled, healed, .. } =
        Attacker::new(turn, settings, player, class).strike(turn, place, 1);
    let (class, damage, critical) = (class.id.clone(), damage as u32, crits > 0);
    turn.happened(Happening::Hit(Hit { player, class, goal, damage, critical, felled, healed, unmatched }));
}

/// Spends a payment and the player's bank on the first standing barrier, and on to the next.
pub(super) fn volley(turn: &mut Turn, settings: &BarrierSettings, payment: &Payment, class: &Class) {
    let Payment { player, tokens, unmatched, .. } = *payment;
    let attacker = Attacker::new(turn, settings, player, class);
    let mut purse = turn.players[player].progress.of::<Barrier>().bank.plus(tokens);
    let mut all = Vec::new();
    for (place, goal) in settings.goals.iter().enumerate() {
        if turn.world.games.of::<Barrier>().barriers[place].health == 0 {
            continue;
        }
        if purse.affords(goal.trigger) == 0 {
            break;
        }
        let blows = all.push_mut(attacker.strike(turn, place, purse.affords(goal.trigger)));
        purse = purse.less(goal.trigger, blows.attacks);
        if !blows.felled {
            break;
        }
    }
    turn.change(player, Change::Bank(purse));
    if all.is_empty() {
        turn.record(Fact::TookPart(player));
        turn.happened(Happening::TipBanked { player, tokens, unmatched });
    } else {
        turn.happened(Happening::Volley(Volley { player, class: class.id.clone(), blows: all, unmatched }));
    }
}
