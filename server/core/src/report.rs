//! The state as the API reports it.

pub use crate::games::hooks::Asked;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Mutex, MutexGuard, PoisonError};

use rampart_shared::panel::players::{ByPeriod, GameRecord};
use rampart_shared::panel::state::ShowReport;
use rampart_shared::{Period, PlayerId, Role, Seq};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::Serialize;
use serde_json::{Number, Value};

use crate::amount::Tokens;
use crate::calendar::Now;
use crate::games::{AnyGame, list};
use crate::players::Flags;
use crate::reader::Reader;
use crate::tips::waiting::{self, Reason};
use crate::view::Fields;
use crate::{Engine, State, World};

#[derive(Debug, Serialize, JsonSchema)]
pub struct StateReport {
    pub seq: Seq,
    pub show: ShowReport,
    #[serde(flatten)]
    #[schemars(schema_with = "room_fields")]
    pub games: Fields,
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
    #[serde(flatten)]
    #[schemars(schema_with = "player_fields")]
    pub games: Fields,
    /// Games that have failed, whose fields are left empty.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub unreported: Vec<&'static str>,
}

fn room_fields(generator: &mut SchemaGenerator) -> Schema {
    fields_schema(Asked::Room, generator)
}

fn player_fields(generator: &mut SchemaGenerator) -> Schema {
    fields_schema(Asked::Player, generator)
}

fn fields_schema(asked: Asked, generator: &mut SchemaGenerator) -> Schema {
    let (mut properties, mut required) = (Fields::new(), Vec::new());
    for schema in list::all().map(|game| game.report_schema(asked, generator).to_value()) {
        properties.extend(schema["properties"].as_object().cloned().unwrap_or_default());
        let own = schema["required"].as_array().cloned().unwrap_or_default();
        required.retain(|name| !own.contains(name));
        required.extend(own);
    }
    json_schema!({"type": "object", "properties": properties, "required": required})
}

/// The games whose reports have panicked. Reports only borrow the engine, so this has a lock.
#[derive(Default)]
pub struct FailedReports(Mutex<Vec<(&'static str, Asked)>>);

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
    /// Runs a game's report. If that panics, the game stands still and gives no answer from then on.
    pub fn ask<T>(&self, game: &'static str, asked: Asked, report: impl FnOnce() -> T) -> Option<T> {
        if self.failed_reports.all().contains(&(game, asked)) {
            return None;
        }
        catch_unwind(AssertUnwindSafe(report)).inspect_err(|_| self.failed_reports.all().push((game, asked))).ok()
    }

    /// Every game's fields. `report` is given no room for a game that has failed.
    fn ask_all(&self, asked: Asked, report: impl Fn(&dyn AnyGame, Option<(&State, Now)>) -> Fields) -> Fields {
        let answer =
            |game: &dyn AnyGame| self.ask(game.name(), asked, || report(game, Some((self.state(), self.now()))));
        let mut all = Fields::new();
        for (name, field) in list::all().flat_map(|game| answer(game).unwrap_or_else(|| report(game, None))) {
            // Games may share a list, as they do what there is to perform.
            match (all.get_mut(&name), field) {
                (Some(Value::Array(shared)), Value::Array(more)) => shared.extend(more),
                (_, field) => drop(all.insert(name, field)),
            }
        }
        all
    }

    /// What each game keeps of a player, in words.
    pub fn records(&self, player: PlayerId) -> Vec<GameRecord> {
        let (state, now) = (self.state(), self.now());
        let of_games =
            list::all().filter_map(|game| self.ask(game.name(), Asked::Player, || game.records(state, player, now)));
        of_games.flatten().collect()
    }

    pub fn report(&self) -> StateReport {
        self.report_to(&Reader::Staff)
    }

    pub fn report_to(&self, reader: &Reader) -> StateReport {
        StateReport {
            seq: self.state().world.seq,
            show: self.report_show(),
            games: self.ask_all(Asked::Room, |game, room| game.report(room, reader)),
            unreported: self.failed_reports.games(Asked::Room),
        }
    }

    /// What the games add to the panel's Live page.
    pub fn report_live(&self) -> Fields {
        self.ask_all(Asked::Room, |game, room| game.live(room))
    }

    /// `account` is a place among the player's accounts.
    pub fn report_player(&self, id: PlayerId, account: usize) -> PlayerReport {
        let (player, today) = (&self.state().players[id], self.now().day);
        PlayerReport {
            id,
            name: player.name().into(),
            role: player.accounts.get(account).map(|account| account.highest_role()).unwrap_or_default(),
            tipped: Tokens(player.tipped.get(Period::All, today)).to_json(),
            scores: player.points(today),
            flags: player.flags,
            games: self.ask_all(Asked::Player, |game, room| game.report_player(room, id)),
            unreported: self.failed_reports.games(Asked::Player),
        }
    }

    pub fn report_show(&self) -> ShowReport {
        let world @ World { show, .. } = &self.state().world;
        ShowReport {
            id: show.first_seq,
            phase: show.phase,
            paused: show.is_paused(),
            blank: show.blank,
            started: show.started.0,
            ended: show.ended.map(|(_, at)| at.0),
            last_call_ms: show.last_call_ends.map(|ends| ends.ms_since(self.now().show).max(0)),
            on_break: show.stream.stopped.is_some() && !show.has_ended(),
            currency: world.settings.money.own_currency(),
            tips: show.tips,
            plays: show.plays,
            tokens: show.tokens.to_json(),
            largest_tip: show.largest_tip().to_json(),
            held_tips: waiting::count(world, Reason::Show),
            flagged_tips: waiting::count(world, Reason::Flagged),
            waiting: waiting::total(world),
        }
    }
}
