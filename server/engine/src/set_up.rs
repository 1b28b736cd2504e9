//! Setting up a new room, and the games and commands that a release has added to an older one.

use crate::fact::Fact;
use crate::show::{self, Barriers};
use crate::{Turn, World, commands, games, players, settings};

pub(crate) fn is_needed(world: &World) -> bool {
    new_games(world).next().is_some() || !commands::are_all_listed(&world.settings)
}

/// A room stores its defaults, so that a later release's defaults never change a running game.
pub(crate) fn set_up(turn: &mut Turn) {
    let new_games: Vec<_> = new_games(&turn.world).collect();
    if turn.world.seq == 0 {
        players::create_anonymous(turn);
        settings::install_defaults(turn);
        show::start(turn, Barriers::CarryOver);
    } else {
        settings::complete(turn);
        new_games.iter().for_each(|game| games::set_up(turn, game));
    }
    turn.record(Fact::SetUp(new_games.into_iter().map(Into::into).collect()));
}

fn new_games(world: &World) -> impl Iterator<Item = &'static str> {
    games::COMMANDS.iter().map(|offered| offered.game).filter(|game| !world.set_up.contains(*game))
}
