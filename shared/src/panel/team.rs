//! Signing in, and who may. Types that hold a secret have no `Debug`, which keeps them out of logs.

use serde::{Deserialize, Serialize};

use crate::{Role, UtcTime};

pub const SHORTEST_PASSWORD: usize = 10;

/// Whoever is calling.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Me {
    pub name: String,
    pub role: Role,
}

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct SignIn {
    pub name: String,
    pub password: String,
}

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct InviteCode {
    /// What follows `#invite=` in the link.
    pub code: String,
}

/// What an invite gives to whoever redeems it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Offer {
    pub role: Role,
    /// Whether there is no admin yet.
    pub is_first: bool,
    /// Whether it may set a new password for a name that is already on the team.
    pub may_reclaim: bool,
    /// The member that it gives a new password, if that is all that it does.
    pub member: Option<String>,
}

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Join {
    pub code: String,
    /// A link to a new password needs none.
    #[serde(default)]
    pub name: String,
    pub password: String,
    /// With a link that `may_reclaim`, this refuses a name that is not on the team.
    #[serde(default)]
    pub is_returning: bool,
}

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct PasswordChange {
    pub current: String,
    pub new: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Roster {
    pub members: Vec<Member>,
    /// Those that can still be redeemed.
    pub invites: Vec<Invite>,
    pub tokens: Vec<Token>,
    /// Where the server listens.
    pub local_url: String,
    pub public_url: Option<String>,
    /// Why that failed its latest check. Links do not use it meanwhile.
    pub public_fault: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Member {
    pub id: i64,
    pub name: String,
    pub role: Role,
    /// When they last opened the panel.
    pub seen_at: UtcTime,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct RoleChange {
    pub role: Role,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct NewInvite {
    pub role: Role,
    /// Who it is for, as a reminder.
    #[serde(default)]
    pub note: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Invite {
    pub id: i64,
    pub role: Role,
    pub note: String,
    pub made_by: String,
    pub expires_at: UtcTime,
    /// It gives the member named in `note` a new password.
    pub is_reset: bool,
}

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct InviteLink {
    /// It works once, and is not shown again.
    pub link: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct NewToken {
    pub name: String,
    pub role: Role,
    /// The sources that it may send events for. Left out, it may speak for any.
    #[serde(default)]
    pub sources: Option<Vec<String>>,
    #[serde(default)]
    pub may_tip: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Token {
    pub id: i64,
    #[serde(flatten)]
    pub terms: NewToken,
    pub made_by: String,
    pub made_at: UtcTime,
}

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct TokenSecret {
    /// It is not shown again.
    pub token: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct PublicUrl {
    /// Such as `https://rampart.example.com`. Null or empty for none.
    pub url: Option<String>,
}
