//! Erasing scores.

pub use crate::stored::corrections::Scope;
use rampart_shared::{Role, Text};

use super::rankings::{ALL, game_choices};
use crate::commands::{Call, Choice, Command, Kind, Opt, OptKind};
use crate::fact::Fact;
use crate::games::list;
use crate::ledger::booked;
use crate::moderation::existing;
use crate::outcome::{Refusal, Ruling};
use crate::players::Change;
use crate::{State, Turn, words};

// The player and the game are not keyed, so that a mistyped one is refused and never widens the reset to everything.
pub(crate) const RESET: Command =
    Command::new("games reset-scores", Kind::General, from_chat).role(Role::Manager).options(&[
        Opt::optional("user", OptKind::Player),
        Opt::optional("game", OptKind::Choice(choices)),
        Opt::keyed("confirm", OptKind::Flag),
    ]);

/// Erases scores with their plays, awards and streaks. Resetting everything also clears shields.
/// Unless [`Turn::is_backed_up`], it does nothing yet and returns `false`.
pub fn reset(turn: &mut Turn, scope: &Scope) -> Ruling<bool> {
    let target = scope.player.map(|player| existing(turn, player)).transpose()?.map(|player| player.identity());
    if scope.game.as_ref().is_some_and(|game| booked(&turn.world.settings).all(|(name, _)| name != game)) {
        return Err(Refusal::for_staff("There is no such game."));
    }
    if !turn.is_backed_up() {
        return Ok(false);
    }
    let change = Change::ScoresReset { game: scope.game.clone() };
    match scope.player {
        Some(player) => turn.change(player, change),
        None => turn.record(Fact::Everyone(change)),
    }
    if *scope == Scope::default() {
        list::all().for_each(|game| game.all_scores_reset(turn));
    }
    turn.record(super::Fact::Reset(turn.entry.seq, scope.clone()));
    let (whose, game) = (target.as_deref().unwrap_or("everyone"), scope.game.as_deref().unwrap_or("every game"));
    turn.audit("reset scores").target = Some(format!("{whose} in {game}"));
    Ok(true)
}

fn choices(state: &State) -> Vec<Choice> {
    game_choices(booked(&state.world.settings).map(|(game, _)| game))
}

fn from_chat(turn: &mut Turn, call: &Call) -> Ruling {
    let game = call.text("game").filter(|game| *game != ALL).map(Text::from);
    let scope = Scope { player: call.player_in("user"), game };
    let (player, game) = (scope.player.map(|player| turn.name(player)), scope.game.as_ref());
    if call.flag("confirm") != Some(true) {
        return Err(words!("reset-unconfirmed", player, game).into());
    }
    if reset(turn, &scope)? {
        turn.say(words!("reset-done", player, game));
    }
    Ok(())
}
