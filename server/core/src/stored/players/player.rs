pub use crate::defaults::is_default;
use rampart_shared::panel::players::ByPeriod;
use rampart_shared::{Period, PlayerId, Role, Seq, Text};
use serde::{Deserialize, Serialize};

use super::Progress;
use crate::calendar::{Day, Mend, Periodic};
use crate::session::Session;
use crate::stored::players::scores::Scores;
pub use rampart_shared::panel::players::Flags;

/// One person's progress. Roles belong to accounts, so that merging players never passes one on.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(default)]
pub struct Player {
    /// The first gives the player their name. Empty once merged into another.
    pub accounts: Vec<Account>,
    #[serde(skip_serializing_if = "is_default")]
    pub flags: Flags,
    /// In the units of [`crate::amount::Tokens`].
    #[serde(skip_serializing_if = "is_default")]
    pub tipped: Periodic,
    #[serde(skip_serializing_if = "is_default")]
    pub scores: Scores,
    #[serde(skip_serializing_if = "is_default")]
    pub progress: Progress,
    /// Their sign-in on the viewer's page.
    #[serde(skip_serializing_if = "is_default")]
    pub session: Option<Box<Session>>,
    /// The latest entry that changed this player.
    pub last_seq: Seq,
    #[serde(skip_serializing_if = "is_default")]
    pub merged_into: Option<PlayerId>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(default)]
pub struct Account {
    pub source: Text,
    pub id: Text,
    pub login: Text,
    /// Empty where it is the same as the login.
    #[serde(skip_serializing_if = "is_default")]
    pub name: Text,
    /// The role that the platform last reported.
    #[serde(skip_serializing_if = "is_default")]
    pub role: Role,
    /// A role given in the panel.
    #[serde(skip_serializing_if = "is_default")]
    pub granted: Role,
    #[serde(skip_serializing_if = "is_default")]
    pub avatar: Option<String>,
    /// A name typed into a tip service.
    #[serde(skip_serializing_if = "is_default")]
    pub unverified: bool,
    /// Another account on the platform has since been seen with this login.
    #[serde(skip_serializing_if = "is_default")]
    pub login_taken: bool,
    /// The balance that was brought from another bot, which a later import replaces.
    #[serde(skip_serializing_if = "is_default")]
    pub imported: u32,
    /// The same of an import to coins.
    #[serde(skip_serializing_if = "is_default")]
    pub imported_coins: u32,
    /// A moderator has let this name be shown in spite of a blocked word. A new name loses that.
    #[serde(skip_serializing_if = "is_default")]
    pub name_allowed: bool,
}

impl Account {
    pub fn display_name(&self) -> &str {
        if self.name.is_empty() { &self.login } else { &self.name }
    }

    pub fn highest_role(&self) -> Role {
        self.role.max(self.granted)
    }
}

impl Player {
    /// It is here and not with its caller, since only this crate is built for speed.
    pub fn page_as_json(page: &[Player]) -> serde_json::Result<Vec<u8>> {
        serde_json::to_vec(page)
    }

    /// Reading a list leaves room for four, and nearly every player has one account and few scores.
    pub(super) fn shrink(&mut self) {
        self.accounts.shrink_to_fit();
        self.scores.shrink();
    }

    pub(crate) fn mend(&mut self, mend: &Mend) {
        self.tipped.mend(mend, i64::saturating_add);
        self.scores.mend(mend);
        self.progress.mend(mend);
    }

    /// As the player wrote it. Use [`crate::State::shown_name`] for anything that viewers see.
    pub fn name(&self) -> &str {
        self.accounts.first().map_or("Someone", Account::display_name)
    }

    pub fn highest_role(&self) -> Role {
        self.accounts.iter().map(Account::highest_role).max().unwrap_or_default()
    }

    /// All their points, by the name of each period.
    pub fn points(&self, today: Day) -> ByPeriod {
        Period::EACH.into_iter().map(|period| (period.name().into(), self.scores.total(period, today))).collect()
    }

    /// Names the player beyond doubt, for the audit log: `mira (twitch:41)`.
    pub fn identity(&self) -> String {
        self.identity_of(0)
    }

    pub fn identity_of(&self, account: usize) -> String {
        let identity = |account: &Account| format!("{} ({}:{})", account.login, account.source, account.id);
        self.accounts.get(account).map_or_else(|| self.name().into(), identity)
    }
}
