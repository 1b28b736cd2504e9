//! Ways to play, for the simulation and for pretend viewers.

use crate::combat::{Fight, Move};
use rampart_core::dice::Dice;

/// How often a thoughtful fighter plays on a whim, which keeps them from being read like a book.
const WHIM_PERCENT: u32 = 15;
/// What a knockout is worth, in points of health.
const KNOCKOUT: f64 = 60.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    AlwaysAttack,
    AlwaysDefend,
    AlwaysMagic,
    Random,
    /// Defends, then attacks with focus, and so on.
    Alternating,
    /// Weighs each move against all that the opponent might do.
    Thoughtful,
    /// Waits to see the opponent's move, and plays the best answer to it.
    Peeking,
}

impl Strategy {
    pub const REPEATED: [Strategy; 3] = [Strategy::AlwaysAttack, Strategy::AlwaysDefend, Strategy::AlwaysMagic];
    pub const VARIED: [Strategy; 3] = [Strategy::Random, Strategy::Alternating, Strategy::Thoughtful];

    pub fn name(self) -> &'static str {
        match self {
            Strategy::AlwaysAttack => "Always attack",
            Strategy::AlwaysDefend => "Always defend",
            Strategy::AlwaysMagic => "Always magic",
            Strategy::Random => "Random",
            Strategy::Alternating => "Alternating",
            Strategy::Thoughtful => "Thoughtful",
            Strategy::Peeking => "Peeking",
        }
    }

    /// `seen` is the opponent's move, if they chose first.
    pub(crate) fn choose(self, fight: &Fight, side: usize, seen: Option<Move>, dice: &mut Dice) -> Move {
        let open = open_moves(fight, side);
        match self {
            Strategy::AlwaysAttack => Move::Attack,
            Strategy::AlwaysDefend => Move::Defend,
            Strategy::AlwaysMagic => Move::Magic,
            Strategy::Alternating if fight.conditions[side].focused => Move::Attack,
            Strategy::Alternating => Move::Defend,
            Strategy::Random => open[dice.below(open.len())],
            // The whim is the same for both, so that seeing the move is all that tells them apart.
            _ if dice.chance(WHIM_PERCENT) => open[dice.below(open.len())],
            Strategy::Thoughtful | Strategy::Peeking => {
                let expected = match seen.filter(|_| self == Strategy::Peeking) {
                    Some(seen) => vec![seen],
                    None if fight.conditions[1 - side].focused => vec![Move::Attack],
                    None => vec![Move::Attack, Move::Defend],
                };
                let worths =
                    open.iter().map(|own| (expected.iter().map(|it| worth(fight, side, *own, *it)).sum(), *own));
                worths.max_by(|one: &(f64, Move), other| one.0.total_cmp(&other.0)).map_or(Move::Attack, |best| best.1)
            }
        }
    }
}

fn open_moves(fight: &Fight, side: usize) -> Vec<Move> {
    let newest = fight.kits[side].abilities.len().checked_sub(1).filter(|_| !fight.conditions[side].ability_spent);
    [Move::Attack, Move::Defend, Move::Magic].into_iter().chain(newest.map(Move::Ability)).collect()
}

/// What a round of these two moves gains for `side`, in points of health.
fn worth(fight: &Fight, side: usize, own: Move, theirs: Move) -> f64 {
    let moves = if side == 0 { [own, theirs] } else { [theirs, own] };
    let (dealt, fells) = expect(fight, side, moves);
    let (taken, falls) = expect(fight, 1 - side, moves);
    let leads = fight.faster().map_or(0.5, |faster| f64::from(faster == side));
    let gain = (dealt + KNOCKOUT * fells) * (1.0 - falls * (1.0 - leads));
    let loss = (taken + KNOCKOUT * falls) * (1.0 - fells * leads);
    gain - loss + if own == Move::Defend { focus_worth(fight, side) * (1.0 - falls) } else { 0.0 }
}

/// What focus will add to next round's attack, or nothing if that attack would finish the fight without it.
fn focus_worth(fight: &Fight, side: usize) -> f64 {
    let with = |focused| {
        let mut next = *fight;
        next.conditions[side].focused = focused;
        expect(&next, side, [Move::Attack; 2]).0
    };
    with(true) - with(false)
}

/// The health that a side's move gains on average, and its chance of a knockout.
fn expect(fight: &Fight, side: usize, moves: [Move; 2]) -> (f64, f64) {
    let Some(odds) = fight.odds(side, moves) else { return (0.0, 0.0) };
    let (hit, left) = (odds.hit_percent / 100.0, f64::from(fight.conditions[1 - side].health));
    let least = f64::from(odds.damage.0.saturating_sub(odds.defence.1));
    let most = f64::from(odds.damage.1.saturating_sub(odds.defence.0));
    let damage = f64::midpoint(least, most);
    let wounds = f64::from(fight.kits[side].health - fight.conditions[side].health);
    let healed = (damage * f64::from(odds.heal_percent) / 100.0).min(wounds);
    (hit * (damage.min(left) + healed), hit * ((most - left + 1.0) / (most - least + 1.0)).clamp(0.0, 1.0))
}
