//! Every word that a page itself shows to viewers is a message of `overlay.ftl` or `page.ftl`, in `assets/words`.
//!
//! `words!("overlay-duel-round", round)` fills in the template that the server has sent for it. A test in the core
//! checks each call against the catalogue, so a key must be a literal. A message may select by one number, and by
//! nothing else: to choose among messages, `match` to several calls.

use std::cell::RefCell;
use std::sync::Arc;

use js_sys::{Array, Intl, Object};
use leptos::prelude::*;
use rampart_shared::text::Marks;
use rampart_shared::view::labels::{Label, Labels, Piece};
use rampart_shared::{Line, Part, PlayerId, Text};

/// Builds [`Words`] from a key and its arguments. A bare `round` means `round = round`.
#[macro_export]
macro_rules! words {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($key:literal $(, $name:ident $(= $value:expr)?)*) => {
        $crate::words::Words::new($key, &[$((stringify!($name), $crate::words!(@value $name $($value)?).into())),*])
    };
}

#[derive(Default)]
struct Language {
    labels: Arc<Labels>,
    plurals: Option<Intl::PluralRules>,
}

thread_local! {
    static LANGUAGE: RefCell<Language> = RefCell::default();
}

/// Sets the labels that all words are made from.
pub fn speak(labels: Arc<Labels>) {
    let plurals = (!labels.language.is_empty()).then(|| {
        document().document_element().map(|html| html.set_attribute("lang", &labels.language));
        Intl::PluralRules::new(&Array::of1(&labels.language.as_str().into()), &Object::new())
    });
    LANGUAGE.set(Language { labels, plurals });
}

/// What the language puts before a fraction, and between thousands.
pub fn marks() -> Marks {
    LANGUAGE.with_borrow(|language| language.labels.marks)
}

pub struct Arg {
    shown: Part,
    /// A number chooses its plural by its value, however it is shown.
    number: u64,
}

impl Arg {
    /// A player's name stays a part of its own, so that it is styled and isolated as one.
    pub fn name(name: &str) -> Arg {
        Arg { shown: Part::Name(PlayerId::default(), name.into()), number: 0 }
    }

    pub fn number(number: u64, shown: String) -> Arg {
        Arg { shown: shown.into(), number }
    }
}

impl From<u32> for Arg {
    fn from(number: u32) -> Arg {
        Arg { shown: number.to_string().into(), number: number.into() }
    }
}

impl From<&Text> for Arg {
    fn from(text: &Text) -> Arg {
        Arg { shown: Part::Text(text.clone()), number: 0 }
    }
}

/// A message with its arguments filled in.
pub struct Words(Line);

impl Words {
    /// Use `words!`, whose keys are checked. A key that has no label reads as itself.
    pub fn new(key: &str, args: &[(&str, Arg)]) -> Words {
        Words(LANGUAGE.with_borrow(|language| match language.labels.get(key) {
            Some(label) => fill(language.form(label, args), args),
            None => {
                web_sys::console::error_1(&format!("the server has sent no label `{key}`").into());
                Line(vec![key.into()])
            }
        }))
    }

    pub fn line(self) -> Line {
        self.0
    }

    /// Gives the words without their styles.
    pub fn text(self) -> String {
        self.0.0.iter().map(Part::as_str).collect()
    }
}

impl Language {
    fn form<'l>(&self, label: &'l Label, args: &[(&str, Arg)]) -> &'l [Piece] {
        match (find(args, &label.counted), &self.plurals) {
            (Some(arg), Some(plurals)) => label.form(arg.number, &String::from(plurals.select(arg.number as f64))),
            _ => &label.other,
        }
    }
}

fn find<'a>(args: &'a [(&str, Arg)], name: &str) -> Option<&'a Arg> {
    args.iter().find(|(given, _)| *given == name).map(|(_, arg)| arg)
}

/// Each run of text in one style becomes one part.
fn fill(form: &[Piece], args: &[(&str, Arg)]) -> Line {
    let (mut parts, mut is_strong) = (Vec::new(), false);
    for piece in form {
        let text = match piece {
            Piece::Strong => {
                is_strong = !is_strong;
                continue;
            }
            Piece::Text(text) => text,
            Piece::Arg(name) => match find(args, name).map(|arg| &arg.shown) {
                Some(Part::Text(text)) => text,
                other => {
                    parts.extend(other.cloned());
                    continue;
                }
            },
        };
        match (parts.last_mut(), is_strong) {
            (Some(Part::Text(run)), false) | (Some(Part::Strong(run)), true) => run.push_str(text),
            (_, false) => parts.push(Part::Text(text.clone())),
            (_, true) => parts.push(Part::Strong(text.clone())),
        }
    }
    Line(parts)
}
