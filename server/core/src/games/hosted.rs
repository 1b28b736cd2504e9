//! A [`Game`] with its types hidden, which is all that the core sees of one.

use std::any::TypeId;
use std::marker::PhantomData;

use garde::Validate;
use rampart_shared::panel::players::GameRecord;
use rampart_shared::{Period, PlayerId, Seq, ShowTime, Text};
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::Serialize;
use serde_json::Value;

use super::game::{Thing, TokenPrice};
use super::page::Page;
use super::{Asked, Blow, Control, CrowdMove, Feat, Game, GameFact, Happening, Heard, Recap, Reported, Scene, Stake};
use super::{MilestoneKind, Moment, ObsOrder, Teller};
use crate::bag::ItemInfo;
use crate::boards::Board;
use crate::calendar::{Day, Mend, Now};
use crate::commands::{Choice, Command};
use crate::dice::Dice;
use crate::fact::Fact;
use crate::parts::{AnyData, Keeper, Slot, Types};
use crate::players::Periods;
use crate::reader::Reader;
use crate::settings::{Settings, SettingsError};
use crate::tips::Payment;
use crate::view::Fields;
use crate::words::Words;
use crate::{State, Turn, World};
use rampart_shared::panel::show::StartWith;

pub struct Hosted<G>(PhantomData<G>);

impl<G> Hosted<G> {
    pub const NEW: Hosted<G> = Hosted(PhantomData);
}

/// Calls `$with::<T>(…)` for the game's type in a slot.
macro_rules! in_slot {
    ($slot:expr, $with:ident($($argument:expr),*)) => {
        match $slot {
            Slot::State => $with::<G::State>($($argument),*),
            Slot::Fact => $with::<G::Fact>($($argument),*),
            Slot::Progress => $with::<G::Progress>($($argument),*),
            Slot::Change => $with::<G::Change>($($argument),*),
            Slot::Settings => $with::<G::Settings>($($argument),*),
            Slot::Happening => $with::<G::Happening>($($argument),*),
        }
    };
}

impl<G: Game> Types for G {
    type State = <G as Game>::State;
    type Fact = <G as Game>::Fact;
    type Progress = <G as Game>::Progress;
    type Change = <G as Game>::Change;
    type Settings = <G as Game>::Settings;
    type Happening = <G as Game>::Happening;
}

impl<G: Game> Keeper for Hosted<G> {
    fn id(&self) -> TypeId {
        TypeId::of::<G>()
    }
    fn name(&self) -> &'static str {
        G::NAME
    }
    fn title(&self) -> &'static str {
        G::TITLE
    }
    fn widgets(&self) -> &'static [(&'static str, &'static str)] {
        G::WIDGETS
    }

    fn sounds(&self) -> &'static [(&'static str, &'static str)] {
        G::SOUNDS
    }
    fn read(&self, slot: Slot, input: &mut dyn erased_serde::Deserializer) -> erased_serde::Result<Box<dyn AnyData>> {
        in_slot!(slot, read(input))
    }
    fn schema(&self, slot: Slot, generator: &mut SchemaGenerator) -> Schema {
        in_slot!(slot, schema(generator))
    }
    fn default(&self, slot: Slot) -> Box<dyn AnyData> {
        match slot {
            Slot::State => Box::<G::State>::default(),
            Slot::Progress => Box::<G::Progress>::default(),
            Slot::Settings => Box::<G::Settings>::default(),
            Slot::Fact | Slot::Change | Slot::Happening => unreachable!("only what every game keeps has a default"),
        }
    }

    fn apply(&self, state: &mut dyn AnyData, fact: &dyn AnyData) {
        G::apply(state.get_mut(), fact.get())
    }
    fn apply_change(&self, progress: &mut dyn AnyData, change: &dyn AnyData) {
        G::apply_change(progress.get_mut(), change.get())
    }
    fn combine(&self, progress: &mut dyn AnyData, other: &dyn AnyData, periods: Periods, now: Now) {
        G::combine(progress.get_mut(), other.get(), periods, now)
    }
    fn separate(&self, progress: &mut dyn AnyData, brought: &dyn AnyData, now: Now) -> Box<dyn AnyData> {
        Box::new(G::separate(progress.get_mut(), brought.get(), now))
    }
    fn mend(&self, progress: &mut dyn AnyData, mend: &Mend) {
        G::mend(progress.get_mut(), mend)
    }

    fn reset_scores(&self, progress: &mut dyn AnyData, scored: Option<&str>) {
        G::reset_scores(progress.get_mut(), scored)
    }
    fn scored_names(&self) -> Vec<&'static str> {
        G::scored(&Settings::default()).into_iter().map(|(name, _)| name).collect()
    }
}

/// Declares each method of [`AnyGame`] together with how a hosted game answers it.
macro_rules! any_game {
    ($(fn $name:ident($($argument:ident: $type:ty),*) $(-> $answer:ty)? $body:block)*) => {
        /// Each method is the [`Game`] item of the same name.
        pub trait AnyGame: Keeper {
            $(fn $name(&self, $($argument: $type),*) $(-> $answer)?;)*
        }

        impl<G: Game> AnyGame for Hosted<G> {
            $(fn $name(&self, $($argument: $type),*) $(-> $answer)? $body)*
        }
    };
}

any_game! {
    fn icon() -> &'static str { G::ICON }

    fn commands() -> &'static [Command] { G::COMMANDS }
    fn is_listed_first() -> bool { G::IS_LISTED_FIRST }

    fn is_way_in() -> bool { G::IS_WAY_IN }
    fn controls() -> &'static [Control] { G::CONTROLS }

    fn tell(happening: &Happening, teller: &mut Teller) { G::tell(happening.value().get(), teller) }
    fn recap(happening: &Happening, state: &State) -> Option<Recap> { G::recap(happening.value().get(), state) }
    fn observe(turn: &mut Turn, happening: &Happening) {
        if G::is_on(&turn.world.settings) {
            G::observe(turn, happening);
        }
    }

    fn turn_ended(turn: &mut Turn) {
        if G::is_on(&turn.world.settings) {
            G::turn_ended(turn);
        }
    }
    fn milestones() -> &'static [MilestoneKind] { G::MILESTONES }
    fn name_things(state: &State, moment: &mut Moment) { G::name_things(state, moment) }
    fn obs_failed(turn: &mut Turn, order: &ObsOrder, reason: &str) { G::obs_failed(turn, order, reason) }
    fn hear(turn: &mut Turn, heard: &Heard) -> bool { G::is_on(&turn.world.settings) && G::hear(turn, heard) }
    fn raided(turn: &mut Turn, raider: PlayerId, viewers: u32) {
        if G::is_on(&turn.world.settings) {
            G::raided(turn, raider, viewers);
        }
    }

    fn is_on(settings: &Settings) -> bool { G::is_on(settings) }
    fn validate(settings: &Settings) -> Result<(), garde::Report> { settings.of::<G>().validate() }
    fn check_settings(settings: &mut Settings, before: &World) -> Result<(), SettingsError> {
        G::check_settings(settings.games.of_mut::<G>(), before)
    }
    fn content(settings: &Settings) -> Vec<Thing> { G::content(settings.of::<G>()) }
    fn named(settings: &Settings) -> Vec<Thing> { G::named(settings.of::<G>()) }
    fn follow_renames(settings: &mut Settings, before: &Settings) { G::follow_renames(settings, before) }
    fn item(state: &State, id: &str) -> Option<ItemInfo> { G::item(state, id) }
    fn items(state: &State) -> Vec<Choice> { G::items(state) }
    fn settings_changed(turn: &mut Turn, before: &Settings) { G::settings_changed(turn, before) }

    fn show_started(turn: &mut Turn, start: StartWith) { G::show_started(turn, start) }
    fn show_ended(turn: &mut Turn) { G::show_ended(turn) }
    fn feat(fact: &GameFact) -> Option<Feat> { G::feat(fact.value().get()) }
    fn last_call(state: &State) -> Option<Words> { G::is_on(&state.world.settings).then(|| G::last_call(state))? }
    fn next_deadline(state: &State) -> Option<ShowTime> { G::next_deadline(state) }
    fn timer() -> fn(&mut Turn) { G::fire }
    fn clock_stepped_back(turn: &mut Turn) { G::clock_stepped_back(turn) }
    fn spend(turn: &mut Turn, payment: &Payment) -> bool { G::spend(turn, payment) }
    fn foresee(state: &State, payment: &Payment) -> Option<Words> { G::foresee(state, payment) }
    fn stake(state: &State) -> Option<Stake> { G::is_on(&state.world.settings).then(|| G::stake(state))? }
    fn support(turn: &mut Turn, payment: &Payment, blow: Blow) -> u64 {
        if G::is_on(&turn.world.settings) { G::support(turn, payment, blow) } else { 0 }
    }
    fn can_give_back(turn: &Turn, tip: Seq, facts: &[Fact]) -> bool {
        G::can_give_back(turn, tip, &own_facts::<G>(facts))
    }
    fn give_back(turn: &mut Turn, tip: Seq, facts: &[Fact]) -> bool { G::give_back(turn, tip, &own_facts::<G>(facts)) }
    fn support_returned(turn: &mut Turn, facts: &[Fact]) { G::support_returned(turn, &own_facts::<G>(facts)) }
    fn tip_unplayed(turn: &mut Turn, tip: Seq, facts: &[Fact]) { G::tip_unplayed(turn, tip, &own_facts::<G>(facts)) }
    fn tip_restored(turn: &mut Turn, tip: Seq) { G::tip_restored(turn, tip) }
    fn is_playing(state: &State, player: PlayerId) -> bool { G::is_playing(state, player) }
    fn other_meaning(turn: &Turn, player: PlayerId, command: &str) -> Option<Words> {
        G::other_meaning(turn, player, command)
    }
    fn cancel(turn: &mut Turn, player: Option<PlayerId>) -> usize { G::cancel(turn, player) }
    fn before_merge(turn: &mut Turn, target: PlayerId, source: PlayerId) { G::before_merge(turn, target, source) }

    fn scored(settings: &Settings) -> Vec<(&'static str, bool)> { G::scored(settings) }
    fn score_title(scored: &str) -> Option<Words> { G::score_title(scored) }

    fn all_scores_reset(turn: &mut Turn) { G::all_scores_reset(turn) }
    fn took_part(progress: &dyn AnyData, board: &Board, today: Day) -> bool { G::took_part(progress.get(), board, today) }
    fn plays(progress: &dyn AnyData, board: &Board, today: Day) -> i64 { G::plays(progress.get(), board, today) }
    fn streak(progress: &dyn AnyData, board: &Board) -> u32 { G::streak(progress.get(), board) }
    fn awards(points: &Board) -> Vec<(Words, Board)> { G::awards(points) }
    fn score_figures(progress: &dyn AnyData, scored: &str, period: Period, today: Day) -> Vec<Words> {
        G::score_figures(progress.get(), scored, period, today)
    }
    fn score_remark(state: &State, player: PlayerId, now: Now) -> Option<Words> { G::score_remark(state, player, now) }

    fn turned_up(turn: &mut Turn, player: PlayerId, streak: u16) {
        if G::is_on(&turn.world.settings) {
            G::turned_up(turn, player, streak);
        }
    }
    fn points_awarded(turn: &mut Turn, player: PlayerId, points: i64) { G::points_awarded(turn, player, points) }
    fn title_of(state: &State, player: PlayerId) -> Option<Text> { G::title_of(state, player) }
    fn classes(settings: &Settings) -> Vec<Text> {
        if G::is_on(settings) { G::classes(settings.of::<G>()) } else { Vec::new() }
    }
    fn class_of(state: &State, player: PlayerId) -> Option<Text> { G::class_of(state, player) }
    fn adopt_class(turn: &mut Turn, player: PlayerId, name: &str) { G::adopt_class(turn, player, name) }
    fn lends_command(settings: &Settings, command: &str) -> bool { G::lends_command(settings, command) }
    fn token_prices(settings: &Settings) -> Vec<TokenPrice> { G::token_prices(settings.of::<G>()) }
    fn sells(state: &State, payment: &Payment) -> bool { G::sells(state, payment) }
    fn paid(turn: &mut Turn, payment: &Payment) { G::paid(turn, payment) }
    fn records(state: &State, player: PlayerId, now: Now) -> Vec<GameRecord> { G::records(state, player, now) }
    fn draw(scene: Option<&mut Scene>) -> Fields { fields(scene.map(G::draw)) }
    fn hints(state: &State) -> Vec<Words> { G::hints(state) }
    fn page(page: &mut Page, player: PlayerId) { G::page(page, player) }
    fn room_page(page: &mut Page) { G::room_page(page) }
    fn page_in_play(page: &mut Page, player: PlayerId) { G::page_in_play(page, player) }
    fn live(room: Option<(&State, Now)>) -> Fields { fields(room.map(|(state, now)| G::live(state, now))) }
    fn report(room: Option<(&State, Now)>, reader: &Reader) -> Fields {
        fields(room.map(|(state, now)| G::Report::read(state, reader, now)))
    }
    fn report_player(room: Option<(&State, Now)>, player: PlayerId) -> Fields {
        fields(room.map(|(state, now)| G::PlayerReport::read(state, player, now)))
    }
    fn report_schema(asked: Asked, generator: &mut SchemaGenerator) -> Schema {
        match asked {
            Asked::Room => G::Report::json_schema(generator),
            Asked::Player => G::PlayerReport::json_schema(generator),
        }
    }
    fn pretend(state: &State, now: Now, crowd: &[PlayerId], dice: &mut Dice) -> Vec<CrowdMove> {
        G::pretend(state, now, crowd, dice)
    }
}

fn own_facts<G: Game>(facts: &[Fact]) -> Vec<&G::Fact> {
    facts.iter().filter_map(|fact| if let Fact::Game(fact) = fact { fact.get::<G>() } else { None }).collect()
}

fn read<T: crate::parts::Data>(input: &mut dyn erased_serde::Deserializer) -> erased_serde::Result<Box<dyn AnyData>> {
    Ok(Box::new(erased_serde::deserialize::<T>(input)?))
}

fn schema<T: JsonSchema>(generator: &mut SchemaGenerator) -> Schema {
    generator.subschema_for::<T>()
}

/// A game that is off or has failed is given nothing to look at, and its fields are then empty.
fn fields<T: Default + Serialize>(answer: Option<T>) -> Fields {
    match serde_json::to_value(answer.unwrap_or_default()) {
        Ok(Value::Object(fields)) => fields,
        _ => panic!("a game's view and its reports are structs"),
    }
}
