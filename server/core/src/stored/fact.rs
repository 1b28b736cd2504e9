//! The journal's contents: what happened, never a recipe to roll again.
//!
//! These types are the stored format, so a change to any of them needs a step in [`crate::upgrade`].

use std::sync::Arc;

use rampart_shared::{PlayerId, Seq, ShowTime, Text, UtcTime};
use serde::{Deserialize, Serialize};

use crate::event::PayForm;
use crate::parts::{GameFact, Happening};
use crate::stored::arrivals::Arrival;
use crate::stored::dates::DateFact;
use crate::stored::erasures::Erasures;
use crate::stored::players::Change;
use crate::stored::register::Register;
use crate::stored::retired::Retired;
use crate::stored::settings::{Settings, SettingsChange};
use crate::stored::show::ShowFact;
use crate::stored::tips::{Amendment, Payment, TipRecord};
use crate::stored::waiting::WaitingFact;
use crate::stored::{corrections, link_requests};

/// Everything that one event, timer or action did.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Entry {
    pub seq: Seq,
    pub at: UtcTime,
    pub show: ShowTime,
    /// The `(source, id)` of a tip or command.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub event: Option<(Text, Text)>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub by: Option<Actor>,
    pub facts: Vec<Fact>,
    /// What the games say happened. State never depends on it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub happenings: Vec<Happening>,
    /// For each player changed here, their entry before this one. Following these gives a history without an index.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub earlier: Vec<(PlayerId, Seq)>,
}

impl Entry {
    /// It is here and not with its caller, since only this crate is built for speed.
    pub fn write_json(&self, to: &mut Vec<u8>) -> serde_json::Result<()> {
        serde_json::to_writer(to, self)
    }

    pub fn tip(&self) -> Option<&TipRecord> {
        if let Some(Fact::Tip(tip)) = self.facts.first() { Some(tip) } else { None }
    }

    /// The first payment that it plays after a wait.
    pub fn late_payment(&self) -> Option<&Payment> {
        self.facts.iter().find_map(|fact| if let Fact::PlayedLate(payment) = fact { Some(payment) } else { None })
    }

    /// When it happened, which is before it was written for a tip that was carried over a restore.
    pub fn time(&self) -> UtcTime {
        self.tip().and_then(|tip| tip.came_at).unwrap_or(self.at)
    }

    pub fn arrival(&self) -> Option<Arrival> {
        self.facts.iter().find_map(|fact| if let Fact::Arrival(arrival) = fact { Some(*arrival) } else { None })
    }

    pub fn is_command(&self) -> bool {
        self.event.is_some() && self.tip().is_none() && matches!(self.by, Some(Actor::Player(_)))
    }

    /// Whether it is a command that did more than make its speaker known and welcome.
    pub fn is_play(&self) -> bool {
        let is_welcome = |fact: &Fact| match fact {
            Fact::Player(_, Change::Account(_) | Change::Seen(_)) | Fact::Register(_) => true,
            Fact::Player(_, Change::Bag(transfer)) => transfer.coins() > 0,
            _ => false,
        };
        self.is_command() && !self.facts.iter().all(is_welcome)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Actor {
    Player(PlayerId),
    /// A panel user or an API token, by name.
    Staff(Text),
}

/// A fact changes either the world or players, and reads nothing but what it changes. That lets the world and each
/// page of players be saved at different moments, and be brought up to date separately at start.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Fact {
    Player(PlayerId, Change),
    Everyone(Change),
    Tip(TipRecord),
    TipAmended(Box<Amendment>),
    Waiting(WaitingFact),
    /// A payment that has waited is played. The facts up to the next of these are what it did.
    PlayedLate(Payment),
    /// What the connected platforms' viewers pay in.
    PayForms(Vec<PayForm>),
    Show(ShowFact),
    /// A new room's settings.
    Settings(Arc<Settings>),
    SettingsChanged(SettingsChange),
    /// The names of games that the room did not have before.
    SetUp(Vec<Text>),
    Erasures(Erasures),
    /// The ids of things that a change of settings removed.
    Retired(Retired),
    Points(corrections::Fact),
    Link(link_requests::Fact),
    Game(GameFact),
    Date(DateFact),
    Arrival(Arrival),
    Register(Register),
}
