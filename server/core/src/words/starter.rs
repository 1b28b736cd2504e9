//! The starter content in each language.
//!
//! The defaults of the settings are English. A language's `starter/` files have a table for each path in the settings,
//! which gives the translation of each English text there.

use std::collections::BTreeMap;

use serde_json::Value;

use super::Tag;
use crate::text::fold_word;

/// By path, and then by English text.
pub type Phrases = BTreeMap<String, BTreeMap<String, String>>;

/// They are needed so seldom that they are not kept.
pub fn phrases(tag: Tag) -> Phrases {
    let mut all = Phrases::new();
    for (name, text) in tag.files().filter(|(name, _)| name.starts_with("starter/")) {
        let file: Phrases = toml::from_str(text).unwrap_or_else(|error| panic!("assets/words/{tag}/{name}: {error}"));
        file.into_iter().for_each(|(path, phrases)| all.entry(path).or_default().extend(phrases));
    }
    all
}

/// Puts each text that is still the starter's in one language into another. Whatever the streamer wrote stays.
pub fn translate(settings: &mut Value, from: Tag, to: Tag) {
    translate_unstated(settings, &Value::Null, from, to);
}

/// Like [`translate`], but only for what `stated` does not have, which is what defaults have filled in.
pub fn translate_unstated(settings: &mut Value, stated: &Value, from: Tag, to: Tag) {
    if from == to {
        return;
    }
    let (old, new, none) = (phrases(from), phrases(to), BTreeMap::new());
    for path in old.keys().chain(new.keys().filter(|path| !old.contains_key(*path))) {
        let [old, new] = [&old, &new].map(|phrases| phrases.get(path).unwrap_or(&none));
        let swap = |text: &str| {
            let is_it = |english: &&String| old.get(*english).unwrap_or(english) == text;
            let english = old.keys().chain(new.keys()).find(is_it)?;
            Some(new.get(english).unwrap_or(english))
        };
        let mut texts = Vec::new();
        texts_at(settings, stated, &Vec::from_iter(path.split('.')), &mut texts);
        let own: Vec<_> = texts.iter().filter(|(it, _)| swap(it).is_none()).map(|(it, _)| fold_word(it)).collect();
        for (text, _) in texts.into_iter().filter(|(_, is_stated)| !is_stated) {
            // Two things cannot have one name, and the streamer's keeps it.
            if let Some(swapped) = swap(text).filter(|swapped| !own.contains(&fold_word(swapped))) {
                text.clone_from(swapped);
            }
        }
    }
}

/// Finds the texts at a path through any lists on the way, and whether `stated` has each.
pub fn texts_at<'v>(value: &'v mut Value, stated: &Value, path: &[&str], found: &mut Vec<(&'v mut String, bool)>) {
    match (value, path) {
        (Value::Array(items), _) => {
            for (place, item) in items.iter_mut().enumerate() {
                texts_at(item, &stated[place], path, found);
            }
        }
        (Value::Object(fields), [step, rest @ ..]) => {
            if let Some(field) = fields.get_mut(*step) {
                texts_at(field, &stated[*step], rest, found);
            }
        }
        (Value::String(text), []) => found.push((text, !stated.is_null())),
        _ => {}
    }
}
