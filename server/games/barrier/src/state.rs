//! What Barrier Battle stores, and the facts that change it.

use crate::Barrier;
use std::collections::VecDeque;

pub use rampart_barrier_view::live::OwedKind;
use rampart_shared::{PlayerId, ShowTime, Text};
use serde::{Deserialize, Serialize};

use super::Goal;
use rampart_core::World;
use rampart_core::amount::Tokens;
use rampart_core::deadlines::Deadlines;
use rampart_core::players::{ANONYMOUS, is_default};
use rampart_core::tips::Payment;

const MOST_RECENT: usize = 24;
/// Past this many things to perform, further prizes are counted on one line without a name.
const MOST_OWED: usize = 200;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(default)]
pub struct Battle {
    /// In the order of the goals in the settings.
    pub barriers: Vec<Standing>,
    /// It only ever rises, so no id is given twice.
    pub last_goal_id: u32,
    /// When each running boost ends.
    pub boosts: Deadlines<PlayerId>,
    pub next_heal: Option<ShowTime>,
    /// Who took part last, latest first.
    pub recent: VecDeque<PlayerId>,
    /// Goals reached and prizes won, for the streamer to perform and tick off.
    pub owed: Vec<Owed>,
    pub last_owed_id: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Standing {
    pub goal: u32,
    pub health: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Owed {
    pub id: u64,
    pub kind: OwedKind,
    pub what: Text,
    pub player: Option<PlayerId>,
    pub times: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Fact {
    /// The goals were edited.
    Rebuilt(Vec<Standing>),
    Struck {
        goal: u32,
        by: PlayerId,
        attacks: u64,
        damage: u64,
    },
    Healed {
        goal: u32,
        points: u32,
    },
    /// A revive, a reset or a moderator's edit.
    HealthSet {
        goal: u32,
        health: u32,
    },
    Boosted {
        player: PlayerId,
        until: ShowTime,
    },
    BoostEnded(PlayerId),
    NextHeal(Option<ShowTime>),
    TookPart(PlayerId),
    /// A new show forgets who took part in the last.
    NewCrowd,
    Earned {
        kind: OwedKind,
        what: Text,
        by: PlayerId,
        times: u64,
    },
    TickedOff(u64),
}

impl Battle {
    pub fn barrier(&self, goal: u32) -> Option<&Standing> {
        self.barriers.iter().find(|barrier| barrier.goal == goal)
    }

    pub(super) fn apply(&mut self, fact: &Fact) {
        match *fact {
            Fact::Rebuilt(ref barriers) => {
                self.barriers.clone_from(barriers);
                self.last_goal_id = barriers.iter().map(|barrier| barrier.goal).fold(self.last_goal_id, u32::max);
            }
            Fact::Struck { goal, by, damage, .. } => {
                self.change_health(goal, |health| u64::from(health).saturating_sub(damage) as u32);
                self.note_participant(by);
            }
            Fact::Healed { goal, points } => self.change_health(goal, |health| health + points),
            Fact::HealthSet { goal, health } => self.change_health(goal, |_| health),
            Fact::Boosted { player, until } => self.boosts.set(player, until),
            Fact::BoostEnded(player) => self.boosts.remove(player),
            Fact::NextHeal(at) => self.next_heal = at,
            Fact::TookPart(player) => self.note_participant(player),
            Fact::NewCrowd => self.recent.clear(),
            Fact::Earned { kind, ref what, by, times } => self.owe(kind, what, by, times),
            Fact::TickedOff(id) => self.owed.retain(|owed| owed.id != id),
        }
    }

    fn change_health(&mut self, goal: u32, change: impl Fn(u32) -> u32) {
        for barrier in self.barriers.iter_mut().filter(|barrier| barrier.goal == goal) {
            barrier.health = change(barrier.health);
        }
    }

    fn note_participant(&mut self, player: PlayerId) {
        if player != ANONYMOUS {
            self.recent.retain(|other| *other != player);
            self.recent.push_front(player);
            self.recent.truncate(MOST_RECENT);
        }
    }

    fn owe(&mut self, kind: OwedKind, what: &Text, by: PlayerId, times: u64) {
        let player = (self.owed.len() < MOST_OWED).then_some(by);
        match self.owed.iter_mut().rfind(|owed| owed.player == player && owed.kind == kind && owed.what == what) {
            Some(owed) => owed.times += times,
            None => {
                self.last_owed_id += 1;
                self.owed.push(Owed { id: self.last_owed_id, kind, what: what.clone(), player, times });
            }
        }
    }
}

/// Each goal of `goals` with its barrier. Pass the world's own goals, or a copy that outlives a borrow of it.
pub(super) fn fronts<'a>(world: &World, goals: &'a [Goal]) -> impl Iterator<Item = (&'a Goal, Standing)> {
    goals.iter().zip(world.games.of::<Barrier>().barriers.iter().copied())
}

/// One player's part in the battle.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(default)]
pub struct Fighter {
    /// This is the class's id, which may be that of a removed one.
    #[serde(skip_serializing_if = "is_default")]
    pub class: Option<Text>,
    /// Left over from volleys, toward the next one.
    #[serde(skip_serializing_if = "is_default")]
    pub bank: Tokens,
    /// Tips held until a class is chosen.
    #[serde(skip_serializing_if = "is_default")]
    pub waiting: Vec<Payment>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    /// The player chose the class with this id.
    Class(Text),
    Bank(Tokens),
    Waits(Payment),
    StoppedWaiting,
}

impl Fighter {
    pub(super) fn apply(&mut self, change: &Change) {
        match change {
            Change::Class(class) => self.class = Some(class.clone()),
            Change::Bank(tokens) => self.bank = *tokens,
            Change::Waits(payment) => self.waiting.push(payment.clone()),
            Change::StoppedWaiting => self.waiting = Vec::new(),
        }
    }

    pub(super) fn combine(&mut self, other: &Fighter) {
        self.class = self.class.take().or_else(|| other.class.clone());
        self.bank = self.bank.plus(other.bank);
        self.waiting.extend_from_slice(&other.waiting);
    }

    pub(super) fn separate(&mut self, brought: &Fighter) -> Fighter {
        let bank = self.bank.min(brought.bank);
        self.bank.0 -= bank.0;
        let waiting = self.waiting.extract_if(.., |payment| brought.waiting.contains(payment)).collect();
        Fighter { class: brought.class.clone(), bank, waiting }
    }
}
