use garde::Validate;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::event::{Channel, Origin};
use crate::reply::Ruling;
use crate::words;
use crate::words::Words;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct ChannelSettings {
    /// # Channels
    /// Games work in all channels, only in the listed ones, or in all except those. A thread counts as its channel.
    /// A platform with a single room, such as Twitch, is always allowed.
    pub mode: ChannelMode,
    /// # Listed channels
    /// By name or id.
    #[garde(length(max = 200), inner(length(chars, min = 1, max = 100)))]
    pub listed: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ChannelMode {
    /// # All channels
    #[default]
    All,
    /// # Only those listed
    Only,
    /// # All but those listed
    Except,
}

impl ChannelSettings {
    /// `#Games`, `games` and Discord's `<#123>` as they are compared.
    pub fn bare(channel: &str) -> String {
        channel.trim_matches(['<', '>', '#', ',', ' ']).to_lowercase()
    }

    /// Refuses a play from the wrong place, saying where the right one is.
    pub fn check(&self, origin: &Origin) -> Ruling {
        let Some(channel) = &origin.channel else { return Ok(()) };
        match self.mode {
            ChannelMode::Only if !self.lists(channel) => Err(self.describe().into()),
            ChannelMode::Except if self.lists(channel) => Err(self.describe().into()),
            _ => Ok(()),
        }
    }

    pub fn describe(&self) -> Words {
        let channels = Words::commas(self.listed.iter().map(|name| format!("#{}", Self::bare(name))));
        match self.mode {
            ChannelMode::Only if channels.is_empty() => words!("channels-none"),
            ChannelMode::Only => words!("channels-only", channels),
            ChannelMode::Except if !channels.is_empty() => words!("channels-except", channels),
            ChannelMode::All | ChannelMode::Except => words!("channels-all"),
        }
    }

    fn lists(&self, channel: &Channel) -> bool {
        let names = [Self::bare(&channel.id), Self::bare(&channel.name)];
        self.listed.iter().any(|listed| names.contains(&Self::bare(listed)))
            || channel.parent.as_ref().is_some_and(|parent| self.lists(parent))
    }
}
