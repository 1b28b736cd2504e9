//! Duels: two viewers agree to fight, pick their gear, and choose a move each round until one falls.

pub mod balance;
mod buttons;
mod challenge;
mod combat;
mod crowd;
mod equip;
mod finish;
mod gear;
mod guidance;
mod happening;
mod kit;
mod narration;
mod page;
mod page_fight;
mod page_outfit;
mod record;
mod report;
mod rounds;
mod settings;
mod sheet;
mod state;
mod strategy;
mod telling;
#[cfg(test)]
mod tests;
mod view;

use std::sync::Arc;

use rampart_core::calendar::{Mend, Now};
use rampart_core::commands::{Command, Kind, Opt, OptKind};
use rampart_core::content::Thing;
use rampart_core::dice::Dice;
use rampart_core::games::{Control, CrowdMove, Game, MilestoneKind, Scene, Teller};
use rampart_core::page::Page;
use rampart_core::players::Periods;
use rampart_core::reader::Reader;
use rampart_core::settings::{Settings, SettingsError};
use rampart_core::words::Words;
use rampart_core::{State, Turn, World, words};
use rampart_shared::panel::live::Few;
use rampart_shared::panel::players::GameRecord;
use rampart_shared::{PlayerId, ShowTime, Text};

use self::finish::cancel_duel;
use self::gear::Slot;
pub use self::happening::Happening;
use self::record::{Change, Record};
pub use self::settings::DuelSettings;
use self::state::{Arena, Bout, Fact, Step};

/// The name that this game's points are booked under.
const GAME: &str = "duel";

const WHOSE: &[Opt] = &[Opt::optional("challenger", OptKind::Target)];

pub struct Duel;

rampart_core::belongs_to!(Duel: Fact, Change, Happening);

#[cfg(test)]
rampart_core::list_games![Duel];

impl Game for Duel {
    type State = Arena;
    type Fact = Fact;
    type Progress = Option<Box<Record>>;
    type Change = Change;
    type Settings = DuelSettings;
    type Happening = Happening;
    type View = rampart_duel_view::Sections;
    type Cue = rampart_duel_view::DuelCue;
    type Live = rampart_duel_view::live::Live;
    type Report = report::Report;
    type PlayerReport = report::PlayerReport;

    const NAME: &'static str = "duel";
    const TITLE: &'static str = "Duels";
    const ICON: &'static str = "helm";
    const WORDS: &'static str = concat!(
        include_str!("../../../../assets/words/en/duel.ftl"),
        include_str!("../../../../assets/words/en/duel-page.ftl")
    );
    const SOUNDS: &'static [(&'static str, &'static str)] = &[("clash", "A blocked blow"), ("victory", "Victory")];
    const WIDGETS: &'static [(&'static str, &'static str)] = &[("duels", "Duels")];
    const CONTROLS: &'static [Control] =
        &[Control::new("DELETE /api/duels/{id}", "Calls off a duel, at no cost to anyone.", |turn, id, _| {
            cancel_duel(turn, id)
        })];
    const MILESTONES: &'static [MilestoneKind] =
        &[MilestoneKind::new("duel_won", "A duel is won").subject("loser").amount("rounds")];
    const COMMANDS: &'static [Command] = &[
        Command::new("challenge", Kind::Play, challenge::issue)
            .aliases(&["duel", "duel challenge"])
            .options(&[Opt::required("target", OptKind::Player)])
            .on_page(),
        Command::new("duel accept", Kind::Move, challenge::accept)
            .aliases(&["accept", "duel yes", "challenge accept", "challenge accepted"])
            .options(WHOSE)
            .on_page(),
        Command::new("duel refuse", Kind::Move, challenge::refuse)
            .aliases(&["refuse", "duel no", "duel decline", "duel deny", "duel reject"])
            .options(WHOSE)
            .on_page(),
        Command::new("duel withdraw", Kind::General, challenge::withdraw).aliases(&["duel cancel"]).on_page(),
        Command::new("equipment", Kind::General, sheet::list).aliases(&["gear"]).on_page(),
        Command::new("equip", Kind::Move, equip::equip).options(&[Opt::optional("gear", OptKind::Rest)]).on_page(),
        Command::new("ready", Kind::Move, equip::ready).on_page(),
        Command::new("attack", Kind::Move, rounds::attack).on_page(),
        Command::new("defend", Kind::Move, rounds::defend).aliases(&["defence", "defense"]).on_page(),
        Command::new("magic", Kind::Move, rounds::magic).aliases(&["spell"]).on_page(),
        Command::new("ability", Kind::Move, rounds::ability).options(&[Opt::optional("name", OptKind::Rest)]).on_page(),
        Command::new("status", Kind::General, sheet::status).aliases(&["duel status"]).on_page(),
        Command::new("surrender", Kind::Move, finish::surrender).aliases(&["forfeit", "duel surrender"]).on_page(),
    ];

    fn tell(happening: &Happening, teller: &mut Teller) {
        telling::tell(happening, teller);
    }

    fn apply(arena: &mut Arena, fact: &Fact) {
        arena.apply(fact);
    }

    fn apply_change(record: &mut Self::Progress, change: &Change) {
        record.get_or_insert_default().apply(change);
    }

    fn combine(record: &mut Self::Progress, other: &Self::Progress, _: Periods, now: Now) {
        if let Some(other) = other {
            record.get_or_insert_default().combine(other, now.day);
        }
    }

    fn separate(record: &mut Self::Progress, brought: &Self::Progress, _: Now) -> Self::Progress {
        Some(Box::new(record.as_mut()?.separate(brought.as_ref()?)))
    }

    fn mend(record: &mut Self::Progress, mend: &Mend) {
        record.iter_mut().for_each(|record| record.mend(mend));
    }

    fn is_on(settings: &Settings) -> bool {
        settings.of::<Duel>().enabled
    }

    fn scored(settings: &Settings) -> Vec<(&'static str, bool)> {
        vec![(GAME, Self::is_on(settings))]
    }

    fn reset_scores(record: &mut Self::Progress, game: Option<&str>) {
        if let Some(record) = record.as_mut().filter(|_| game.is_none_or(|game| game == GAME)) {
            (record.wins, record.losses) = (0, 0);
        }
    }

    fn check_settings(settings: &mut Self::Settings, before: &World) -> Result<(), SettingsError> {
        settings.check()?;
        Slot::ALL.into_iter().try_for_each(|slot| settings.give_ids(slot, before))
    }

    fn content(settings: &DuelSettings) -> Vec<Thing> {
        let items = Slot::ALL.into_iter().flat_map(|slot| settings.items(slot));
        items.map(|item| Thing::new(item.slot.setting(), item.id, item.name).in_field(item.slot.name())).collect()
    }

    fn settings_changed(turn: &mut Turn, _: &Settings) {
        // Nothing else needs following: a fighter who is ready holds a copy of their gear.
        if !Self::is_on(&turn.world.settings) {
            finish::cancel(turn, None);
        }
    }

    fn next_deadline(state: &State) -> Option<ShowTime> {
        arena(state).next_deadline().map(|(at, _)| at)
    }

    fn fire(turn: &mut Turn) {
        finish::run_out(turn);
    }

    fn other_meaning(turn: &Turn, player: PlayerId, command: &str) -> Option<Words> {
        guidance::about_leaving(turn, player).filter(|_| command == "leave")
    }

    fn classes(settings: &DuelSettings) -> Vec<Text> {
        settings.classes.iter().map(|class| class.name.as_str().into()).collect()
    }

    fn adopt_class(turn: &mut Turn, player: PlayerId, name: &str) {
        equip::adopt_class(turn, player, name);
    }

    fn is_playing(state: &State, player: PlayerId) -> bool {
        finish::is_in_combat(state, player)
    }

    fn cancel(turn: &mut Turn, player: Option<PlayerId>) -> usize {
        finish::cancel(turn, player)
    }

    fn records(state: &State, player: PlayerId, _: Now) -> Vec<GameRecord> {
        vec![report::record(state, player)]
    }

    fn draw(scene: &mut Scene) -> Self::View {
        view::draw(scene.state)
    }

    fn hints(state: &State) -> Vec<Words> {
        vec![words!("duel-hint", challenge = guidance::challenge(state))]
    }

    fn live(state: &State, now: Now) -> Self::Live {
        Self::Live { duels: Few::of(report::duels(state, &Reader::Staff, now), report::count(state)) }
    }

    fn page(page: &mut Page, player: PlayerId) {
        page::draw(page, player);
    }

    fn page_in_play(page: &mut Page, player: PlayerId) {
        page_fight::draw_in_play(page, player);
    }

    fn pretend(state: &State, now: Now, crowd: &[PlayerId], dice: &mut Dice) -> Vec<CrowdMove> {
        crowd::pretend(state, now, crowd, dice)
    }
}

fn arena(state: &State) -> &Arena {
    state.world.games.of::<Duel>()
}

fn rules(state: &State) -> &DuelSettings {
    state.world.settings.of::<Duel>()
}

/// Records a step, and returns the duel as it then stands.
fn take_step(turn: &mut Turn, bout: Arc<Bout>, step: Step) -> Arc<Bout> {
    let id = bout.id;
    // Letting go first means that the duel is changed in place and not copied.
    drop(bout);
    turn.record(Fact::Step(id, step));
    arena(turn).get(id).expect("a step does not close its duel").clone()
}
