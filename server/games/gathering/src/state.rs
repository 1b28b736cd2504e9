//! What gathering keeps for the room.

use crate::Gathering;
use std::collections::{BTreeMap, VecDeque};

use rampart_shared::view::look::Layout;
use rampart_shared::{PlayerId, ShowTime, Text};
use serde::{Deserialize, Serialize};

use super::run::{Finished, Notice, Run, Ticket};
use super::settings::Item;
use super::trade::Offer;
use rampart_core::State;
use rampart_core::deadlines::Deadlines;

const MOST_FINISHED_KEPT: usize = 8;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(default)]
pub struct Camp {
    pub runs: BTreeMap<PlayerId, Run>,
    pub run_deadlines: Deadlines<PlayerId>,
    /// Whose runs are on the overlay, oldest first.
    pub cards: Vec<PlayerId>,
    /// Whose run on the viewer's page takes a card while one is spare.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub featured: Option<PlayerId>,
    pub queue: VecDeque<Ticket>,
    /// Runs that are over and still on the overlay, oldest first.
    pub finished: VecDeque<Finished>,
    /// What players whose runs were called off have yet to be told.
    pub notices: VecDeque<Notice>,
    /// By the player who may accept.
    pub offers: BTreeMap<PlayerId, Offer>,
    pub offer_deadlines: Deadlines<PlayerId>,
    /// Items that were deleted from the settings, which bags may still hold.
    pub retired: Vec<Item>,
    /// The last name of each deleted activity, by the id that players still have a skill under.
    pub retired_activities: BTreeMap<Text, Text>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Fact {
    Queued(Ticket),
    Unqueued(PlayerId),
    /// A run started or moved on, and next needs attention at this time.
    Running(Box<Run>, ShowTime),
    Finished(Box<Finished>),
    Collapsed {
        run: u64,
        until: ShowTime,
    },
    Cleared {
        run: u64,
    },
    NoticeOwed(Notice),
    NoticeGiven,
    /// An offer was made or withdrawn, and is forgotten at this time.
    Offered(Box<Offer>, ShowTime),
    OfferClosed(PlayerId),
    Retired(Vec<Item>),
    RetiredActivities(BTreeMap<Text, Text>),
}

impl Camp {
    /// A run that is played by chat has to be seen, so the layout's room limits them too.
    pub(crate) fn most_cards(state: &rampart_core::State) -> usize {
        const IN_COMPACT_LAYOUT: usize = 2;
        let (settings, cards) = (&state.world.settings, state.world.settings.of::<crate::Gathering>().cards);
        if settings.overlay.layout == Layout::Compact { cards.min(IN_COMPACT_LAYOUT) } else { cards }
    }

    pub fn of(state: &State) -> &Camp {
        state.world.games.of::<Gathering>()
    }

    pub fn carded(&self) -> impl Iterator<Item = &Run> {
        self.cards.iter().filter_map(|player| self.runs.get(player))
    }

    pub fn others_wait(&self) -> bool {
        !self.queue.is_empty()
    }

    /// Counted from 1.
    pub fn place_in_queue(&self, player: PlayerId) -> Option<usize> {
        self.queue.iter().position(|ticket| ticket.player == player).map(|index| index + 1)
    }

    pub fn apply(&mut self, fact: &Fact) {
        match fact {
            Fact::Queued(ticket) => self.queue.push_back(ticket.clone()),
            Fact::Unqueued(player) => self.queue.retain(|ticket| ticket.player != *player),
            Fact::Running(run, due) => self.keep(run, *due),
            Fact::Finished(finished) => self.finish(finished),
            Fact::Collapsed { run, until } => {
                for finished in self.finished.iter_mut().filter(|finished| finished.run.ticket.id == *run) {
                    (finished.collapsed, finished.until) = (true, *until);
                }
            }
            Fact::Cleared { run } => self.finished.retain(|finished| finished.run.ticket.id != *run),
            Fact::NoticeOwed(notice) => self.notices.push_back(notice.clone()),
            Fact::NoticeGiven => drop(self.notices.pop_front()),
            Fact::Offered(offer, forgotten) => {
                self.offers.insert(offer.to, Offer::clone(offer));
                self.offer_deadlines.set(offer.to, *forgotten);
            }
            Fact::OfferClosed(to) => {
                self.offers.remove(to);
                self.offer_deadlines.remove(*to);
            }
            Fact::Retired(items) => self.retired.clone_from(items),
            Fact::RetiredActivities(names) => self.retired_activities.clone_from(names),
        }
    }

    fn keep(&mut self, run: &Run, due: ShowTime) {
        let player = run.ticket.player;
        if self.runs.insert(player, run.clone()).is_none() && run.ticket.needs_card() {
            self.cards.push(player);
        }
        if run.ticket.origin.is_page() {
            self.featured.get_or_insert(player);
        }
        self.run_deadlines.set(player, due);
    }

    fn finish(&mut self, finished: &Finished) {
        let player = finished.run.ticket.player;
        self.runs.remove(&player);
        self.run_deadlines.remove(player);
        self.cards.retain(|other| *other != player);
        let was_featured = self.featured.take_if(|featured| *featured == player).is_some();
        if finished.run.ticket.needs_card() || (was_featured && self.finished.len() < MOST_FINISHED_KEPT) {
            if self.finished.len() == MOST_FINISHED_KEPT {
                self.finished.pop_front();
            }
            self.finished.push_back(finished.clone());
        }
    }
}
