//! Barrier Battle: viewers choose a class and tip to break the barriers around the streamer's goals.

mod aim;
mod boost;
mod class;
mod control;
mod crowd;
mod crown;
mod feats;
mod fighter;
mod foresee;
mod front;
mod give_back;
mod happening;
mod owed;
mod page;
mod periods;
mod recap;
mod replay;
mod report;
mod roll;
mod settings;
mod shows;
mod spend;
mod state;
mod strike;
mod support;
mod tell;
mod tell_attack;
#[cfg(test)]
mod tests;
mod tiny;
mod upgrade;
mod upkeep;
mod view;

use rampart_core::reader::Reader;
use rampart_shared::panel::players::GameRecord;
use rampart_shared::{PlayerId, Seq, ShowTime, Text};

use rampart_core::calendar::Now;
use rampart_core::commands::{Command, Kind, Opt, OptKind};
use rampart_core::content::Thing;
use rampart_core::dice::Dice;
use rampart_core::games::{Control, CrowdMove, Feat, Game, Recap, Scene, Stake, Teller};
use rampart_core::games::{Detail, MilestoneKind, Moment, TokenPrice};
use rampart_core::page::Page;
use rampart_core::players::Periods;
use rampart_core::settings::{Settings, SettingsError};
use rampart_core::show::StartWith;
use rampart_core::tips::Payment;
use rampart_core::words::Words;
use rampart_core::{State, Turn, World};

use self::fighter::{Change, Fighter};
use self::happening::Happening;
use self::settings::{BarrierSettings, Class, Goal};
use self::state::Battle;
pub use self::state::Fact;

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
    const WORDS: &'static str = concat!(
        include_str!("../../../../assets/words/en/barrier.ftl"),
        include_str!("../../../../assets/words/en/barrier-page.ftl")
    );
    const IS_LISTED_FIRST: bool = true;
    const SOUNDS: &'static [(&'static str, &'static str)] = &[
        ("sword", "Sword attack"),
        ("bow", "Bow attack"),
        ("wand", "Wand attack"),
        ("axe", "Axe attack"),
        ("dagger", "Dagger attack"),
        ("hammer", "Hammer attack"),
        ("crit", "Critical hit"),
        ("heal", "A barrier heals"),
        ("shatter", "Goal reached"),
        ("rise", "A new goal rises"),
        ("rebuild", "A goal is revived"),
        ("boost", "Boost"),
        ("crown", "A new crown"),
        ("toll", "Last call"),
    ];
    const WIDGETS: &'static [(&'static str, &'static str)] =
        &[("barriers", "Barriers"), ("boosts", "Boosts"), ("last_call", "Last call")];
    const CONTROLS: &'static [Control] = control::ALL;
    const MILESTONES: &'static [MilestoneKind] = &[
        MilestoneKind::new("goal_reached", "A goal is reached").subject("goal").amount("damage"),
        MilestoneKind::new("citadel_fell", "The Citadel falls").subject("goal").amount("level"),
        MilestoneKind::new("critical_hit", "A critical hit lands").subject("goal").amount("damage"),
    ];
    const COMMANDS: &'static [Command] = &[
        Command::new("class", Kind::General, class::list_or_choose)
            .aliases(&["classes"])
            .options(&[Opt::optional("class", OptKind::Choice(class::choices)).passing_unknown()])
            .on_page(),
        Command::new("barriers", Kind::General, view::list_barriers).aliases(&["barrier"]).on_page(),
        Command::new("aim", Kind::General, aim::take)
            .options(&[Opt::required("goal", OptKind::Choice(aim::choices))])
            .on_page(),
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

    fn separate(_: &mut Fighter, brought: &Fighter, _: Now) -> Fighter {
        Fighter::separate(brought)
    }

    fn is_on(settings: &Settings) -> bool {
        settings.of::<Barrier>().enabled
    }

    fn scored(settings: &Settings) -> Vec<(&'static str, bool)> {
        vec![(GAME, Self::is_on(settings))]
    }

    fn check_settings(settings: &mut Self::Settings, before: &World) -> Result<(), SettingsError> {
        settings.check(before, before.settings.of::<Barrier>(), before.games.of::<Barrier>().last_goal_id)
    }

    fn name_things(state: &State, moment: &mut Moment) {
        let [goal, round] = ["goal", "round"].map(|field| moment.number(field).and_then(|it| u32::try_from(it).ok()));
        if let Some(title) = goal.and_then(|id| state.world.settings.of::<Barrier>().title(id, round.unwrap_or(0))) {
            moment.set("goal", Detail::Text(state.text(&title)));
        }
    }

    fn content(settings: &BarrierSettings) -> Vec<Thing> {
        // The defaults have no ids until a new room checks them.
        let classes = settings.classes.iter().filter(|class| !class.id.is_empty());
        classes.map(|class| Thing::new(settings::CLASSES, &class.id, &class.name).in_field("class")).collect()
    }

    fn named(settings: &BarrierSettings) -> Vec<Thing> {
        let first = settings.goals.iter().map(|goal| (goal.id, &goal.name));
        let later = settings.goals.iter().flat_map(|goal| &goal.then).map(|goal| (goal.id, &goal.name));
        let goals = first
            .chain(later)
            .filter_map(|(id, name)| Some(Thing::new("barrier.goals", &id?.to_string(), name).in_field("goal")));
        goals.chain(Self::content(settings)).collect()
    }

    fn settings_changed(turn: &mut Turn, before: &Settings) {
        upkeep::follow_settings(turn, before.of::<Barrier>());
        if !turn.world.games.of::<Barrier>().is_upgraded {
            upgrade::finish(turn);
        }
        class::release_after_edit(turn);
        if !Self::is_on(before) && turn.world.show.is_running() {
            shows::welcome(turn);
        }
    }

    fn show_started(turn: &mut Turn, barriers: StartWith) {
        shows::start(turn, barriers);
    }

    fn show_ended(turn: &mut Turn) {
        shows::end(turn);
    }

    fn feat(fact: &Fact) -> Option<Feat> {
        feats::feat(fact)
    }

    fn last_call(state: &State) -> Option<Words> {
        Some(view::last_call(state))
    }

    fn next_deadline(state: &State) -> Option<ShowTime> {
        let battle = state.world.games.of::<Barrier>();
        let tiny = battle.tiny.as_ref().map(|gathered| gathered.until);
        [battle.boosts.first().map(|(at, _)| at), battle.next_heal, tiny].into_iter().flatten().min()
    }

    fn fire(turn: &mut Turn) {
        let battle = turn.world.games.of::<Barrier>();
        match battle.boosts.first() {
            Some((at, player)) if at <= turn.now.show => boost::end(turn, player),
            _ if battle.tiny.as_ref().is_some_and(|gathered| gathered.until <= turn.now.show) => tiny::tell(turn),
            _ => upkeep::auto_heal(turn),
        }
    }

    fn spend(turn: &mut Turn, payment: &Payment) -> bool {
        Self::is_on(&turn.world.settings) && spend::spend(turn, payment)
    }

    fn foresee(state: &State, payment: &Payment) -> Option<Words> {
        Self::is_on(&state.world.settings).then(|| foresee::foresee(state, payment))?
    }

    fn stake(state: &State) -> Option<Stake> {
        support::stake(state)
    }

    fn can_give_back(turn: &Turn, tip: Seq, facts: &[&Fact]) -> bool {
        give_back::is_possible(turn, tip, facts)
    }

    fn give_back(turn: &mut Turn, tip: Seq, facts: &[&Fact]) -> bool {
        give_back::give_back(turn, tip, facts)
    }

    fn before_merge(turn: &mut Turn, target: PlayerId, source: PlayerId) {
        boost::hand_over(turn, target, source);
        class::release_for_merge(turn, [target, source]);
    }

    fn classes(settings: &BarrierSettings) -> Vec<Text> {
        settings.classes.iter().map(|class| class.name.as_str().into()).collect()
    }

    fn class_of(state: &State, player: PlayerId) -> Option<Text> {
        Some(class::of(state, state.world.settings.of::<Barrier>(), player)?.id.clone())
    }

    fn lends_command(settings: &Settings, command: &str) -> bool {
        command == "class" && rampart_core::classes::exist(settings)
    }

    fn token_prices(settings: &BarrierSettings) -> Vec<TokenPrice> {
        settings.unshared_prices().chain(settings.revive_prices()).collect()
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
        Self::Live { battle: report::report(state, &Reader::Staff, now), battle_desk: report::desk(state) }
    }

    fn page(page: &mut Page, player: PlayerId) {
        page::draw(page, player);
    }

    fn room_page(page: &mut Page) {
        page::draw_room(page);
    }

    fn pretend(state: &State, _: Now, crowd: &[PlayerId], dice: &mut Dice) -> Vec<CrowdMove> {
        crowd::pretend(state, crowd, dice).into_iter().collect()
    }
}
