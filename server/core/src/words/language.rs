//! The catalogues of one language.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex, PoisonError, RwLock};

use fluent_bundle::FluentResource;
use fluent_syntax::ast::{Entry, Pattern};
use fluent_syntax::parser::ParserError;
use foldhash::HashMap;
use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};
use rampart_shared::Text;
use rampart_shared::text::Marks;
use rampart_shared::view::labels::Labels;
use smallvec::SmallVec;
use unic_langid::LanguageIdentifier;

use super::arg::Value;
use super::spellings::Spellings;
use super::template::{self, Case, MARKERS, Piece};
use super::variables::{PLURALS, Reads, Variable};

pub(super) type Bundle = fluent_bundle::concurrent::FluentBundle<Arc<FluentResource>>;
type Cases = SmallVec<[Case; 8]>;

/// In a message's name, this stands for the dot before an attribute, so that one can be given without its message.
pub(super) const FLAT: &str = "--";

pub struct Language {
    pub(super) tag: Text,
    pub(super) resources: Vec<Arc<FluentResource>>,
    pub(super) bundle: Bundle,
    plurals: PluralRules,
    /// An attribute is here too, as `key.attribute`.
    pub(super) messages: HashMap<String, Message>,
    pub(super) terms: BTreeSet<String>,
    pub(super) spellings: Spellings,
    pub(super) marks: Marks,
    /// By what their keys start with.
    pub(super) labels: Mutex<Vec<(&'static str, Arc<Labels>)>>,
}

/// Which entry of a catalogue holds a pattern, and which of its attributes.
type Place = (usize, Option<usize>);

pub(super) struct Message {
    resource: Arc<FluentResource>,
    place: Place,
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
    #[error("{0} is there twice")]
    Duplicate(String),
    #[error("{key}: {problem}")]
    Message { key: String, problem: String },
}

impl Language {
    /// Reads the catalogues of the language with this tag, such as `en` or `pt-BR`.
    pub fn new<'s>(tag: &str, catalogues: impl IntoIterator<Item = &'s str>) -> Result<Language, CatalogueError> {
        let resources = catalogues.into_iter().map(parse).collect::<Result<Vec<_>, _>>()?;
        let mut seen = BTreeSet::new();
        if let Some(key) = resources.iter().flat_map(|it| keys_in(it)).find(|key| !seen.insert(key.clone())) {
            return Err(CatalogueError::Duplicate(key));
        }
        Language::layered(tag, resources)
    }

    /// Each message comes from the last catalogue that has it.
    pub(super) fn layered(tag: &str, resources: Vec<Arc<FluentResource>>) -> Result<Language, CatalogueError> {
        let unknown = || CatalogueError::UnknownLanguage(tag.into());
        let locale: LanguageIdentifier = tag.parse().map_err(|_| unknown())?;
        let rules = |locale| PluralRules::create(locale, PluralRuleType::CARDINAL);
        let without_region = LanguageIdentifier::from_parts(locale.language, None, None, &[]);
        let plurals = rules(locale.clone()).or_else(|_| rules(without_region)).map_err(|_| unknown())?;

        let mut bundle = Bundle::new_concurrent(vec![locale]);
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(template::print));
        resources.iter().for_each(|resource| bundle.add_resource_overriding(resource.clone()));
        let (mut messages, mut spellings, mut marks) = (HashMap::default(), Spellings::default(), Marks::default());
        for resource in &resources {
            for (key, place, pattern) in patterns(resource) {
                let sign = || bundle.format_pattern(pattern, None, &mut Vec::new()).chars().next();
                match key.as_str() {
                    "language-decimal-mark" => marks.decimal = sign().unwrap_or(marks.decimal),
                    "language-thousands-mark" => marks.group = sign().unwrap_or(marks.group),
                    _ if spellings.take(&key, pattern) => {}
                    _ => match Reads::of(&bundle, pattern).and_then(|reads| Message::new(resource, place, reads)) {
                        Ok(message) => drop(messages.insert(key, message)),
                        Err(problem) => return Err(CatalogueError::Message { key, problem }),
                    },
                }
            }
        }
        let terms = resources.iter().flat_map(|resource| resource.entries()).filter_map(|entry| match entry {
            Entry::Term(term) => Some(format!("-{}", term.id.name)),
            _ => None,
        });
        let (tag, terms, labels) = (tag.into(), terms.collect(), Mutex::default());
        Ok(Language { tag, resources, messages, terms, spellings, marks, labels, bundle, plurals })
    }

    /// What a message reads as, given a value for each of its variables.
    pub(super) fn template(&self, message: &Message, values: &[&Value]) -> Result<Arc<[Piece]>, String> {
        let variables = &message.reads.variables;
        let cases: Cases = variables.iter().zip(values).map(|(variable, value)| self.case(variable, value)).collect();
        let resolved = message.resolved.read().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, pieces)) = resolved.iter().find(|(known, _)| *known == cases) {
            return Ok(pieces.clone());
        }
        drop(resolved);
        let pattern = message.pattern().ok_or("it has no text")?;
        let given = variables.iter().zip(&cases).zip(values);
        let given = given.map(|((variable, case), value)| (variable, case, number(value).unwrap_or_default()));
        let pieces: Arc<[Piece]> = template::resolve(&self.bundle, pattern, given)?.into();
        message.resolved.write().unwrap_or_else(PoisonError::into_inner).push((cases, pieces.clone()));
        Ok(pieces)
    }

    /// Whether `name` is a plural that no number has in this language, as `zero` or `few` in English.
    pub(super) fn lacks_plural(&self, name: &str) -> bool {
        let mut had = plural_samples().filter_map(|number| self.plurals.select(u64::from(number)).ok());
        name != "other" && PLURALS.contains(&name) && !had.any(|plural| category_name(plural) == name)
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
    fn new(resource: &Arc<FluentResource>, place: Place, reads: Reads) -> Result<Message, String> {
        if reads.variables.len() > MARKERS.count() {
            return Err(format!("it has more than {} arguments", MARKERS.count()));
        }
        Ok(Message { resource: resource.clone(), place, reads, resolved: RwLock::default() })
    }

    fn pattern(&self) -> Option<&Pattern<&str>> {
        let Entry::Message(message) = self.resource.get_entry(self.place.0)? else { return None };
        self.place.1.map_or(message.value.as_ref(), |attribute| Some(&message.attributes.get(attribute)?.value))
    }
}

/// These reach every plural category that any language has for whole numbers.
pub(super) fn plural_samples() -> impl Iterator<Item = u32> {
    (0..=200).chain([1_000_000])
}

/// These are the names that a browser's `Intl.PluralRules` gives.
pub(super) fn category_name(category: PluralCategory) -> &'static str {
    match category {
        PluralCategory::ZERO => "zero",
        PluralCategory::ONE => "one",
        PluralCategory::TWO => "two",
        PluralCategory::FEW => "few",
        PluralCategory::MANY => "many",
        PluralCategory::OTHER => "other",
    }
}

/// A value as Fluent can select by it. Its plural rules panic on what does not fit in 64 bits.
fn number(value: &Value) -> Option<f64> {
    let Value::Number(digits) = value else { return None };
    let ungrouped = || digits.replace(',', "").replace('−', "-").parse();
    digits.parse().or_else(|_| ungrouped()).ok().filter(|number: &f64| number.abs() < 1e18 && digits.len() <= 20)
}

pub(super) fn pattern<'b>(bundle: &'b Bundle, key: &str) -> Option<&'b Pattern<&'b str>> {
    match key.split_once('.') {
        Some((id, attribute)) => Some(bundle.get_message(id)?.get_attribute(attribute)?.value()),
        None => bundle.get_message(key)?.value(),
    }
}

pub(super) fn parse(catalogue: &str) -> Result<Arc<FluentResource>, CatalogueError> {
    // Git may check a catalogue out with Windows line ends, which would otherwise reach a message of two lines.
    let read = FluentResource::try_new(catalogue.replace("\r\n", "\n"));
    read.map(Arc::new).map_err(|(read, errors)| syntax(read.source(), &errors[0]))
}

/// Each message and each attribute of one, with its key.
pub(super) fn patterns(resource: &FluentResource) -> impl Iterator<Item = (String, Place, &Pattern<&str>)> {
    let messages = resource.entries().enumerate().filter_map(|(place, entry)| match entry {
        Entry::Message(message) => Some((place, message)),
        _ => None,
    });
    messages.flat_map(|(entry, message)| {
        let id = message.id.name;
        let own = message.value.iter().map(move |pattern| (id.replace(FLAT, "."), (entry, None), pattern));
        let attributes = message.attributes.iter().enumerate();
        own.chain(attributes.map(move |(at, it)| (format!("{id}.{}", it.id.name), (entry, Some(at)), &it.value)))
    })
}

pub(super) fn keys_in(resource: &FluentResource) -> Vec<String> {
    patterns(resource).map(|(key, ..)| key).collect()
}

fn syntax(source: &str, error: &ParserError) -> CatalogueError {
    let before = source.bytes().take(error.pos.start).filter(|&byte| byte == b'\n').count();
    let text = source.lines().nth(before).unwrap_or_default().into();
    CatalogueError::Syntax { line: before + 1, text, problem: error.to_string() }
}
