//! A command is declared once. Chat parsing, slash commands, `help` and the reference page all come from that.

mod call;
mod choice;
mod declare;
mod dispatch;
mod help;
mod limits;
mod options;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

pub use call::{Call, Target};
pub use choice::{Choice, Choices};
pub(crate) use choice::{ChoiceCache, choose_from};
pub use declare::{Command, Kind, Opt, OptKind};
pub(crate) use dispatch::{dispatch, refuse};
use foldhash::HashMap;
pub(crate) use help::alternatives;
pub(crate) use limits::Limits;
use rampart_shared::{Role, Text};

use crate::games;
use crate::settings::{Settings, SettingsError};

/// One game's commands, with the test of whether that game is on.
pub(crate) struct Offered {
    pub game: &'static str,
    pub commands: &'static [Command],
    pub is_on: fn(&Settings) -> bool,
}

/// A declared command, and the game that it belongs to.
#[derive(Clone, Copy)]
pub struct Registered {
    pub command: &'static Command,
    by: &'static Offered,
}

impl Registered {
    pub fn is_on(&self, settings: &Settings) -> bool {
        (self.by.is_on)(settings) && settings.commands.get(self.command.name).is_none_or(|own| own.enabled)
    }

    pub fn role(&self, settings: &Settings) -> Role {
        settings.commands.get(self.command.name).and_then(|own| own.role).unwrap_or(self.command.role)
    }
}

pub fn all() -> impl Iterator<Item = Registered> {
    const GENERAL: &Offered = &Offered { game: "general", commands: &[help::HELP], is_on: |_| true };
    let offers = games::COMMANDS.iter().chain([GENERAL]);
    offers.flat_map(|by| by.commands.iter().map(move |command| Registered { command, by }))
}

/// A command by its full name or an alias, in lower case.
pub fn named(name: &str) -> Option<Registered> {
    static BY_NAME: LazyLock<HashMap<Text, Registered>> =
        LazyLock::new(|| all().flat_map(|entry| entry.command.names().map(move |name| (name.into(), entry))).collect());
    BY_NAME.get(name).copied()
}

/// The commands whose first word is `word`, such as both halves of `foodfight`.
pub fn group(word: &str) -> impl Iterator<Item = Registered> {
    all().filter(move |entry| entry.command.first_word() == word)
}

pub(crate) fn has_full_name(name: &str) -> bool {
    named(name).is_some_and(|known| known.command.name == name)
}

/// Whether the settings list exactly the commands that this release has.
pub(crate) fn are_all_listed(settings: &Settings) -> bool {
    settings.commands.len() == all().count() && settings.commands.keys().all(|name| has_full_name(name))
}

/// Refuses settings for a command that does not exist, and lists every one that does with its role.
pub(crate) fn check_settings(settings: &mut Settings) -> Result<(), SettingsError> {
    if let Some(unknown) = settings.commands.keys().find(|name| !has_full_name(name)) {
        return Err(SettingsError::new(format!("commands.{unknown}"), "no command has that full name"));
    }
    for Registered { command, .. } in all() {
        settings.commands.entry(command.name.into()).or_default().role.get_or_insert(command.role);
    }
    Ok(())
}
