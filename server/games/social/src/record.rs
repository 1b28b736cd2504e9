//! What the social games keep for each player.

use std::collections::VecDeque;
use std::ops::{Index, IndexMut};

use rampart_shared::{Period, UtcTime};
use serde::{Deserialize, Serialize};

use super::{Feat, SocialGame};
use rampart_core::calendar::{Day, Join, MINUTE_MS, Mend, Periodic};
use rampart_core::players::{Periods, is_default};

/// Something that is counted for each period.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Tally {
    Plays(SocialGame),
    BestStreak(SocialGame),
    Did(Feat),
    Got(Feat),
}

impl Tally {
    fn game(self) -> SocialGame {
        match self {
            Tally::Plays(game) | Tally::BestStreak(game) => game,
            Tally::Did(feat) | Tally::Got(feat) => feat.game(),
        }
    }

    fn join(self) -> Join {
        if let Tally::BestStreak(_) = self { i64::max } else { i64::saturating_add }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    Played {
        game: SocialGame,
        at: UtcTime,
        day: Day,
        /// How many of the last minute's plays the limit needs remembered.
        keep: u32,
        #[serde(default, skip_serializing_if = "is_default")]
        did: Option<Feat>,
        /// `None` leaves the streak alone.
        #[serde(default, skip_serializing_if = "is_default")]
        streak: Option<u32>,
    },
    Got(Feat, Day),
    ShieldedUntil(UtcTime),
    ShieldGone,
}

/// One pointer for someone who has never played or been a target.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Record(Option<Box<Details>>);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(default)]
struct Details {
    /// Only those that have been counted.
    tallies: Vec<(Tally, Periodic)>,
    #[serde(skip_serializing_if = "is_default")]
    streaks: PerGame<u32>,
    #[serde(skip_serializing_if = "is_default")]
    last_played: PerGame<UtcTime>,
    /// The plays in the minute up to the latest, oldest first.
    #[serde(skip_serializing_if = "is_default")]
    recent: VecDeque<UtcTime>,
    #[serde(skip_serializing_if = "is_default")]
    shield: UtcTime,
}

/// A value for each game, in the order of [`SocialGame::EACH`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(transparent)]
struct PerGame<T>([T; 4]);

fn place(game: SocialGame) -> usize {
    match game {
        SocialGame::Potion => 0,
        SocialGame::Foodfight => 1,
        SocialGame::Doom => 2,
        SocialGame::Rescue => 3,
    }
}

impl<T> Index<SocialGame> for PerGame<T> {
    type Output = T;

    fn index(&self, game: SocialGame) -> &T {
        &self.0[place(game)]
    }
}

impl<T> IndexMut<SocialGame> for PerGame<T> {
    fn index_mut(&mut self, game: SocialGame) -> &mut T {
        &mut self.0[place(game)]
    }
}

impl Record {
    pub fn count(&self, tally: Tally, period: Period, today: Day) -> i64 {
        let mut tallies = self.0.iter().flat_map(|details| &details.tallies);
        tallies.find(|(kept, _)| *kept == tally).map_or(0, |(_, count)| count.get(period, today))
    }

    /// Whether the player has played `game`, or received something in it.
    pub fn took_part(&self, game: SocialGame, period: Period, today: Day) -> bool {
        let mut tallies = self.0.iter().flat_map(|details| &details.tallies);
        tallies.any(|(tally, count)| tally.game() == game && count.get(period, today) > 0)
    }

    pub fn streak(&self, game: SocialGame) -> u32 {
        self.0.as_ref().map_or(0, |details| details.streaks[game])
    }

    pub(super) fn last_played(&self, game: SocialGame) -> Option<UtcTime> {
        self.0.as_ref().map(|details| details.last_played[game])
    }

    /// The time of the play that was `plays` ago, counting the latest as one.
    pub(super) fn plays_ago(&self, plays: u32) -> Option<UtcTime> {
        let recent = &self.0.as_ref()?.recent;
        recent.get(recent.len().checked_sub(plays as usize)?).copied()
    }

    pub(super) fn shield(&self) -> UtcTime {
        self.0.as_ref().map(|details| details.shield).unwrap_or_default()
    }

    pub(super) fn apply(&mut self, change: &Change) {
        match *change {
            Change::Played { game, at, day, keep, did, streak } => {
                let details = self.details();
                details.note_time(game, at, keep);
                details.tally(Tally::Plays(game)).add(1, day);
                did.into_iter().for_each(|feat| details.tally(Tally::Did(feat)).add(1, day));
                streak.into_iter().for_each(|streak| details.set_streak(game, streak, day));
            }
            Change::Got(feat, day) => self.details().tally(Tally::Got(feat)).add(1, day),
            Change::ShieldedUntil(until) => self.details().shield = until,
            Change::ShieldGone => self.0.iter_mut().for_each(|details| details.shield = UtcTime::default()),
        }
    }

    /// Counts add up, and the better of each personal best stands.
    pub(super) fn combine(&mut self, other: &Record, periods: Periods, today: Day) {
        let Some(other) = &other.0 else { return };
        let details = self.details();
        for (tally, theirs) in &other.tallies {
            let count = details.tally(*tally);
            count.update(today, |period, ours| match periods {
                Periods::AllTimeOnly if period != Period::All => ours,
                _ => tally.join()(ours, theirs.get(period, today)),
            });
            if let Some(passed) = theirs.passed(today).filter(|_| periods == Periods::Every) {
                count.inherit(&passed, tally.join());
            }
        }
        for game in SocialGame::EACH {
            details.streaks[game] = details.streaks[game].max(other.streaks[game]);
            details.last_played[game] = details.last_played[game].max(other.last_played[game]);
        }
        details.recent.extend(&other.recent);
        details.recent.make_contiguous().sort();
        details.shield = details.shield.max(other.shield);
    }

    /// Both go on under the limits that they shared.
    pub(super) fn separate(&mut self, brought: &Record, today: Day) -> Record {
        let Some(details) = &mut self.0 else { return Record::default() };
        let mut theirs = brought.0.clone().unwrap_or_default();
        for (tally, count) in theirs.tallies.iter_mut().filter(|(tally, _)| !matches!(tally, Tally::BestStreak(_))) {
            *count = details.tally(*tally).take(count, today);
        }
        (theirs.last_played, theirs.recent) = (details.last_played, details.recent.clone());
        theirs.shield = theirs.shield.min(details.shield);
        Record(Some(theirs))
    }

    pub(super) fn mend(&mut self, mend: &Mend) {
        let Some(details) = &mut self.0 else { return };
        details.tallies.iter_mut().for_each(|(tally, count)| count.mend(mend, tally.join()));
        if let Mend::Time(step) = mend {
            details.shield = step.carry(details.shield).unwrap_or_default();
            details.last_played.0 = details.last_played.0.map(|at| step.carry(at).unwrap_or_default());
            details.recent = details.recent.iter().filter_map(|at| step.carry(*at)).collect();
        }
    }

    pub(super) fn reset(&mut self, only: Option<&str>) {
        let Some(details) = &mut self.0 else { return };
        for game in SocialGame::EACH.into_iter().filter(|game| only.is_none_or(|only| only == game.name())) {
            details.tallies.retain(|(tally, _)| tally.game() != game);
            details.streaks[game] = 0;
        }
    }

    fn details(&mut self) -> &mut Details {
        self.0.get_or_insert_default()
    }
}

impl Details {
    fn tally(&mut self, tally: Tally) -> &mut Periodic {
        let place = self.tallies.iter().position(|(kept, _)| *kept == tally).unwrap_or_else(|| {
            self.tallies.reserve_exact(1);
            self.tallies.push((tally, Periodic::default()));
            self.tallies.len() - 1
        });
        &mut self.tallies[place].1
    }

    fn note_time(&mut self, game: SocialGame, at: UtcTime, keep: u32) {
        self.last_played[game] = at;
        self.recent.push_back(at);
        let is_stale = |earlier: &UtcTime| !(0..MINUTE_MS).contains(&at.ms_since(*earlier));
        while self.recent.len() > keep as usize || self.recent.front().is_some_and(is_stale) {
            self.recent.pop_front();
        }
    }

    /// A streak runs on over midnight, and a period's best counts only the part that lies within it.
    fn set_streak(&mut self, game: SocialGame, streak: u32, today: Day) {
        self.streaks[game] = streak;
        if streak > 0 {
            let feats =
                self.tallies.iter().filter(|(tally, _)| matches!(tally, Tally::Did(feat) if feat.game() == game));
            let within = |period| feats.clone().map(|(_, count)| count.get(period, today)).sum::<i64>();
            let runs = Period::EACH.map(|period| (period, within(period).min(streak.into())));
            let run = |period| runs.iter().find(|(each, _)| *each == period).map_or(0, |(_, run)| *run);
            self.tally(Tally::BestStreak(game)).update(today, |period, best| best.max(run(period)));
        }
    }
}
