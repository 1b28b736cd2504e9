//! The streamer's own words.

use std::collections::BTreeMap;

use garde::Validate;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

use super::SettingsError;
use crate::text::clean;
use crate::words::{Rewording, Tag, check_line};

#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct WordSettings {
    /// # What points are called
    #[garde(dive)]
    pub points: Noun,
    /// # What coins are called
    #[garde(dive)]
    pub coins: Noun,
    /// # Built-in jokes
    /// Off, the social games use your own lines, and plain ones where you have none.
    #[default = true]
    pub jokes: bool,
    /// # Reworded lines
    /// By language, and then by the line's key.
    pub lines: BTreeMap<String, BTreeMap<String, String>>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
pub struct Noun {
    /// # One
    /// As in "1 star". Left blank, it is the same as for several.
    #[garde(length(chars, max = 20))]
    pub one: String,
    /// # Several
    /// As in "20 stars". Left blank, it is the language's usual word.
    #[garde(length(chars, max = 20))]
    pub many: String,
}

impl Noun {
    fn forms(&self) -> [&str; 2] {
        [if self.one.is_empty() { &self.many } else { &self.one }, &self.many]
    }

    fn check(&mut self, path: &str) -> Result<(), SettingsError> {
        for (field, name) in [("one", &mut self.one), ("many", &mut self.many)] {
            *name = clean(name).into_owned();
            if name.contains('*') {
                return Err(SettingsError::new(format!("{path}.{field}"), "cannot contain *"));
            }
        }
        if self.many.is_empty() && !self.one.is_empty() {
            return Err(SettingsError::new(format!("{path}.many"), "is needed too, even if it is the same"));
        }
        Ok(())
    }
}

impl WordSettings {
    pub fn rewording(&self, tag: Tag) -> Rewording<'_> {
        Rewording { points: self.points.forms(), coins: self.coins.forms(), lines: self.lines.get(tag.as_str()) }
    }

    /// Drops blank lines. A line that was there `before` is let be, so that one that an upgrade has outdated blocks nothing.
    pub(crate) fn check(&mut self, before: &WordSettings) -> Result<(), SettingsError> {
        self.points.check("words.points")?;
        self.coins.check("words.coins")?;
        for (language, lines) in &mut self.lines {
            let path = format!("words.lines.{language}");
            let tag = language.parse::<Tag>().map_err(|why| SettingsError::new(&path, why))?;
            if tag.as_str() != language {
                return Err(SettingsError::new(path, format!("must be written {tag}")));
            }
            lines.retain(|_, text| !text.trim().is_empty());
            let old = before.lines.get(language);
            for (key, text) in lines.iter().filter(|(key, text)| old.and_then(|old| old.get(*key)) != Some(*text)) {
                check_line(tag, key, text).map_err(|why| SettingsError::new(format!("{path}.{key}"), why))?;
            }
        }
        self.lines.retain(|_, lines| !lines.is_empty());
        Ok(())
    }
}
