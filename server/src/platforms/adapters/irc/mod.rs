//! An IRC network.

mod link;
mod messages;
mod notices;
mod register;
mod roster;
mod session;

use garde::Validate;
use rampart_core::settings::SettingsError;
use rampart_core::text::clean;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::platforms::core::{About, Adapter, Address, Attempt, Context, Secret, payload};

const LONGEST_NICK: usize = 27;
const LONGEST_CHANNEL: usize = 50;

#[derive(Serialize, Deserialize, JsonSchema, Validate)]
#[garde(allow_unvalidated)]
pub struct Irc {
    /// # Server
    /// Such as ircs://irc.libera.chat. With irc:// the link is not encrypted.
    server: Address,
    /// # Nick
    nick: String,
    /// # Channels
    /// Where the games are played.
    #[garde(length(min = 1, max = 20))]
    channels: Vec<String>,
    /// # Account
    /// The bot's account on the network, if it is not named as its nick is.
    account: Option<String>,
    /// # Account password
    /// To sign in with, by SASL.
    password: Option<Secret>,
    /// # Log channel
    /// Where the audit log is posted. Keep it to your team, since it shows hostmasks.
    audit_channel: Option<String>,
    /// # Channel key
    /// For the channels that need one.
    channel_key: Option<Secret>,
    /// # Server password
    /// For a private server or a bouncer.
    server_password: Option<Secret>,
    /// # Network
    /// Part of each player's id, if not the server's name. Enter the old name when you move within a network.
    #[garde(length(max = 100))]
    network: Option<String>,
    /// # Pause between lines
    /// In milliseconds, after a burst of four.
    #[serde(default = "usual_pause_ms")]
    #[garde(range(min = 100, max = 10_000))]
    pause_ms: u32,
    /// # Certificate
    /// A private server's own certificate or its authority's, as PEM, to trust beside the system's.
    certificate: Option<String>,
}

fn usual_pause_ms() -> u32 {
    2000
}

impl Adapter for Irc {
    const ABOUT: About = About {
        misses_tips: false,
        stream_delay_seconds: 0,
        free_play: true,
        pays_in: None,
        every_step: true,
        ..About::new(
            "irc",
            "IRC",
            &[
                "Enter the server, a nick for the bot and the channels to play in.",
                "If the bot has an account on the network, enter its password too.",
                "Channel operators are moderators. Players are known by their account, or else by their hostmask.",
            ],
        )
    };

    fn check(&mut self) -> Result<(), SettingsError> {
        self.server.require("server", "irc")?;
        self.nick = nick(&self.nick)?;
        let typed = self.channels.iter().flat_map(|typed| typed.split(',')).filter(|typed| !typed.trim().is_empty());
        self.channels = typed.map(|typed| channel("channels", typed)).collect::<Result<_, _>>()?;
        self.audit_channel = self.audit_channel.as_deref().map(|typed| channel("audit_channel", typed)).transpose()?;
        self.account = self.account.as_deref().map(|account| clean(account).into());
        let has_password = self.password.is_some() || self.server_password.is_some();
        let (field, reason) = if self.channels.is_empty() {
            ("channels", "must name at least one")
        } else if has_password && !self.is_encrypted() && !self.is_local() {
            ("server", "must start with ircs://, or the password would cross the network unencrypted")
        } else if self.account.is_some() && self.password.is_none() {
            ("password", "is needed with an account")
        } else if self.certificate.as_deref().is_some_and(|text| !is_certificate(text)) {
            ("certificate", "must be a certificate alone, from -----BEGIN CERTIFICATE----- to its end line")
        } else {
            return Ok(());
        };
        Err(SettingsError::new(field, reason))
    }

    fn subject(&self) -> String {
        self.network()
    }

    async fn run(&self, context: &Context) -> Attempt {
        let mut link = link::IrcLink::connect(self, context).await?;
        let welcome = register::register(self, &mut link).await?;
        session::run(self, context, link, welcome).await
    }
}

impl Irc {
    /// The default is not stored, or another network's accounts would inherit from this one's after an edit.
    fn network(&self) -> String {
        clean(self.network.as_deref().unwrap_or(self.host())).to_lowercase()
    }

    fn host(&self) -> &str {
        self.server.host_str().unwrap_or_default().trim_matches(['[', ']'])
    }

    fn is_encrypted(&self) -> bool {
        self.server.scheme() == "ircs"
    }

    fn is_local(&self) -> bool {
        self.host() == "localhost" || self.host().parse::<std::net::IpAddr>().is_ok_and(|ip| ip.is_loopback())
    }
}

/// A file that holds the private key too must not end up in a setting that can be read back.
fn is_certificate(text: &str) -> bool {
    text.contains("BEGIN CERTIFICATE") && !text.contains("PRIVATE KEY") && payload::pem(text).is_some()
}

fn nick(typed: &str) -> Result<String, SettingsError> {
    let nick = clean(typed);
    let is_plain = nick.bytes().all(|c| c.is_ascii_alphanumeric() || b"-_[]\\`^{}|".contains(&c));
    let starts_well = nick.starts_with(|first: char| !first.is_ascii_digit() && first != '-');
    let reason = format!("must be up to {LONGEST_NICK} letters, digits, - or _, and start with a letter");
    let is_nick = is_plain && starts_well && nick.len() <= LONGEST_NICK;
    is_nick.then(|| nick.into()).ok_or_else(|| SettingsError::new("nick", reason))
}

fn channel(field: &str, typed: &str) -> Result<String, SettingsError> {
    let typed = clean(typed);
    let name = if typed.starts_with(['#', '&']) { typed.into() } else { format!("#{typed}") };
    let reason =
        format!("must be a name such as #games, of up to {LONGEST_CHANNEL} bytes and without spaces or commas");
    let is_channel = (2..=LONGEST_CHANNEL).contains(&name.len()) && !name.contains([' ', ',']);
    is_channel.then_some(name).ok_or_else(|| SettingsError::new(field, reason))
}
