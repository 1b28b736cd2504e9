//! What a language's folder must hold.

use std::collections::BTreeSet;

use rampart_core::commands::{self, Registered};
use rampart_core::settings::to_json;
use rampart_core::testing::Table;
use rampart_core::text::fold_loosely;
use rampart_core::words::starter::{phrases, texts_at};
use rampart_core::words::{Cast, Examples, Tag, check_line, gaps};
use serde_json::Value;

use super::room;

/// The fields of the settings that hold words for viewers.
const TEXT_FIELDS: [&str; 3] = ["name", "title", "text"];

fn translations() -> impl Iterator<Item = Tag> {
    Tag::all().filter(|tag| *tag != Tag::ENGLISH)
}

#[track_caller]
fn assert_none(faults: Vec<String>) {
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn every_language_has_every_line_with_its_arguments() {
    assert_eq!(Vec::from_iter(Tag::all().map(Tag::as_str)), ["en", "de", "es", "pt-BR"]);
    assert_none(Tag::all().flat_map(|tag| gaps(tag).into_iter().map(move |gap| format!("{tag}: {gap}"))).collect());
}

#[test]
fn every_command_and_option_has_a_name_that_is_its_own_and_help_that_discord_can_take() {
    let mut faults = Vec::new();
    for tag in translations() {
        let language = tag.language();
        for Registered { command, .. } in commands::all() {
            let mut fault = |what: String| faults.push(format!("{tag}: {} {what}", command.name));
            let own = language.command_names(command.name);
            if own.is_empty() {
                fault("has no names".into());
            }
            let is_nameless = |option: &&commands::Opt| language.option_names(command.name, option.name).is_empty();
            command.options.iter().filter(is_nameless).for_each(|it| fault(format!("has no word for {}", it.name)));
            // Commands that share a word in English may do so in any language.
            let is_apart = |other: &Registered| other.command.names().all(|name| command.names().all(|it| it != name));
            for Registered { command: other, .. } in commands::all().filter(is_apart) {
                let mut theirs = language
                    .command_names(other.name)
                    .iter()
                    .map(|it| it.as_str())
                    .chain(other.names().map(|it| it as &str));
                if let Some(name) = theirs.find(|name| own.iter().any(|it| fold_loosely(it) == fold_loosely(name))) {
                    fault(format!("shares {name} with {}", other.name));
                }
            }
        }
        let helps = commands::all_help().map(|help| help.to_text(language));
        faults.extend(helps.filter(|help| help.chars().count() > 100).map(|help| format!("too long: {help}")));
    }
    assert_none(faults);
}

/// The path of each field that holds words.
fn text_paths(value: &Value, path: &str, found: &mut BTreeSet<String>) {
    match value {
        Value::Array(items) => items.iter().for_each(|item| text_paths(item, path, found)),
        Value::Object(fields) => fields.iter().for_each(|(key, it)| text_paths(it, &format!("{path}.{key}"), found)),
        Value::String(_) if TEXT_FIELDS.iter().any(|it| path.ends_with(it)) || path.contains(".wording.") => {
            found.insert(path[1..].into());
        }
        _ => {}
    }
}

#[test]
fn every_starter_text_has_a_translation_of_its_own() {
    let mut defaults = to_json(&Table::new().world.settings);
    let mut paths = BTreeSet::from_iter(translations().flat_map(|tag| phrases(tag).into_keys()));
    text_paths(&defaults, "", &mut paths);
    let mut faults = Vec::new();
    for (tag, all) in translations().map(|tag| (tag, phrases(tag))) {
        for path in &paths {
            let (own, mut texts) = (all.get(path).cloned().unwrap_or_default(), Vec::new());
            texts_at(&mut defaults, &Value::Null, &Vec::from_iter(path.split('.')), &mut texts);
            let lacking =
                texts.iter().filter(|(text, _)| text.contains(char::is_alphabetic) && !own.contains_key(&**text));
            faults.extend(lacking.map(|(text, _)| format!("{tag}: {path} lacks {text}")));
            if BTreeSet::from_iter(own.values()).len() < own.len() {
                faults.push(format!("{tag}: {path} has one translation for two texts"));
            }
        }
    }
    assert_none(faults);
}

#[test]
fn every_line_has_its_placeholders_explained_and_can_be_saved_as_it_is_offered() {
    let mut faults = Vec::new();
    for tag in Tag::all() {
        let settings = room(tag.as_str()).world.settings.clone();
        let command = |declared: &str| settings.command(declared);
        let examples = Examples::new(tag, settings.language(), &command);
        let lines = examples.lines(None);
        let texts = lines.iter().map(|line| (line.key.clone(), line.built_in.clone())).collect();
        let reworded = rampart_core::words::Rewording { points: [""; 2], coins: [""; 2], lines: Some(&texts) }.of(tag);
        let again = Examples::new(tag, &reworded, &command);
        for line in &lines {
            let unexplained = line.placeholders.iter().filter(|it| it.meaning.is_empty() && tag == Tag::ENGLISH);
            faults.extend(unexplained.map(|it| format!("placeholders.toml lacks {} of {}", it.name, line.key)));
            faults.extend(
                check_line(tag, &line.key, &line.built_in).err().map(|why| format!("{tag}: {} {why}", line.key)),
            );
            faults.extend(
                (again.of(&line.key) != examples.of(&line.key)).then(|| format!("{tag}: {} changes", line.key)),
            );
        }
    }
    assert_none(faults);
}

#[test]
fn every_language_has_a_pretend_crowd_of_its_own() {
    let english = Cast::of(Tag::ENGLISH);
    for tag in translations() {
        let cast = Cast::of(tag);
        assert_ne!(cast.viewers, english.viewers, "{tag}");
        assert_eq!([cast.raiders.len(), cast.viewers.len()], [english.raiders.len(), english.viewers.len()], "{tag}");
        let mut seen = BTreeSet::new();
        assert_none(cast.names().filter(|name| name.contains(' ') || !seen.insert(fold_loosely(name))).collect());
    }
}
