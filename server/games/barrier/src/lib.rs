//! Barrier Battle: viewers choose a class and tip to break the barriers around the streamer's goals.

mod boost;
mod class;
mod control;
mod crowd;
mod happening;
mod recap;
mod report;
mod settings;
mod spend;
mod state;
mod strike;
mod tell;
mod tell_attack;
#[cfg(test)]
mod tests;
mod upkeep;
mod view;

use rampart_barrier_view::live::BarrierAction;
use rampart_core::reader::Reader;
use rampart_shared::panel::players::GameRecord;
use rampart_shared::{PlayerId, ShowTime};

use rampart_core::calendar::Now;
use rampart_core::commands::{Command, Kind, Opt, OptKind};
use rampart_core::content::Thing;
use rampart_core::dice::Dice;
use rampart_core::games::{Control, CrowdMove, Game, Recap, Scene, Teller};
use rampart_core::players::Periods;
use rampart_core::settings::{Settings, SettingsError};
use rampart_core::show::StartWith;
use rampart_core::tips::Payment;
use rampart_core::words::Words;
use rampart_core::{State, Turn, World};

use self::happening::Happening;
use self::settings::{BarrierSettings, Class, Goal};
pub use self::state::Fact;
use self::state::{Battle, Change, Fighter};

/// The name that this game's points are booked under.
const GAME: &str = "barrier";

pub struct Barrier;

rampart_core::belongs_to!(Barrier: Fact, Change, Happening);

#[cfg(test)]
rampart_core::list_games![Barrier];

impl Game for Barrier {
    type State = Battle;
    type Fact = Fact;
    type Progress = Fighter;
    type Change = Change;
    type Settings = BarrierSettings;
    type Happening = Happening;
    type View = rampart_barrier_view::Sections;
    type Cue = rampart_barrier_view::BarrierCue;
    type Live = rampart_barrier_view::live::Live;
    type Report = report::Report;
    type PlayerReport = report::PlayerReport;

    const NAME: &'static str = "barrier";
    const TITLE: &'static str = "Barrier Battle";
    const ICON: &'static str = "hat";
    const WORDS: &'static str = include_str!("../../../../assets/words/en/barrier.ftl");
    const IS_LISTED_FIRST: bool = true;
    const WIDGETS: &'static [(&'static str, &'static str)] = &[("barriers", "Barriers"), ("boosts", "Boosts")];
    const CONTROLS: &'static [Control] = &[
        Control::new(
            "POST /api/barriers/{id}",
            "Sets, changes or restores a barrier's health.",
            control::change_health,
        )
        .body::<BarrierAction>(),
        Control::new("DELETE /api/to-perform/{id}", "Ticks off a goal or prize.", |turn, id, _| {
            control::tick_off(turn, id)
        }),
    ];
    const COMMANDS: &'static [Command] =
        &[
            Command::new("class", Kind::General, class::list_or_choose)
                .aliases(&["classes"])
                .options(&[Opt::optional("class", OptKind::Choice(class::choices)).passing_unknown()]),
            Command::new("barriers", Kind::General, view::list_barriers).aliases(&["barrier"]),
        ];

    fn tell(happening: &Happening, teller: &mut Teller) {
        let told = tell::tell(happening, teller);
        debug_assert!(told.is_some(), "{happening:?} names something that the room does not have");
    }

    fn recap(happening: &Happening, state: &State) -> Option<Recap> {
        recap::recap(happening, state)
    }

    fn apply(battle: &mut Battle, fact: &Fact) {
        battle.apply(fact);
    }

    fn apply_change(fighter: &mut Fighter, change: &Change) {
        fighter.apply(change);
    }

    fn combine(fighter: &mut Fighter, other: &Fighter, _: Periods, _: Now) {
        fighter.combine(other);
    }

    fn separate(fighter: &mut Fighter, brought: &Fighter, _: Now) -> Fighter {
        fighter.separate(brought)
    }

    fn is_on(settings: &Settings) -> bool {
        settings.of::<Barrier>().enabled
    }

    fn scored(settings: &Settings) -> Vec<(&'static str, bool)> {
        vec![(GAME, Self::is_on(settings))]
    }

    fn check_settings(settings: &mut Self::Settings, before: &World) -> Result<(), SettingsError> {
        settings.check(before)
    }

    fn content(settings: &BarrierSettings) -> Vec<Thing> {
        // The defaults have no ids until a new room checks them.
        let classes = settings.classes.iter().filter(|class| !class.id.is_empty());
        classes.map(|class| Thing::new(settings::CLASSES, &class.id, &class.name)).collect()
    }

    fn settings_changed(turn: &mut Turn, before: &Settings) {
        upkeep::follow_settings(turn, before.of::<Barrier>());
        if !Self::is_on(before) && turn.world.show.is_running() {
            welcome(turn);
        }
    }

    fn show_started(turn: &mut Turn, barriers: StartWith) {
        turn.record(Fact::NewCrowd);
        if barriers == StartWith::Reset {
            control::reset_all(turn);
        }
        welcome(turn);
    }

    fn next_deadline(state: &State) -> Option<ShowTime> {
        let battle = state.world.games.of::<Barrier>();
        battle.boosts.first().map(|(at, _)| at).into_iter().chain(battle.next_heal).min()
    }

    fn fire(turn: &mut Turn) {
        match turn.world.games.of::<Barrier>().boosts.first() {
            Some((at, player)) if at <= turn.now.show => boost::end(turn, player),
            _ => upkeep::auto_heal(turn),
        }
    }

    fn spend(turn: &mut Turn, payment: &Payment) -> bool {
        Self::is_on(&turn.world.settings) && spend::spend(turn, payment)
    }

    fn before_merge(turn: &mut Turn, target: PlayerId, source: PlayerId) {
        boost::hand_over(turn, target, source);
    }

    fn records(state: &State, player: PlayerId, now: Now) -> Vec<GameRecord> {
        vec![report::record(state, player, now)]
    }

    fn draw(scene: &mut Scene) -> Self::View {
        view::draw(scene.state)
    }

    fn hints(state: &State) -> Vec<Words> {
        view::hints(state)
    }

    fn live(state: &State, now: Now) -> Self::Live {
        Self::Live { battle: report::report(state, &Reader::Staff, now) }
    }

    fn pretend(state: &State, _: Now, crowd: &[PlayerId], dice: &mut Dice) -> Vec<CrowdMove> {
        crowd::pretend(state, crowd, dice).into_iter().collect()
    }
}

fn welcome(turn: &mut Turn) {
    if Barrier::is_on(&turn.world.settings) {
        turn.happened(Happening::Opened);
    }
}
