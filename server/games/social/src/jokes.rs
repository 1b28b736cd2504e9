//! The built-in kinds and lines of each language, from `assets/words/LANGUAGE/jokes`.

use std::collections::BTreeMap;
use std::sync::{LazyLock, OnceLock};

use rampart_core::words::Tag;
use serde::Deserialize;

use super::settings::{FlavourKind, FlavourLine};
use super::{PlayOutcome, SocialGame};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    /// Lines that suit every kind.
    any: BTreeMap<PlayOutcome, Vec<String>>,
    kind: Vec<FileKind>,
}

/// Another language names the English kind as its `id`, and has that one's emoji and harm.
#[derive(Deserialize)]
struct FileKind {
    id: Option<String>,
    /// In English this is its id too, so it must not change.
    name: String,
    #[serde(default)]
    also: Vec<String>,
    phrase: String,
    #[serde(default)]
    emoji: String,
    #[serde(default)]
    harmful: bool,
    #[serde(flatten)]
    lines: BTreeMap<PlayOutcome, Vec<String>>,
}

#[derive(Default)]
pub(super) struct BuiltIn {
    pub kinds: Vec<FlavourKind>,
    pub lines: BTreeMap<PlayOutcome, Vec<FlavourLine>>,
}

pub(super) fn built_in(language: Tag) -> &'static BuiltIn {
    static EACH: LazyLock<BTreeMap<Tag, OnceLock<BuiltIn>>> =
        LazyLock::new(|| Tag::all().map(|tag| (tag, OnceLock::new())).collect());
    EACH[&language].get_or_init(|| BuiltIn::read(language))
}

impl BuiltIn {
    fn read(language: Tag) -> BuiltIn {
        let mut all = BuiltIn::default();
        for game in SocialGame::EACH {
            let path = format!("jokes/{}.toml", game.name());
            let text = language.file(&path).or(Tag::ENGLISH.file(&path)).unwrap_or_default();
            let file: File = toml::from_str(text).unwrap_or_else(|error| panic!("{language}/{path}: {error}"));
            all.add_lines("", file.any);
            for FileKind { id, name, also, phrase, emoji, harmful, lines } in file.kind {
                let mut kind = FlavourKind { id: name.clone(), game, name, also, phrase, emoji, harmful };
                if let Some(id) = id {
                    let english = built_in(Tag::ENGLISH).kinds.iter().find(|it| it.game == game && it.id == id);
                    let english = english.unwrap_or_else(|| panic!("{language}/{path}: there is no kind {id}"));
                    kind.also.push(id.clone());
                    (kind.id, kind.emoji, kind.harmful) = (id, english.emoji.clone(), english.harmful);
                }
                all.add_lines(&kind.id, lines);
                all.kinds.push(kind);
            }
        }
        all
    }

    fn add_lines(&mut self, kind: &str, lines: BTreeMap<PlayOutcome, Vec<String>>) {
        for (outcome, texts) in lines {
            let lines = texts.into_iter().map(|text| FlavourLine { outcome, kind: kind.into(), text });
            self.lines.entry(outcome).or_default().extend(lines);
        }
    }
}
