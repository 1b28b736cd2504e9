//! Tips as they were received, and what has been done to them since.

use std::collections::BTreeMap;

use rampart_shared::{PlayerId, Seq, Text, UtcTime};
use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

use crate::amount::Tokens;
use crate::calendar::PerPeriod;
use crate::defaults::is_default;
use crate::event::{BITS, Paid, TOKEN, TipKind};
use crate::stored::settings::MoneySettings;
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
    /// The subs in a gift, or the months that were paid for at once.
    #[serde(default, skip_serializing_if = "is_default")]
    pub count: u32,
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
    /// The platform cannot say whether it was paid.
    Unconfirmed,
}

impl TipRecord {
    /// What it adds to its player's totals.
    pub fn tipped(&self) -> Tokens {
        if self.kind == TipKind::Reward { Tokens::default() } else { self.tokens }
    }

    pub fn is_tonights_money(&self) -> bool {
        self.kind != TipKind::Reward && !matches!(self.flag, Some(Flag::BeforeConnection | Flag::Unconfirmed))
    }

    pub fn paid(&self) -> Paid {
        Paid { amount: self.amount, currency: self.currency.clone(), kind: self.kind, count: self.count }
    }

    /// What the games are given for it. `tip` is its entry.
    pub fn payment(&self, tip: Seq, unmatched: bool) -> Payment {
        let is_token_tip = self.currency == TOKEN && self.kind == TipKind::Tip;
        Payment {
            tip,
            player: self.player,
            tokens: self.tokens,
            is_token_tip,
            unmatched,
            paid: Some(self.paid()),
            total: None,
        }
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
    /// A tip in tokens at an exact price buys just what has that price.
    #[serde(rename = "exact_only")]
    pub is_token_tip: bool,
    /// The tipper may not be reading chat under this name, so the tip never waits on them.
    pub unmatched: bool,
    /// Version 1 kept only what a waiting payment was worth.
    #[serde(default, skip_serializing_if = "is_default")]
    pub paid: Option<Paid>,
    /// All that its player had tipped with it, which later tips do not change while it waits.
    #[serde(default, skip_serializing_if = "is_default")]
    pub total: Option<Tokens>,
}

impl Payment {
    pub fn id(&self) -> (Seq, PlayerId) {
        (self.tip, self.player)
    }

    /// Whether it was channel points, which cost nothing.
    pub fn is_free(&self) -> bool {
        self.paid.as_ref().is_some_and(|paid| paid.kind == TipKind::Reward)
    }

    /// Whether it is a price, as nearly as that can be paid in its currency.
    pub fn is_at(&self, price: u32, money: &MoneySettings) -> bool {
        let in_currency =
            |paid: &Paid| paid.currency != TOKEN && money.price_in(&paid.currency, price) == Some(paid.amount);
        price > 0 && (self.tokens == Tokens::whole(price) || self.paid.as_ref().is_some_and(in_currency))
    }
}

/// Whose tip it is, and whether it counts.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Credit {
    pub player: PlayerId,
    pub void: bool,
    /// What a tip that was recorded as worth nothing was later played as.
    #[serde(default, skip_serializing_if = "is_default")]
    pub worth: Option<Tokens>,
    /// The games have been given back what this void tip took from them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub given_back: bool,
    /// Version 1 did not keep this.
    #[serde(default, skip_serializing_if = "is_default")]
    pub carried: Option<Carried>,
}

/// What was left of a tip's points when it was last amended, which is the most that the next amendment can move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[schemars(rename = "CarriedPoints")]
pub struct Carried {
    /// Who has them, or had until the tip was voided.
    pub holder: PlayerId,
    /// The amendment's entry.
    pub since: Seq,
    pub points: PerPeriod,
}

impl Credit {
    /// A tip with the worth that it has been given, if it has been given one.
    pub fn applied_to(&self, tip: &TipRecord) -> TipRecord {
        self.worth.map_or_else(|| tip.clone(), |tokens| TipRecord { tokens, flag: None, ..tip.clone() })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Amendment {
    /// The tip's entry, and when that was.
    pub tip: Seq,
    pub at: UtcTime,
    /// The tip as it stood before.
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
        self.since(0)
    }

    /// Those of the tip in entry `first` and of later ones.
    pub fn since(&self, first: Seq) -> impl Iterator<Item = (Seq, Credit)> {
        self.0.range(first..).map(|(tip, credit)| (*tip, *credit))
    }

    pub(crate) fn apply(&mut self, amendment: &Amendment) {
        self.0.insert(amendment.tip, amendment.now);
    }
}

impl crate::State {
    /// How the tip of entry `seq` stands today, after any amendments and merges.
    pub fn credit(&self, seq: Seq, tip: &TipRecord) -> Credit {
        let as_it_came = Credit { player: tip.player, void: false, worth: None, given_back: false, carried: None };
        let credit = self.world.amendments.get(seq).unwrap_or(as_it_came);
        Credit { player: self.players.current(credit.player), ..credit }
    }
}
