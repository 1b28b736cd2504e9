//! What Barrier Battle stores for the room, and the facts that change it.

use std::collections::{BTreeMap, VecDeque};

use rampart_barrier_view::CITADEL;
pub use rampart_barrier_view::live::OwedKind;
use rampart_core::amount::Tokens;
use rampart_core::deadlines::Deadlines;
use rampart_core::players::{ANONYMOUS, is_default};
use rampart_shared::{PlayerId, Seq, ShowTime, Text};
use serde::{Deserialize, Serialize};

use crate::owed::OwedList;
use crate::periods::BoostPeriod;
use crate::replay::Replay;
use crate::tiny::Gathered;

const MOST_RECENT: usize = 24;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(default)]
pub struct Battle {
    /// In the order of the goals in the settings.
    pub barriers: Vec<Standing>,
    pub citadel: Standing,
    /// What each player has done to the Citadel at its present level.
    pub contenders: BTreeMap<PlayerId, u64>,
    pub crown: Option<PlayerId>,
    /// It only ever rises, so no id is given twice.
    pub last_goal_id: u32,
    /// When each running boost ends.
    pub boosts: Deadlines<PlayerId>,
    /// How much more of a boosted player's payments their boost multiplies.
    pub covers: BTreeMap<PlayerId, Tokens>,
    /// What each boost was bought as, oldest first.
    pub periods: BTreeMap<PlayerId, Vec<BoostPeriod>>,
    /// The milliseconds that boosts had left when the show ended.
    pub resting_boosts: Vec<(PlayerId, i64)>,
    pub next_heal: Option<ShowTime>,
    /// Who took part last, latest first.
    pub recent: VecDeque<PlayerId>,
    #[serde(flatten)]
    pub to_perform: OwedList,
    pub tiny: Option<Gathered>,
    /// How void tips play again if they are restored.
    pub replays: BTreeMap<Seq, Replay>,
    pub asks_to_raise: bool,
    pub offers_news: bool,
    /// Until this is so, players may still have what version 1 kept for them.
    pub is_upgraded: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Standing {
    /// The id of the first goal in its list, or [`CITADEL`].
    pub goal: u32,
    pub health: u32,
    /// How many goals of its list, or levels of the Citadel, have fallen before this one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub round: u32,
    /// Damage of less than a point, in millionths.
    #[serde(default, skip_serializing_if = "is_default")]
    pub chipped: u32,
    /// Damage that an edit left no room for, which counts again if the health is raised.
    #[serde(default, skip_serializing_if = "is_default")]
    pub overdone: u32,
    /// Void damage that had been healed already. Voiding those heals then takes no health.
    #[serde(default, skip_serializing_if = "is_default")]
    pub overhealed: u32,
    /// How often it has been reset or revived. Damage from an earlier life cannot be given back.
    #[serde(default, skip_serializing_if = "is_default")]
    pub life: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub falls: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Fact {
    /// The goals were edited.
    Rebuilt(Vec<Standing>),
    /// Ids up to this one have been given to goals.
    LastGoalId(u32),
    /// A barrier rose, or was reset, revived or given its damage back.
    Placed(Standing),
    Struck(Struck),
    Healed {
        goal: u32,
        points: u32,
        #[serde(default, skip_serializing_if = "is_default")]
        life: u32,
    },
    /// A moderator's edit.
    HealthSet {
        goal: u32,
        health: u32,
    },
    /// The Citadel fell. The rest is what giving that back needs.
    Crowned {
        player: Option<PlayerId>,
        before: Option<PlayerId>,
        leaders: Vec<(PlayerId, u64)>,
    },
    /// The race for the crown as it stands after damage was given back.
    Contest {
        crown: Option<PlayerId>,
        contenders: Vec<(PlayerId, u64)>,
    },
    Boosted {
        player: PlayerId,
        until: ShowTime,
    },
    Covers(PlayerId, Tokens),
    Period(PlayerId, BoostPeriod),
    /// A tip's periods were taken back, and with them this much of a boost that rests between shows.
    PeriodsVoided {
        player: PlayerId,
        tip: Seq,
        resting_ms: i64,
    },
    BoostEnded(PlayerId),
    Replay(Seq, Replay),
    /// The show ended at this time, and with it everything that runs on its clock.
    Rested(ShowTime),
    Woke(ShowTime),
    NextHeal(Option<ShowTime>),
    TookPart(PlayerId),
    /// A new show forgets who took part in the last, and who won its prizes.
    NewCrowd,
    Earned(Earned),
    Unearned(Earned),
    /// Version 1 ticked off a whole line.
    TickedOff(u64),
    DoneOnce(u64),
    Undone,
    Tiny(Option<Gathered>),
    /// A tiny payment and its damage were left for the shared line.
    Gathered(PlayerId, Tokens, u64),
    AsksToRaise(bool),
    OffersNews(bool),
    Upgraded,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Struck {
    pub goal: u32,
    pub by: PlayerId,
    pub attacks: u64,
    pub damage: u64,
    /// The part of the damage that the barrier had no health left for.
    #[serde(default, skip_serializing_if = "is_default")]
    pub overkill: u64,
    /// The barrier's [`Standing::chipped`] afterwards, and its life.
    #[serde(default, skip_serializing_if = "is_default")]
    pub chipped: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub life: u32,
    /// Channel points win no crown, and nor does what another game adds to a payment.
    #[serde(default, skip_serializing_if = "is_default")]
    pub free: bool,
    /// How much of the payment it took, unless that was all of it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub spent: Option<Tokens>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub boosted: bool,
}

impl Struck {
    pub fn taken(&self) -> u64 {
        self.damage - self.overkill
    }

    pub fn counts_for_crown(&self) -> bool {
        self.goal == CITADEL && !self.free && self.by != ANONYMOUS && self.taken() > 0
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Earned {
    pub kind: OwedKind,
    pub what: Text,
    /// The id of the goal that was reached. A prize has none, and nor has what version 1 stored.
    #[serde(default, skip_serializing_if = "is_default")]
    pub goal: Option<u32>,
    pub by: PlayerId,
    pub times: u64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub by_moderator: bool,
}

impl Battle {
    pub fn barrier(&self, goal: u32) -> Option<&Standing> {
        self.barriers.iter().chain([&self.citadel]).find(|barrier| barrier.goal == goal)
    }

    /// Whether a barrier has been neither reset nor revived since it was in this life.
    pub(super) fn is_in_life(&self, goal: u32, life: u32) -> bool {
        self.barrier(goal).is_some_and(|barrier| barrier.life == life)
    }

    pub(super) fn apply(&mut self, fact: &Fact) {
        match *fact {
            Fact::Rebuilt(ref barriers) => {
                self.barriers.clone_from(barriers);
                self.last_goal_id = barriers.iter().map(|barrier| barrier.goal).fold(self.last_goal_id, u32::max);
            }
            Fact::LastGoalId(id) => self.last_goal_id = id,
            Fact::Placed(placed) => self.edit(placed.goal, |barrier| *barrier = placed),
            Fact::Struck(struck) => {
                self.edit(struck.goal, |barrier| {
                    barrier.set_health(u64::from(barrier.health).saturating_sub(struck.damage) as u32);
                    barrier.chipped = struck.chipped;
                });
                if struck.counts_for_crown() {
                    *self.contenders.entry(struck.by).or_default() += struck.taken();
                }
                self.note_participant(struck.by);
            }
            Fact::Healed { goal, points, .. } => self.edit(goal, |barrier| barrier.health += points),
            Fact::HealthSet { goal, health } => self.edit(goal, |barrier| {
                barrier.set_health(health);
                (barrier.overdone, barrier.overhealed) = (0, 0);
            }),
            Fact::Crowned { player, .. } => (self.crown, self.contenders) = (player.or(self.crown), BTreeMap::new()),
            Fact::Contest { crown, ref contenders } => {
                (self.crown, self.contenders) = (crown, contenders.iter().copied().collect());
            }
            Fact::Boosted { player, until } => self.boosts.set(player, until),
            Fact::Covers(player, tokens) => drop(self.covers.insert(player, tokens)),
            Fact::Period(player, period) => self.periods.entry(player).or_default().push(period),
            Fact::PeriodsVoided { player, tip, resting_ms } => self.drop_periods(player, tip, resting_ms),
            Fact::Replay(tip, replay) => drop(self.replays.insert(tip, replay)),
            Fact::BoostEnded(player) => {
                self.periods.remove(&player);
                self.boosts.remove(player);
                self.covers.remove(&player);
            }
            Fact::Rested(now) => {
                let boosts = std::mem::take(&mut self.boosts);
                self.resting_boosts.extend(boosts.iter().map(|(until, player)| (player, until.ms_since(now))));
                self.next_heal = None;
            }
            Fact::Woke(now) => {
                for (player, ms) in std::mem::take(&mut self.resting_boosts) {
                    self.boosts.set(player, self.boosts.get(player).unwrap_or(now).plus_ms(ms));
                }
            }
            Fact::NextHeal(at) => self.next_heal = at,
            Fact::TookPart(player) => self.note_participant(player),
            Fact::NewCrowd => {
                self.recent.clear();
                self.contenders.clear();
                self.to_perform.winners.clear();
            }
            Fact::Earned(ref earned) => self.to_perform.add(earned),
            Fact::Unearned(ref earned) => self.to_perform.take_back(earned),
            Fact::TickedOff(id) => self.to_perform.owed.retain(|owed| owed.id != id),
            Fact::DoneOnce(id) => self.to_perform.tick_off(id),
            Fact::Undone => self.to_perform.put_back(),
            Fact::Tiny(ref gathered) => self.tiny.clone_from(gathered),
            Fact::Gathered(player, tokens, damage) => {
                self.tiny.iter_mut().for_each(|it| it.add(player, tokens, damage))
            }
            Fact::AsksToRaise(asks) => self.asks_to_raise = asks,
            Fact::OffersNews(offers) => self.offers_news = offers,
            Fact::Upgraded => self.is_upgraded = true,
        }
        // Version 1 counted neither, so its journal has to replay to what its checkpoints hold.
        if !self.is_upgraded {
            self.to_perform.winners.clear();
            self.barriers.iter_mut().for_each(|barrier| barrier.falls = 0);
        }
    }

    fn edit(&mut self, goal: u32, edit: impl FnMut(&mut Standing)) {
        self.barriers.iter_mut().chain([&mut self.citadel]).filter(|barrier| barrier.goal == goal).for_each(edit);
    }

    fn note_participant(&mut self, player: PlayerId) {
        if player != ANONYMOUS {
            self.recent.retain(|other| *other != player);
            self.recent.push_front(player);
            self.recent.truncate(MOST_RECENT);
        }
    }
}

impl Standing {
    fn set_health(&mut self, health: u32) {
        self.falls += u32::from(self.health > 0 && health == 0);
        self.health = health;
    }

    /// The same barrier with a goal of its list whole.
    pub fn whole(self, round: u32, health: u32) -> Standing {
        Standing { round, health, chipped: 0, overdone: 0, overhealed: 0, ..self }
    }

    /// Like [`Standing::whole`], and no damage from before can be given back to it.
    pub fn renewed(self, round: u32, health: u32) -> Standing {
        Standing { life: self.life + 1, ..self.whole(round, health) }
    }
}
