use garde::Validate;
use rampart_shared::Role;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

use super::SettingsError;
use crate::text::fold_disguise;

/// Chosen so that no everyday name contains one.
const BLOCKED_BY_DEFAULT: [&str; 8] = ["nigger", "nigga", "faggot", "tranny", "hitler", "fuck", "whore", "molester"];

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
    pub commands_per_minute: u32,
    /// # Blocked words
    /// A name that contains one of these is shown as "Someone". Case, spacing and digits for letters make no difference.
    #[default(BLOCKED_BY_DEFAULT.map(String::from).into())]
    #[garde(length(max = 500), inner(length(chars, min = 2, max = 40)))]
    #[schemars(extend("x-advanced" = true))]
    pub blocked_words: Vec<String>,
}

impl ChatSettings {
    pub fn blocks(&self, text: &str) -> bool {
        let text = fold_disguise(text);
        self.blocked_words.iter().any(|word| text.contains(word.as_str()))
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
    pub per_minute: u32,
}
