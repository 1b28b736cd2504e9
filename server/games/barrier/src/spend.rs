//! What a payment buys.

use rampart_barrier_view::CITADEL;
use rampart_core::amount::Tokens;
use rampart_core::tips::waiting::{Reason, WaitingFact};
use rampart_core::tips::{self, Payment};
use rampart_core::{State, Turn, ledger};

use crate::front::Front;
use crate::happening::Happening;
use crate::settings::OtherAmounts;
use crate::{Barrier, BarrierSettings, Class, Fact, GAME, aim, boost, class, replay, strike, upkeep};

/// Past this many payments that wait for a class, further ones strike at once. That bounds the work of choosing one.
const MOST_WAITING: usize = 500;

pub(super) enum Purchase<'s> {
    Revive(Vec<Front<'s>>),
    /// A tip in tokens at a barrier's trigger.
    Attack(Front<'s>),
    /// A tip in tokens at this boost price.
    Boost(u32),
    /// It strikes in proportion to its value, and then buys a boost if it is at the price of one.
    Volley {
        aimed: Option<u32>,
        boost: Option<u32>,
    },
    /// A tip in tokens at the trigger of a goal that is down, in a room that ignores other amounts.
    TooLate(Front<'s>),
}

impl Purchase<'_> {
    fn aimed(&self) -> Option<u32> {
        match self {
            Purchase::Attack(front) => Some(front.id()),
            Purchase::Volley { aimed, .. } => *aimed,
            _ => None,
        }
    }
}

/// `None` for a tip in tokens that is left for the streamer's tip menu.
pub(super) fn purchase<'s>(state: &State, settings: &'s BarrierSettings, payment: &Payment) -> Option<Purchase<'s>> {
    let battle = state.world.games.of::<Barrier>();
    let is_at = |price| payment.is_at(price, &state.world.settings.money);
    let wants_back = |front: &Front| payment.is_token_tip || aim::to_revive(state, payment.player) == Some(front.id());
    let revived = settings.fronts(battle).filter(|front| !front.stands() && wants_back(front) && is_at(front.revive()));
    let revived: Vec<_> = revived.collect();
    if !revived.is_empty() {
        return Some(Purchase::Revive(revived));
    }
    let triggered = settings.fronts(battle).find(|front| is_at(front.trigger));
    let boost = settings.boost.amounts.iter().copied().find(|price| is_at(*price));
    let volley = || {
        let aimed = triggered.filter(Front::stands).map(|front| front.id());
        Purchase::Volley { aimed: aimed.or_else(|| aim::of(state, payment.player)), boost }
    };
    match (triggered, boost) {
        _ if !payment.is_token_tip => Some(volley()),
        (Some(front), _) if front.stands() => Some(Purchase::Attack(front)),
        (_, Some(price)) => Some(Purchase::Boost(price)),
        _ if settings.other_amounts == OtherAmounts::Attack || tips::is_on_menu(state, payment) => Some(volley()),
        // The tip was plainly meant for the game, and the Citadel is all that there is to hit.
        (Some(_), _) if settings.citadel(battle).is_some() => Some(Purchase::Volley { aimed: Some(CITADEL), boost }),
        (fallen, _) => fallen.map(Purchase::TooLate),
    }
}

pub(super) fn spend(turn: &mut Turn, payment: &Payment) -> bool {
    let settings = turn.settings();
    let (settings, player) = (settings.of::<Barrier>(), payment.player);
    let replay = turn.world.games.of::<Barrier>().replays.get(&payment.tip).copied();
    match (purchase(turn, settings, payment), replay) {
        (purchase, Some(replay)) => {
            let aimed = purchase.and_then(|purchase| purchase.aimed());
            replay::play(turn, settings, payment, class_for(turn, settings, payment), aimed, replay);
        }
        (Some(purchase), None) if waits_for_class(turn, settings, payment, &purchase) => {
            turn.record(WaitingFact::Added(Reason::Class, payment.clone()));
            turn.happened(Happening::TipHeld { player, tokens: payment.tokens });
            return true;
        }
        (Some(purchase), None) => play(turn, settings, payment, purchase),
        (None, None) => return false,
    }
    award_points(turn, settings, payment);
    true
}

fn play(turn: &mut Turn, settings: &BarrierSettings, payment: &Payment, purchase: Purchase) {
    let (player, class) = (payment.player, class_for(turn, settings, payment));
    match purchase {
        Purchase::Revive(fronts) => revive(turn, payment, &fronts),
        Purchase::TooLate(front) => {
            turn.happened(Happening::TipTooLate { player, tokens: payment.tokens, goal: front.id() });
        }
        Purchase::Attack(front) => strike::attack(turn, settings, payment, class, front),
        Purchase::Boost(price) => {
            let bought = boost::buy(turn, payment, class, boost::period(settings, payment, price));
            turn.happened(Happening::BoostBought(bought));
        }
        Purchase::Volley { aimed, boost } => {
            let period = boost.map(|price| boost::period(settings, payment, price));
            // Buying a boost is never itself boosted.
            let boosted =
                if period.is_some() { Tokens::default() } else { boost::use_cover(turn, player, payment.tokens) };
            strike::volley(turn, settings, payment, class, aimed, boosted, period);
        }
    }
}

pub(super) fn waits_for_class(state: &State, settings: &BarrierSettings, payment: &Payment, bought: &Purchase) -> bool {
    settings.hold_tips_without_class
        && !matches!(bought, Purchase::Revive(_) | Purchase::TooLate(_))
        && !payment.unmatched
        && class::of(state, settings, payment.player).is_none()
        && state.world.waiting.of(Reason::Class).len() < MOST_WAITING
}

fn class_for<'s>(turn: &Turn, settings: &'s BarrierSettings, payment: &Payment) -> &'s Class {
    let own = class::of(turn, settings, payment.player);
    // Someone who has not chosen is the same class from one payment to the next.
    own.unwrap_or(&settings.classes[payment.player.index() % settings.classes.len()])
}

/// Points are counted from the player's whole total, so that payments too small for one add up.
fn award_points(turn: &mut Turn, settings: &BarrierSettings, payment: &Payment) {
    let per_dollar = i128::from(settings.points_per_dollar * turn.world.settings.money.unit.cents());
    let points = |tokens: i64| i128::from(tokens) * per_dollar / i128::from(Tokens::whole(100).0);
    let total = payment.total.unwrap_or_else(|| tips::ever_tipped(turn, payment.player)).0.max(payment.tokens.0);
    let earned = points(total) - points(total - payment.tokens.0);
    if earned > 0 && !payment.is_free() {
        ledger::award(turn, payment.player, GAME, earned.try_into().unwrap_or(i64::MAX), "payment");
    }
}

fn revive(turn: &mut Turn, payment: &Payment, fronts: &[Front]) {
    turn.record(Fact::TookPart(payment.player));
    for front in fronts {
        turn.record(Fact::Placed(front.barrier.renewed(front.barrier.round, front.full)));
    }
    upkeep::schedule_heal(turn);
    turn.happened(Happening::Revived { player: payment.player, goals: fronts.iter().map(Front::id).collect() });
}
