//! Gathering: short minigames that grow a skill and fill a bag with loot to sell or trade.

mod card;
mod catalog;
mod commands;
mod crowd;
mod finish;
mod minigames;
mod pack;
mod play;
mod profile;
mod report;
mod run;
mod satchel;
mod settings;
mod shop;
mod speak;
mod start;
mod state;
#[cfg(test)]
mod tests;
mod trade;
mod upkeep;
mod view;
mod weather;

pub use pack::{ImportMode, Pack, classic_fantasy};
use rampart_shared::panel::players::GameRecord;
use rampart_shared::view::View;
use rampart_shared::{Line, PlayerId, ShowTime};
pub use report::{report, report_queue};
pub use satchel::{Change, Satchel};
pub use settings::GatheringSettings;
pub use state::{Camp, Fact};
pub use upkeep::cancel_run;

use super::{Game, Pretence, Scene};
use crate::calendar::{Mend, Now};
use crate::commands::Command;
use crate::dice::Dice;
use crate::players::Periods;
use crate::settings::{Settings, SettingsError};
use crate::{State, Turn, World};

pub struct Gathering;

impl Game for Gathering {
    type State = Camp;
    type Fact = Fact;
    type Progress = Option<Box<Satchel>>;
    type Change = Change;
    type Settings = GatheringSettings;
    type Report = report::Report;
    type PlayerReport = report::PlayerReport;

    const COMMANDS: &'static [Command] = commands::COMMANDS;

    fn apply(camp: &mut Camp, fact: &Fact) {
        camp.apply(fact);
    }

    fn apply_change(satchel: &mut Self::Progress, change: &Change) {
        satchel.get_or_insert_default().apply(change);
    }

    fn combine(satchel: &mut Self::Progress, other: &Self::Progress, _: Periods, _: Now) {
        if let Some(other) = other {
            satchel.get_or_insert_default().combine(other);
        }
    }

    fn separate(satchel: &mut Self::Progress, brought: &Self::Progress, _: Now) -> Self::Progress {
        Some(Box::new(satchel.as_mut()?.separate(brought.as_deref().unwrap_or(&Satchel::default()))))
    }

    fn mend(satchel: &mut Self::Progress, mend: &Mend) {
        satchel.iter_mut().for_each(|satchel| satchel.mend(mend));
    }

    fn is_on(settings: &Settings) -> bool {
        settings.gathering.enabled
    }

    fn check_settings(settings: &mut Settings, _: &World) -> Result<(), SettingsError> {
        settings.gathering.check()
    }

    fn settings_changed(turn: &mut Turn, before: &Settings) {
        upkeep::follow_settings(turn, &before.gathering);
    }

    fn next_deadline(state: &State) -> Option<ShowTime> {
        upkeep::next_deadline(state)
    }

    fn fire(turn: &mut Turn) {
        upkeep::fire(turn);
    }

    fn other_meaning(turn: &Turn, player: PlayerId, command: &str, _: Option<&str>) -> Option<Line> {
        matches!(command, "accept" | "refuse").then(|| trade::how_to_answer(turn, player, command))?
    }

    fn player_erased(turn: &mut Turn) {
        speak::rename_notices(turn);
    }

    fn cancel(turn: &mut Turn, player: Option<PlayerId>) -> usize {
        upkeep::cancel(turn, player)
    }

    fn before_merge(turn: &mut Turn, target: PlayerId, source: PlayerId) {
        upkeep::before_merge(turn, target, source);
    }

    fn records(state: &State, player: PlayerId, now: Now) -> Vec<GameRecord> {
        vec![report::skills(state, player, now), report::bag(state, player)]
    }

    fn draw(scene: &mut Scene, view: &mut View) {
        view::draw(scene.state, scene.now.utc, view);
    }

    fn pretend(state: &State, now: Now, crowd: &[PlayerId], dice: &mut Dice) -> Vec<Pretence> {
        crowd::pretend(state, now.utc, crowd, dice)
    }
}
