//! Twitch. Chat, cheers, subs and gifts are read anonymously, so that no tip depends on a sign-in.

mod account;
mod avatars;
mod chat;
mod eventsub;
mod gifts;
mod lines;
mod notifications;
mod paid_months;
mod replies;
mod signed_in;
mod subs;

use std::sync::Mutex;

use garde::Validate;
use rampart_core::settings::SettingsError;
use rampart_core::text::clean;
use rampart_shared::UtcTime;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

use crate::platforms::core::payment::Reward;
use crate::platforms::core::{About, Adapter, Address, Attempt, ChangeError, Connections, Context};
use crate::team::COMMAND_LINE;

#[derive(SmartDefault, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default)]
#[schemars(extend("required" = ["channel"]))]
#[garde(allow_unvalidated)]
pub struct Twitch {
    /// # Channel
    /// Its name, or its address on twitch.tv.
    channel: String,
    /// # Client ID
    /// Of an app of your own, to sign in with. Without one, chat is only read.
    #[garde(length(max = 100))]
    client_id: Option<String>,
    /// # US cents for a tier 1 sub
    /// What a sub, a resub or a gifted sub is worth. Prime counts as tier 1, and 0 ignores the tier.
    #[default = 500]
    #[garde(range(max = 100_000))]
    tier1_tokens: u32,
    /// # US cents for a tier 2 sub
    #[default = 1000]
    #[garde(range(max = 100_000))]
    tier2_tokens: u32,
    /// # US cents for a tier 3 sub
    #[default = 2500]
    #[garde(range(max = 100_000))]
    tier3_tokens: u32,
    /// # Channel-point rewards
    /// Rewards that play as tokens, which needs the channel's own account signed in. They never count as tipped.
    #[garde(length(max = 50), dive)]
    rewards: Vec<Reward>,
    /// # Chat address
    #[default(Address::fixed("wss://irc-ws.chat.twitch.tv"))]
    chat_url: Address,
    /// # Sign-in address
    #[default(Address::fixed("https://id.twitch.tv/oauth2"))]
    oauth_url: Address,
    /// # API address
    #[default(Address::fixed("https://api.twitch.tv/helix"))]
    api_url: Address,
    /// # EventSub address
    #[default(Address::fixed("wss://eventsub.wss.twitch.tv/ws"))]
    eventsub_url: Address,
    #[serde(skip)]
    bundles: Mutex<gifts::Bundles>,
    #[serde(skip)]
    paid_months: paid_months::PaidMonths,
    #[serde(skip)]
    avatars: avatars::Avatars,
    /// When EventSub was last heard while subscribed, which is where a gap in it begins.
    #[serde(skip)]
    eventsub_heard: Mutex<Option<UtcTime>>,
}

impl Adapter for Twitch {
    const ABOUT: About = About {
        pays_in: Some(rampart_core::event::PayForm::Bits),
        ..About::new(
            "twitch",
            "Twitch",
            &[
                "Enter the channel's name. That is enough for chat, bits, subs, gifts and raids, with replies on the overlay.",
                "For replies in chat, register an app at https://dev.twitch.tv/console/apps with the client type Public \
             and the redirect URL http://localhost, and paste its client ID here.",
                "Save, open the address that appears, and enter the code. A bot's account can reply and tell when the \
             stream starts; Power-ups, channel-point rewards and follows need the channel's own.",
            ],
        )
    };

    fn check(&mut self) -> Result<(), SettingsError> {
        self.channel = channel_name(&self.channel).map_err(|reason| SettingsError::new("channel", reason))?;
        self.client_id = self.client_id.as_deref().map(|id| clean(id).into());
        self.oauth_url.require("oauth_url", "http")?;
        self.api_url.require("api_url", "http")?;
        self.eventsub_url.require("eventsub_url", "ws")?;
        self.chat_url.require("chat_url", "ws")
    }

    fn subject(&self) -> String {
        self.channel.clone()
    }

    async fn run(&self, context: &Context) -> Attempt {
        chat::read(self, context).await
    }

    async fn run_beside(&self, context: &Context) {
        context.keep_up(signed_in::PART, || signed_in::run(self, context)).await;
    }
}

/// Makes sure that a connection reads `channel`. The one named `twitch` keeps its other settings.
pub async fn follow(connections: &Connections, channel: &str) -> Result<(), ChangeError> {
    let kind = Twitch::ABOUT.kind;
    let reports: Vec<_> = connections.reports().into_iter().filter(|report| report.kind == kind).collect();
    let existing = reports.iter().find(|it| it.subject == channel).or(reports.iter().find(|it| it.name == kind));
    let mut config = existing.and_then(|report| report.config.as_ref()?.as_object().cloned()).unwrap_or_default();
    config.extend([("kind".into(), kind.into()), ("channel".into(), channel.into()), ("enabled".into(), true.into())]);
    let name = existing.map_or(kind, |report| &report.name);
    connections.put(COMMAND_LINE.into(), name.into(), config, false).await.map(drop)
}

/// The login in a channel as people paste it: `Name`, `#Name`, `@Name` or the address of one of its pages.
pub fn channel_name(typed: &str) -> Result<String, &'static str> {
    let typed = clean(typed).to_lowercase();
    let name = match typed.split_once("twitch.tv/") {
        Some((_, path)) => {
            let is_name = |segment: &&str| !["popout", "moderator", "embed", "u"].contains(segment);
            path.split(['/', '?', '#']).find(is_name).unwrap_or_default()
        }
        None => typed.trim_start_matches(['#', '@']),
    };
    let is_login = (1..=25).contains(&name.len()) && name.bytes().all(|c| c.is_ascii_alphanumeric() || c == b'_');
    is_login.then(|| name.into()).ok_or("must be the name in the channel's address: twitch.tv/NAME")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_channel_is_understood_however_it_is_pasted() {
        for typed in [
            " Mira_1 ",
            "#Mira_1",
            "@Mira_1\u{200B}",
            "twitch.tv/Mira_1",
            "https://www.twitch.tv/mira_1/videos?filter=all",
            "https://m.twitch.tv/mira_1?sr=a",
            "https://www.twitch.tv/popout/mira_1/chat",
            "https://dashboard.twitch.tv/u/mira_1/home",
        ] {
            assert_eq!(channel_name(typed).as_deref(), Ok("mira_1"), "{typed}");
        }
        for typed in ["", "#", "two words", "https://twitch.tv/", "https://kick.com/mira", "a\r\nJOIN #b", "さくら"]
        {
            assert!(channel_name(typed).is_err(), "{typed}");
        }
    }
}
