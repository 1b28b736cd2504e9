//! A command is declared once. Chat parsing, slash commands, `help` and the reference page all come from that.

mod call;
mod choice;
mod declare;
mod dispatch;
mod help;
mod limits;
mod options;
mod table;

use std::sync::LazyLock;

pub use call::{Call, Target};
pub use choice::{Choice, Choices};
pub use choice::{ChoiceCache, choose_from};
pub use declare::{Command, Kind, Opt, OptKind};
pub use dispatch::{dispatch, refuse};
use foldhash::HashMap;
pub use help::alternatives;
pub use limits::Limits;
use rampart_shared::{Role, Text};
pub use table::CommandTable;

use crate::games::{AnyGame, list};
use crate::settings::{Settings, SettingsError};
use crate::{link, moderation, points, settings};

/// A declared command, and the game that it belongs to unless it is the core's own.
#[derive(Clone, Copy)]
pub struct Registered {
    pub command: &'static Command,
    pub game: Option<&'static dyn AnyGame>,
}

const POINTS_AND_STAFF: &[Command] = {
    use moderation::commands::{BAN, CANCEL, EXCLUDE, HIDE, INCLUDE, PAUSE, RESUME, UNBAN, UNHIDE};
    use points::{adjust, combine, leaderboard, reset, scoreboard};
    use settings::commands::{CHANNELS, TOGGLE};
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

impl Registered {
    pub fn is_on(&self, settings: &Settings) -> bool {
        self.game.is_none_or(|game| game.is_on(settings))
            && settings.commands.get(self.command.name).is_none_or(|own| own.enabled)
    }

    pub fn role(&self, settings: &Settings) -> Role {
        settings.commands.get(self.command.name).and_then(|own| own.role).unwrap_or(self.command.role)
    }
}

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
        .chain(own(&[help::HELP]))
}

/// A command by its declared name or alias, as settings, buttons and slash commands give it. What a viewer types is
/// looked up in the [`CommandTable`].
pub fn named(name: &str) -> Option<Registered> {
    static BY_NAME: LazyLock<HashMap<Text, Registered>> =
        LazyLock::new(|| all().flat_map(|entry| entry.command.names().map(move |name| (name.into(), entry))).collect());
    BY_NAME.get(name).copied()
}

pub fn has_full_name(name: &str) -> bool {
    named(name).is_some_and(|known| known.command.name == name)
}

/// Whether the settings list exactly the commands that this release has.
pub fn are_all_listed(settings: &Settings) -> bool {
    settings.commands.len() == all().count() && settings.commands.keys().all(|name| has_full_name(name))
}

/// Refuses settings for a command that does not exist, and lists every one that does with its role.
pub fn check_settings(settings: &mut Settings) -> Result<(), SettingsError> {
    if let Some(unknown) = settings.commands.keys().find(|name| !has_full_name(name)) {
        return Err(SettingsError::new(format!("commands.{unknown}"), "no command has that full name"));
    }
    for Registered { command, .. } in all() {
        settings.commands.entry(command.name.into()).or_default().role.get_or_insert(command.role);
    }
    Ok(())
}
