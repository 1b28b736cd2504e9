//! What has been undone, reset, imported or erased, so that nothing is done twice.

use std::collections::BTreeSet;

use rampart_shared::{PlayerId, Seq, Text};
use serde::{Deserialize, Serialize};

use crate::ledger::MANUAL;
use crate::stored::imports::{ImportFact, Imports};
use crate::stored::players::ANONYMOUS;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Fact {
    /// A player's lines in this entry were undone.
    Undone(Seq, PlayerId),
    /// Scores were reset by this entry.
    Reset(Seq, Scope),
    Import(ImportFact),
    CoinImport(ImportFact),
    Erased(PlayerId),
    /// An erased player is no longer named anywhere in the store.
    Scrubbed(PlayerId),
}

/// What has already been taken back or brought in, so that nothing is done twice.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(default)]
pub struct Corrections {
    pub(crate) undone: BTreeSet<(Seq, PlayerId)>,
    /// The latest of each scope.
    pub(crate) resets: Vec<(Seq, Scope)>,
    pub(crate) imports: Imports,
    pub(crate) coin_imports: Imports,
    pub(crate) unscrubbed: BTreeSet<PlayerId>,
}

impl Corrections {
    pub fn is_undone(&self, seq: Seq, player: PlayerId) -> bool {
        self.undone.contains(&(seq, player))
    }

    /// The latest entry of each kind that reset everyone's scores, which no player's own history holds.
    pub fn resets_of_everyone(&self) -> impl Iterator<Item = Seq> {
        self.resets.iter().filter(|(_, scope)| scope.player.is_none()).map(|(seq, _)| *seq)
    }

    pub(crate) fn was_reset_after(&self, seq: Seq, player: PlayerId, game: &str) -> bool {
        self.resets.iter().any(|(at, scope)| *at > seq && scope.covers(player, game))
    }

    pub(crate) fn apply(&mut self, fact: &Fact) {
        match fact {
            Fact::Undone(seq, player) => drop(self.undone.insert((*seq, *player))),
            Fact::Reset(seq, scope) => {
                self.resets.retain(|(_, earlier)| earlier != scope);
                self.resets.push((*seq, scope.clone()));
                if scope.player.is_none() && scope.covers(ANONYMOUS, MANUAL) {
                    self.imports = Imports::default();
                }
            }
            Fact::Import(fact) => self.imports.apply(fact),
            Fact::CoinImport(fact) => self.coin_imports.apply(fact),
            Fact::Erased(player) => drop(self.unscrubbed.insert(*player)),
            Fact::Scrubbed(player) => drop(self.unscrubbed.remove(player)),
        }
    }
}

/// Whose scores, and in which game. `None` is all of them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Scope {
    pub player: Option<PlayerId>,
    pub game: Option<Text>,
}

impl Scope {
    pub(crate) fn covers(&self, player: PlayerId, game: &str) -> bool {
        self.player.is_none_or(|only| only == player) && self.game.as_ref().is_none_or(|only| only == game)
    }
}
