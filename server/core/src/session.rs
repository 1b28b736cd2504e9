//! A player's sign-in on the viewer's page.

use serde::{Deserialize, Serialize};

/// A digest of a page's token, which opens nothing by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, schemars::JsonSchema)]
pub struct SessionKey(pub [u64; 2]);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[schemars(rename = "PageSession")]
pub struct Session {
    pub key: SessionKey,
    /// The place, among the player's, of the account that typed the code.
    pub account: usize,
}
