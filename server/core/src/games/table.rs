//! The table that typed words are looked up in. It is made from the settings once for each change of them, so a
//! look-up costs the same however much the room holds.

use std::sync::Arc;

use compact_str::format_compact;
use foldhash::HashMap;
use rampart_shared::Text;

use super::choice::ChoiceCache;
use super::command::OptKind;
use super::names::{self, fold};
use crate::State;
use crate::commands::Registered;
use crate::settings::Settings;
use crate::stored::settings::SettingsError;

pub struct CommandTable {
    all: Vec<Registered>,
    settings: Arc<Settings>,
    /// By each name and alias. A word has more than one command only where games share it, and then only those
    /// that are on. The first of them gets it.
    by_name: HashMap<Text, Vec<Registered>>,
    by_first_word: HashMap<Text, Vec<Registered>>,
}

impl CommandTable {
    pub fn new(all: Vec<Registered>, settings: &Arc<Settings>) -> CommandTable {
        let (mut by_name, mut by_first_word) = (HashMap::<_, Vec<_>>::default(), HashMap::<_, Vec<_>>::default());
        let given = names::of_all(&all, settings);
        let add = |index: &mut HashMap<Text, Vec<Registered>>, name: &str, entry: Registered| {
            for key in names::keys(name) {
                let entries = index.entry(key).or_default();
                if entries.iter().all(|other| other.command.name != entry.command.name) {
                    entries.push(entry);
                }
            }
        };
        for &entry in &all {
            let own = &given[entry.command.name];
            own.iter().for_each(|name| add(&mut by_name, name, entry));
            let main = own.first().into_iter().chain(own.iter().filter(|name| *name == entry.command.name));
            main.filter_map(|name| name.split(' ').next()).for_each(|word| add(&mut by_first_word, word, entry));
        }
        for sharers in by_name.values_mut().filter(|sharers| sharers.iter().any(|entry| entry.is_on(settings))) {
            sharers.retain(|entry| entry.is_on(settings));
        }
        CommandTable { all, settings: settings.clone(), by_name, by_first_word }
    }

    pub(crate) fn follow(&mut self, settings: &Arc<Settings>) {
        if !Arc::ptr_eq(&self.settings, settings) {
            *self = CommandTable::new(std::mem::take(&mut self.all), settings);
        }
    }

    /// The command that the first one or two words name, and how many of them that took.
    pub(crate) fn find(&self, state: &State, choices: &ChoiceCache, words: &[&str]) -> Option<(Registered, usize)> {
        self.find_by_name(words).or_else(|| Some((self.find_by_choice(state, choices, words)?, 0)))
    }

    /// The command that has a choice which stands alone, and which the words begin with. A command's own word comes first.
    fn find_by_choice(&self, state: &State, choices: &ChoiceCache, words: &[&str]) -> Option<Registered> {
        let has_it = |entry: &&Registered| {
            entry.command.options.iter().filter(|option| option.stands_alone).any(|option| match option.kind {
                OptKind::Choice(list) => choices.get(state, list).choose(words).is_some(),
                _ => false,
            })
        };
        let first = fold(words.first()?);
        let is_free = !first.is_empty() && !self.by_first_word.contains_key(&first);
        self.all.iter().find(has_it).filter(|_| is_free).copied()
    }

    fn find_by_name(&self, words: &[&str]) -> Option<(Registered, usize)> {
        let first = fold(words.first()?);
        let two_words = words.get(1).and_then(|second| self.by_name.get(&format_compact!("{first} {}", fold(second))));
        let (sharers, used) = two_words.map(|found| (found, 2)).or_else(|| Some((self.by_name.get(&first)?, 1)))?;
        Some((*sharers.first()?, used))
    }

    pub(crate) fn has_full_name(&self, name: &str) -> bool {
        self.all.iter().any(|entry| entry.command.name == name)
    }

    /// Whether the settings list exactly the commands that this release has.
    pub(crate) fn are_all_listed(&self, settings: &Settings) -> bool {
        settings.commands.len() == self.all.len() && settings.commands.keys().all(|name| self.has_full_name(name))
    }

    /// Refuses settings for a command that does not exist, and lists every one that does with its role.
    pub(crate) fn check_settings(&self, settings: &mut Settings) -> Result<(), SettingsError> {
        if let Some(unknown) = settings.commands.keys().find(|name| !self.has_full_name(name)) {
            return Err(SettingsError::new(format!("commands.{unknown}"), "no command has that full name"));
        }
        for Registered { command, .. } in &self.all {
            settings.commands.entry(command.name.into()).or_default().role.get_or_insert(command.role);
        }
        names::check(&self.all, settings, &self.settings)
    }

    /// Refuses a new name, the streamer's or a language's, that would hide a word which stands alone, such as an
    /// activity or a reaction's command.
    pub(crate) fn check_names_are_free(
        &self,
        state: &State,
        choices: &ChoiceCache,
        settings: &Settings,
    ) -> Result<(), SettingsError> {
        let is_new_language = settings.language != self.settings.language;
        for Registered { command, .. } in &self.all {
            let clash = |name: &str| {
                let owner = self.find_by_choice(state, choices, &Vec::from_iter(name.split(' ').take(1)))?.command.name;
                (owner != command.name).then(|| format!("\"{name}\" is a short way to type the command {owner}"))
            };
            let (had, own) = (names::own(&self.settings, command), names::own(settings, command));
            if let Some(why) = own.iter().filter(|name| !had.contains(name)).find_map(|name| clash(name)) {
                return Err(SettingsError::new(format!("commands.{}.names", command.name), why));
            }
            if is_new_language && own.is_empty() {
                let brought = settings.language.language().command_names(command.name);
                if let Some(why) = brought.iter().find_map(|name| clash(name)) {
                    let why = format!("{why}, and would name the command {} too. Rename one first", command.name);
                    return Err(SettingsError::new("language", why));
                }
            }
        }
        Ok(())
    }

    /// The commands whose first word in this room is `word`, such as both halves of `foodfight`.
    pub fn group(&self, word: &str) -> impl Iterator<Item = Registered> {
        self.by_first_word.get(word).into_iter().flatten().copied()
    }
}
