//! The combat phase.

use std::sync::Arc;

use rampart_core::commands::Call;
use rampart_core::outcome::Ruling;
use rampart_core::text::fold_word;
use rampart_core::{Turn, words};
use rampart_duel_view::Phase;

use super::combat::Move;
use super::guidance::{in_phase, what_now};
use super::state::{Bout, Step, Wait};
use super::{Duel, Happening, finish, take_step};

pub(super) fn attack(turn: &mut Turn, call: &Call) -> Ruling {
    choose(turn, call, |_, _| Ok(Move::Attack))
}

pub(super) fn defend(turn: &mut Turn, call: &Call) -> Ruling {
    choose(turn, call, |_, _| Ok(Move::Defend))
}

pub(super) fn magic(turn: &mut Turn, call: &Call) -> Ruling {
    choose(turn, call, |_, _| Ok(Move::Magic))
}

pub(super) fn ability(turn: &mut Turn, call: &Call) -> Ruling {
    let settings = turn.settings();
    choose(turn, call, |bout, side| {
        let abilities = bout.kits[side].as_ref().map_or(&[][..], |kit| &kit.abilities);
        let newest = abilities.len().checked_sub(1).ok_or_else(|| words!("duel-ability-none"))?;
        if bout.conditions[side].ability_spent {
            return Err(words!("duel-ability-spent").into());
        }
        let typed = fold_word(call.text("name").unwrap_or_default());
        let is_meant =
            |name: &str| typed.len() > 2 && (fold_word(name).contains(&*typed) || typed.contains(&*fold_word(name)));
        let named = abilities.iter().position(|ability| is_meant(&ability.name));
        // Any other word is chatter, but the one use is not spent on something that was not asked for.
        let mut every = settings.of::<Duel>().classes.iter().flat_map(|class| &class.abilities);
        if named.is_none() && every.any(|ability| is_meant(&ability.name)) {
            return Err(words!("duel-ability-not-yours").into());
        }
        Ok(Move::Ability(named.unwrap_or(newest)))
    })
}

fn choose(turn: &mut Turn, call: &Call, pick: impl FnOnce(&Bout, usize) -> Ruling<Move>) -> Ruling {
    let (bout, side) = in_phase(turn, call.player, &[Phase::Combat])?;
    if !bout.awaits(side) {
        return Err(what_now(turn, call.player).into());
    }
    let chosen = pick(&bout, side)?;
    let bout = take_step(turn, bout, Step::Chose(side, chosen));
    match bout.chosen {
        [Some(first), Some(second)] => play(turn, bout, [first, second]),
        _ => turn.happened(Happening::MoveChosen { duel: bout.id, player: call.player }),
    }
    Ok(())
}

fn play(turn: &mut Turn, bout: Arc<Bout>, moves: [Move; 2]) {
    let settings = turn.settings();
    let Some(mut fight) = bout.fight(settings.of::<Duel>()) else { return };
    let (duel, fighters, round) = (bout.id, bout.players, bout.round());
    let health_before = bout.conditions.map(|condition| condition.health);
    let deeds = fight.play(moves, turn.dice);
    let damage = [0, 1].map(|side| deeds.iter().find(|deed| deed.side == side).map_or(0, |deed| deed.damage));
    let result = fight.result(round);
    let wait = Wait::of(settings.of::<Duel>().move_seconds, turn.now.show);
    let bout = take_step(turn, bout, Step::Played(deeds, wait));
    turn.happened(Happening::RoundPlayed { duel, fighters, round, health_before, damage, is_last: result.is_some() });
    if let Some((ending, winner)) = result {
        finish::decide(turn, bout, ending, winner);
    }
}
