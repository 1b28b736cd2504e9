//! Code names a command as it is declared. This is where that becomes what viewers type in the room.

use compact_str::format_compact;
use rampart_shared::{Part, Text};

use super::{Command, Registered, all, named};
use crate::State;
use crate::games::names;
use crate::settings::Settings;
use crate::words::{Language, Tag};

/// Everything that a command answers to in the room.
pub fn names_of<'s>(settings: &'s Settings, command: &Command) -> &'s [Text] {
    let every = settings.derived.command_names.get_or_init(|| names::of_all(&Vec::from_iter(all()), settings));
    every.get(command.name).map_or(&[], Vec::as_slice)
}

/// The name that viewers are told to type.
fn shown_name<'s>(settings: &'s Settings, command: &Command) -> &'s str {
    names_of(settings, command).first().map_or(command.name, Text::as_str)
}

pub(super) fn shown_first_word<'s>(settings: &'s Settings, command: &Command) -> &'s str {
    shown_name(settings, command).split(' ').next().unwrap_or_default()
}

/// A command's names in a language, before any renaming.
pub fn built_in_names(tag: Tag, command: &Command) -> Vec<Text> {
    match tag.language().command_names(command.name) {
        [] => command.english_names(),
        names => names.into(),
    }
}

/// Splits `sell all` into the command that `find` knows its first two words or its first word as, and the rest.
pub fn split_command(typed: &str, find: impl Fn(&str) -> Option<Registered>) -> Option<(Registered, &str)> {
    let mut ends = typed.match_indices(' ').map(|(at, _)| at).chain([typed.len()]);
    let (first, second) = (ends.next(), ends.next());
    [second, first].into_iter().flatten().find_map(|end| Some((find(&typed[..end])?, &typed[end..])))
}

/// Turns `sell all` into `vender todo`. What names no command stays as it is.
pub fn spell(settings: &Settings, declared: &str) -> Text {
    let Some((Registered { command, .. }, rest)) = split_command(declared, named) else {
        let of_group = all().find(|entry| entry.command.first_word() == declared);
        return of_group.map_or(declared, |entry| shown_first_word(settings, entry.command)).into();
    };
    let (used, shown) = (&declared[..declared.len() - rest.len()], shown_name(settings, command));
    let keeps_alias = shown == command.name && names_of(settings, command).iter().any(|name| name == used);
    let mut typed = Text::from(if keeps_alias { used } else { shown });
    if settings.language == Tag::ENGLISH {
        typed.push_str(rest);
        return typed;
    }
    let (language, takes_a_name) = (settings.language(), command.options.first().is_some_and(|it| it.takes_a_name()));
    for (place, word) in rest.split(' ').skip(1).enumerate() {
        let keyword = || Text::from(if place == 0 && !takes_a_name { language.keyword(word) } else { word });
        typed.push(' ');
        typed.push_str(&placeholder(language, command, word).unwrap_or_else(keyword));
    }
    typed
}

/// Translates `AMOUNT`, `[reason]` or `[mode:…]`.
fn placeholder(language: &Language, command: &Command, word: &str) -> Option<Text> {
    let bare = word.trim_matches(['[', ']', ':', '…']);
    let is_capitals = !bare.contains(char::is_lowercase);
    let own = language.option_names(command.name, &bare.to_lowercase()).first()?;
    let own = if is_capitals { own.to_uppercase() } else { own.clone() };
    (is_capitals || word.starts_with('[')).then(|| word.replace(bare, &own).into())
}

impl Settings {
    /// Something to type, as the room has it and with its prefix: `command("class ranger")`.
    pub fn command(&self, declared: &str) -> Part {
        Part::Command(format_compact!("{}{}", self.chat.prefix, spell(self, declared)))
    }

    /// The command as it is typed on Discord, whatever the room's prefix.
    pub(crate) fn slash_command(&self, declared: &str) -> Text {
        format_compact!("/{}", spell(self, declared))
    }
}

impl State {
    /// See [`Settings::command`].
    pub fn command(&self, declared: &str) -> Part {
        self.world.settings.command(declared)
    }
}
