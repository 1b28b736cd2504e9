//! The raffle that is on, or the last one until it is closed.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use rampart_core::State;
use rampart_shared::{PlayerId, ShowTime, Text};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Raffles;

/// Enough names for the reel.
const MOST_LATEST: usize = 12;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Drum {
    pub last_id: u64,
    pub raffle: Option<Raffle>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Raffle {
    pub id: u64,
    /// It may be empty.
    pub prize: Text,
    pub step: Step,
    pub entrants: BTreeSet<PlayerId>,
    /// Newest first, and only those who entered where the stream may show it.
    pub latest: VecDeque<PlayerId>,
    /// The newcomers who asked to enter, in case a moderator lets them in, with whether that was on air.
    pub turned_away: BTreeMap<PlayerId, bool>,
    pub admits_newcomers: bool,
    /// Everyone who has been drawn. The last is the winner, and none is drawn again.
    pub drawn: Vec<PlayerId>,
}

/// Those with a time end at it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "RaffleStep")]
pub enum Step {
    #[default]
    Open,
    Drawing(ShowTime),
    /// The overlay has the winner. Chat is ahead of the stream, and would give them away.
    Revealed(ShowTime),
    Announced(ShowTime),
    /// It has left the screen, and can still be drawn again.
    Over,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "RaffleFact")]
pub enum Fact {
    Opened(Text),
    Entered {
        player: PlayerId,
        on_air: bool,
    },
    TurnedAway {
        player: PlayerId,
        on_air: bool,
    },
    NewcomersAdmitted,
    /// Two players became one, with one entry.
    Merged {
        target: PlayerId,
        source: PlayerId,
    },
    Step(Step),
    Drawn(PlayerId),
    Closed,
}

impl Raffle {
    pub fn of(state: &State) -> Option<&Raffle> {
        state.world.games.of::<Raffles>().raffle.as_ref()
    }

    pub fn deadline(&self) -> Option<ShowTime> {
        match self.step {
            Step::Drawing(at) | Step::Revealed(at) | Step::Announced(at) => Some(at),
            Step::Open | Step::Over => None,
        }
    }

    fn enter(&mut self, player: PlayerId, on_air: bool) {
        self.turned_away.remove(&player);
        if self.entrants.insert(player) && on_air {
            self.latest.push_front(player);
            self.latest.truncate(MOST_LATEST);
        }
    }

    /// Returns whether they had entered.
    fn withdraw(&mut self, player: PlayerId) -> bool {
        self.turned_away.remove(&player);
        self.latest.retain(|other| *other != player);
        self.entrants.remove(&player)
    }
}

impl Drum {
    pub fn apply(&mut self, fact: &Fact) {
        match (fact, &mut self.raffle) {
            (Fact::Opened(prize), raffle) => {
                self.last_id += 1;
                *raffle = Some(Raffle { id: self.last_id, prize: prize.clone(), ..Raffle::default() });
            }
            (Fact::Closed, raffle) | (_, raffle @ None) => *raffle = None,
            (Fact::Entered { player, on_air }, Some(raffle)) => raffle.enter(*player, *on_air),
            (Fact::TurnedAway { player, on_air }, Some(raffle)) => drop(raffle.turned_away.insert(*player, *on_air)),
            (Fact::NewcomersAdmitted, Some(raffle)) => {
                raffle.admits_newcomers = true;
                std::mem::take(&mut raffle.turned_away)
                    .into_iter()
                    .for_each(|(player, on_air)| raffle.enter(player, on_air));
            }
            (Fact::Merged { target, source }, Some(raffle)) => {
                if raffle.withdraw(*source) {
                    raffle.enter(*target, false);
                }
            }
            (Fact::Step(step), Some(raffle)) => raffle.step = *step,
            (Fact::Drawn(player), Some(raffle)) => raffle.drawn.push(*player),
        }
    }
}
