//! The catalogues of one language.

use std::sync::{Arc, PoisonError, RwLock};

use fluent_bundle::FluentResource;
use fluent_syntax::ast::{Entry, Pattern};
use fluent_syntax::parser::ParserError;
use foldhash::HashMap;
use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};
use smallvec::SmallVec;
use unic_langid::LanguageIdentifier;

use super::arg::Value;
use super::template::{self, Case, MARKERS, Piece};
use super::variables::{Reads, Variable};

pub(super) type Bundle = fluent_bundle::concurrent::FluentBundle<FluentResource>;
type Cases = SmallVec<[Case; 8]>;

pub struct Language {
    bundle: Bundle,
    plurals: PluralRules,
    /// An attribute is here too, as `key.attribute`.
    pub(super) messages: HashMap<String, Message>,
}

pub(super) struct Message {
    pub reads: Reads,
    /// Fluent takes several microseconds over a message, so it is asked once for each set of cases.
    /// No case holds anyone's text or an arbitrary number, which keeps this short.
    resolved: RwLock<Vec<(Cases, Arc<[Piece]>)>>,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum CatalogueError {
    #[error("there is no language {0}")]
    UnknownLanguage(String),
    #[error("line {line} of a catalogue, `{text}`: {problem}")]
    Syntax { line: usize, text: String, problem: String },
    #[error("{0}")]
    Duplicate(String),
    #[error("{key}: {problem}")]
    Message { key: String, problem: String },
}

impl Language {
    /// Reads the catalogues of the language with this tag, such as `en` or `pt-BR`.
    pub fn new<'s>(tag: &str, catalogues: impl IntoIterator<Item = &'s str>) -> Result<Language, CatalogueError> {
        let unknown = || CatalogueError::UnknownLanguage(tag.into());
        let locale: LanguageIdentifier = tag.parse().map_err(|_| unknown())?;
        let rules = |locale| PluralRules::create(locale, PluralRuleType::CARDINAL);
        let without_region = LanguageIdentifier::from_parts(locale.language, None, None, &[]);
        let plurals = rules(locale.clone()).or_else(|_| rules(without_region)).map_err(|_| unknown())?;

        let mut bundle = Bundle::new_concurrent(vec![locale]);
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(template::print));
        let mut keys = Vec::new();
        for source in catalogues {
            // Git may check a catalogue out with Windows line ends, which would otherwise reach a message of two lines.
            let source = source.replace("\r\n", "\n");
            let resource =
                FluentResource::try_new(source).map_err(|(read, errors)| syntax(read.source(), &errors[0]))?;
            keys.extend(keys_in(&resource));
            bundle.add_resource(resource).map_err(|errors| CatalogueError::Duplicate(errors[0].to_string()))?;
        }
        let messages = keys.into_iter().map(|key| match Message::new(&bundle, &key) {
            Ok(message) => Ok((key, message)),
            Err(problem) => Err(CatalogueError::Message { key, problem }),
        });
        Ok(Language { messages: messages.collect::<Result<_, _>>()?, bundle, plurals })
    }

    /// What a message reads as, given a value for each of its variables.
    pub(super) fn template(&self, key: &str, message: &Message, values: &[&Value]) -> Result<Arc<[Piece]>, String> {
        let variables = &message.reads.variables;
        let cases: Cases = variables.iter().zip(values).map(|(variable, value)| self.case(variable, value)).collect();
        let resolved = message.resolved.read().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, pieces)) = resolved.iter().find(|(known, _)| *known == cases) {
            return Ok(pieces.clone());
        }
        drop(resolved);
        let pattern = pattern(&self.bundle, key).ok_or("there is no such message")?;
        let given = variables.iter().zip(&cases).zip(values);
        let given = given.map(|((variable, case), value)| (variable, case, number(value).unwrap_or_default()));
        let pieces: Arc<[Piece]> = template::resolve(&self.bundle, pattern, given)?.into();
        message.resolved.write().unwrap_or_else(PoisonError::into_inner).push((cases, pieces.clone()));
        Ok(pieces)
    }

    pub(super) fn case(&self, variable: &Variable, value: &Value) -> Case {
        if !variable.selects {
            return Case::Other;
        }
        match (value, number(value)) {
            (Value::Select(name), _) => Case::Named(name),
            (_, Some(number)) if variable.exact.contains(&number) => Case::Exactly(number),
            (_, Some(number)) => {
                // The rules read a fraction by printing it, which whole numbers are spared.
                let whole = number.fract() == 0.0;
                let plural = if whole { self.plurals.select(number.abs() as u64) } else { self.plurals.select(number) };
                Case::Plural(plural.unwrap_or(PluralCategory::OTHER))
            }
            _ if value.is_empty() => Case::Empty,
            _ => Case::Other,
        }
    }
}

impl Message {
    fn new(bundle: &Bundle, key: &str) -> Result<Message, String> {
        let reads = Reads::of(bundle, pattern(bundle, key).ok_or("it has no text")?)?;
        if reads.variables.len() > MARKERS.count() {
            return Err(format!("it has more than {} arguments", MARKERS.count()));
        }
        Ok(Message { reads, resolved: RwLock::default() })
    }
}

/// A value as Fluent can select by it. Its plural rules panic on what does not fit in 64 bits.
fn number(value: &Value) -> Option<f64> {
    let Value::Number(digits) = value else { return None };
    digits.parse().ok().filter(|number: &f64| number.abs() < 1e18 && digits.len() <= 20)
}

pub(super) fn pattern<'b>(bundle: &'b Bundle, key: &str) -> Option<&'b Pattern<&'b str>> {
    match key.split_once('.') {
        Some((id, attribute)) => Some(bundle.get_message(id)?.get_attribute(attribute)?.value()),
        None => bundle.get_message(key)?.value(),
    }
}

pub(super) fn keys_in(resource: &FluentResource) -> Vec<String> {
    let mut keys = Vec::new();
    for entry in resource.entries() {
        if let Entry::Message(message) = entry {
            let id = message.id.name;
            keys.extend(message.value.as_ref().map(|_| id.to_owned()));
            keys.extend(message.attributes.iter().map(|attribute| format!("{id}.{}", attribute.id.name)));
        }
    }
    keys
}

fn syntax(source: &str, error: &ParserError) -> CatalogueError {
    let before = source.bytes().take(error.pos.start).filter(|&byte| byte == b'\n').count();
    let text = source.lines().nth(before).unwrap_or_default().into();
    CatalogueError::Syntax { line: before + 1, text, problem: error.to_string() }
}
