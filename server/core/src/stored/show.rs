//! The show's phase and the evening's totals.

use std::collections::VecDeque;

use rampart_shared::view::ShowPhase;
use rampart_shared::{Seq, UtcTime};
use serde::{Deserialize, Serialize};

use crate::amount::Tokens;
use crate::calendar::{DAY_MS, Day, Mend};
use crate::fact::{Entry, Fact};
use crate::pulse::Pulse;
use crate::stored::players::Change;
use crate::stored::tips::{Amendment, Payment, TipRecord};

/// Enough that voiding the largest tips still leaves the next one known.
pub(crate) const LARGEST_KEPT: usize = 64;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(default)]
pub struct Show {
    pub phase: ShowPhase,
    pub blank: bool,
    pub started: UtcTime,
    /// The entry that started it.
    pub(crate) first_seq: Seq,
    pub plays: u64,
    pub tips: u64,
    pub tokens: Tokens,
    /// Largest first.
    pub(crate) largest: Vec<Tokens>,
    /// Tips that could not be played, and have not been voided.
    pub flagged: u64,
    pub pulse: Pulse,
    /// Tips that land, in order, when the show runs again.
    pub held: VecDeque<Payment>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ShowFact {
    Started(UtcTime),
    Phase(ShowPhase),
    Blank(bool),
    Held(Payment),
    /// The oldest held tip has been played.
    Landed,
}

impl From<ShowFact> for Fact {
    fn from(fact: ShowFact) -> Fact {
        Fact::Show(fact)
    }
}

impl Show {
    pub fn is_running(&self) -> bool {
        self.phase == ShowPhase::Running
    }

    pub(crate) fn apply(&mut self, fact: &ShowFact, seq: Seq) {
        match fact {
            ShowFact::Started(at) => {
                *self = Show { started: *at, first_seq: seq, held: std::mem::take(&mut self.held), ..Show::default() }
            }
            ShowFact::Phase(phase) => self.phase = *phase,
            ShowFact::Blank(blank) => self.blank = *blank,
            ShowFact::Held(payment) => self.held.push_back(payment.clone()),
            ShowFact::Landed => drop(self.held.pop_front()),
        }
    }

    pub(crate) fn mend(&mut self, mend: &Mend) {
        match *mend {
            Mend::Time(step) => {
                self.started = self.started.min(step.to);
                self.pulse.forget_after(step.to);
            }
            Mend::Forward { from, days } if Day::of(self.started) <= from => {
                self.started = self.started.plus_ms(i64::from(days) * DAY_MS);
            }
            _ => {}
        }
    }

    pub fn largest_tip(&self) -> Tokens {
        self.largest.first().copied().unwrap_or_default()
    }

    /// Adds a finished entry to the totals.
    pub fn count(&mut self, entry: &Entry) {
        let is_new_account = |fact: &Fact| matches!(fact, Fact::Player(_, Change::Account(_)));
        if let Some(tip) = entry.tip() {
            self.count_tip(tip, entry.time(), 1);
        } else if entry.is_command() && !entry.facts.iter().all(is_new_account) {
            self.plays += 1;
            self.pulse.at(entry.at).plays += 1;
        }
    }

    pub fn amend(&mut self, Amendment { tip, at, record, was_void, now }: &Amendment) {
        if *tip > self.first_seq && *was_void != now.void {
            self.count_tip(record, *at, if now.void { -1 } else { 1 });
        }
    }

    /// `sign` is -1 to take a tip back out.
    pub(crate) fn count_tip(&mut self, tip: &TipRecord, at: UtcTime, sign: i64) {
        if !tip.is_tonights_money() {
            return;
        }
        let tokens = Tokens(sign * tip.tokens.0);
        self.tips = self.tips.saturating_add_signed(sign);
        self.flagged = self.flagged.saturating_add_signed(sign * i64::from(tip.flag.is_some()));
        self.tokens = self.tokens.plus(tokens).max(Tokens::default());
        let minute = self.pulse.at(at);
        minute.tokens = minute.tokens.plus(tokens).max(Tokens::default());
        let place = self.largest.partition_point(|larger| *larger >= tip.tokens);
        if sign > 0 && place < LARGEST_KEPT {
            self.largest.insert(place, tip.tokens);
            self.largest.truncate(LARGEST_KEPT);
        } else if sign < 0 && self.largest[..place].last() == Some(&tip.tokens) {
            self.largest.remove(place - 1);
        }
    }
}
