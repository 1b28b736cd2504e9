//! Every line with its placeholders explained, and as it would read, for the panel.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use rampart_shared::panel::words::{Placeholder, WordLine};
use rampart_shared::{Line, Part, PlayerId};
use serde::Deserialize;

use super::arg::Value;
use super::reword::{check_line, original, without_signs};
use super::starter::{self, Phrases};
use super::variables::Variable;
use super::{Arg, Language, Tag, Words};
use crate::text::capitalised;

const MOST_EXAMPLES: usize = 20;
/// A sample may be another line, whose own samples may be lines too.
const DEEPEST: usize = 4;

#[derive(Deserialize)]
#[serde(untagged)]
enum Sample {
    Number(f64),
    Text(String),
}

/// What each placeholder means, with a sample. The file says how they are written.
static GLOSSARY: LazyLock<BTreeMap<String, (String, Sample)>> = LazyLock::new(|| {
    let file = Tag::ENGLISH.file("placeholders.toml").unwrap_or_default();
    toml::from_str(file).expect("the placeholders' file is valid")
});

/// The entry for the longest start of the line's key, or else the one for any line.
fn explained(key: &str, name: &str) -> Option<&'static (String, Sample)> {
    let ends = key.match_indices('-').map(|(at, _)| at).chain([key.len()]);
    let own = ends.rev().find_map(|end| GLOSSARY.get(&format!("{}.{name}", &key[..end])));
    own.or_else(|| GLOSSARY.get(name))
}

pub struct Examples<'e> {
    tag: Tag,
    language: &'e Language,
    starter: Phrases,
    /// Gives a declared command as it is typed in the room.
    command: &'e dyn Fn(&str) -> Part,
}

impl<'e> Examples<'e> {
    pub fn new(tag: Tag, language: &'e Language, command: &'e dyn Fn(&str) -> Part) -> Examples<'e> {
        Examples { tag, language, starter: starter::phrases(tag), command }
    }

    /// Every line that can be reworded. `own` are the streamer's.
    pub fn lines(&self, own: Option<&BTreeMap<String, String>>) -> Vec<WordLine> {
        let mut translated: BTreeMap<_, _> = self.tag.lines().map(|(_, line)| (line.key, line.text)).collect();
        let lines = Tag::ENGLISH.lines().filter_map(|(catalogue, line)| {
            let explain = |variable: &Variable| Placeholder {
                name: variable.name.clone(),
                meaning: explained(&line.key, &variable.name).map(|(meaning, _)| meaning.clone()).unwrap_or_default(),
                choices: variable.choices().map(String::from).collect(),
                can_be_shown: variable.cases().next().is_none(),
            };
            let own = own.and_then(|own| own.get(&line.key));
            Some(WordLine {
                placeholders: original(&line.key)?.reads.variables.iter().map(explain).collect(),
                place: [&capitalised(&catalogue.replace('-', " ")), line.heading]
                    .join(": ")
                    .trim_end_matches(": ")
                    .into(),
                built_in: without_signs(&translated.remove(&line.key).unwrap_or(line.text)),
                own: own.cloned(),
                problem: own.and_then(|text| check_line(self.tag, &line.key, text).err()),
                example: Words(self.message(&line.key, None, 0)).to_text(self.language),
                key: line.key,
            })
        });
        lines.collect()
    }

    /// A line with samples filled in, and again for each way that it can turn out.
    pub fn of(&self, key: &str) -> Vec<Line> {
        let Some((given, message)) = original(key).zip(self.language.messages.get(key)) else { return Vec::new() };
        let cases = given.reads.variables.iter().flat_map(|variable| {
            let own = message.reads.variables.iter().find(|own| own.selects && own.name == variable.name);
            let is_counted = own.is_some() && variable.choices().next().is_none();
            let numbers = own.into_iter().flat_map(|own| own.exact.clone()).chain(is_counted.then_some(1.0));
            let named = variable.choices().filter(|name| *name != "some");
            let named = named.map(|name| if name == "none" { Value::Nothing } else { Value::Select(name) });
            named.chain(numbers.map(|number| Arg::from(number).0)).map(|value| Some((variable.name.as_str(), value)))
        });
        let mut lines = Vec::new();
        for case in [None].into_iter().chain(cases) {
            let line = Words(self.message(key, case, 0)).to_line(self.language);
            if !lines.contains(&line) && lines.len() < MOST_EXAMPLES {
                lines.push(line);
            }
        }
        lines
    }

    /// `case` is a placeholder with what to give it in place of its sample.
    fn message(&self, key: &str, case: Option<(&str, Value)>, depth: usize) -> Value {
        let Some(message) = original(key).filter(|_| depth < DEEPEST) else { return Arg::from("…").0 };
        let args = message.reads.variables.iter().map(|variable| {
            let chosen = case.as_ref().filter(|(name, _)| *name == variable.name).map(|(_, value)| value.clone());
            (variable.name.as_str(), Arg(chosen.unwrap_or_else(|| self.sample(key, variable, depth))))
        });
        Value::Message(key.into(), args.collect())
    }

    fn sample(&self, key: &str, variable: &'static Variable, depth: usize) -> Value {
        if let Some(name) = variable.cases().next_back() {
            return Value::Select(name);
        }
        let text = match explained(key, &variable.name) {
            Some((_, Sample::Number(number))) => return Arg::from(*number).0,
            Some((_, Sample::Text(text))) => text,
            None => &variable.name,
        };
        match text.split_at_checked(1) {
            Some(("@", name)) => Value::Part(Part::Name(PlayerId::default(), name.into())),
            Some(("!", typed)) => Value::Part((self.command)(typed)),
            Some(("=", other)) => self.message(other, None, depth + 1),
            _ => {
                let translated = self.starter.values().find_map(|phrases| phrases.get(text));
                Arg::from(translated.map_or(self.language.keyword(text), String::as_str)).0
            }
        }
    }
}
