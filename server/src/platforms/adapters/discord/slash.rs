//! Slash commands, from the declarations that chat commands come from.

use rampart_core::commands::{self, Command, Opt, OptKind, Registered};
use rampart_core::settings::Settings;
use rampart_core::words;
use rampart_core::words::Language;
use serde_json::{Value, json};

use super::wire::{Data, Filled};

const SUBCOMMAND: u8 = 1;
const TEXT: u8 = 3;
const INTEGER: u8 = 4;
const BOOLEAN: u8 = 5;
const USER: u8 = 6;
const CHANNEL: u8 = 7;
const MENTIONABLE: u8 = 9;
const LONGEST_DESCRIPTION: usize = 100;
const LONGEST_TEXT: usize = 500;

/// Discord's picker knows only its own members, so an option for a player has a twin with this ending for typing.
pub const BY_NAME: &str = "-name";

/// What follows the slash. Where chat may leave a command's second word out, as in `potion give`, Discord shows it.
pub fn path(command: &Command) -> &'static str {
    let is_longer = |alias: &&str| alias.strip_prefix(command.name).is_some_and(|rest| rest.starts_with(' '));
    command.aliases.iter().copied().find(is_longer).unwrap_or(command.name)
}

/// The command that was used, and its options.
pub fn used(data: &Data) -> Option<(Registered, &[Filled])> {
    match data.options.first().filter(|first| first.kind == SUBCOMMAND) {
        Some(sub) => Some((commands::named(&format!("{} {}", data.name, sub.name))?, &sub.options)),
        None => Some((commands::named(&data.name)?, &data.options)),
    }
}

/// Spells a command as it is typed on Discord, where `doom NAME` is `/doom fate NAME`.
pub fn respell(typed: &str) -> String {
    let ends = typed.match_indices(' ').map(|(at, _)| at).chain([typed.len()]).take(2).collect::<Vec<_>>();
    let found = ends.into_iter().rev().find_map(|end| Some((commands::named(&typed[..end])?, &typed[end..])));
    match found {
        // A list of commands gives only their first words.
        Some((_, "")) | None => format!("/{typed}"),
        Some((entry, rest)) => format!("/{}{rest}", path(entry.command)),
    }
}

/// Every command that is on. None is hidden by permission, since roles can be mapped and granted too.
pub fn declare(settings: &Settings) -> Vec<Value> {
    let language = settings.language();
    let on: Vec<_> = commands::all().filter(|entry| entry.is_on(settings)).map(|entry| entry.command).collect();
    let firsts =
        on.iter().enumerate().filter(|(at, it)| on[..*at].iter().all(|old| old.first_word() != it.first_word()));
    let top_level = |(_, first): (usize, &&Command)| {
        let word = first.first_word();
        let subcommands = on.iter().filter_map(|command| {
            let name = path(command).strip_prefix(word)?.strip_prefix(' ')?;
            Some(described(
                SUBCOMMAND,
                name,
                &command.help().to_text(language),
                json!({"options": options(command, language)}),
            ))
        });
        let subcommands: Vec<_> = subcommands.collect();
        let options = if subcommands.is_empty() { options(first, language) } else { subcommands };
        // A slash command's type has the same number as a subcommand's.
        described(SUBCOMMAND, word, &first.help().to_text(language), json!({"options": options}))
    };
    firsts.map(top_level).collect()
}

fn described(kind: u8, name: &str, help: &str, mut more: Value) -> Value {
    (more["type"], more["name"]) = (kind.into(), name.into());
    more["description"] = help.chars().take(LONGEST_DESCRIPTION).collect::<String>().into();
    more
}

fn options(command: &Command, language: &Language) -> Vec<Value> {
    let mut options: Vec<_> = command.options.iter().flat_map(|it| option(command, it, language)).collect();
    options.sort_by_key(|option| option["required"] != true);
    options
}

fn option(command: &Command, option: &Opt, language: &Language) -> Vec<Value> {
    let (&Opt { name, kind, required, .. }, help) = (option, &command.help_for(option).to_text(language));
    let (kind, mut more) = match kind {
        OptKind::Player => {
            let typed = &words!("discord-player-by-name").to_text(language);
            let twin = described(TEXT, &format!("{name}{BY_NAME}"), typed, json!({"max_length": LONGEST_TEXT}));
            return vec![described(USER, name, help, json!({})), twin];
        }
        OptKind::Target => (MENTIONABLE, json!({})),
        OptKind::Choice(_) => (TEXT, json!({"autocomplete": true, "max_length": LONGEST_TEXT})),
        OptKind::Number { min, max } => (INTEGER, json!({"min_value": min, "max_value": max})),
        OptKind::Flag => (BOOLEAN, json!({})),
        OptKind::Channel => (CHANNEL, json!({})),
        OptKind::Word | OptKind::Rest => (TEXT, json!({"max_length": LONGEST_TEXT})),
    };
    more["required"] = required.into();
    vec![described(kind, name, help, more)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_command_is_both_bare_and_a_group_which_discord_cannot_show() {
        for entry in commands::all().filter(|entry| !path(entry.command).contains(' ')) {
            assert_eq!(
                commands::all().filter(|it| it.command.first_word() == entry.command.name).count(),
                1,
                "{}",
                entry.command.name
            );
        }
    }

    #[test]
    fn a_hint_is_spelt_as_discord_takes_it() {
        let respelt = ["doom NAME", "doom", "duel accept", "trade NAME", "games"].map(respell);
        assert_eq!(respelt, ["/doom fate NAME", "/doom", "/duel accept", "/trade offer NAME", "/games"]);
    }
}
