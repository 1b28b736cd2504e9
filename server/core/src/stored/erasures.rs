//! What is kept of erased accounts.

use std::collections::BTreeMap;

use compact_str::format_compact;
use rampart_shared::{Seq, Text};
use serde::{Deserialize, Serialize};

use crate::Key;
use crate::stored::players::{Account, Flags};

/// All that is kept of erased accounts, by the hash of each: enough to keep up a ban, and to erase them from a backup.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Erasures(pub(crate) BTreeMap<Text, Erasure>);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
pub(crate) struct Erasure {
    /// The entry that erased the account, which tells this erasure from a later one of the same account.
    pub(crate) seq: Seq,
    pub(crate) flags: Flags,
}

pub(crate) fn hash(account: &Account) -> Text {
    format_compact!("{:016x}", Key::new(&account.source, &account.id).0 as u64)
}

impl Erasures {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn extend(&mut self, later: &Erasures) {
        self.0.extend(later.not_in(self).0);
    }

    /// Adds an account that entry `seq` erased.
    pub fn add(&mut self, account: &Account, flags: Flags, seq: Seq) {
        self.0.insert(hash(account), Erasure { seq, flags });
    }

    /// Those that came after all that `known` holds of the same account.
    pub fn not_in(&self, known: &Erasures) -> Erasures {
        let mut later = self.clone();
        later.0.retain(|account, erasure| known.0.get(account).is_none_or(|known| known.seq < erasure.seq));
        later
    }

    /// Whether the account was banned, hidden or excluded when it was erased.
    pub fn flags_of(&self, account: &Account) -> Flags {
        self.0.get(&hash(account)).map(|erasure| erasure.flags).unwrap_or_default()
    }

    pub fn holds(&self, account: &Account) -> bool {
        self.0.contains_key(&hash(account))
    }
}
