//! Every setting is declared once, as a field: its type, `default`, `garde` range and doc comment give the validation,
//! the schema behind the panel's forms, and the reference page. `x-role` says who may change it, if a moderator may not.

mod change;
mod channels;
mod chat;
mod edit;
mod money;
pub mod overlay;
mod schema;

use std::collections::BTreeMap;

pub use change::SettingsChange;
pub use channels::{ChannelMode, ChannelSettings};
pub use chat::{ChatSettings, CommandSettings};
pub use edit::{Denial, SettingsError, adopt, edit, patch, patch_as, to_json};
pub(crate) use edit::{complete, install_defaults};
use garde::Validate;
pub use money::MoneySettings;
#[cfg(test)]
pub(crate) use schema::FIELDS;
pub use schema::SCHEMA;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::games::{self, Game, with_games};

macro_rules! settings {
    ($($name:ident: $game:ident $(, $key:ident = $title:literal)?;)*) => {
        #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
        #[serde(default, deny_unknown_fields)]
        #[schemars(extend("x-role" = "moderator"))]
        pub struct Settings {
            $($(
                #[garde(dive)]
                #[schemars(title = $title)]
                pub $key: <games::$name::$game as Game>::Settings,
            )?)*
            /// # Chat
            #[garde(dive)]
            pub chat: ChatSettings,
            /// # Commands
            /// Each command by its full name, such as `points add`.
            #[garde(dive)]
            pub commands: BTreeMap<String, CommandSettings>,
            /// # Where games are played
            #[garde(dive)]
            pub channels: ChannelSettings,
            /// # Money
            #[garde(dive)]
            #[schemars(extend("x-role" = "manager"))]
            pub money: MoneySettings,
            /// # Overlay
            #[garde(dive)]
            pub overlay: overlay::OverlaySettings,
        }
    };
}

with_games!(settings);
