//! The ids that are never given again.

use std::collections::{BTreeMap, BTreeSet};

use rampart_shared::Text;
use serde::{Deserialize, Serialize};

/// The ids of removed things, by the names of their lists, such as `gathering.items`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Retired(#[schemars(with = "BTreeMap<String, Vec<String>>")] pub(crate) BTreeMap<Text, BTreeSet<Text>>);

impl Retired {
    pub(crate) fn extend(&mut self, more: &Retired) {
        more.0.iter().for_each(|(list, ids)| self.0.entry(list.clone()).or_default().extend(ids.iter().cloned()));
    }
}
