//! What is kept of reactions: those under way, the cooldowns, and what failed.

use std::collections::BTreeMap;

use rampart_core::event::Origin;
use rampart_core::moments::{Kind, Moment};
use rampart_core::{State, Turn};
use rampart_reactions_view::Fault;
use rampart_shared::{PlayerId, Seq, ShowTime, UtcTime};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Reactions;
use crate::settings::Rule;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(rename = "ReactionQueue")]
pub struct Queue {
    /// Oldest first. One that is over within its turn is never kept.
    pub runs: Vec<Run>,
    /// When each rule with a cooldown was last set off.
    fired: BTreeMap<u32, UtcTime>,
    /// No new rule gets this id or a lower one, since what a tip has earned is kept by id.
    pub highest_removed: u32,
    pub faults: Vec<Fault>,
    /// Whether the latest siege was a reaction's doing.
    pub began_siege: bool,
    /// The rules whose coins a tip earned before it was given back, once for each time. It does not earn them again.
    pub earned_before: Vec<(Seq, u32)>,
    /// The coins that were still to come when their tip was voided.
    pub withheld: Vec<(Seq, PlayerId, u32)>,
}

/// One rule, set off once.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "ReactionRun")]
pub struct Run {
    pub id: u64,
    pub rule: u32,
    pub moment: Moment,
    pub origin: Origin,
    pub is_test: bool,
    /// Its tip earned this rule's coins in an earlier play.
    #[serde(default)]
    pub is_repeat: bool,
    pub takes_the_stage: bool,
    /// The place of the next step.
    pub next: usize,
    /// When it goes on, or `None` while it waits for the stage.
    pub resumes: Option<ShowTime>,
    /// When it ought to go on by the wall clock, which tells that it has grown stale.
    pub expected: UtcTime,
    /// The steps that are on the stage, by their places, with when each leaves.
    pub showing: Vec<(usize, ShowTime)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "ReactionFact")]
pub enum Fact {
    Fired(u32, UtcTime),
    /// A run as it now stands.
    Kept(Box<Run>),
    Over(u64),
    Failed(Fault),
    /// A rule's faults are out of date.
    Mended(u32),
    Removed(u32),
    BeganSiege(bool),
    /// A tip set off a rule that gives coins. Only the journal keeps this, so the state does not grow with every tip.
    Earned(Seq, u32),
    /// The play in which a tip did so has been given back.
    Unplayed(Seq, u32),
    Withheld(Seq, PlayerId, u32),
    /// What was withheld from a tip has been paid.
    Released(Seq),
}

impl Run {
    /// The trigger's player, as they are today.
    pub fn player(&self, state: &State) -> Option<PlayerId> {
        Some(state.players.current(self.moment.player(&Kind::named(&self.moment.kind)?.player)?))
    }
}

impl Queue {
    pub fn of(state: &State) -> &Queue {
        state.world.games.of::<Reactions>()
    }

    pub fn apply(&mut self, fact: &Fact) {
        match fact {
            Fact::Fired(rule, at) => _ = self.fired.insert(*rule, *at),
            Fact::Kept(run) => match self.runs.iter_mut().find(|kept| kept.id == run.id) {
                Some(kept) => kept.clone_from(run),
                None => self.runs.push(Run::clone(run)),
            },
            Fact::Over(id) => self.runs.retain(|run| run.id != *id),
            Fact::Failed(fault) => {
                self.faults.retain(|old| (old.rule, old.step) != (fault.rule, fault.step));
                self.faults.push(fault.clone());
            }
            Fact::Mended(rule) => self.faults.retain(|fault| fault.rule != *rule),
            Fact::Removed(rule) => {
                self.fired.remove(rule);
                self.highest_removed = self.highest_removed.max(*rule);
            }
            Fact::BeganSiege(is_ours) => self.began_siege = *is_ours,
            Fact::Earned(tip, rule) => {
                if let Some(place) = self.earned_before.iter().position(|it| *it == (*tip, *rule)) {
                    self.earned_before.remove(place);
                }
            }
            Fact::Unplayed(tip, rule) => self.earned_before.push((*tip, *rule)),
            Fact::Withheld(tip, player, coins) => self.withheld.push((*tip, *player, *coins)),
            Fact::Released(tip) => self.withheld.retain(|(of, ..)| of != tip),
        }
    }

    pub fn next_due(&self) -> Option<(ShowTime, &Run)> {
        let due = |run: &Run| run.showing.iter().map(|(_, until)| *until).chain(run.resumes).min();
        self.runs.iter().filter_map(|run| Some((due(run)?, run))).min_by_key(|(at, _)| *at)
    }

    /// When a rule's cooldown ends, if it is in one. A clock that has been set back ends it.
    pub fn cools_until(&self, rule: &Rule, now: UtcTime) -> Option<UtcTime> {
        let fired = self.fired.get(&rule.id())?;
        (0..rule.cooldown_ms()).contains(&now.ms_since(*fired)).then(|| fired.plus_ms(rule.cooldown_ms()))
    }
}

/// Notes a fault for the panel. The same one again is not stored, so a flood of them costs nothing.
pub fn fail(turn: &mut Turn, rule: u32, step: Option<usize>, reason: &str) {
    let is_known = Queue::of(turn).faults.iter().any(|it| (it.rule, it.step, &*it.reason) == (rule, step, reason));
    if !is_known && turn.world.settings.of::<Reactions>().rule(rule).is_some() {
        turn.record(Fact::Failed(Fault { rule, step, reason: reason.into(), at: turn.now.utc }));
    }
}

pub fn forget_faults(turn: &mut Turn, rule: u32) {
    if Queue::of(turn).faults.iter().any(|fault| fault.rule == rule) {
        turn.record(Fact::Mended(rule));
    }
}
