//! One player's part in the battle.

use rampart_core::amount::Tokens;
use rampart_core::players::is_default;
use rampart_core::tips::Payment;
use rampart_shared::{Seq, Text};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(default)]
pub struct Fighter {
    /// This is the class's id, which may be that of a removed one.
    #[serde(skip_serializing_if = "is_default")]
    pub class: Option<Text>,
    #[serde(skip_serializing_if = "is_default")]
    pub aim: Option<Box<Aim>>,
    /// Version 1 kept these two here. An upgraded room's first turn makes them waiting payments.
    #[serde(skip_serializing_if = "is_default")]
    pub bank: Tokens,
    #[serde(skip_serializing_if = "is_default")]
    pub waiting: Vec<Payment>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Aim {
    pub goal: u32,
    /// How often the barrier had fallen. The aim is forgotten when it next does.
    pub falls: u32,
    /// The show in which it was aimed at while it was down. Only then can money revive it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub to_revive_in: Option<Seq>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    /// The player chose the class with this id.
    Class(Text),
    Aimed(Aim),
    Bank(Tokens),
    Waits(Payment),
    StoppedWaiting,
}

impl Fighter {
    pub(super) fn apply(&mut self, change: &Change) {
        match change {
            Change::Class(class) => self.class = Some(class.clone()),
            Change::Aimed(aim) => self.aim = Some(Box::new(*aim)),
            Change::Bank(tokens) => self.bank = *tokens,
            Change::Waits(payment) => self.waiting.push(payment.clone()),
            Change::StoppedWaiting => self.waiting = Vec::new(),
        }
    }

    pub(super) fn combine(&mut self, other: &Fighter) {
        self.class = self.class.take().or_else(|| other.class.clone());
        self.aim = self.aim.take().or_else(|| other.aim.clone());
    }

    pub(super) fn separate(brought: &Fighter) -> Fighter {
        Fighter { class: brought.class.clone(), ..Fighter::default() }
    }
}
