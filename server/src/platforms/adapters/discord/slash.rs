//! Slash commands, from the declarations that chat commands come from.

use rampart_core::commands::{self, Command, Opt, OptKind, Registered};
use rampart_core::settings::Settings;
use rampart_core::text::is_letter_or_digit;
use rampart_core::words;
use rampart_core::words::{Language, Tag};
use rampart_shared::Text;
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

/// Discord's picker knows only its own members, so an option for a player has a twin for typing.
fn twin_name(name: &str, language: &Language) -> String {
    format!("{name}-{}", language.keyword("name"))
}

/// The option that Discord knows by this name, or by its twin's.
pub fn option_named(command: &Command, name: &str, language: &Language) -> Option<&'static Opt> {
    let find = |language: &Language| {
        let is_it = |own: &str| own == name || twin_name(own, language) == name;
        command.options.iter().find(|option| is_it(command.option_name(option, language)))
    };
    // A client may still hold the list from before a change of language.
    find(language).or_else(|| Tag::all().find_map(|tag| find(tag.language())))
}

/// Discord refuses the whole list for a name with the vowel signs of any script but Devanagari and Thai.
fn is_allowed(name: &&str) -> bool {
    name.chars()
        .all(|c| is_letter_or_digit(c) || matches!(c, ' ' | '-' | '\u{900}'..='\u{97F}' | '\u{E00}'..='\u{E7F}'))
}

/// Where chat may leave a command's second word out, as in `potion give`, Discord shows it.
fn longest_name<'s>(settings: &'s Settings, command: &Command) -> &'s str {
    let mut names = commands::names_of(settings, command).iter().map(Text::as_str).filter(is_allowed);
    let shown = names.next().unwrap_or(command.name);
    names.find(|name| name.split_once(' ').is_some_and(|(first, _)| first == shown)).unwrap_or(shown)
}

/// What follows the slash. A word cannot be both a command and a group of them, so such a command gains a second.
fn path(settings: &Settings, command: &Command) -> String {
    let name = longest_name(settings, command);
    let others = || commands::all().map(|entry| longest_name(settings, entry.command));
    if name.contains(' ') || !others().any(|other| other.split_once(' ').is_some_and(|(first, _)| first == name)) {
        return name.into();
    }
    let built_in = commands::built_in_names(settings.language, command);
    let seconds = built_in.iter().filter_map(|name| Some(name.split_once(' ')?.1.to_owned()));
    let spares = [name.to_owned()].into_iter().chain((2..).map(|number: u32| number.to_string()));
    let mut paths = seconds.chain(spares).map(|second| format!("{name} {second}"));
    paths.find(|path| others().all(|other| other != path)).unwrap_or_default()
}

/// The command that was used, and its options.
pub fn used<'d>(settings: &Settings, data: &'d Data) -> Option<(Registered, &'d [Filled])> {
    let (typed, options) = match data.options.first().filter(|first| first.kind == SUBCOMMAND) {
        Some(sub) => (format!("{} {}", data.name, sub.name), &sub.options),
        None => (data.name.to_string(), &data.options),
    };
    let mut near = commands::all().filter(|entry| typed.starts_with(longest_name(settings, entry.command)));
    let own = near.find(|entry| entry.is_on(settings) && path(settings, entry.command) == typed);
    Some((own.or_else(|| commands::named(&typed))?, options))
}

/// Spells a command as it is typed on Discord, where `doom NAME` is `/doom fate NAME`.
pub fn respell(settings: &Settings, typed: &str) -> String {
    let called =
        |name: &str| commands::all().find(|it| commands::names_of(settings, it.command).iter().any(|own| own == name));
    match commands::split_command(typed, called) {
        // A list of commands gives only their first words.
        Some((_, "")) | None => format!("/{typed}"),
        Some((entry, rest)) => format!("/{}{rest}", path(settings, entry.command)),
    }
}

/// Every command that is on. None is hidden by permission, since roles can be mapped and granted too.
pub fn declare(settings: &Settings) -> Vec<Value> {
    let language = settings.language();
    let mut declared: Vec<Value> = Vec::new();
    for Registered { command, .. } in commands::all().filter(|entry| entry.is_on(settings)) {
        let (path, help) = (path(settings, command), command.help().to_text(language));
        // A slash command's type has the same number as a subcommand's.
        let whole = |name: &str, options: Vec<Value>| described(SUBCOMMAND, name, &help, json!({"options": options}));
        let Some((word, second)) = path.split_once(' ') else {
            declared.push(whole(&path, options(command, language)));
            continue;
        };
        let subcommand = whole(second, options(command, language));
        match declared.iter_mut().find(|group| group["name"] == word).and_then(|it| it["options"].as_array_mut()) {
            Some(subcommands) => subcommands.push(subcommand),
            None => declared.push(whole(word, vec![subcommand])),
        }
    }
    declared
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
    let name = command.option_name(option, language);
    let (&Opt { kind, required, .. }, help) = (option, &command.help_for(option).to_text(language));
    let (kind, mut more) = match kind {
        OptKind::Player => {
            let typed = &words!("discord-player-by-name").to_text(language);
            let twin = described(TEXT, &twin_name(name, language), typed, json!({"max_length": LONGEST_TEXT}));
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
    use rampart_core::testing::Table;

    use super::*;

    /// Discord refuses the whole list for one name that is repeated or ill-formed, or for options of mixed kinds.
    fn check_level(level: &[Value]) {
        let names: Vec<_> = level.iter().map(|it| it["name"].as_str().unwrap()).collect();
        for (place, (name, entry)) in names.iter().zip(level).enumerate() {
            let is_plain = name.chars().all(|c| !c.is_uppercase() && (c.is_alphanumeric() || c == '-'));
            assert!(is_plain && name.chars().count() <= 32 && !names[..place].contains(name), "{name}");
            assert_eq!(entry["type"] == SUBCOMMAND, level[0]["type"] == SUBCOMMAND, "{name}");
            check_level(entry["options"].as_array().map_or(&[], Vec::as_slice));
        }
    }

    #[test]
    fn discord_can_take_the_list_in_every_language_and_with_a_command_named_like_a_group() {
        for tag in Tag::all() {
            check_level(&declare(&Table::with(json!({"language": tag})).world.settings.clone()));
        }
        let renamed = json!({"language": "es", "commands": {"points show": {"names": ["puntos", "score"]}, "bag": {"names": ["பை"]}}});
        let settings = Table::with(renamed).world.settings.clone();
        check_level(&declare(&settings));
        assert_eq!(respell(&settings, "puntos mira"), "/puntos ver mira");
        assert_eq!(respell(&settings, "பை 2"), "/bag 2");
    }

    #[test]
    fn a_hint_is_spelt_as_discord_takes_it() {
        let respelt =
            ["doom NAME", "doom", "duel accept", "trade NAME", "games"].map(|it| respell(&Settings::default(), it));
        assert_eq!(respelt, ["/doom fate NAME", "/doom", "/duel accept", "/trade offer NAME", "/games"]);
    }
}
