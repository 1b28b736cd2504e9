//! A message with its variants chosen, and a slot for each argument.
//!
//! Fluent is given a marker in place of each argument. So nobody's text can be read as markup, a part comes out as it
//! went in, and the result serves every later use with the same variants.

use fluent_bundle::types::{FluentNumber, FluentNumberOptions};
use fluent_bundle::{FluentArgs, FluentValue};
use fluent_syntax::ast::Pattern;
use intl_pluralrules::PluralCategory;

use super::language::Bundle;
use super::variables::Variable;

/// Unicode sets these aside for a program's own use, so no catalogue has a reason to hold one.
pub(super) const MARKERS: std::ops::RangeInclusive<char> = '\u{FDD0}'..='\u{FDEF}';
const STRONG: &str = "**";
const NONE: &str = "none";

/// All that a message can tell about an argument when it chooses a variant.
#[derive(Debug, PartialEq)]
pub(super) enum Case {
    Other,
    Empty,
    Named(&'static str),
    Exactly(f64),
    Plural(PluralCategory),
}

pub(super) enum Piece {
    Text(Box<str>),
    /// The argument for the message's variable at this index.
    Slot(usize),
    /// The start or end of a strong stretch.
    Strong,
}

/// Resolves a pattern. Each variable comes with its case and, where that is a plural, a number that has it.
pub(super) fn resolve<'v>(
    bundle: &Bundle,
    pattern: &Pattern<&str>,
    variables: impl Iterator<Item = (&'v Variable, &'v Case, f64)>,
) -> Result<Vec<Piece>, String> {
    let args = variables.zip(MARKERS).map(|((variable, case, number), marker)| {
        let value = match *case {
            Case::Other => marker.to_string().into(),
            Case::Empty => NONE.into(),
            Case::Named(name) => name.into(),
            Case::Exactly(number) => number.into(),
            // Only a number can choose a plural, so the marker rides in an option that `print` reads.
            Case::Plural(_) => {
                let options = FluentNumberOptions { currency: Some(marker.into()), ..FluentNumberOptions::default() };
                FluentValue::Number(FluentNumber::new(number, options))
            }
        };
        (variable.name.as_str(), value)
    });
    let (args, mut errors) = (FluentArgs::from_iter(args), Vec::new());
    let text = bundle.format_pattern(pattern, Some(&args), &mut errors);
    match errors.first() {
        Some(error) => Err(error.to_string()),
        None => Ok(pieces(&text)),
    }
}

/// Overrides how Fluent prints the stand-ins that [`resolve`] gives it.
pub(super) fn print<M>(value: &FluentValue, _: &M) -> Option<String> {
    match value {
        FluentValue::Number(number) => number.options.currency.clone(),
        FluentValue::String(name) if name == NONE => Some(String::new()),
        _ => None,
    }
}

fn pieces(text: &str) -> Vec<Piece> {
    let mut pieces = Vec::new();
    for (index, stretch) in text.split(STRONG).enumerate() {
        pieces.extend((index > 0).then_some(Piece::Strong));
        for run in stretch.split_inclusive(|c| MARKERS.contains(&c)) {
            let text = run.trim_end_matches(|c| MARKERS.contains(&c));
            pieces.extend((!text.is_empty()).then(|| Piece::Text(text.into())));
            pieces.extend(MARKERS.into_iter().position(|marker| run.ends_with(marker)).map(Piece::Slot));
        }
    }
    pieces
}
