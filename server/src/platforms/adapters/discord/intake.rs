//! From an interaction to an event.

use rampart_core::commands::Command;
use rampart_core::event::{Event, EventKind, Given, ReplyRoute, User};
use rampart_core::settings::ChannelSettings;
use rampart_shared::{Role, Text};
use serde_json::Value;
use twilight_model::guild::Permissions;

use super::bot::Bot;
use super::wire::{self, Filled, InGuild, Interaction, Member, Snowflake};
use super::{Pasted, slash};
use crate::sync::lock;

pub fn event(bot: &Bot, interaction: &Interaction, kind: EventKind) -> Event {
    let Interaction { id, guild_id, channel, member: speaker, .. } = interaction;
    let user = member(bot, interaction, &speaker.user, Some(&speaker.member));
    let sent_at = bot.posts.reacted_at(*id, interaction.message.as_ref().map(|message| message.id));
    let mut event = bot.context.event(id.to_string(), user, kind, Some(sent_at));
    let guilds = lock(&bot.guilds);
    let is_listed = |id| bot.config.on_air_channels.contains(&Pasted(id));
    let follows_parent =
        channel.kind != wire::Channel::PRIVATE_THREAD && channel.thread_parent().is_some_and(is_listed);
    event.origin.on_air = guilds.is_public(*guild_id, channel) || is_listed(channel.id) || follows_parent;
    event.origin.channel = Some(Box::new(guilds.place(*guild_id, channel)));
    if !bot.context.options.quiet {
        event.origin.replies = ReplyRoute::Buttons;
    }
    event
}

pub fn command(bot: &Bot, interaction: &Interaction, command: &Command, filled: &[Filled]) -> EventKind {
    let settings = bot.settings();
    let option = |Filled { name, value, .. }: &Filled| {
        let option = slash::option_named(command, name, settings.language())?;
        Some((Text::const_new(option.name), given(bot, interaction, value)))
    };
    EventKind::Command { name: command.name.into(), options: filled.iter().filter_map(option).collect() }
}

pub fn ban(bot: &Bot, InGuild { guild_id, user, .. }: InGuild, banned: bool) {
    if let Some(user) = user.filter(|_| bot.config.serves(guild_id)) {
        bot.context.deliver(bot.context.ban(account(&user, None), banned, None));
    }
}

fn given(bot: &Bot, interaction: &Interaction, value: &Value) -> Given {
    let Some(text) = value.as_str() else { return Given::Text(value.to_string()) };
    let picked = Pasted::try_from(text.to_owned()).ok().and_then(|id| picked(bot, interaction, id.0));
    picked.unwrap_or_else(|| Given::Text(text.into()))
}

/// What an id stands for, if it came from one of Discord's pickers.
fn picked(bot: &Bot, interaction: &Interaction, id: Snowflake) -> Option<Given> {
    let resolved = &interaction.data.resolved;
    if let Some(user) = resolved.users.get(&id) {
        let person = || Given::User(member(bot, interaction, user, resolved.members.get(&id)));
        return Some(if user.bot == Some(true) { Given::Bot } else { person() });
    }
    if let Some(role) = resolved.roles.get(&id) {
        return Some(if id == interaction.guild_id {
            Given::Everyone
        } else {
            Given::Group(role.name.as_str().into())
        });
    }
    // An id outlasts a rename, so a name is used only for a channel that was listed by it.
    let name = ChannelSettings::bare(resolved.channels.get(&id)?.name.as_deref()?);
    let is_listed = bot.settings().channels.listed.iter().any(|listed| ChannelSettings::bare(listed) == name);
    is_listed.then_some(Given::Text(name))
}

fn account(user: &wire::User, nick: Option<&String>) -> User {
    let is_hash = |hash: &&String| hash.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    let avatar = user.avatar.as_ref().filter(is_hash);
    User {
        id: user.id.to_string().into(),
        login: user.username.as_str().into(),
        name: nick.or(user.global_name.as_ref()).unwrap_or(&user.username).into(),
        avatar: avatar.map(|hash| format!("https://cdn.discordapp.com/avatars/{}/{hash}.png?size=128", user.id)),
        ..User::default()
    }
}

fn member(bot: &Bot, interaction: &Interaction, user: &wire::User, member: Option<&Member>) -> User {
    let role = member.map(|member| role(bot, interaction, user.id, member));
    User { role, ..account(user, member.and_then(|member| member.nick.as_ref())) }
}

fn role(bot: &Bot, Interaction { guild_id, channel, .. }: &Interaction, user: Snowflake, member: &Member) -> Role {
    // Looking after the messages of one channel does not make a moderator of the whole show.
    let holders = [&member.roles[..], &[user, *guild_id]].concat();
    let mut moderating = Permissions::MODERATE_MEMBERS | Permissions::KICK_MEMBERS | Permissions::BAN_MEMBERS;
    if !lock(&bot.guilds).may_lend(*guild_id, channel, Permissions::MANAGE_MESSAGES, &holders) {
        moderating |= Permissions::MANAGE_MESSAGES;
    }
    let ranks = [
        (Role::Admin, Permissions::ADMINISTRATOR, &bot.config.admin_roles),
        (Role::Manager, Permissions::MANAGE_GUILD, &bot.config.manager_roles),
        (Role::Moderator, moderating, &bot.config.moderator_roles),
    ];
    let held = ranks.into_iter().find(|(_, permissions, mapped)| {
        member.permissions.any(*permissions) || mapped.iter().any(|role| member.roles.contains(&role.0))
    });
    held.map_or(Role::Viewer, |(role, ..)| role)
}
