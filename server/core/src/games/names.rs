//! What commands are called in a room: by the streamer's names, or else by the language's and the English ones.

use foldhash::HashSet;
use rampart_shared::Text;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::command::{Command, Registered};
use crate::settings::Settings;
use crate::stored::settings::{CommandNames, SettingsError};
use crate::text::{clean, fold_loosely, spelt_out, unbracketed};

/// Discord allows no more.
const LONGEST_WORD: usize = 32;

/// A typed word as it is looked up.
pub(crate) fn fold(word: &str) -> Text {
    let word = unbracketed(word.trim_end_matches(['!', '.', ',', '?']));
    if word.is_ascii() {
        return Text::from(word).to_lowercase();
    }
    word.split('-').map(fold_loosely).collect::<Vec<_>>().join("-").into()
}

/// What a name is looked up by: without its accents, and with its umlauts spelt out.
pub(super) fn keys(name: &str) -> Vec<Text> {
    let key = |name: &str| Text::from(name.split(' ').map(fold).collect::<Vec<_>>().join(" "));
    let mut keys = vec![key(name), key(&spelt_out(name))];
    keys.dedup();
    keys
}

pub(super) fn own<'s>(settings: &'s Settings, command: &Command) -> &'s [String] {
    settings.commands.get(command.name).map_or(&[], |own| &own.names)
}

/// The streamer's names, the language's and the English ones. The streamer's replace the others.
fn ranked(settings: &Settings, command: &Command) -> [Vec<Text>; 3] {
    match own(settings, command) {
        [] => [Vec::new(), settings.language.language().command_names(command.name).into(), command.english_names()],
        own => [own.iter().map(Text::from).collect(), Vec::new(), Vec::new()],
    }
}

/// Whether a command would answer to `name` without the streamer. Two games may share such a name.
fn is_built_in(settings: &Settings, command: &Command, name: &str) -> bool {
    let translated = settings.language.language().command_names(command.name).iter().cloned();
    translated.chain(command.english_names()).any(|own| keys(&own)[0] == keys(name)[0])
}

/// A name that commands have at different ranks goes to the higher, as when a language brings one that is taken.
pub(crate) fn of_all(all: &[Registered], settings: &Settings) -> CommandNames {
    let wanted: Vec<_> = all.iter().map(|entry| (entry.command, ranked(settings, entry.command))).collect();
    let (mut names, mut taken) = (CommandNames::default(), HashSet::default());
    for rank in 0..3 {
        for (command, ranks) in &wanted {
            let free = ranks[rank].iter().filter(|name| !keys(name).iter().any(|key| taken.contains(key)));
            names.entry(command.name).or_default().extend(free.cloned());
        }
        for (command, ranks) in &wanted {
            let claimed = ranks[rank].iter().filter(|name| rank > 0 || !is_built_in(settings, command, name));
            taken.extend(claimed.flat_map(|name| keys(name)));
        }
    }
    names
}

/// Tidies the streamer's names, and refuses one that another command has.
pub(super) fn check(all: &[Registered], settings: &mut Settings, before: &Settings) -> Result<(), SettingsError> {
    let refusal = |command: &str, why: String| SettingsError::new(format!("commands.{command}.names"), why);
    for (command, own) in &mut settings.commands {
        let mut names: Vec<String> = Vec::new();
        for typed in &own.names {
            let name = tidy(typed, &settings.chat.prefix).map_err(|why| refusal(command, why))?;
            if names.iter().all(|other| keys(other)[0] != keys(&name)[0]) {
                names.push(name);
            }
        }
        own.names = names;
    }
    let given = of_all(all, settings);
    for Registered { command, .. } in all {
        for name in own(settings, command).iter().filter(|name| !is_built_in(settings, command, name)) {
            let (its_keys, is_new) = (keys(name), !own(before, command).contains(name));
            let wants_it = |other: &&Registered| {
                let mut names = ranked(settings, other.command).into_iter().flatten();
                let is_apart = other.command.names().all(|name| command.names().all(|own| own != name));
                is_apart && names.any(|it| keys(&it).iter().any(|key| its_keys.contains(key)))
            };
            // A name that the streamer had stays theirs when a language brings it too, unless that is all the other has.
            let suffers = |other: &&Registered| {
                is_new || !own(settings, other.command).is_empty() || given[other.command.name].is_empty()
            };
            if let Some(other) = all.iter().filter(wants_it).find(suffers) {
                return Err(refusal(
                    command.name,
                    format!("\"{name}\" is a name of the command {}", other.command.name),
                ));
            }
        }
    }
    Ok(())
}

fn tidy(typed: &str, prefix: &str) -> Result<String, String> {
    let typed = clean(typed);
    // A prefix of letters may be how the name itself starts.
    let bare = typed.strip_prefix(prefix).filter(|_| !prefix.contains(char::is_alphanumeric)).unwrap_or(&typed);
    let name: String = bare.trim_start_matches(['!', '/']).trim().to_lowercase().nfc().collect();
    let is_word = |word: &str| {
        word.starts_with(char::is_alphanumeric)
            && word.chars().count() <= LONGEST_WORD
            && word.chars().all(|c| c.is_alphanumeric() || c == '-' || is_combining_mark(c))
    };
    if name.split(' ').count() > 2 || !name.split(' ').all(is_word) {
        return Err(format!("\"{typed}\" must be one or two words of up to {LONGEST_WORD} letters, digits or hyphens"));
    }
    Ok(name)
}
