//! The state as the API reports it.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Mutex, MutexGuard, PoisonError};

use rampart_shared::panel::players::ByPeriod;
use rampart_shared::panel::state::ShowReport;
use rampart_shared::{Period, PlayerId, Role, Seq};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Number;

use crate::amount::Tokens;
use crate::games::{self, Game, Reported, with_games};
use crate::players::Flags;
use crate::reader::Reader;
use crate::{Engine, World};

macro_rules! reports {
    ($($name:ident: $game:ident $(, $key:ident = $title:literal)?;)*) => {
        #[derive(Debug, Serialize, JsonSchema)]
        pub struct StateReport {
            pub seq: Seq,
            pub show: ShowReport,
            $(#[serde(flatten)] pub $name: <games::$name::$game as Game>::Report,)*
            /// Games that have failed, whose fields are left empty.
            #[serde(skip_serializing_if = "Vec::is_empty")]
            pub unreported: Vec<&'static str>,
        }

        #[derive(Debug, Serialize, JsonSchema)]
        pub struct PlayerReport {
            pub id: PlayerId,
            pub name: String,
            /// The role of the account that was asked for.
            pub role: Role,
            /// In tokens.
            pub tipped: Number,
            /// By period: `day`, `week`, `month`, `year` and `all`.
            #[serde(rename = "points")]
            pub scores: ByPeriod,
            #[serde(flatten)]
            pub flags: Flags,
            $(#[serde(flatten)] pub $name: <games::$name::$game as Game>::PlayerReport,)*
            /// Games that have failed, whose fields are left empty.
            #[serde(skip_serializing_if = "Vec::is_empty")]
            pub unreported: Vec<&'static str>,
        }

        impl Engine {
            pub fn report(&self) -> StateReport {
                self.report_to(&Reader::Staff)
            }

            pub fn report_to(&self, reader: &Reader) -> StateReport {
                let (state, now) = (self.state(), self.now());
                StateReport {
                    seq: state.world.seq,
                    show: self.report_show(),
                    $($name: self.ask(stringify!($name), Asked::Room, || Reported::read(state, reader, now)),)*
                    unreported: self.failed_reports.games(Asked::Room),
                }
            }

            /// `account` is a place among the player's accounts.
            pub fn report_player(&self, id: PlayerId, account: usize) -> PlayerReport {
                let (state, now) = (self.state(), self.now());
                let player = &state.players[id];
                PlayerReport {
                    id,
                    name: player.name().into(),
                    role: player.accounts.get(account).map(|account| account.highest_role()).unwrap_or_default(),
                    tipped: Tokens(player.tipped.get(Period::All, now.day)).to_json(),
                    scores: player.points(now.day),
                    flags: player.flags,
                    $($name: self.ask(stringify!($name), Asked::Player, || Reported::read(state, id, now)),)*
                    unreported: self.failed_reports.games(Asked::Player),
                }
            }
        }
    };
}

with_games!(reports);

/// What a game is asked about. One that fails on a player can still tell of the room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asked {
    Room,
    Player,
}

/// The games whose reports have panicked. Reports only borrow the engine, so this has a lock.
#[derive(Default)]
pub(crate) struct FailedReports(Mutex<Vec<(&'static str, Asked)>>);

impl FailedReports {
    fn all(&self) -> MutexGuard<'_, Vec<(&'static str, Asked)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn games(&self, asked: Asked) -> Vec<&'static str> {
        self.all().iter().filter(|(_, failed)| *failed == asked).map(|(game, _)| *game).collect()
    }

    pub fn add_games_to(&self, stalled: &mut Vec<&'static str>) {
        for (game, _) in self.all().iter() {
            if !stalled.contains(game) {
                stalled.push(game);
            }
        }
    }
}

impl Engine {
    /// Runs a game's report. If that panics, the game stands still and its answer is empty from then on.
    pub fn ask<T: Default>(&self, game: &'static str, asked: Asked, report: impl FnOnce() -> T) -> T {
        if self.failed_reports.all().contains(&(game, asked)) {
            return T::default();
        }
        catch_unwind(AssertUnwindSafe(report)).unwrap_or_else(|_| {
            self.failed_reports.all().push((game, asked));
            T::default()
        })
    }

    pub fn report_show(&self) -> ShowReport {
        let World { show, amendments, .. } = &self.state().world;
        ShowReport {
            phase: show.phase,
            blank: show.blank,
            started: show.started.0,
            tips: show.tips,
            plays: show.plays,
            tokens: show.tokens.to_json(),
            largest_tip: show.largest_tip().to_json(),
            held_tips: show.held.len() - amendments.voided_among(&show.held),
            flagged_tips: show.flagged,
        }
    }
}
