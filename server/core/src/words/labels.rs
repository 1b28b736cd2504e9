//! Resolves a page's messages to templates, which it fills in without Fluent.

use std::sync::{Arc, PoisonError};

use rampart_shared::Text;
use rampart_shared::view::labels::{self, Label, Labels};

use super::arg::Value;
use super::language::{Message, category_name, plural_samples};
use super::template::{Case, Piece};
use super::{Arg, CatalogueError, Language};

impl Language {
    /// The messages whose keys start with `prefix`. Every view shares them, so they cost nothing to copy or compare.
    pub fn labels(&self, prefix: &'static str) -> Arc<Labels> {
        let mut made = self.labels.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, labels)) = made.iter().find(|(known, _)| *known == prefix) {
            return labels.clone();
        }
        let labels = Arc::new(labels_of(self, prefix).expect("a label is checked before it is used"));
        made.push((prefix, labels.clone()));
        labels
    }
}

fn labels_of(language: &Language, prefix: &str) -> Result<Labels, CatalogueError> {
    let messages = language.messages.iter().filter(|(key, _)| key.starts_with(prefix)).map(|(key, message)| {
        label(language, key, message).map_err(|problem| CatalogueError::Message { key: key.clone(), problem })
    });
    let mut messages = messages.collect::<Result<Vec<_>, _>>()?;
    messages.sort_by(|a, b| a.key.cmp(&b.key));
    Ok(Labels { language: language.tag.clone(), marks: language.marks, messages })
}

fn label(language: &Language, key: &str, message: &Message) -> Result<Label, String> {
    let variables = &message.reads.variables;
    let form = |value: &Value| -> Result<Vec<labels::Piece>, String> {
        let pieces = language.template(message, &vec![value; variables.len()])?;
        let convert = |piece: &Piece| match piece {
            Piece::Text(text) => labels::Piece::Text(Text::new(text)),
            Piece::Slot(index) => labels::Piece::Arg(Text::new(&variables[*index].name)),
            Piece::Strong => labels::Piece::Strong,
        };
        Ok(pieces.iter().map(convert).collect())
    };
    // Text is no number, so it chooses the default variant.
    let other = form(&Arg::from("text").0)?;
    let mut label = Label { key: key.into(), other, counted: Text::default(), forms: Vec::new() };

    let mut selectors = variables.iter().filter(|variable| variable.selects);
    let Some(counted) = selectors.next() else { return Ok(label) };
    if selectors.next().is_some() {
        return Err("the overlay can select by only one argument".into());
    }
    label.counted = Text::new(&counted.name);
    for number in counted.exact.iter().copied().chain(plural_samples().map(f64::from)) {
        let value = Arg::from(number).0;
        let (case, is_exact) = match language.case(counted, &value) {
            Case::Plural(category) => (category_name(category).into(), false),
            _ => (Text::from(number.to_string()), true),
        };
        if label.forms.iter().all(|(known, _)| *known != case) {
            let form = form(&value)?;
            // An exact number keeps its form even if that is the default, or its category's would be taken for it.
            if is_exact || form != label.other {
                label.forms.push((case, form));
            }
        }
    }
    Ok(label)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::words::{Tag, english};

    #[test]
    fn the_overlay_asks_for_just_the_labels_that_it_is_sent() {
        let catalogues = Tag::ENGLISH.catalogues().filter(|(name, _)| name.starts_with("overlay"));
        let catalogue: String = catalogues.map(|(_, text)| text).collect();
        crate::words::check(concat!(env!("CARGO_MANIFEST_DIR"), "/../../overlay/obs"), &catalogue);
    }

    #[test]
    fn a_label_is_sent_with_its_arguments_by_name_and_only_the_forms_that_differ() {
        let rest = |noun| json!(["strong", {"arg": "plays"}, "strong", {"text": format!(" more {noun}")}]);
        assert_eq!(
            json!(english().labels("overlay-").get("overlay-feed-more-plays")),
            json!({"key": "overlay-feed-more-plays", "other": rest("plays"), "counted": "plays", "forms": [["one", rest("play")]]})
        );
    }

    #[test]
    fn an_exact_number_comes_before_its_plural_category() {
        let catalogue = "plays = { $n ->\n [0] brak\n [one] gra\n [few] gry\n [many] gier\n *[other] inne\n}";
        let labels = labels_of(&Language::new("pl", [catalogue]).unwrap(), "").unwrap();
        for (number, category, text) in
            [(0, "many", "brak"), (1, "one", "gra"), (22, "few", "gry"), (5, "many", "gier")]
        {
            assert_eq!(labels.get("plays").unwrap().form(number, category), [labels::Piece::Text(text.into())]);
        }
    }

    #[test]
    fn a_label_that_selects_by_two_arguments_is_refused() {
        let language = Language::new("en", ["both = { $a ->\n *[other] a\n} { $b ->\n *[other] b\n}"]).unwrap();
        let refusal = labels_of(&language, "").unwrap_err();
        assert_eq!(refusal.to_string(), "both: the overlay can select by only one argument");
    }
}
