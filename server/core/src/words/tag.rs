//! The languages that there are: one for each folder of `assets/words`.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;
use std::sync::{Arc, LazyLock, OnceLock};

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::json;

use super::language::{self, Language};
use super::source::{self, Written};

/// The language, the name and the text of each file.
static FILES: &[(&str, &str, &str)] = include!(concat!(env!("OUT_DIR"), "/words.rs"));

/// English is first. The others are read only when someone needs them.
static LANGUAGES: LazyLock<Vec<(Tag, OnceLock<Arc<Language>>)>> = LazyLock::new(|| {
    let mut others: Vec<_> = FILES.iter().map(|(tag, ..)| Tag(tag)).filter(|tag| *tag != Tag::ENGLISH).collect();
    others.dedup();
    [Tag::ENGLISH].into_iter().chain(others).map(|tag| (tag, OnceLock::new())).collect()
});

/// One of the languages, such as `en` or `pt-BR`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Tag(&'static str);

impl Tag {
    pub const ENGLISH: Tag = Tag("en");

    pub fn all() -> impl Iterator<Item = Tag> {
        LANGUAGES.iter().map(|(tag, _)| *tag)
    }

    pub fn as_str(self) -> &'static str {
        self.0
    }

    /// What its speakers call it.
    pub fn name(self) -> String {
        let mut lines = self.file("language.ftl").map(source::lines).unwrap_or_default().into_iter();
        lines.find(|line| line.key == "language-name").map_or(self.0.into(), |line| line.text)
    }

    /// The language that a browser's `Accept-Language` asks for most, among those that there are.
    pub fn preferred(accept_language: &str) -> Option<Tag> {
        let stem = |tag: &str| tag.split('-').next().unwrap_or_default().to_ascii_lowercase();
        let offers = accept_language.split(',').filter_map(|wish| {
            let (wanted, weight) = wish.split_once(';').unwrap_or((wish, "q=1"));
            let weight = weight.trim().strip_prefix("q=")?.parse::<f32>().ok().filter(|weight| *weight > 0.0)?;
            let related = || Tag::all().find(|tag| stem(tag.0) == stem(wanted.trim()));
            Some((wanted.trim().parse::<Tag>().ok().or_else(related)?, weight))
        });
        offers.min_by(|(_, one), (_, other)| other.total_cmp(one)).map(|(tag, _)| tag)
    }

    /// The name and the text of each file in its folder.
    pub fn files(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        FILES.iter().filter(move |(tag, ..)| *tag == self.0).map(|&(_, name, text)| (name, text))
    }

    pub fn file(self, name: &str) -> Option<&'static str> {
        self.files().find(|(its_name, _)| *its_name == name).map(|(_, text)| text)
    }

    pub(super) fn catalogues(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.files().filter_map(|(name, text)| Some((name.strip_suffix(".ftl")?, text)))
    }

    /// Each line of its catalogues, with the name of the one that it is in.
    pub(super) fn lines(self) -> impl Iterator<Item = (&'static str, Written)> {
        self.catalogues().flat_map(|(name, text)| source::lines(text).into_iter().map(move |line| (name, line)))
    }

    /// The language as it ships. A line that it lacks is said in English.
    pub fn language(self) -> &'static Arc<Language> {
        let (_, held) = LANGUAGES.iter().find(|(tag, _)| *tag == self).expect("a tag is one of the list");
        held.get_or_init(|| {
            let english = (self != Tag::ENGLISH).then(|| Tag::ENGLISH.language().resources.clone());
            let own = self.catalogues().map(|(name, text)| {
                language::parse(text).unwrap_or_else(|error| panic!("assets/words/{self}/{name}.ftl: {error}"))
            });
            let language = Language::layered(self.0, english.into_iter().flatten().chain(own).collect());
            Arc::new(language.unwrap_or_else(|error| panic!("assets/words/{self}: {error}")))
        })
    }
}

impl Default for Tag {
    fn default() -> Tag {
        Tag::ENGLISH
    }
}

impl fmt::Display for Tag {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.0)
    }
}

impl FromStr for Tag {
    type Err = String;

    fn from_str(typed: &str) -> Result<Tag, String> {
        let unknown = || format!("must be one of {}", Vec::from_iter(Tag::all().map(Tag::as_str)).join(", "));
        Tag::all().find(|tag| tag.0.eq_ignore_ascii_case(typed)).ok_or_else(unknown)
    }
}

impl<'de> Deserialize<'de> for Tag {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Tag, D::Error> {
        String::deserialize(input)?.parse().map_err(serde::de::Error::custom)
    }
}

impl JsonSchema for Tag {
    fn schema_name() -> Cow<'static, str> {
        "Language".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        let each = Tag::all().map(|tag| json!({"type": "string", "const": tag, "title": tag.name()}));
        json_schema!({"oneOf": Vec::from_iter(each)})
    }
}
