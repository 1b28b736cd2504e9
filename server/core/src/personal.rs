//! Text about a player, marked by its type so that an erasure finds it in any fact or happening.

use rampart_shared::{PlayerId, Text};
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// Store a player's id where that will do. Where their name or their words must be kept, keep them in this.
///
/// It belongs in the journal. An erasure does not look for it in a game's state.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Personal {
    personal: (PlayerId, Text),
}

impl Personal {
    /// How each one starts in stored JSON.
    pub const MARK: &str = r#"{"personal":["#;

    pub fn new(whose: PlayerId, text: Text) -> Personal {
        Personal { personal: (whose, text) }
    }

    /// It is empty once its player has been erased.
    pub fn text(&self) -> &Text {
        &self.personal.1
    }

    /// Empties those of erased players in any stored value.
    pub(crate) fn blank_all(stored: &mut Value, is_erased: &impl Fn(PlayerId) -> bool) {
        let own = stored.get("personal").and_then(|_| Personal::deserialize(&*stored).ok());
        match (own, stored) {
            (Some(Personal { personal: (whose, _) }), stored) if is_erased(whose) => stored["personal"][1] = "".into(),
            (_, Value::Array(items)) => items.iter_mut().for_each(|item| Personal::blank_all(item, is_erased)),
            (_, Value::Object(fields)) => fields.values_mut().for_each(|field| Personal::blank_all(field, is_erased)),
            _ => {}
        }
    }
}
