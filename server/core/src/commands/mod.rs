//! A command is declared once. Chat parsing, slash commands, `help` and the reference page all come from that.

mod configure;
mod dispatch;
mod help;
mod limits;
mod options;
mod scalars;
mod spelling;

pub use crate::games::command::Registered;
use std::sync::LazyLock;

use foldhash::HashMap;
use rampart_shared::Text;

use crate::games::list;
use crate::{link, moderation, points, sign_in};

pub use crate::games::call::{Call, Target};
pub use crate::games::choice::{Choice, Choices};
pub use crate::games::choice::{ChoiceCache, choose_from};
pub use crate::games::command::{Command, Kind, Opt, OptKind};
pub use crate::games::table::CommandTable;
pub use dispatch::{dispatch, refuse};
pub use help::alternatives;
pub use limits::Limits;
pub use spelling::{built_in_names, names_of, spell, split_command};

const POINTS_AND_STAFF: &[Command] = {
    use configure::{CHANNELS, TOGGLE};
    use moderation::commands::{BAN, CANCEL, EXCLUDE, HIDE, INCLUDE, PAUSE, RESUME, UNBAN, UNHIDE};
    use points::{adjust, combine, leaderboard, reset, scoreboard};
    &[
        scoreboard::SCOREBOARD,
        leaderboard::LEADERBOARD,
        scoreboard::POINTS,
        adjust::ADD,
        adjust::REMOVE,
        combine::COMBINE,
        CHANNELS,
        TOGGLE,
        reset::RESET,
        PAUSE,
        RESUME,
        CANCEL,
        BAN,
        UNBAN,
        HIDE,
        UNHIDE,
        EXCLUDE,
        INCLUDE,
    ]
};

pub fn all() -> impl Iterator<Item = Registered> {
    let own = |commands: &'static [Command]| commands.iter().map(|command| Registered { command, game: None });
    let of_games = |is_first: bool| {
        let games = list::all().filter(move |game| game.is_listed_first() == is_first);
        games.flat_map(|game| game.commands().iter().map(move |command| Registered { command, game: Some(game) }))
    };
    of_games(true)
        .chain(own(POINTS_AND_STAFF))
        .chain(of_games(false))
        .chain(own(link::COMMANDS))
        .chain(own(sign_in::COMMANDS))
        .chain(own(&[help::HELP, help::COMMANDS]))
}

/// The help of every command and of each of its options.
pub fn all_help() -> impl Iterator<Item = crate::words::Words> {
    all().flat_map(|Registered { command, .. }| {
        command.options.iter().map(|option| command.help_for(option)).chain([command.help()])
    })
}

/// The command whose declared name a button's line starts with, and how many words that is.
pub fn declared(line: &str) -> Option<(Registered, usize)> {
    static BY_NAME: LazyLock<HashMap<&str, Registered>> =
        LazyLock::new(|| all().map(|entry| (entry.command.name, entry)).collect());
    let (entry, _) = split_command(line, |name| BY_NAME.get(name).copied())?;
    Some((entry, entry.command.name.split(' ').count()))
}

/// A command by its declared name or alias, as settings, buttons and slash commands give it. What a viewer types is
/// looked up in the [`CommandTable`].
pub fn named(name: &str) -> Option<Registered> {
    static BY_NAME: LazyLock<HashMap<Text, Registered>> = LazyLock::new(|| {
        let names = all().flat_map(|entry| entry.command.names().map(move |name| (name.into(), entry)));
        // A word that two games use is the first one's.
        names.collect::<Vec<_>>().into_iter().rev().collect()
    });
    BY_NAME.get(name).copied()
}
