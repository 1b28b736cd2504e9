//! What an amount buys.

use crate::Barrier;
use rampart_barrier_view::BarrierCue;
use rampart_core::games::Game;
use rampart_shared::{Line, PlayerId, Tone, phrase};

use super::state::fronts;
use super::strike::Attacker;
use super::{BarrierSettings, Change, Class, Fact, Goal, boost, class, strike};
use rampart_core::Turn;
use rampart_core::amount::Tokens;
use rampart_core::outcome::Reply;
use rampart_core::tips::Payment;

/// More held tips than this strike at once, which bounds the work of choosing a class.
const MOST_WAITING: usize = 100;

enum Purchase {
    /// On the goal at this place in the list.
    Attack(usize),
    Boost,
    Volley,
}

pub(super) fn spend(turn: &mut Turn, payment: &Payment) -> bool {
    let settings = turn.settings();
    let settings = settings.of::<Barrier>();
    if class::of(turn, settings, payment.player).is_some() || !settings.hold_tips_without_class {
        // Tips left waiting from before a merge or a change of setting go first, since they may fell a barrier.
        class::release_waiting(turn, payment.player);
    }
    let pays = |price: u32| price > 0 && Tokens::whole(price) == payment.tokens;
    let revived: Vec<_> = fronts(&turn.world, &settings.goals)
        .filter(|(goal, barrier)| barrier.health == 0 && pays(goal.revive))
        .collect();
    if !revived.is_empty() {
        revive(turn, payment.player, revived.into_iter().map(|(goal, barrier)| (goal, barrier.goal)).collect());
        return true;
    }
    let aimed = fronts(&turn.world, &settings.goals).enumerate().find(|(_, (goal, _))| pays(goal.trigger));
    let purchase = match aimed {
        Some((place, (_, barrier))) if barrier.health > 0 => Purchase::Attack(place),
        _ if settings.boost.amounts.iter().copied().any(pays) => Purchase::Boost,
        _ if !payment.exact_only => Purchase::Volley,
        Some((_, (goal, _))) => {
            explain_fallen(turn, payment, goal);
            return true;
        }
        None => return false,
    };
    let Some((class, advice)) = class_for(turn, settings, payment) else {
        hold(turn, payment);
        return true;
    };
    let attacker = Attacker::new(turn, settings, payment.player, class);
    let line = match purchase {
        Purchase::Attack(place) => strike::attack(turn, &attacker, place),
        Purchase::Boost => boost::buy(turn, settings, payment.player, class),
        Purchase::Volley => strike::volley(turn, &attacker, payment.tokens),
    };
    turn.say(Reply::from(line).with_small(advice));
    true
}

/// The class that a payment plays as, with advice for someone who has none. `None` when it has to wait for one.
fn class_for<'s>(turn: &mut Turn, settings: &'s BarrierSettings, payment: &Payment) -> Option<(&'s Class, Line)> {
    if let Some(class) = class::of(turn, settings, payment.player) {
        return Some((class, Line::default()));
    }
    let waiting = turn.players[payment.player].progress.of::<Barrier>().waiting.len();
    if settings.hold_tips_without_class && !payment.unmatched && waiting < MOST_WAITING {
        return None;
    }
    let mut advice = Line::default();
    if !payment.unmatched {
        advice.push("Pick your own class with ");
        advice.append(class::how_to_choose(turn));
    }
    Some((turn.dice.pick(&settings.classes)?, advice))
}

fn hold(turn: &mut Turn, payment: &Payment) {
    turn.change(payment.player, Change::Waits(payment.clone()));
    let name = turn.name(payment.player);
    let mut line = phrase!["Thank you, ", name.clone(), "! Your tip strikes as soon as you type "];
    line.append(class::how_to_choose(turn));
    turn.say(line);
    turn.feed("coin", phrase![name, " tips"], payment.tokens.to_string(), Tone::Reward);
}

fn explain_fallen(turn: &mut Turn, payment: &Payment, goal: &Goal) {
    let name = turn.name(payment.player);
    let mut line = phrase!["Thank you, ", name.clone(), "! The barrier around \"", &goal.name, "\" is already down."];
    if goal.revive > 0 {
        line.append(phrase![" Tip ", goal.revive, " to raise it again."]);
    }
    turn.say(line);
    turn.feed("coin", phrase![name, " tips"], payment.tokens.to_string(), Tone::Reward);
}

fn revive(turn: &mut Turn, player: PlayerId, goals: Vec<(&Goal, u32)>) {
    let name = turn.name(player);
    turn.record(Fact::TookPart(player));
    for &(goal, id) in &goals {
        turn.record(Fact::HealthSet { goal: id, health: goal.health });
        turn.cue(Barrier::cue(BarrierCue::Revived { goal: id }));
        turn.feed("shield", phrase![name.clone(), " revives ", &goal.name], "", Tone::Good);
    }
    let mut line =
        phrase![name, if goals.len() == 1 { " revives the barrier around " } else { " revives the barriers around " }];
    line.append_joined(goals.iter().map(|(goal, _)| phrase!["\"", &goal.name, "\""]), " and ");
    line.push("!");
    turn.say(line);
}
