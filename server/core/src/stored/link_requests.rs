//! Links that have been asked for and not yet made.

use std::collections::BTreeMap;

use rampart_shared::{PlayerId, Text, UtcTime};
use serde::{Deserialize, Serialize};

use crate::personal::Personal;
use crate::stored::players::ties::is_recent;

/// By the player who was given the code.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Requests(pub(crate) BTreeMap<PlayerId, Request>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Request {
    pub since: UtcTime,
    pub issuer: Party,
    pub stage: RequestStep,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum RequestStep {
    Issued(Text),
    /// The code is gone once it has been typed, since chat can read it.
    Claimed(Party),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Party {
    pub player: PlayerId,
    pub source: Text,
    pub login: Personal,
    pub confirmed: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Fact {
    /// Also sweeps out the requests that had run out by its time.
    Opened(Request),
    Confirmed(Request),
    Closed(PlayerId),
}

impl Requests {
    pub(crate) fn apply(&mut self, fact: &Fact) {
        if let Fact::Opened(new) = fact {
            self.0.retain(|_, old| is_recent(old.since, new.since));
        }
        match fact {
            Fact::Opened(request) | Fact::Confirmed(request) => self.0.insert(request.issuer.player, request.clone()),
            Fact::Closed(issuer) => self.0.remove(issuer),
        };
    }
}

impl Request {
    pub(crate) fn parties(&self) -> impl Iterator<Item = &Party> {
        let claimant = if let RequestStep::Claimed(claimant) = &self.stage { Some(claimant) } else { None };
        [&self.issuer].into_iter().chain(claimant)
    }
}
