//! The parts of Discord's payloads that are read. Only those are demanded, since the rest change without notice.

use std::collections::HashMap;

use rampart_shared::UtcTime;
use serde::Deserialize;
use serde_json::Value;
use twilight_model::guild::Permissions;
use twilight_model::id::Id;
use twilight_model::id::marker::GenericMarker;

pub type Snowflake = Id<GenericMarker>;

/// The flag of a message that only one user sees.
pub const EPHEMERAL: u64 = 1 << 6;

/// When Discord gave out an id.
pub fn made_at(id: Snowflake) -> UtcTime {
    UtcTime((id.get() >> 22) as i64 + 1_420_070_400_000)
}

/// Permissions, which come as a decimal of any width. Those that matter here are in its low 64 bits.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(from = "String")]
pub struct Bits(u64);

impl From<String> for Bits {
    fn from(decimal: String) -> Bits {
        let digits = decimal.chars().filter_map(|digit| digit.to_digit(10));
        Bits(digits.fold(0, |bits: u64, digit| bits.wrapping_mul(10).wrapping_add(digit.into())))
    }
}

impl Bits {
    pub fn any(self, of: Permissions) -> bool {
        self.0 & of.bits() != 0
    }
}

#[derive(Deserialize)]
pub struct Identified {
    pub id: Snowflake,
}

#[derive(Deserialize)]
pub struct Interaction {
    pub id: Snowflake,
    pub application_id: Snowflake,
    #[serde(rename = "type")]
    pub kind: u8,
    pub token: String,
    pub guild_id: Snowflake,
    pub channel: Channel,
    pub member: Speaker,
    pub data: Data,
    /// The message whose button or menu was used.
    pub message: Option<Message>,
}

impl Interaction {
    pub const COMMAND: u8 = 2;
    pub const COMPONENT: u8 = 3;
    pub const AUTOCOMPLETE: u8 = 4;
}

#[derive(Deserialize)]
pub struct Message {
    pub id: Snowflake,
    pub flags: Option<u64>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Data {
    pub name: String,
    pub options: Vec<Filled>,
    pub resolved: Resolved,
    pub custom_id: String,
    pub values: Vec<String>,
}

/// An option with its value, or a subcommand with its options.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Filled {
    pub name: String,
    #[serde(rename = "type")]
    pub kind: u8,
    pub value: Value,
    pub options: Vec<Filled>,
    pub focused: bool,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Resolved {
    pub users: HashMap<Snowflake, User>,
    pub members: HashMap<Snowflake, Member>,
    pub roles: HashMap<Snowflake, Role>,
    pub channels: HashMap<Snowflake, Channel>,
}

#[derive(Deserialize)]
pub struct User {
    pub id: Snowflake,
    pub username: String,
    pub global_name: Option<String>,
    pub avatar: Option<String>,
    pub bot: Option<bool>,
}

#[derive(Deserialize)]
pub struct Speaker {
    pub user: User,
    #[serde(flatten)]
    pub member: Member,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Member {
    pub nick: Option<String>,
    pub roles: Vec<Snowflake>,
    /// These are the permissions in the interaction's channel.
    pub permissions: Bits,
}

#[derive(Deserialize)]
pub struct Role {
    pub id: Snowflake,
    pub name: String,
    #[serde(default)]
    pub permissions: Bits,
}

#[derive(Deserialize)]
pub struct Channel {
    pub id: Snowflake,
    #[serde(rename = "type")]
    pub kind: u8,
    pub guild_id: Option<Snowflake>,
    pub name: Option<String>,
    parent_id: Option<Snowflake>,
    pub nsfw: Option<bool>,
    flags: Option<u64>,
    pub permission_overwrites: Option<Vec<Overwrite>>,
}

impl Channel {
    pub const PRIVATE_THREAD: u8 = 12;

    /// Of a channel that the bot cannot view, the gateway gives a false name and false permissions.
    pub fn is_obfuscated(&self) -> bool {
        self.flags.is_some_and(|flags| flags & (1 << 17) != 0) || self.name.as_deref() == Some("___hidden___")
    }

    /// The channel that a thread is in. Any other channel's parent is only its category.
    pub fn thread_parent(&self) -> Option<Snowflake> {
        self.parent_id.filter(|_| (10..=Channel::PRIVATE_THREAD).contains(&self.kind))
    }
}

#[derive(Deserialize)]
pub struct Overwrite {
    /// A role or a member. The role @everyone has its server's id.
    pub id: Snowflake,
    pub allow: Bits,
    pub deny: Bits,
}

#[derive(Deserialize)]
pub struct Guild {
    pub id: Snowflake,
    pub name: String,
    pub roles: Vec<Role>,
    /// An update leaves these out.
    #[serde(default)]
    pub channels: Vec<Channel>,
}

/// A change to a server's roles or bans.
#[derive(Deserialize)]
pub struct InGuild {
    pub guild_id: Snowflake,
    pub role: Option<Role>,
    pub role_id: Option<Snowflake>,
    pub user: Option<User>,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_click_is_timed_by_its_own_id() {
        assert_eq!(made_at(Snowflake::new(175_928_847_299_117_063)), UtcTime(1_462_015_105_796));
    }

    #[test]
    fn permissions_wider_than_any_integer_keep_their_low_bits() {
        // This number is 2^130 + 32.
        let bits = Bits::from("1361129467683753853853498429727072845856".to_owned());
        assert!(bits.any(Permissions::MANAGE_GUILD) && !bits.any(!Permissions::MANAGE_GUILD));
    }
}
