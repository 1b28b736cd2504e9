use garde::Validate;
use rampart_shared::Role;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

use super::SettingsError;
use crate::blocked::{self, StandardList};
use crate::text::fold_disguise;

#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
pub struct ChatSettings {
    /// # Command prefix
    /// What a command starts with. A leading `/` always works too.
    #[default = "!"]
    #[garde(length(chars, min = 1, max = 4))]
    pub prefix: String,
    /// # Commands a minute
    /// How many commands one viewer may use in a minute, or 0 for no limit. Games and moderators are exempt.
    #[default = 20]
    #[garde(range(max = 600))]
    #[schemars(extend("x-zero" = "No limit"))]
    pub commands_per_minute: u32,
    /// # Days to become a regular
    /// Against throwaway accounts, a viewer must have been seen on this many days to give things away or enter a
    /// raffle. 1 switches the rule off.
    #[default = 2]
    #[garde(range(min = 1, max = 30))]
    pub regular_days: u16,
    /// # Standard blocked words
    /// A name with one of these English words is shown as "Someone", until a moderator allows it.
    #[garde(skip)]
    pub standard_blocked_words: StandardList,
    /// # Blocked words
    /// Your own, in any language. Case, spacing, doubled letters and look-alikes make no difference. One of three
    /// letters counts only as a whole word, and one of four only at the start of a word.
    #[garde(length(max = 500), inner(length(chars, min = 2, max = 40)))]
    #[schemars(extend("x-advanced" = true))]
    pub blocked_words: Vec<String>,
}

impl ChatSettings {
    pub fn blocks(&self, text: &str) -> bool {
        blocked::is_in(text, self.standard_blocked_words, &self.blocked_words)
    }

    pub(crate) fn blocks_more_than(&self, before: &ChatSettings) -> bool {
        self.standard_blocked_words > before.standard_blocked_words
            || self.blocked_words.iter().any(|word| !before.blocked_words.contains(word))
    }

    /// Stores blocked words as they are compared, so that no event has to fold them.
    pub(crate) fn check(&mut self) -> Result<(), SettingsError> {
        if self.prefix.chars().any(|c| c.is_whitespace() || c.is_control()) {
            return Err(SettingsError::new("chat.prefix", "cannot contain spaces"));
        }
        for (index, word) in self.blocked_words.iter_mut().enumerate() {
            *word = fold_disguise(word).into();
            if word.chars().count() < 2 {
                return Err(SettingsError::new(format!("chat.blocked_words[{index}]"), "needs at least two letters"));
            }
        }
        Ok(())
    }
}

#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
#[garde(allow_unvalidated)]
#[schemars(extend("x-role-from" = "role"))]
pub struct CommandSettings {
    /// # On
    #[default = true]
    pub enabled: bool,
    /// # Lowest role
    /// Left out, it is the command's own default.
    #[schemars(extend("x-role" = "admin"))]
    pub role: Option<Role>,
    /// # Uses a minute
    /// How often one player may use this command, or 0 for no limit of its own. It applies to games too.
    #[garde(range(max = 600))]
    #[schemars(extend("x-zero" = "No limit"))]
    pub per_minute: u32,
    /// # Names
    /// They replace the built-in ones, and the first is the one that viewers are shown. Accents are optional in chat.
    #[garde(length(max = 12), inner(length(chars, min = 1, max = 70)))]
    #[schemars(extend("x-role" = "manager"))]
    pub names: Vec<String>,
}
