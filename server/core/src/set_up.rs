//! Setting up a new room, and the games and commands that a release has added to an older one.

use crate::fact::Fact;
use crate::games::table::CommandTable;
use crate::games::{AnyGame, list};
use crate::settings::Settings;
use crate::show::{self, StartWith};
use crate::{Turn, World, attendance, players, settings};

pub fn is_needed(world: &World, commands: &CommandTable) -> bool {
    new_games(world).next().is_some() || !commands.are_all_listed(&world.settings)
}

/// A room stores its defaults, so that a later release's defaults never change a running game.
pub fn set_up(turn: &mut Turn) {
    let new_games: Vec<_> = new_games(&turn.world).collect();
    if turn.world.seq == 0 {
        players::create_anonymous(turn);
        settings::install_defaults(turn);
        show::begin(turn, StartWith::CarryOver);
    } else {
        settings::complete(turn);
        show::automatic::take_over(turn);
        // They get the start that every game gets in a new room.
        for game in &new_games {
            game.settings_changed(turn, &Settings::default());
            game.show_started(turn, StartWith::CarryOver);
        }
    }
    attendance::begin(turn);
    turn.record(Fact::SetUp(new_games.into_iter().map(|game| game.name().into()).collect()));
}

fn new_games(world: &World) -> impl Iterator<Item = &'static dyn AnyGame> {
    list::all().filter(|game| !world.set_up.contains(game.name()))
}
