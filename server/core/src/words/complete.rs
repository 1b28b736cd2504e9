//! Compares a language's files with the English ones.

use std::collections::BTreeSet;

use super::language::Language;
use super::spellings::{KEYWORD, TYPED};
use super::{Cast, Tag, english, starter};

/// A shorter line, such as `{ $amount } bits`, may be the same in two languages.
const LEAST_WORDS_TO_TRANSLATE: usize = 3;

/// The lines that a language lacks, has too many of, or has left in English, and the arguments that it gets wrong.
pub fn gaps(tag: Tag) -> Vec<String> {
    let is_line = |key: &String| !key.starts_with(TYPED) && !key.starts_with(KEYWORD);
    let [wanted, written] = [Tag::ENGLISH, tag]
        .map(|tag| Vec::from_iter(tag.lines().map(|(_, line)| (line.key, line.text)).filter(|(key, _)| is_line(key))));
    compare((english(), &wanted), (tag.language(), &written))
}

type Catalogue<'c> = (&'c Language, &'c [(String, String)]);

pub(super) fn compare((english, wanted): Catalogue, (language, written): Catalogue) -> Vec<String> {
    let mut gaps = Vec::new();
    let extra = written.iter().filter(|(key, _)| wanted.iter().all(|(other, _)| other != key));
    gaps.extend(extra.map(|(key, _)| format!("{key} is not an English line")));
    for (key, original) in wanted {
        match &Vec::from_iter(written.iter().filter(|(other, _)| other == key))[..] {
            [] => gaps.push(format!("{key} is missing")),
            [(_, text)] if !std::ptr::eq(english, language) && text == original => {
                let is_prose = words_in(&prose(text)).count() >= LEAST_WORDS_TO_TRANSLATE;
                gaps.extend(is_prose.then(|| format!("{key} is still English")));
            }
            [_] => {}
            _ => gaps.push(format!("{key} is there twice")),
        }
        let Some((given, message)) = english.messages.get(key).zip(language.messages.get(key)) else { continue };
        let (given, read) = (&given.reads.variables, &message.reads.variables);
        for variable in given.iter().filter(|it| it.is_printed) {
            let is_printed = read.iter().any(|own| own.name == variable.name && own.is_printed);
            gaps.extend((!is_printed).then(|| format!("{key} leaves out ${}", variable.name)));
        }
        for own in read {
            let Some(variable) = given.iter().find(|variable| variable.name == own.name) else {
                gaps.push(format!("{key} is not given ${}", own.name));
                continue;
            };
            // A language has its own plurals, but the cases that the code names are the same in all.
            let is_named = own.selects && !variable.variants.iter().any(|name| name == "other");
            let lost = variable.variants.iter().filter(|name| is_named && !own.variants.contains(name));
            gaps.extend(lost.map(|name| format!("{key} has no [{name}]")));
        }
        let unknown = message.reads.terms.difference(&language.terms);
        gaps.extend(unknown.map(|term| format!("{key} uses {term}, which there is not")));
    }
    gaps
}

/// Every word that a language's files can put before a viewer, in lower case. English has no starter files, so its
/// starter content is what the others translate.
pub fn vocabulary(tag: Tag) -> BTreeSet<String> {
    let lines = tag.lines().map(|(_, line)| prose(&line.text));
    let jokes = tag.files().filter(|(name, _)| name.starts_with("jokes/")).flat_map(|(_, file)| file.lines());
    let jokes = jokes.filter(|row| !row.starts_with("id =") && !row.starts_with('#'));
    let jokes = jokes.filter_map(|row| Some(prose(row.split_once('"')?.1)));
    let starter = Tag::all().filter(|other| *other == tag || tag == Tag::ENGLISH).flat_map(starter::phrases);
    let starter = starter.flat_map(|(_, phrases)| phrases);
    let starter = starter.map(|(english, own)| if tag == Tag::ENGLISH { english } else { own });
    let texts = lines.chain(jokes).chain(starter).chain(Cast::of(tag).names());
    texts.flat_map(|text| words_in(&text).collect::<Vec<_>>()).collect()
}

/// The words of two letters or more, in lower case.
pub fn words_in(text: &str) -> impl Iterator<Item = String> {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| word.chars().count() > 1).map(str::to_lowercase)
}

/// A line without the names of its placeholders and of its choices.
fn prose(text: &str) -> String {
    let rows = text.lines().map(|row| {
        let is_choice = row.trim_start().trim_start_matches('*').starts_with('[');
        let row = row.split_once(']').filter(|_| is_choice).map_or(row, |(_, words)| words);
        let pieces = row.split('{').enumerate().map(|(place, piece)| match piece.split_once('}') {
            _ if place == 0 || piece.trim_start().starts_with('"') => piece,
            Some((_, after)) => after,
            None => "",
        });
        pieces.collect::<Vec<_>>().join(" ")
    });
    rows.collect::<Vec<_>>().join(" ")
}
