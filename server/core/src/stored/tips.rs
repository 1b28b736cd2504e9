//! Tips as they were received, and what has been done to them since.

use std::collections::{BTreeMap, VecDeque};

use rampart_shared::{PlayerId, Seq, Text, UtcTime};
use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

use crate::amount::Tokens;
use crate::defaults::is_default;
use crate::event::{BITS, TOKEN, TipKind};
use crate::words;
use crate::words::Words;

/// A tip as it was received.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct TipRecord {
    pub player: PlayerId,
    #[schemars(with = "String")]
    pub amount: Decimal,
    pub currency: Text,
    pub tokens: Tokens,
    #[serde(default, skip_serializing_if = "is_default")]
    pub kind: TipKind,
    #[serde(default, skip_serializing_if = "is_default")]
    pub note: String,
    /// Credited on the strength of a freely typed name.
    #[serde(default, skip_serializing_if = "is_default")]
    pub unverified: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub flag: Option<Flag>,
    /// When it came, if it was carried over a restore into a later entry.
    #[serde(default, skip_serializing_if = "is_default")]
    pub came_at: Option<UtcTime>,
}

/// Why a tip was recorded and not played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Flag {
    NoRate,
    BeforeConnection,
    /// Playing it made a game panic.
    Fault,
    /// The totals could not hold it.
    TooLarge,
    /// It came after the backup that has since been restored.
    AfterBackup,
}

impl TipRecord {
    /// What it adds to its player's totals.
    pub fn tipped(&self) -> Tokens {
        if self.kind == TipKind::Reward { Tokens::default() } else { self.tokens }
    }

    pub fn is_tonights_money(&self) -> bool {
        self.kind != TipKind::Reward && self.flag != Some(Flag::BeforeConnection)
    }

    /// `25 tokens`, `100 bits`, `5.92 USD`.
    pub fn amount_in_words(&self) -> Words {
        match self.currency.as_str() {
            TOKEN => words!("amount-tokens", amount = self.amount.normalize()),
            BITS => words!("amount-bits", amount = self.amount.normalize()),
            currency => words!("amount-money", amount = self.amount, currency),
        }
    }
}

/// What a game is given to spend.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Payment {
    /// The tip's entry.
    #[serde(default)]
    pub tip: Seq,
    pub player: PlayerId,
    pub tokens: Tokens,
    /// A token tip acts only on an exact price, since rooms use other amounts for their tip menus.
    pub exact_only: bool,
    /// The tipper may not be reading chat under this name, so the tip never waits on them.
    pub unmatched: bool,
}

/// Whose tip it is, and whether it counts.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Credit {
    pub player: PlayerId,
    pub void: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Amendment {
    /// The tip's entry, and when that was.
    pub tip: Seq,
    pub at: UtcTime,
    pub record: TipRecord,
    pub was_void: bool,
    pub now: Credit,
}

/// How each amended tip stands, by its entry.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Amendments(BTreeMap<Seq, Credit>);

impl Amendments {
    pub fn get(&self, tip: Seq) -> Option<Credit> {
        self.0.get(&tip).copied()
    }

    pub fn iter(&self) -> impl Iterator<Item = (Seq, Credit)> {
        self.0.iter().map(|(tip, credit)| (*tip, *credit))
    }

    pub(crate) fn apply(&mut self, amendment: &Amendment) {
        self.0.insert(amendment.tip, amendment.now);
    }

    /// How many of the tips waiting out a pause will not land.
    pub fn voided_among(&self, held: &VecDeque<Payment>) -> usize {
        let Some(first) = held.front() else { return 0 };
        let is_held = |tip: &Seq| held.binary_search_by_key(tip, |payment| payment.tip).is_ok();
        self.0.range(first.tip..).filter(|(tip, credit)| credit.void && is_held(tip)).count()
    }
}

impl crate::State {
    /// How the tip of entry `seq` stands today, after any amendments and merges.
    pub fn credit(&self, seq: Seq, tip: &TipRecord) -> Credit {
        let credit = self.world.amendments.get(seq).unwrap_or(Credit { player: tip.player, void: false });
        Credit { player: self.players.current(credit.player), ..credit }
    }
}
