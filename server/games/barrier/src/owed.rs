//! Goals reached and prizes won, for the streamer to perform and tick off.

use rampart_barrier_view::live::OwedKind;
use rampart_core::players::is_default;
use rampart_shared::{PlayerId, Text};
use serde::{Deserialize, Serialize};

use crate::state::Earned;

/// Past this many things to perform, further ones are counted on one line without a name.
const MOST_OWED: usize = 200;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(default)]
pub struct OwedList {
    pub owed: Vec<Owed>,
    pub last_owed_id: u64,
    /// The line that was last ticked off, once.
    pub last_done: Option<Owed>,
    /// Who has won the prize in this show.
    pub winners: Vec<PlayerId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Owed {
    pub id: u64,
    pub kind: OwedKind,
    pub what: Text,
    /// As in [`Earned::goal`].
    #[serde(default, skip_serializing_if = "is_default")]
    pub goal: Option<u32>,
    pub player: Option<PlayerId>,
    pub times: u64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub by_moderator: bool,
}

impl OwedList {
    fn line_of(&mut self, earned: &Earned, player: Option<PlayerId>) -> Option<&mut Owed> {
        let wanted = (player, earned.kind, &earned.what, earned.goal, earned.by_moderator);
        self.owed.iter_mut().rfind(|owed| (owed.player, owed.kind, &owed.what, owed.goal, owed.by_moderator) == wanted)
    }

    pub(super) fn add(&mut self, earned: &Earned) {
        let Earned { kind, ref what, goal, by, times, by_moderator } = *earned;
        if kind == OwedKind::Prize && self.winners.len() < MOST_OWED && !self.winners.contains(&by) {
            self.winners.push(by);
        }
        let player = (self.owed.len() < MOST_OWED && !by_moderator).then_some(by);
        match self.line_of(earned, player) {
            Some(owed) => owed.times += times,
            None => {
                self.last_owed_id += 1;
                self.owed.push(Owed {
                    id: self.last_owed_id,
                    kind,
                    what: what.clone(),
                    goal,
                    player,
                    times,
                    by_moderator,
                });
            }
        }
    }

    /// What has been performed meanwhile is left at that.
    pub(super) fn take_back(&mut self, earned: &Earned) {
        self.winners.retain(|winner| earned.kind != OwedKind::Prize || *winner != earned.by);
        let player = self.line_of(earned, Some(earned.by)).and(Some(earned.by));
        self.line_of(earned, player).into_iter().for_each(|owed| owed.times = owed.times.saturating_sub(earned.times));
        self.owed.retain(|owed| owed.times > 0);
    }

    pub(super) fn tick_off(&mut self, id: u64) {
        for owed in self.owed.iter_mut().filter(|owed| owed.id == id) {
            owed.times -= 1;
            self.last_done = Some(Owed { times: 1, ..owed.clone() });
        }
        self.owed.retain(|owed| owed.times > 0);
    }

    pub(super) fn put_back(&mut self) {
        let Some(done) = self.last_done.take() else { return };
        match self.owed.binary_search_by_key(&done.id, |owed| owed.id) {
            Ok(place) => self.owed[place].times += 1,
            Err(place) => self.owed.insert(place, done),
        }
    }
}
