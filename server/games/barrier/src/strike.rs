//! Attacks and volleys, and what comes of them.

use rampart_barrier_view::CITADEL;
use rampart_core::amount::Tokens;
use rampart_core::players::ANONYMOUS;
use rampart_core::tips::Payment;
use rampart_core::{Turn, games, ledger};

use crate::front::Front;
use crate::happening::{Blows, Happening, Heal, Hit, Volley};
use crate::periods::BoostPeriod;
use crate::roll::{Rolled, roll};
use crate::state::{Earned, OwedKind, Struck};
use crate::{Barrier, BarrierSettings, Class, Fact, GAME, boost, crown, support, tiny, upkeep};

/// One payment strikes at most this many goals and levels, so that a list that loops without growing has an end.
pub(super) const MOST_TARGETS: usize = 100;

struct Attacker<'s> {
    settings: &'s BarrierSettings,
    payment: &'s Payment,
    class: &'s Class,
}

impl Attacker<'_> {
    /// Spends up to `purse` on one barrier, stopping when it falls. Also returns what that took.
    fn strike(&self, turn: &mut Turn, front: Front, purse: Tokens, boost: f64) -> (Blows, Tokens) {
        let (barrier, whole) = (front.barrier, purse.affords(front.trigger));
        let part = purse.less(front.trigger, whole).to_f64() / f64::from(front.trigger);
        let Rolled { blows, heals, chipped, unused_part } = roll(turn.dice, self.class, boost, barrier, (whole, part));
        let rest = purse.less(front.trigger, blows.attacks);
        let spent = purse.minus(rest.minus(Tokens((rest.0 as f64 * (1.0 - unused_part)).round() as i64)));
        turn.record(Fact::Struck(Struck {
            goal: barrier.goal,
            by: self.payment.player,
            attacks: blows.attacks,
            damage: blows.damage,
            overkill: blows.damage.saturating_sub(barrier.health.into()),
            chipped: if blows.felled { 0 } else { chipped },
            life: barrier.life,
            free: self.payment.is_free(),
            spent: (spent != self.payment.tokens).then_some(spent),
            boosted: boost > 1.0,
        }));
        let (healed, prize) = (self.heal_others(turn, barrier.goal, heals), blows.crits > 0 && self.win_prize(turn));
        let mut blows = Blows { goal: barrier.goal, round: barrier.round, healed, prize, ..blows };
        self.follow_up(turn, front, &mut blows);
        (blows, spent)
    }

    fn follow_up(&self, turn: &mut Turn, front: Front, blows: &mut Blows) {
        if blows.felled {
            if front.id() == CITADEL {
                blows.crowned = crown::award(turn)
            } else {
                self.reach(turn, front)
            }
            upkeep::raise_next(turn, front.id());
        }
        upkeep::schedule_heal(turn);
    }

    /// Deals what other games add to the payment's `own` blows, on the barrier that it would strike next.
    fn take_support(&self, turn: &mut Turn, own: &[Blows], is_minor: bool) {
        let Some((front, blow)) = support::wanted(turn, self.settings, self.payment, own, is_minor) else { return };
        let (damage, barrier) = (games::support(turn, self.payment, blow), front.barrier);
        if damage == 0 {
            return;
        }
        let (goal, by, felled) = (barrier.goal, self.payment.player, damage >= barrier.health.into());
        let chipped = if felled { 0 } else { barrier.chipped };
        let (life, spent, boosted) = (barrier.life, Some(Tokens::default()), false);
        let struck = Struck { goal, by, attacks: 0, damage, overkill: 0, chipped, life, free: true, spent, boosted };
        turn.record(Fact::Struck(struck));
        let mut blows = Blows { goal, round: barrier.round, damage, felled, ..Blows::default() };
        self.follow_up(turn, front, &mut blows);
        turn.happened(Happening::Supported { player: by, blows });
    }

    /// Spreads the heals over the other goals that are standing and hurt.
    fn heal_others(&self, turn: &mut Turn, struck: u32, mut heals: u64) -> Vec<Heal> {
        if heals == 0 {
            return Vec::new();
        }
        let fronts = self.settings.fronts(turn.world.games.of::<Barrier>());
        let mut hurt: Vec<_> = fronts.filter(|front| front.id() != struck && front.is_hurt()).collect();
        turn.dice.shuffle(&mut hurt);
        let mut healed = Vec::new();
        for (index, front) in hurt.iter().enumerate() {
            let share = heals.div_ceil((hurt.len() - index) as u64);
            heals -= share;
            healed.extend(upkeep::heal(turn, front, share.saturating_mul(self.class.heal_points.into())));
        }
        healed
    }

    fn win_prize(&self, turn: &mut Turn) -> bool {
        let (by, winners) = (self.payment.player, &turn.world.games.of::<Barrier>().to_perform.winners);
        let wins = by != ANONYMOUS
            && !self.settings.crit_prize.is_empty()
            && winners.len() < self.settings.prizes_per_show as usize
            && winners.iter().all(|winner| turn.players.current(*winner) != by);
        if wins {
            self.earn(turn, OwedKind::Prize, &self.settings.crit_prize, None);
        }
        wins
    }

    fn reach(&self, turn: &mut Turn, front: Front) {
        self.earn(turn, OwedKind::Goal, front.name, front.goal_id());
        award_final_blow(turn, self.settings, self.payment);
    }

    fn earn(&self, turn: &mut Turn, kind: OwedKind, what: &str, goal: Option<u32>) {
        turn.record(Fact::Earned(Earned {
            kind,
            what: what.into(),
            goal,
            by: self.payment.player,
            times: 1,
            by_moderator: false,
        }));
    }
}

pub(super) fn award_final_blow(turn: &mut Turn, settings: &BarrierSettings, payment: &Payment) {
    if settings.final_blow_points > 0 && !payment.is_free() {
        ledger::award(turn, payment.player, GAME, settings.final_blow_points.into(), "final blow");
    }
}

/// Attacks one barrier once, under the whole of any boost.
pub(super) fn attack(turn: &mut Turn, settings: &BarrierSettings, payment: &Payment, class: &Class, front: Front) {
    let Payment { player, unmatched, .. } = *payment;
    let is_boosted = turn.world.games.of::<Barrier>().boosts.get(player).is_some();
    let boost = if is_boosted { settings.boost.multiplier } else { 1.0 };
    let attacker = Attacker { settings, payment, class };
    let (blows, _) = attacker.strike(turn, front, Tokens::whole(front.trigger), boost);
    let Blows { goal, round, damage, crits, prize, felled, healed, .. } = blows.clone();
    let (class, damage, critical) = (class.id.clone(), damage as u32, crits > 0);
    turn.happened(Happening::Hit(Hit {
        player,
        class,
        goal,
        round,
        damage,
        critical,
        prize,
        felled,
        healed,
        unmatched,
    }));
    attacker.take_support(turn, &[blows], false);
}

/// Spends a payment on its target, and what is left when that falls on the next, at that one's price. The
/// `boosted` part of it goes first, and it buys the `period` afterwards.
pub(super) fn volley(
    turn: &mut Turn,
    settings: &BarrierSettings,
    payment: &Payment,
    class: &Class,
    mut aimed: Option<u32>,
    boosted: Tokens,
    period: Option<BoostPeriod>,
) {
    let Payment { player, tokens, unmatched, .. } = *payment;
    let attacker = Attacker { settings, payment, class };
    let mut all = Vec::<Blows>::new();
    for (mut purse, boost) in [(boosted, settings.boost.multiplier), (tokens.minus(boosted), 1.0)] {
        while !purse.is_zero() && all.len() < MOST_TARGETS {
            let Some(front) = settings.target(turn.world.games.of::<Barrier>(), aimed) else { break };
            let (blows, spent) = attacker.strike(turn, front, purse, boost);
            (purse, aimed) = (purse.minus(spent), (!blows.felled).then_some(blows.goal));
            match all.last_mut().filter(|last| !last.felled) {
                Some(last) => last.absorb(blows),
                None => all.push(blows),
            }
        }
    }
    let boost = period.map(|period| boost::buy(turn, payment, class, period));
    let is_tiny = boost.is_none() && all.iter().all(|blows| blows.attacks == 0 && !blows.felled);
    let gathered = is_tiny && tiny::gather(turn, settings, payment, all.iter().map(|blows| blows.damage).sum());
    turn.happened(Happening::Volley(Volley {
        player,
        class: class.id.clone(),
        blows: all.clone(),
        boost,
        gathered,
        unmatched,
    }));
    attacker.take_support(turn, &all, gathered);
}
