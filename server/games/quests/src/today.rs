//! Which quests a player has today, and how far along they are.

use std::collections::BTreeMap;

use rampart_core::calendar::Day;
use rampart_core::{State, attendance};
use rampart_shared::{PlayerId, Text};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::Quests;
use crate::list::{ALL, Quest};

/// One day's progress, by the ids of the quests.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(rename = "QuestLog")]
pub struct Log {
    pub day: Day,
    pub counts: Vec<(Text, u32)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "QuestChange")]
pub struct Change {
    pub day: Day,
    pub quest: Text,
    pub done: u32,
}

impl Log {
    /// Progress only grows within a day, so two players who become one have the further of each.
    pub fn reach(&mut self, day: Day, quest: &Text, done: u32) {
        if self.day != day {
            *self = Log { day, counts: Vec::new() };
        }
        match self.counts.iter_mut().find(|(id, _)| id == quest) {
            Some((_, count)) => *count = done.max(*count),
            None => {
                self.counts.reserve_exact(1);
                self.counts.push((quest.clone(), done));
            }
        }
    }
}

/// A quest with how much of it is done.
#[derive(Clone, Copy)]
pub struct Standing {
    pub quest: &'static Quest,
    pub done: u32,
}

impl Standing {
    pub fn is_done(&self) -> bool {
        self.done >= self.quest.needed
    }
}

/// The draw depends only on the player and the day, so it needs no storing and cannot be rolled again.
///
/// Finished quests keep their places whatever is switched off, linked or merged, so no day pays for more than its share.
pub fn of(state: &State, player: PlayerId, today: Day) -> Vec<Standing> {
    let log = state.players[player].progress.of::<Quests>().as_deref().filter(|log| log.day == today);
    let standing = |quest: &'static Quest| {
        let count = log.and_then(|log| log.counts.iter().find(|(id, _)| id == quest.id));
        Standing { quest, done: count.map_or(0, |(_, done)| *done) }
    };
    let mut open: Vec<_> = ALL.iter().map(standing).filter(|it| it.is_done() || it.quest.is_playable(state)).collect();
    if !attendance::is_first_day(state, player, today) {
        let seed = u64::from(player.0) << 32 | u64::from(today.0.cast_unsigned());
        open.sort_by_cached_key(|it| xxh3_64_with_seed(it.quest.id.as_bytes(), seed));
    }
    // Every game has a quest before any has a second.
    let mut seen = BTreeMap::new();
    let mut round_of = |game| *seen.entry(game).and_modify(|count| *count += 1).or_insert(0);
    let mut ranked: Vec<_> = open.into_iter().enumerate().map(|(at, it)| ((round_of(it.quest.game), at), it)).collect();
    ranked.sort_by_key(|(rank, it)| (!it.is_done(), *rank));
    ranked.truncate(state.world.settings.of::<Quests>().per_day);
    ranked.sort_by_key(|(rank, _)| *rank);
    ranked.into_iter().map(|(_, it)| it).collect()
}
