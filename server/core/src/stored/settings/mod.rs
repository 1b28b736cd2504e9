//! Every setting is declared once, as a field: its type, `default`, `garde` range and doc comment give the validation,
//! the schema behind the panel's forms, and the reference page. `x-role` says who may change it, if a moderator may not.

mod change;
mod channels;
mod chat;
mod colours;
mod derived;
mod drawings;
pub mod error;
mod fonts;
pub mod leaderboard;
mod money;
pub mod overlay;
mod rates;
mod schema;
mod show;
mod sounds;
mod time;
mod widgets;
mod words;

use std::collections::BTreeMap;
use std::fmt;

use garde::Validate;
use leaderboard::LeaderboardSettings;
use schemars::JsonSchema;
use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use crate::parts::{GameSettings, Types};
use crate::words::Tag;

pub use change::SettingsChange;
pub use channels::{ChannelMode, ChannelSettings};
pub use chat::{ChatSettings, CommandSettings};
pub use derived::{CommandNames, Derived};
pub use money::{MoneySettings, PriceUnit};
pub use schema::{FIELDS, SCHEMA};
pub use show::ShowSettings;
pub use time::TimeSettings;
pub use words::WordSettings;

pub use error::SettingsError;

#[derive(Clone, Debug, Default, PartialEq, Serialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
#[schemars(extend("x-role" = "moderator"))]
pub struct Settings {
    #[serde(flatten)]
    #[garde(skip)]
    pub games: GameSettings,
    /// # Leaderboard widget
    #[garde(dive)]
    pub leaderboard: LeaderboardSettings,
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
    /// # Shows
    #[garde(dive)]
    pub show: ShowSettings,
    /// # Time
    #[garde(dive)]
    #[schemars(extend("x-role" = "manager"))]
    pub time: TimeSettings,
    /// # Overlay
    #[garde(dive)]
    pub overlay: overlay::OverlaySettings,
    /// # Language
    /// What viewers read and type in. Starter content that you have not changed follows it.
    #[garde(skip)]
    #[schemars(extend("x-role" = "manager"))]
    pub language: Tag,
    /// # Your own words
    #[garde(dive)]
    #[schemars(extend("x-role" = "manager"))]
    pub words: WordSettings,
    #[serde(skip)]
    #[garde(skip)]
    pub derived: Derived,
}

impl Settings {
    pub fn of<G: Types>(&self) -> &G::Settings {
        self.games.of::<G>()
    }
}

/// Written by hand, since serde's own way with flattened fields loses the path of a mistake in them.
impl<'de> Deserialize<'de> for Settings {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Settings, D::Error> {
        struct Sections;

        impl<'de> Visitor<'de> for Sections {
            type Value = Settings;

            fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
                out.write_str("the sections of the settings")
            }

            fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Settings, A::Error> {
                let (mut leaderboard, mut chat, mut commands, mut channels, mut money, mut show, mut time, mut overlay) =
                    Default::default();
                let (mut language, mut words, derived) = Default::default();
                let mut games = Vec::new();
                while let Some(name) = map.next_key::<String>()? {
                    match name.as_str() {
                        "leaderboard" => leaderboard = map.next_value()?,
                        "chat" => chat = map.next_value()?,
                        "commands" => commands = map.next_value()?,
                        "channels" => channels = map.next_value()?,
                        "money" => money = map.next_value()?,
                        "show" => show = map.next_value()?,
                        "time" => time = map.next_value()?,
                        "overlay" => overlay = map.next_value()?,
                        "language" => language = map.next_value()?,
                        "words" => words = map.next_value()?,
                        game => games.push(GameSettings::read_field(&mut map, game)?),
                    }
                }
                let games = GameSettings::from_values(games);
                Ok(Settings {
                    games,
                    leaderboard,
                    chat,
                    commands,
                    channels,
                    money,
                    show,
                    time,
                    overlay,
                    language,
                    words,
                    derived,
                })
            }
        }

        input.deserialize_map(Sections)
    }
}
