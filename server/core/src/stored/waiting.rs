//! Payments that have been recorded and not yet played.

use std::collections::{BTreeMap, VecDeque};

use rampart_shared::{PlayerId, Seq};
use serde::{Deserialize, Serialize};

use crate::fact::Fact;
use crate::stored::tips::{Flag, Payment, TipRecord};

/// What a payment waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    /// The games are paused, or no show is on.
    Show,
    /// Its player has yet to choose a class.
    Class,
    /// Its tip has a [`Flag`], so only a moderator plays it.
    Flagged,
    /// It is what an earlier release had banked for its player, and only a moderator plays it.
    Banked,
    /// It was void when its turn came, and plays if it is restored.
    Void,
}

/// A payment's tip, which is 0 for banked tokens, and the player that it was recorded for.
pub type WaitingId = (Seq, PlayerId);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum WaitingFact {
    Added(Reason, Payment),
    Left(WaitingId),
    /// The oldest of those that wait for the show has left, which is how version 1 put it.
    OldestLeft,
}

impl From<WaitingFact> for Fact {
    fn from(fact: WaitingFact) -> Fact {
        Fact::Waiting(fact)
    }
}

/// Each list is in the order of its ids, and so oldest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Waiting(BTreeMap<Reason, VecDeque<Payment>>);

impl Waiting {
    pub fn of(&self, reason: Reason) -> &VecDeque<Payment> {
        static NONE: VecDeque<Payment> = VecDeque::new();
        self.0.get(&reason).unwrap_or(&NONE)
    }

    pub fn get(&self, id: WaitingId) -> Option<(Reason, &Payment)> {
        let mut lists = self.0.iter();
        lists.find_map(|(reason, list)| Some((*reason, &list[list.binary_search_by_key(&id, Payment::id).ok()?])))
    }

    /// The first of those with this reason whose tip is `tip` or later.
    pub fn first_from(&self, reason: Reason, tip: Seq) -> Option<&Payment> {
        let list = self.of(reason);
        list.get(list.partition_point(|payment| payment.tip < tip))
    }

    pub fn of_tip(&self, tip: Seq) -> Option<(Reason, &Payment)> {
        let found = |reason: &Reason| Some((*reason, self.first_from(*reason, tip).filter(|it| it.tip == tip)?));
        self.0.keys().find_map(found)
    }

    pub(crate) fn apply(&mut self, fact: &WaitingFact) {
        match fact {
            WaitingFact::Added(reason, payment) => self.add(*reason, payment.clone()),
            WaitingFact::Left(id) => self.0.values_mut().for_each(|list| {
                list.binary_search_by_key(id, Payment::id).into_iter().for_each(|place| drop(list.remove(place)));
            }),
            WaitingFact::OldestLeft => drop(self.0.get_mut(&Reason::Show).and_then(VecDeque::pop_front)),
        }
        self.0.retain(|_, list| !list.is_empty());
    }

    /// A service's history from before the connection was never meant for the games.
    pub(crate) fn add_if_flagged(&mut self, seq: Seq, tip: &TipRecord) {
        if tip.flag.is_some_and(|flag| flag != Flag::BeforeConnection) {
            self.add(Reason::Flagged, tip.payment(seq, true));
        }
    }

    fn add(&mut self, reason: Reason, payment: Payment) {
        let list = self.0.entry(reason).or_default();
        if let Err(place) = list.binary_search_by_key(&payment.id(), Payment::id) {
            list.insert(place, payment);
        }
    }
}
