//! The language that a phone asks for.

use std::sync::Arc;

use super::Language;

/// One of the languages. English is the only one that ships so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tag;

impl Tag {
    /// The language that a browser's `Accept-Language` asks for, among those that there are.
    pub fn preferred(accept_language: &str) -> Option<Tag> {
        accept_language.split(',').any(|wish| wish.trim().starts_with("en")).then_some(Tag)
    }

    pub fn language(self) -> &'static Arc<Language> {
        &super::ENGLISH
    }
}
