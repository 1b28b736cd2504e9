//! How pretend viewers duel.

use rampart_duel_view::Phase;
use rampart_shared::PlayerId;

use super::combat::Move;
use super::gear::Slot;
use super::kit::Loadout;
use super::state::Bout;
use super::strategy::Strategy;
use super::{arena, record, rules};
use rampart_core::State;
use rampart_core::calendar::Now;
use rampart_core::dice::Dice;
use rampart_core::games::{Act, CrowdMove};

const MOST_AT_ONCE: usize = 2;
/// Lets a round play out on screen before the next is chosen.
const PAUSE_MS: i64 = 2000;

pub(super) fn pretend(state: &State, now: Now, crowd: &[PlayerId], dice: &mut Dice) -> Vec<CrowdMove> {
    let mut acts = Vec::new();
    let bouts: Vec<_> = arena(state)
        .in_progress()
        .filter(|bout| crowd.contains(&bout.players[0]) || crowd.contains(&bout.players[1]))
        .collect();
    for bout in bouts.iter().filter(|bout| now.show.ms_since(bout.wait.since) >= PAUSE_MS) {
        for side in (0..2).filter(|side| bout.awaits(*side) && crowd.contains(&bout.players[*side])) {
            let typed = if dice.chance(40) { next_command(state, bout, side, dice) } else { None };
            acts.extend(typed.map(|typed| (bout.players[side], Act::Type(typed))));
        }
    }
    if bouts.len() < MOST_AT_ONCE && dice.chance(if bouts.is_empty() { 30 } else { 1 }) {
        acts.extend(challenge(state, crowd, dice));
    }
    acts
}

fn challenge(state: &State, crowd: &[PlayerId], dice: &mut Dice) -> Option<CrowdMove> {
    let is_free = |player: &&PlayerId| {
        arena(state).of(**player).is_none() && arena(state).challenges_to(**player).next().is_none()
    };
    let challenger = *dice.pick(crowd).filter(is_free)?;
    let target = *dice.pick(crowd).filter(is_free).filter(|target| **target != challenger)?;
    let account = state.players[target].accounts.first()?;
    Some((challenger, Act::Type(format!("challenge {}:{}", account.source, account.login))))
}

fn next_command(state: &State, bout: &Bout, side: usize, dice: &mut Dice) -> Option<String> {
    let player = bout.players[side];
    let typed = match bout.phase {
        Phase::Challenge => "duel accept",
        Phase::Equipment if Loadout::of(state, player).missing().is_empty() => "ready",
        Phase::Equipment => {
            let level = record::of(state, player).best_level(rules(state));
            let picks = Slot::ALL.map(|slot| dice.pick(&rules(state).unlocked(slot, level)).map(|item| item.word()));
            return Some(format!("equip {}", picks.into_iter().flatten().collect::<Vec<_>>().join(" ")));
        }
        Phase::Combat => match Strategy::Thoughtful.choose(&bout.fight(rules(state))?, side, None, dice) {
            Move::Attack => "attack",
            Move::Defend => "defend",
            Move::Magic => "magic",
            Move::Ability(_) => "ability",
        },
        Phase::Over => return None,
    };
    Some(typed.into())
}
