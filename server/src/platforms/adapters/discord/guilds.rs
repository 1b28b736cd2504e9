//! The servers that the bot is in, and who can see their channels.

use std::collections::{BTreeMap, HashMap};

use rampart_core::event;
use rampart_core::text::clean_name;
use serde::Deserialize;
use serde_json::Value;
use twilight_model::guild::Permissions;

use super::Discord;
use super::wire::{self, Bits, Channel, Identified, InGuild, Overwrite, Snowflake};
use crate::platforms::core::Prompt;

/// The bot needs these to edit and post its messages, and to hear of bans.
const NEEDED: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::VIEW_AUDIT_LOG);
const MOST_LISTED: usize = 10;

#[derive(Default)]
pub struct Guilds {
    pub application: Option<Snowflake>,
    all: BTreeMap<Snowflake, Guild>,
}

#[derive(Default)]
struct Guild {
    name: String,
    /// What each role may do, before a channel's own rules. The role @everyone has its server's id.
    roles: HashMap<Snowflake, Bits>,
    channels: HashMap<Snowflake, Channel>,
}

impl Guilds {
    /// A new session is told of every server afresh.
    pub fn restart(&mut self, application: Snowflake) {
        *self = Guilds { application: Some(application), all: BTreeMap::new() };
    }

    pub fn has(&self, guild: Snowflake) -> bool {
        self.all.contains_key(&guild)
    }

    pub fn follow(&mut self, event: &str, data: &Value) -> serde_json::Result<()> {
        match event {
            "GUILD_CREATE" | "GUILD_UPDATE" => {
                let wire::Guild { id, name, roles, channels } = wire::Guild::deserialize(data)?;
                let guild = self.all.entry(id).or_default();
                guild.name = name;
                guild.roles = roles.iter().map(|role| (role.id, role.permissions)).collect();
                guild.channels.extend(channels.into_iter().map(|channel| (channel.id, channel)));
            }
            "GUILD_DELETE" => drop(self.all.remove(&Identified::deserialize(data)?.id)),
            "GUILD_ROLE_CREATE" | "GUILD_ROLE_UPDATE" | "GUILD_ROLE_DELETE" => {
                let InGuild { guild_id, role, role_id: deleted, .. } = InGuild::deserialize(data)?;
                if let Some(guild) = self.all.get_mut(&guild_id) {
                    guild.roles.extend(role.map(|role| (role.id, role.permissions)));
                    guild.roles.retain(|id, _| Some(*id) != deleted);
                }
            }
            "CHANNEL_CREATE" | "CHANNEL_UPDATE" | "CHANNEL_DELETE" => {
                let channel = Channel::deserialize(data)?;
                match channel.guild_id.and_then(|guild| self.all.get_mut(&guild)) {
                    Some(guild) if event == "CHANNEL_DELETE" => drop(guild.channels.remove(&channel.id)),
                    Some(guild) => drop(guild.channels.insert(channel.id, channel)),
                    None => {}
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// The channel whose rules hold in `channel`: a thread's parent, or itself. `None` if they are not known.
    fn ruling(&self, guild: Snowflake, channel: &Channel) -> Option<&Channel> {
        let ruling = self.all.get(&guild)?.channels.get(&channel.thread_parent().unwrap_or(channel.id));
        ruling.filter(|ruling| !ruling.is_obfuscated())
    }

    fn overwrites(&self, guild: Snowflake, channel: &Channel) -> impl Iterator<Item = &Overwrite> {
        self.ruling(guild, channel).into_iter().flat_map(|ruling| ruling.permission_overwrites.iter().flatten())
    }

    /// Whether everyone in the server can see it. One that is not known counts as private.
    pub fn is_public(&self, guild: Snowflake, channel: &Channel) -> bool {
        let view = Permissions::VIEW_CHANNEL;
        let is_open = self.ruling(guild, channel).is_some_and(|ruling| ruling.nsfw != Some(true));
        is_open
            && channel.kind != Channel::PRIVATE_THREAD
            && match self.overwrites(guild, channel).find(|rule| rule.id == guild) {
                Some(rule) if rule.allow.any(view) => true,
                Some(rule) if rule.deny.any(view) => false,
                _ => self.grants(guild, view, &[guild]),
            }
    }

    /// Whether one of these roles has a permission throughout the server.
    fn grants(&self, guild: Snowflake, what: Permissions, roles: &[Snowflake]) -> bool {
        let held = |role| self.all.get(&guild)?.roles.get(role);
        roles.iter().filter_map(held).any(|permissions| permissions.any(what))
    }

    /// Whether `holders` may owe a permission to this channel alone. One whose rules are not known may lend anything.
    pub fn may_lend(&self, guild: Snowflake, channel: &Channel, what: Permissions, holders: &[Snowflake]) -> bool {
        let is_lent = self.overwrites(guild, channel).any(|rule| rule.allow.any(what) && holders.contains(&rule.id));
        (is_lent || self.ruling(guild, channel).is_none()) && !self.grants(guild, what, holders)
    }

    /// The channel as the games see it.
    pub fn place(&self, guild: Snowflake, channel: &Channel) -> event::Channel {
        let named = |id: Snowflake, known: Option<&Channel>, parent| {
            let name = known.and_then(|known| known.name.as_deref()).unwrap_or_default();
            event::Channel { id: id.to_string().into(), name: name.into(), parent }
        };
        let ruling = self.ruling(guild, channel);
        match channel.thread_parent() {
            Some(parent) => named(channel.id, Some(channel), Some(Box::new(named(parent, ruling, None)))),
            None => named(channel.id, ruling.or(Some(channel)), None),
        }
    }

    /// The invite link, and the servers that could be chosen, until the two lists agree.
    pub fn prompt(&self, config: &Discord) -> Option<Prompt> {
        let unchosen = self.all.iter().filter(|(id, _)| !config.serves(**id)).take(MOST_LISTED);
        let unchosen: Vec<_> =
            unchosen.map(|(id, guild)| (id, format!("{} ({id})", clean_name(&guild.name)))).collect();
        let is_awaited = config.guilds.is_empty() || config.guilds.iter().any(|chosen| !self.has(chosen.0));
        let names = unchosen.iter().map(|(_, name)| name.as_str()).collect::<Vec<_>>().join(", ");
        let text = match (names.is_empty(), is_awaited) {
            (true, false) => return None,
            (true, true) => "Invite the bot to your server with this link.".into(),
            (false, _) => format!("The bot is silent in {names}. To let it answer there, add the id to Servers."),
        };
        let (application, permissions) = (self.application?, NEEDED.bits());
        let query = format!("client_id={application}&scope=bot+applications.commands&permissions={permissions}");
        let code = if let [(only, _)] = &unchosen[..] { Some(only.to_string()) } else { None };
        Some(Prompt { text, url: Some(format!("https://discord.com/oauth2/authorize?{query}")), code })
    }
}
