//! The combat phase.

use crate::Duel;
use rampart_core::games::Game;
use std::sync::Arc;

use rampart_duel_view::{Blow, Deed, DuelCue, Landing, Phase};
use rampart_shared::{Line, Part, phrase};

use super::combat::Move;
use super::state::{Bout, Step, Wait};
use super::voice::{self, answer, in_phase, tell, what_now};
use super::{arena, finish};
use rampart_core::commands::Call;
use rampart_core::event::ReplyRoute;
use rampart_core::outcome::{Reply, Ruling};
use rampart_core::text::fold_word;
use rampart_core::{State, Turn};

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
        let newest = abilities.len().checked_sub(1).ok_or("Your class has no ability yet. Choose another move.")?;
        if bout.conditions[side].ability_spent {
            return Err("You have used your ability in this duel. Choose another move.".into());
        }
        let typed = fold_word(call.text("name").unwrap_or_default());
        let is_meant =
            |name: &str| typed.len() > 2 && (fold_word(name).contains(&*typed) || typed.contains(&*fold_word(name)));
        let named = abilities.iter().position(|ability| is_meant(&ability.name));
        // Any other word is chatter, but the one use is not spent on something that was not asked for.
        let mut every = settings.of::<Duel>().classes.iter().flat_map(|class| &class.abilities);
        if named.is_none() && every.any(|ability| is_meant(&ability.name)) {
            return Err("You do not have that ability. Leave the name out to use your own.".into());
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
    let bout = voice::step(turn, bout, Step::Chose(side, chosen));
    if let [Some(first), Some(second)] = bout.chosen {
        play(turn, bout, [first, second]);
        return Ok(());
    }
    let mut line =
        phrase![turn.name(call.player), " is locked in. Your move, ", turn.name(bout.players[1 - side]), "."];
    if turn.origin.replies == ReplyRoute::Buttons {
        // A public answer to a slash command would show which one it was.
        answer(turn, &bout, "Your move is locked in, and stays secret until the round is played.");
    }
    if bout.origins.iter().any(|origin| origin.replies == ReplyRoute::Buttons) {
        // This replaces the duel's one message there, which must still say how things stand.
        line.add_entry(standing(turn, &bout));
    }
    tell(turn, &bout, line);
    Ok(())
}

fn play(turn: &mut Turn, bout: Arc<Bout>, moves: [Move; 2]) {
    let settings = turn.settings();
    let Some(mut fight) = bout.fight(settings.of::<Duel>()) else { return };
    let health = bout.conditions.map(|condition| condition.health);
    let deeds = fight.play(moves, turn.dice);
    let result = fight.result(bout.round());
    let wait = Wait::of(settings.of::<Duel>().move_seconds, turn.now.show);
    let bout = voice::step(turn, bout, Step::Played(deeds, wait));
    if arena(turn).is_featured(bout.id) {
        turn.cue(Duel::cue(DuelCue::Round { duel: bout.id, health, deeds: bout.played.clone() }));
    }

    let mut line = phrase!["Round ", bout.rounds_played, ": "];
    line.append_joined(bout.played.iter().map(|deed| narrate(turn, &bout, deed)), " ");
    match result {
        Some((ending, winner)) => finish::decide(turn, bout, ending, winner, line),
        None => {
            let reply = Reply::from(line).with_small(standing(turn, &bout));
            tell(turn, &bout, reply);
        }
    }
}

fn narrate(state: &State, bout: &Bout, deed: &Deed) -> Line {
    let mut line = phrase![state.name(bout.players[deed.side])];
    line.append(match (deed.blow, &deed.ability) {
        (None, _) => phrase![" defends"],
        (_, Some(ability)) => phrase![" uses ", Part::strong(ability.clone())],
        (Some(Blow::Attack), None) => phrase![" attacks"],
        (Some(Blow::Magic), None) => phrase![" casts a spell"],
    });
    if deed.focused {
        line.push(" with focus");
    }
    let damage = Part::strong(deed.damage.to_string());
    line.append(match deed.landing {
        _ if deed.blow.is_none() => Line::default(),
        Landing::Missed => phrase![" and misses"],
        Landing::Blocked if deed.damage == 0 => phrase![" and is blocked"],
        Landing::Blocked => phrase![" for ", damage, " through the guard"],
        Landing::Hit => phrase![" for ", damage],
    });
    if deed.healed > 0 {
        line.append(phrase![", healing ", deed.healed]);
    }
    line.push(".");
    line
}

fn standing(state: &State, bout: &Bout) -> Line {
    let mut line = Line::default();
    for (side, kit) in bout.kits.iter().flatten().enumerate() {
        let condition = bout.conditions[side];
        line.add_entry(phrase![state.name(bout.players[side]), " ", condition.health, "/", kit.health]);
        if condition.focused {
            line.push(", focused");
        }
    }
    line
}
