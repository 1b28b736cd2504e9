//! A change of settings as the journal stores it: only what differs.

use serde::de::Error as _;
use serde::{Deserialize, Serialize};
use serde_json::{Error, Result, Value, json};

use super::Settings;

/// A JSON Patch, which unlike a merge patch can change one field of one item in a long list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct SettingsChange(#[schemars(with = "Vec<Value>")] json_patch::Patch);

impl SettingsChange {
    pub fn between(before: &Settings, after: &Settings) -> SettingsChange {
        SettingsChange(json_patch::diff(&json!(before), &json!(after)))
    }

    pub fn applied_to(&self, before: &Settings) -> Result<Settings> {
        let mut json = json!(before);
        self.apply_to_json(&mut json)?;
        serde_json::from_value(json)
    }

    pub(crate) fn apply_to_json(&self, settings: &mut Value) -> Result<()> {
        json_patch::patch(settings, &self.0).map_err(Error::custom)
    }
}
