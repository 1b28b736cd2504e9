//! The state as the API reports it.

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
        }

        impl Engine {
            pub fn report(&self) -> StateReport {
                self.report_to(&Reader::Staff)
            }

            pub fn report_to(&self, reader: &Reader) -> StateReport {
                let (state, now) = (self.state(), self.now());
                StateReport { seq: state.world.seq, show: self.report_show(), $($name: Reported::read(state, reader, now),)* }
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
                    $($name: Reported::read(state, id, now),)*
                }
            }
        }
    };
}

with_games!(reports);

impl Engine {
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
