//! A streamer's own wording of a line, and their names for points and coins.
//!
//! A line is written in Fluent, except that `{player}` will do for `{ $player }`.

use std::collections::BTreeMap;
use std::sync::Arc;

use fluent_bundle::FluentResource;
use fluent_syntax::parser::ErrorKind;

use super::language::{self, Language, Message};
use super::template::MARKERS;
use super::variables::{Reads, Variable};
use super::{Tag, english};
use crate::text::capitalised;

const LONGEST_LINE: usize = 2000;
/// Fluent gives up on a message at a hundred.
const MOST_PLACEHOLDERS: usize = 80;
/// What the lines start with that a page fills in by itself.
const LABELS: [&str; 2] = ["overlay-", "page-"];

/// What a streamer has made of a language. A blank name is the language's own.
#[derive(Clone, Copy)]
pub struct Rewording<'r> {
    /// For one, and for several.
    pub points: [&'r str; 2],
    pub coins: [&'r str; 2],
    pub lines: Option<&'r BTreeMap<String, String>>,
}

impl Rewording<'_> {
    /// A line that no longer fits its message, as after an upgrade, is left out.
    pub fn of(self, tag: Tag) -> Arc<Language> {
        let ([point, points], [coin, coins]) = (self.points, self.coins);
        let (title_of_points, title_of_coins) = (capitalised(points), capitalised(coins));
        let terms = ["point", "pt", "points", "pts", "Points", "coin", "coins", "Coins"].into_iter();
        let named = terms.zip([point, point, points, points, &title_of_points, coin, coins, &title_of_coins]);
        let terms = named.filter(|(_, name)| !name.is_empty()).filter_map(|(term, name)| {
            let literal = name.replace('\\', "\\\\").replace('"', "\\\"").replace(|c| MARKERS.contains(&c), "");
            language::parse(&format!("-{term} = {{\"{literal}\"}}")).ok()
        });
        let lines = self.lines.into_iter().flatten().filter_map(|(key, text)| read(tag, key, text).ok());
        let own: Vec<_> = terms.chain(lines).collect();
        if own.is_empty() {
            return tag.language().clone();
        }
        let resources = tag.language().resources.iter().cloned().chain(own).collect();
        let mut language = Language::layered(tag.as_str(), resources).expect("each line has been read by itself");
        for name in self.coins.into_iter().filter(|name| !name.is_empty()) {
            language.spellings.add_keyword("coin", name);
        }
        Arc::new(language)
    }
}

/// The message that says what a line is given, unless the line is not for rewording.
pub(super) fn original(key: &str) -> Option<&'static Message> {
    english().messages.get(key).filter(|_| !key.starts_with("language-"))
}

/// Says why `text` cannot be the line with this key.
pub fn check_line(tag: Tag, key: &str, text: &str) -> Result<(), String> {
    read(tag, key, text).map(drop)
}

pub(super) fn read(tag: Tag, key: &str, text: &str) -> Result<Arc<FluentResource>, String> {
    let given = &original(key).ok_or("there is no such line")?.reads;
    check_text(key, text)?;
    let body = with_signs(text.trim(), &given.variables).lines().collect::<Vec<_>>().join("\n    ");
    let source = format!("{} = {body}", key.replace('.', language::FLAT));
    let resource = FluentResource::try_new(source).map_err(|(_, errors)| in_plain_words(&errors[0].kind))?;
    let language = tag.language();
    let reads = match &language::patterns(&resource).collect::<Vec<_>>()[..] {
        [(_, _, pattern)] => Reads::of(&language.bundle, pattern),
        _ => return Err("must be on one line, apart from its choices".into()),
    };
    let unknown = |name: &str| {
        let names: Vec<_> = given.variables.iter().map(|variable| format!("{{{}}}", variable.name)).collect();
        let known = if names.is_empty() { "none".into() } else { names.join(", ") };
        format!("there is no placeholder {{{name}}}. This line has {known}")
    };
    let reads =
        reads.map_err(|problem| problem.strip_prefix("there is no message ").map_or(problem.clone(), unknown))?;
    let may_include = |name: &String| {
        given.included.contains(name) || language.messages.get(key).is_some_and(|it| it.reads.included.contains(name))
    };
    let is_given = |name: &String| given.variables.iter().any(|variable| variable.name == *name);
    let mut strangers = (reads.included.iter().filter(|name| !may_include(name)))
        .chain(reads.variables.iter().map(|variable| &variable.name).filter(|name| !is_given(name)))
        .chain(reads.terms.iter().filter(|term| !language.terms.contains(*term)));
    if let Some(name) = strangers.next() {
        return Err(unknown(name));
    }
    if reads.has_line_break {
        return Err("must be on one line, apart from its choices".into());
    }
    if reads.has_open_strong {
        return Err("has a ** that starts bold text, and none that ends it".into());
    }
    if let Some(name) = &reads.unstarred {
        return Err(format!("needs its * before [{name}], which stands for all the rest"));
    }
    for own in &reads.variables {
        let given = given.variables.iter().find(|given| given.name == own.name);
        given.map_or(Ok(()), |given| check_use(language, own, given))?;
    }
    let selectors = reads.variables.iter().filter(|variable| variable.selects).count();
    if selectors > 1 && LABELS.iter().any(|start| key.starts_with(start)) {
        return Err("can choose by only one number, since a page fills it in".into());
    }
    Ok(Arc::new(resource))
}

/// A choice that nothing can pick would leave the usual one on air for good.
fn check_use(language: &Language, own: &Variable, given: &Variable) -> Result<(), String> {
    let (name, cases) = (&own.name, Vec::from_iter(given.cases()).join(", "));
    let stray_name = own.variants.iter().find(|variant| !given.can_choose(variant) || language.lacks_plural(variant));
    let stray_number = own.exact.first().filter(|_| !cases.is_empty());
    match stray_name.cloned().or(stray_number.map(f64::to_string)) {
        Some(variant) => {
            let known = if cases.is_empty() { "a number, one, other, none or some" } else { &cases };
            Err(format!("has the choice [{variant}], but {{{name}}} can be {known}"))
        }
        None if own.is_printed && !cases.is_empty() => Err(format!("cannot show {{{name}}}, which only chooses")),
        None => Ok(()),
    }
}

fn check_text(key: &str, text: &str) -> Result<(), String> {
    let is_unprintable = |c: char| MARKERS.contains(&c) || (c.is_control() && !matches!(c, '\n' | '\r'));
    let problem = if text.chars().count() > LONGEST_LINE {
        format!("can have at most {LONGEST_LINE} characters")
    } else if text.matches('{').count() > MOST_PLACEHOLDERS {
        format!("can have at most {MOST_PLACEHOLDERS} placeholders")
    } else if text.contains(is_unprintable) || text.contains("\\u") || text.contains("\\U") {
        "has a character that cannot be shown".into()
    } else if text.replace(char::is_whitespace, "").replace("{\"\"}", "").is_empty() && !key.starts_with("list-") {
        "cannot be blank".into()
    } else {
        return Ok(());
    };
    Err(problem)
}

fn in_plain_words(fault: &ErrorKind) -> String {
    match fault {
        ErrorKind::UnbalancedClosingBrace => "has a } with no { before it",
        ErrorKind::MissingDefaultVariant | ErrorKind::MultipleDefaultVariants => {
            "needs a * before exactly one of its choices, as in *[other]"
        }
        ErrorKind::MessageReferenceAsSelector => "chooses by something that is not one of its placeholders",
        ErrorKind::MissingValue => "has a choice with no words. Write {\"\"} for none",
        ErrorKind::ExpectedCharRange { range } if range.contains('\n') => "needs each choice on a line of its own",
        _ => "has a { that does not hold a placeholder's name and a }",
    }
    .into()
}

/// Turns `{player}` into `{$player}`.
fn with_signs(text: &str, variables: &[Variable]) -> String {
    let signed = text.split('{').enumerate().map(|(place, piece)| {
        let inside = piece.trim_start();
        let name = inside.split(['}', ' ']).next().unwrap_or_default().trim_end().trim_end_matches("->");
        let is_placeholder = place > 0 && variables.iter().any(|variable| variable.name == name);
        if is_placeholder { format!("${inside}") } else { piece.into() }
    });
    signed.collect::<Vec<_>>().join("{")
}

/// Turns a catalogue's `{ $player }` into `{player}`.
pub(super) fn without_signs(text: &str) -> String {
    let lines = text.lines().map(|line| line.replace("{ $", "{").replace("{ ", "{").replace(" }", "}"));
    lines.collect::<Vec<_>>().join("\n")
}
