//! Gathering: short minigames that grow a skill and fill a bag with loot to sell or trade.

mod card;
mod catalog;
mod commands;
mod crowd;
mod finish;
mod happening;
mod ids;
mod lag;
mod minigames;
mod moves;
mod pack;
mod page;
mod page_activities;
mod page_goods;
mod page_looks;
mod page_run;
mod play;
mod profile;
mod report;
mod run;
mod settings;
mod shop;
mod skills;
mod start;
mod state;
mod tell;
mod tell_board;
mod tell_goods;
mod tell_runs;
#[cfg(test)]
mod tests;
mod ticket;
mod trade;
mod upkeep;
mod view;
mod weather;

use happening::Happening;
pub use pack::{ImportMode, Pack, classic_fantasy};
use rampart_shared::panel::players::GameRecord;
use rampart_shared::{PlayerId, ShowTime};
use settings::GatheringSettings;
use skills::Change;
pub use skills::Skills;
use state::{Camp, Fact};
use upkeep::cancel_run;

use rampart_core::bag::ItemInfo;
use rampart_core::calendar::{Mend, Now};
use rampart_core::commands::Command;
use rampart_core::content::Thing;
use rampart_core::dice::Dice;
use rampart_core::games::{Control, CrowdMove, Game, MilestoneKind, Scene, Teller};
use rampart_core::page::Page;
use rampart_core::players::Periods;
use rampart_core::settings::{Settings, SettingsError};
use rampart_core::words::Words;
use rampart_core::{State, Turn, World};

pub struct Gathering;

rampart_core::belongs_to!(Gathering: Fact, Change, Happening);

#[cfg(test)]
rampart_core::list_games![Gathering];

impl Game for Gathering {
    type State = Camp;
    type Fact = Fact;
    type Progress = Option<Box<Skills>>;
    type Change = Change;
    type Settings = GatheringSettings;
    type Happening = Happening;
    type View = rampart_gathering_view::Sections;
    type Cue = rampart_gathering_view::RunCue;
    type Live = rampart_gathering_view::live::Live;
    type Report = report::Report;
    type PlayerReport = report::PlayerReport;

    const NAME: &'static str = "gathering";
    const TITLE: &'static str = "Gathering";
    const ICON: &'static str = "pick";
    const WORDS: &'static str = concat!(
        include_str!("../../../../assets/words/en/gathering.ftl"),
        include_str!("../../../../assets/words/en/gathering-page.ftl")
    );
    const CUE_NAME: &'static str = "run";
    const SOUNDS: &'static [(&'static str, &'static str)] =
        &[("flip", "A move in a run"), ("find", "A find"), ("hazard", "A hazard")];
    const WIDGETS: &'static [(&'static str, &'static str)] = &[("runs", "Gathering runs")];
    const CONTROLS: &'static [Control] =
        &[Control::new("DELETE /api/runs/{id}", "Calls off a run, at no cost to its player.", |turn, id, _| {
            cancel_run(turn, id)
        })];
    const MILESTONES: &'static [MilestoneKind] =
        &[MilestoneKind::new("rare_find", "Something rare is found").subject("item").amount("amount")];
    const COMMANDS: &'static [Command] = commands::COMMANDS;

    fn tell(happening: &Happening, teller: &mut Teller) {
        tell::tell(happening, teller);
    }

    fn apply(camp: &mut Camp, fact: &Fact) {
        camp.apply(fact);
    }

    fn apply_change(skills: &mut Self::Progress, change: &Change) {
        skills.get_or_insert_default().apply(change);
    }

    fn combine(skills: &mut Self::Progress, other: &Self::Progress, _: Periods, _: Now) {
        if let Some(other) = other {
            skills.get_or_insert_default().combine(other);
        }
    }

    fn separate(skills: &mut Self::Progress, brought: &Self::Progress, _: Now) -> Self::Progress {
        Some(Box::new(skills.as_mut()?.separate(brought.as_deref().unwrap_or(&Skills::default()))))
    }

    fn mend(skills: &mut Self::Progress, mend: &Mend) {
        skills.iter_mut().for_each(|skills| skills.mend(mend));
    }

    fn is_on(settings: &Settings) -> bool {
        settings.of::<Gathering>().enabled
    }

    fn scored(settings: &Settings) -> Vec<(&'static str, bool)> {
        vec![(Self::NAME, Self::is_on(settings))]
    }

    fn score_title(scored: &str) -> Option<Words> {
        (scored == Self::NAME).then(|| rampart_core::words!("gathering-board"))
    }

    fn check_settings(settings: &mut Self::Settings, before: &World) -> Result<(), SettingsError> {
        ids::assign(settings, before)?;
        settings.check(|activity| ids::is_known_activity(before, activity))
    }

    fn content(settings: &Self::Settings) -> Vec<Thing> {
        ids::all(settings)
    }

    fn items(state: &State) -> Vec<rampart_core::commands::Choice> {
        catalog::item_choices(state)
    }

    fn item(state: &State, id: &str) -> Option<ItemInfo> {
        catalog::item(state, id).map(settings::Item::info)
    }

    fn settings_changed(turn: &mut Turn, before: &Settings) {
        upkeep::follow_settings(turn, before.of::<Gathering>());
    }

    fn next_deadline(state: &State) -> Option<ShowTime> {
        upkeep::next_deadline(state)
    }

    fn fire(turn: &mut Turn) {
        upkeep::fire(turn);
    }

    fn other_meaning(turn: &Turn, player: PlayerId, command: &str) -> Option<Words> {
        trade::how_to_answer(turn, player, command)
    }

    fn is_playing(state: &State, player: PlayerId) -> bool {
        Camp::of(state).runs.contains_key(&player)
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

    fn draw(scene: &mut Scene) -> Self::View {
        view::draw(scene.state, scene.now.utc)
    }

    fn hints(state: &State) -> Vec<Words> {
        view::hints(state)
    }

    fn live(state: &State, now: Now) -> Self::Live {
        report::live(state, now)
    }

    fn page(page: &mut Page, player: PlayerId) {
        page::draw(page, player);
    }

    fn page_in_play(page: &mut Page, player: PlayerId) {
        page_run::draw_in_play(page, player);
    }

    fn pretend(state: &State, now: Now, crowd: &[PlayerId], dice: &mut Dice) -> Vec<CrowdMove> {
        crowd::pretend(state, now.utc, crowd, dice)
    }
}
