//! What has been removed from the settings, so that its ids go to nothing else.

use std::collections::BTreeMap;

use rampart_shared::Text;
use serde::{Deserialize, Serialize};

/// The id and the last name of each removed thing, by the name of its list, such as `gathering.items`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Retired(
    #[schemars(with = "BTreeMap<String, BTreeMap<String, String>>")] pub(crate) BTreeMap<Text, BTreeMap<Text, Text>>,
);

impl Retired {
    pub(crate) fn extend(&mut self, more: &Retired) {
        more.0.iter().for_each(|(list, things)| self.0.entry(list.clone()).or_default().extend(things.clone()));
    }
}
