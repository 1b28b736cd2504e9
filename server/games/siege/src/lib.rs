//! Sieges: a monster attacks the keep, and every line of chat is a blow. A win loads the catapult, which payments fire.

mod begin;
mod catapult;
mod class;
mod crowd;
mod finish;
mod happening;
mod monster;
mod page;
mod report;
mod settings;
mod siege;
mod state;
mod strike;
mod tell;
#[cfg(test)]
mod tests;
mod view;

use rampart_core::calendar::Now;
use rampart_core::commands::{Command, Kind, Opt, OptKind};
use rampart_core::dice::Dice;
use rampart_core::games::{
    Blow, Control, CrowdMove, Detail, Game, Heard, MilestoneKind, Moment, Never, Nothing, Scene, Teller,
};
use rampart_core::page::Page;
use rampart_core::players::Periods;
use rampart_core::settings::{Settings, SettingsError};
use rampart_core::show::StartWith;
use rampart_core::tips::Payment;
use rampart_core::words::Words;
use rampart_core::{State, Turn, World, bag};
use rampart_shared::{PlayerId, Role, ShowTime};

pub use self::begin::start;
pub use self::happening::Happening;
use self::monster::Monster;
pub use self::monster::Move;
use self::settings::SiegeSettings;
use self::state::{Fact, Keep};

/// The name that this game's points are booked under.
const GAME: &str = "siege";

pub struct Sieges;

rampart_core::belongs_to!(Sieges: Fact, _, Happening);

#[cfg(test)]
rampart_core::list_games![Sieges];

impl Game for Sieges {
    type State = Keep;
    type Fact = Fact;
    type Progress = Nothing;
    type Change = Never;
    type Settings = SiegeSettings;
    type Happening = Happening;
    type View = rampart_siege_view::Sections;
    type Cue = rampart_siege_view::SiegeCue;
    type Live = rampart_siege_view::live::Live;
    type Report = report::Report;
    type PlayerReport = Nothing;

    const NAME: &'static str = GAME;
    const TITLE: &'static str = "Sieges";
    const ICON: &'static str = "shield";
    const WORDS: &'static str = include_str!("../../../../assets/words/en/siege.ftl");
    const IS_WAY_IN: bool = false;
    const SOUNDS: &'static [(&'static str, &'static str)] = &[
        ("roar", "A monster appears"),
        ("drums", "A wave begins"),
        ("block", "A thrown blow is blocked"),
        ("smash", "The keep is hit"),
        ("siege_won", "A siege is won"),
        ("defeat", "A siege is lost"),
        ("launch", "The catapult fires"),
    ];
    const WIDGETS: &'static [(&'static str, &'static str)] = &[("siege", "Siege"), ("catapult", "Catapult")];
    const MILESTONES: &'static [MilestoneKind] = &[
        MilestoneKind::new("siege_began", "A siege begins").subject("monster"),
        MilestoneKind::new("siege_won", "A siege is won").subject("monster").amount("fighters"),
        MilestoneKind::new("siege_lost", "A siege is lost").subject("monster").amount("fighters"),
        MilestoneKind::new("catapult_fired", "The catapult is fired").amount("damage"),
    ];
    const CONTROLS: &'static [Control] = &[
        Control::new("POST /api/siege", "Starts a siege.", |turn, _, _| start(turn)),
        Control::new("DELETE /api/siege", "Calls off the siege. Its fighters are paid as for a loss.", |turn, _, _| {
            finish::by_hand(turn)
        }),
    ];
    const COMMANDS: &'static [Command] = &[
        Command::new("siege", Kind::Play, begin::command)
            .aliases(&["siege start"])
            .role(Role::Moderator)
            .options(&[Opt::optional("monster", OptKind::Choice(monster::choices))]),
        Command::new("siege attack", Kind::Move, |turn, call| strike::command(turn, call, Move::Attack))
            .aliases(&["attack"])
            .on_page(),
        Command::new("siege defend", Kind::Move, |turn, call| strike::command(turn, call, Move::Defend))
            .aliases(&["defend", "defence", "defense"])
            .on_page(),
        Command::new("siege magic", Kind::Move, |turn, call| strike::command(turn, call, Move::Magic))
            .aliases(&["magic", "spell"])
            .on_page(),
        Command::new("load", Kind::General, catapult::load).options(&[
            Opt::required("item", OptKind::Choice(bag::choices)),
            Opt::optional("amount", OptKind::Number { min: 1, max: 1_000_000 }),
            Opt::optional("all", OptKind::Flag),
        ]),
    ];

    fn apply(keep: &mut Keep, fact: &Fact) {
        keep.apply(fact);
    }

    fn apply_change(_: &mut Nothing, change: &Never) {
        match *change {}
    }

    fn combine(_: &mut Nothing, _: &Nothing, _: Periods, _: Now) {}

    fn tell(happening: &Happening, teller: &mut Teller) {
        tell::tell(happening, teller);
    }

    fn name_things(state: &State, moment: &mut Moment) {
        let has =
            |field: &str, id: &str| matches!(moment.fields.get(field), Some(Detail::Text(own)) if own.as_str() == id);
        let monster = Monster::ALL.into_iter().find(|monster| has("monster", monster.id()));
        let shown = Move::ALL.into_iter().find(|shown| has("shown", shown.word()));
        if let Some(monster) = monster {
            moment.set("monster", Detail::Text(state.text(&monster.name(state))));
        }
        if let Some(shown) = shown {
            moment.set("shown", Detail::Text(state.text(&shown.label())));
        }
    }

    fn hear(turn: &mut Turn, heard: &Heard) -> bool {
        begin::hear(turn, heard.player);
        strike::hear(turn, heard)
    }

    fn raided(turn: &mut Turn, raider: PlayerId, viewers: u32) {
        begin::raided(turn, raider, viewers);
    }

    fn is_on(settings: &Settings) -> bool {
        settings.of::<Sieges>().enabled
    }

    fn check_settings(settings: &mut SiegeSettings, _: &World) -> Result<(), SettingsError> {
        settings.check()
    }

    fn settings_changed(turn: &mut Turn, _: &Settings) {
        if !rules(turn).enabled {
            finish::call_off(turn);
        }
    }

    fn show_started(turn: &mut Turn, _: StartWith) {
        turn.record(Fact::NewShow(turn.now.show));
    }

    fn show_ended(turn: &mut Turn) {
        finish::call_off(turn);
    }

    fn next_deadline(state: &State) -> Option<ShowTime> {
        let keep = keep(state);
        keep.siege.as_ref().map(|siege| siege.next_step().0).or(keep.summoned)
    }

    fn fire(turn: &mut Turn) {
        match keep(turn).siege.as_ref().map(|siege| siege.next_step().1) {
            Some(step) => finish::take_step(turn, step),
            None => begin::begin(turn, None, None),
        }
    }

    fn support(turn: &mut Turn, payment: &Payment, blow: Blow) -> u64 {
        catapult::fire(turn, payment, blow)
    }

    fn support_returned(turn: &mut Turn, facts: &[&Fact]) {
        catapult::refill(turn, facts);
    }

    fn cancel(turn: &mut Turn, player: Option<PlayerId>) -> usize {
        usize::from(player.is_none() && finish::call_off(turn))
    }

    fn scored(settings: &Settings) -> Vec<(&'static str, bool)> {
        vec![(GAME, Self::is_on(settings))]
    }

    fn draw(scene: &mut Scene) -> Self::View {
        view::draw(scene.state)
    }

    fn hints(state: &State) -> Vec<Words> {
        view::hint(state).into_iter().collect()
    }

    fn page(page: &mut Page, player: PlayerId) {
        page::for_one(page, player);
    }

    fn room_page(page: &mut Page) {
        page::for_everyone(page);
    }

    fn live(state: &State, now: Now) -> Self::Live {
        Self::Live { siege_desk: report::desk(state, now) }
    }

    fn pretend(state: &State, now: Now, crowd: &[PlayerId], dice: &mut Dice) -> Vec<CrowdMove> {
        crowd::pretend(state, now, crowd, dice)
    }
}

fn keep(state: &State) -> &Keep {
    state.world.games.of::<Sieges>()
}

fn rules(state: &State) -> &SiegeSettings {
    state.world.settings.of::<Sieges>()
}

/// The siege that is being fought, which one that is showing its result is not.
fn fought(state: &State) -> Option<&siege::Siege> {
    keep(state).siege.as_deref().filter(|siege| siege.end.is_none())
}
