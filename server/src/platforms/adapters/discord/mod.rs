//! Discord: every command as a slash command, with buttons and menus. It needs no privileged intent and no public URL.

mod answer;
mod api;
mod bot;
mod components;
mod gateway;
mod guilds;
mod intake;
mod markdown;
mod notices;
mod posts;
mod recap;
mod registry;
mod render;
mod responder;
mod slash;
mod wire;

use std::sync::Arc;

use garde::Validate;
use rampart_core::settings::SettingsError;
use rampart_core::text::clean;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;
use tokio::sync::OnceCell;

use crate::platforms::core::{About, Adapter, Address, Attempt, Context, Secret};
use bot::Bot;
use wire::Snowflake;

#[derive(Clone, SmartDefault, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default)]
#[schemars(extend("required" = ["token"]))]
#[garde(allow_unvalidated)]
pub struct Discord {
    /// # Bot token
    /// From the Bot page of your application in Discord's developer portal.
    token: Option<Secret>,
    /// # Servers
    /// The ids of the servers that the bot answers in. Once it is invited to a server, this page shows that one's id.
    #[garde(length(max = 25))]
    guilds: Vec<Pasted>,
    /// # Announcements channel
    /// The id or link of a channel for goals reached, the show's start and end, and challenges from other chats.
    announce_channel: Option<Pasted>,
    /// # Recap channel
    /// The id or link of a channel for a recap of each show: its totals, goals and top supporters.
    recap_channel: Option<Pasted>,
    /// # Audit channel
    /// The id or link of a channel for the audit log. Choose one that only your team can read.
    audit_channel: Option<Pasted>,
    /// # Moderator roles
    /// Ids of roles that count as moderator. So does anyone who can time out, kick, ban or manage messages.
    moderator_roles: Vec<Pasted>,
    /// # Manager roles
    /// Ids of roles that count as manager. So does anyone who can manage the server.
    manager_roles: Vec<Pasted>,
    /// # Admin roles
    /// Ids of roles that count as admin. So do the server's owner and administrators.
    admin_roles: Vec<Pasted>,
    /// # More channels on the overlay
    /// Plays reach the overlay from the channels that everyone in the server can see, and from these.
    on_air_channels: Vec<Pasted>,
    /// # API address
    #[default(Address::fixed("https://discord.com"))]
    api_url: Address,
    /// It outlasts the gateway's link, so that a timer's update is not lost while that is down.
    #[serde(skip)]
    bot: OnceCell<Arc<Bot>>,
}

impl Adapter for Discord {
    const ABOUT: About = About {
        misses_tips: false,
        stream_delay_seconds: 0,
        free_play: true,
        pays_in: None,
        every_step: true,
        ..About::new(
            "discord",
            "Discord",
            &[
                "Make an application at https://discord.com/developers/applications.",
                "On its Bot page, press Reset Token and paste the token here. Leave the privileged intents off.",
                "Save, then open the invite link that appears and pick your server.",
                "This page then shows the server's id. Add it to Servers and save again.",
            ],
        )
    };

    fn check(&mut self) -> Result<(), SettingsError> {
        if !self.token().bytes().all(|byte| byte.is_ascii_graphic()) {
            return Err(SettingsError::new("token", "must be the bot's token alone, which has no spaces"));
        }
        self.api_url.require("api_url", "http")
    }

    async fn run(&self, context: &Context) -> Attempt {
        gateway::run(self.bot.get_or_try_init(|| Bot::start(self.clone(), context.clone())).await?).await
    }
}

impl Discord {
    fn token(&self) -> &str {
        self.token.as_ref().map_or("", |token| token.expose().trim_start_matches("Bot "))
    }

    fn serves(&self, guild: Snowflake) -> bool {
        self.guilds.contains(&Pasted(guild))
    }
}

/// An id as people copy it: bare, as a mention, or at the end of a link.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "String")]
#[schemars(with = "String")]
struct Pasted(#[schemars(with = "String")] Snowflake);

impl TryFrom<String> for Pasted {
    type Error = &'static str;

    fn try_from(typed: String) -> Result<Pasted, &'static str> {
        let typed = clean(&typed);
        let last = typed.trim_end_matches('/').rsplit('/').next().unwrap_or_default();
        let id = last.trim_matches(['<', '>', '#', '@', '&', '(', ')', ',', '.']).parse();
        id.map(Pasted)
            .map_err(|_| "must be an id, in digits. With Developer Mode on, a right click in Discord copies it")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_id_is_understood_however_it_is_pasted() {
        for typed in [" 42 ", "<#42>", "<@&42>", "(42),", "https://discord.com/channels/7/42"] {
            assert_eq!(Pasted::try_from(typed.to_owned()), Ok(Pasted(Snowflake::new(42))), "{typed}");
        }
        for typed in ["", "0", "#general", "42 43", "-1"] {
            assert!(Pasted::try_from(typed.to_owned()).is_err(), "{typed}");
        }
    }
}
