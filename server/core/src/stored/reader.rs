//! Whose names someone may be told.

use rampart_shared::{PlayerId, Text};

use crate::stored::players::ANONYMOUS;
use crate::words::Language;
use crate::{State, words};

/// What stands in for a name that is kept back.
pub fn concealed(language: &Language) -> Text {
    words!("someone").to_text(language).into()
}

#[derive(Clone, Debug)]
pub enum Reader {
    /// Moderators and above, who have to know whom they have hidden.
    Staff,
    /// Anyone else. They are told no name that is kept off the air, and none from these sources.
    Outsider { unshared: Vec<&'static str> },
}

impl Reader {
    pub fn may_know(&self, state: &State, player: PlayerId) -> bool {
        match self {
            Reader::Staff => true,
            Reader::Outsider { unshared } => {
                state.may_show(state.players.current(player)) && state.is_shared(player, unshared)
            }
        }
    }

    pub fn name(&self, state: &State, player: PlayerId) -> String {
        if self.may_know(state, player) {
            state.players[player].name().into()
        } else {
            concealed(state.language()).into()
        }
    }
}

impl State {
    pub fn is_erased(&self, player: PlayerId) -> bool {
        player != ANONYMOUS && self.players.current(player) == ANONYMOUS
    }

    /// Whether a name that a player had may leave the place that it came from.
    pub fn is_shared(&self, player: PlayerId, unshared: &[&str]) -> bool {
        // The first account is the one whose name a player goes by.
        let home = self.players[self.players.current(player)].accounts.first();
        !self.is_erased(player) && home.is_none_or(|account| !unshared.contains(&account.source.as_str()))
    }
}
