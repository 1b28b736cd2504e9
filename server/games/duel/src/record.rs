//! What a player keeps from one duel to the next.

use crate::Duel;
use std::collections::BTreeMap;

use rampart_shared::{Period, PlayerId, Text};
use serde::{Deserialize, Serialize};

use super::DuelSettings;
use super::gear::Slot;
use rampart_core::State;
use rampart_core::calendar::{Day, Mend};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(default)]
pub struct Record {
    /// The id last chosen for each of [`Slot::ALL`], or blank.
    chosen: [Text; 3],
    /// By class id.
    experience: BTreeMap<Text, u32>,
    pub wins: u32,
    pub losses: u32,
    latest: Tally,
}

/// One day's wins, as the daily caps count them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
pub(super) struct Tally {
    day: Day,
    pub scored: u32,
    /// The loser of each win that earned experience.
    pub beaten: Vec<PlayerId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    Equipped(Slot, Text),
    Won { day: Day, over: PlayerId, class: Text, experience: u32, scored: bool },
    Lost,
}

static NO_RECORD: Record = Record {
    chosen: [const { Text::const_new("") }; 3],
    experience: BTreeMap::new(),
    wins: 0,
    losses: 0,
    latest: Tally { day: Day(0), scored: 0, beaten: Vec::new() },
};

pub(super) fn of(state: &State, player: PlayerId) -> &Record {
    state.players[player].progress.of::<Duel>().as_deref().unwrap_or(&NO_RECORD)
}

impl Record {
    pub(super) fn chosen(&self, slot: Slot) -> &str {
        let [weapon, armour, class] = &self.chosen;
        match slot {
            Slot::Weapon => weapon,
            Slot::Armour => armour,
            Slot::Class => class,
        }
    }

    pub(super) fn experience_in(&self, class: &str) -> u32 {
        self.experience.get(class).copied().unwrap_or(0)
    }

    /// Gear goes by this, so that trying another class, or the streamer deleting one, takes nothing away.
    pub(super) fn best_level(&self, rules: &DuelSettings) -> u32 {
        rules.level_at(self.experience.values().copied().max().unwrap_or(0))
    }

    pub(super) fn tally(&self, today: Day) -> &Tally {
        if self.latest.day == today { &self.latest } else { &NO_RECORD.latest }
    }

    pub(super) fn apply(&mut self, change: &Change) {
        match change {
            Change::Equipped(slot, id) => {
                let [weapon, armour, class] = &mut self.chosen;
                let chosen = match slot {
                    Slot::Weapon => weapon,
                    Slot::Armour => armour,
                    Slot::Class => class,
                };
                chosen.clone_from(id);
            }
            Change::Lost => self.losses += 1,
            Change::Won { day, over, class, experience, scored } => {
                self.wins += 1;
                self.learn(class, *experience);
                self.count(*day, u32::from(*scored), (*experience > 0).then_some(*over).as_slice());
            }
        }
    }

    pub(super) fn combine(&mut self, other: &Record, today: Day) {
        for (own, theirs) in self.chosen.iter_mut().zip(&other.chosen).filter(|(own, _)| own.is_empty()) {
            own.clone_from(theirs);
        }
        other.experience.iter().for_each(|(class, experience)| self.learn(class, *experience));
        self.wins += other.wins;
        self.losses += other.losses;
        self.count(today, other.tally(today).scored, &other.tally(today).beaten);
    }

    /// Experience and wins only grow, and a reset of the wins reaches what was brought too.
    pub(super) fn separate(&mut self, brought: &Record) -> Record {
        for (class, experience) in &mut self.experience {
            *experience = experience.saturating_sub(brought.experience_in(class));
        }
        self.wins = self.wins.saturating_sub(brought.wins);
        self.losses = self.losses.saturating_sub(brought.losses);
        Record { latest: self.latest.clone(), ..brought.clone() }
    }

    pub(super) fn mend(&mut self, mend: &Mend) {
        self.latest.day = mend.moved(Period::Day, self.latest.day);
    }

    fn learn(&mut self, class: &Text, experience: u32) {
        let total = self.experience.entry(class.clone()).or_default();
        *total = total.saturating_add(experience);
    }

    fn count(&mut self, day: Day, scored: u32, beaten: &[PlayerId]) {
        if self.latest.day != day {
            self.latest = Tally { day, ..Tally::default() };
        }
        self.latest.scored += scored;
        self.latest.beaten.extend(beaten);
    }
}
