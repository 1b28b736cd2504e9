//! Duels as the API and the panel report them. Staff do not see a chosen move either.

use std::collections::BTreeMap;

use rampart_duel_view::live::{DuelReport, FighterReport};
use rampart_shared::PlayerId;
use rampart_shared::panel::players::GameRecord;
use schemars::JsonSchema;
use serde::Serialize;

use super::kit::Loadout;
use super::state::Bout;
use super::{arena, record, rules, view};
use rampart_core::State;
use rampart_core::calendar::Now;
use rampart_core::games::Reported;
use rampart_core::reader::Reader;

#[derive(Debug, Default, Serialize, JsonSchema)]
pub struct Report {
    pub duels: Vec<DuelReport>,
}

#[derive(Debug, Default, Serialize, JsonSchema)]
#[schemars(rename = "DuellistReport")]
pub struct PlayerReport {
    pub duel: Career,
}

#[derive(Debug, Default, Serialize, JsonSchema)]
#[schemars(rename = "DuelCareer")]
pub struct Career {
    /// The ids of the remembered loadout.
    pub class: String,
    pub weapon: Option<String>,
    pub armour: Option<String>,
    /// In that class.
    pub level: u32,
    /// By class id.
    pub experience: BTreeMap<String, u32>,
    pub wins: u32,
    pub losses: u32,
}

pub(super) fn duels(state: &State, reader: &Reader, now: Now) -> impl Iterator<Item = DuelReport> {
    arena(state).in_progress().map(move |bout| DuelReport {
        id: bout.id,
        phase: bout.phase,
        round: bout.round(),
        ms_left: bout.wait.ends.ms_since(now.show).max(0),
        on_air: bout.is_on_air(),
        fighters: [0, 1].map(|side| fighter(state, reader, bout, side)),
    })
}

pub(super) fn count(state: &State) -> usize {
    arena(state).in_progress().count()
}

fn fighter(state: &State, reader: &Reader, bout: &Bout, side: usize) -> FighterReport {
    let (player, seen) = (bout.players[side], view::fighter(state, bout, side));
    FighterReport {
        player,
        name: reader.name(state, player),
        health: seen.health,
        max_health: seen.max_health,
        class: seen.class.name.into(),
        picture: seen.class.picture,
        level: seen.level,
        weapon: seen.weapon.map(|piece| piece.name.into()),
        armour: seen.armour.map(|piece| piece.name.into()),
        locked_in: seen.locked_in,
    }
}

impl Reported<&Reader> for Report {
    fn read(state: &State, reader: &Reader, now: Now) -> Report {
        Report { duels: duels(state, reader, now).collect() }
    }
}

impl Reported<PlayerId> for PlayerReport {
    fn read(state: &State, player: PlayerId, _: Now) -> PlayerReport {
        let (loadout, record) = (Loadout::of(state, player), record::of(state, player));
        let experience = rules(state).classes.iter().map(|class| (class.id.clone(), record.experience_in(&class.id)));
        let duel = Career {
            class: loadout.class.id.clone(),
            weapon: loadout.weapon.map(|it| it.id.clone()),
            armour: loadout.armour.map(|it| it.id.clone()),
            level: loadout.level,
            experience: experience.collect(),
            wins: record.wins,
            losses: record.losses,
        };
        PlayerReport { duel }
    }
}

pub(super) fn record(state: &State, player: PlayerId) -> GameRecord {
    let (loadout, record) = (Loadout::of(state, player), record::of(state, player));
    let mut lines = vec![
        ("Record".into(), format!("{} won, {} lost", record.wins, record.losses)),
        ("Class".into(), format!("{}, level {}", loadout.class.name, loadout.level)),
    ];
    lines.extend(loadout.weapon.map(|it| ("Weapon".into(), it.name.clone())));
    lines.extend(loadout.armour.map(|it| ("Armour".into(), it.name.clone())));
    GameRecord { title: "Duels".into(), lines }
}
