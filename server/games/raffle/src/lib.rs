//! Raffles: one free entry for each viewer, and a draw on screen. Money and coins never buy a chance.

mod happening;
mod pretend;
mod rules;
mod show;
mod state;

use garde::Validate;
use rampart_core::calendar::Now;
use rampart_core::commands::{Command, Kind, Opt, OptKind};
use rampart_core::dice::Dice;
use rampart_core::games::{Control, CrowdMove, Game, MilestoneKind, Never, Nothing, Scene, Teller};
use rampart_core::page::Page;
use rampart_core::players::Periods;
use rampart_core::reader::Reader;
use rampart_core::settings::Settings;
use rampart_core::{State, Turn};
use rampart_raffle_view::{Desk, Live, RaffleAction, RaffleView, Sections};
use rampart_shared::{PlayerId, Role, ShowTime};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

pub use self::happening::Happening;
use self::state::{Drum, Fact, Raffle};

pub struct Raffles;

rampart_core::belongs_to!(Raffles: Fact, _, Happening);

#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct RaffleSettings {
    /// # On
    /// Switching raffles off closes the one that is on.
    #[default = true]
    pub enabled: bool,
    /// # Seconds for the draw
    #[default = 6]
    #[garde(range(min = 1, max = 60))]
    pub draw_seconds: u32,
    /// # Seconds to show the winner
    /// Counted from when chat is told, which is a few seconds after the overlay.
    #[default = 12]
    #[garde(range(min = 1, max = 600))]
    pub winner_seconds: u32,
}

impl Game for Raffles {
    type State = Drum;
    type Fact = Fact;
    type Progress = Nothing;
    type Change = Never;
    type Settings = RaffleSettings;
    type Happening = Happening;
    type View = Sections;
    type Cue = Never;
    type Live = Live;
    type Report = show::Report;
    type PlayerReport = Nothing;

    const NAME: &'static str = "raffle";
    const TITLE: &'static str = "Raffles";
    const ICON: &'static str = "ticket";
    const WORDS: &'static str = include_str!("../../../../assets/words/en/raffle.ftl");
    const IS_WAY_IN: bool = false;
    const WIDGETS: &'static [(&'static str, &'static str)] = &[("raffle", "Raffle")];
    const SOUNDS: &'static [(&'static str, &'static str)] =
        &[("raffle_open", "A raffle opens"), ("raffle_draw", "A raffle is drawn"), ("raffle_won", "A raffle is won")];
    const CONTROLS: &'static [Control] =
        &[Control::new("POST /api/raffle", "Opens, draws or closes a raffle, or lets newcomers in.", rules::control)
            .body::<RaffleAction>()];
    const MILESTONES: &'static [MilestoneKind] =
        &[MilestoneKind::new("raffle_won", "A raffle is won").subject("prize").amount("entrants")];
    const COMMANDS: &'static [Command] = &[
        Command::new("raffle", Kind::General, rules::enter).aliases(&["raffle enter"]).on_page(),
        Command::new("raffle open", Kind::General, |turn, call| rules::open(turn, call.text("prize").unwrap_or("")))
            .aliases(&["raffle start"])
            .role(Role::Moderator)
            .options(&[Opt::optional("prize", OptKind::Rest)]),
        Command::new("raffle admit", Kind::General, |turn, _| rules::admit_newcomers(turn)).role(Role::Moderator),
        Command::new("raffle draw", Kind::General, |turn, _| rules::draw(turn))
            .aliases(&["raffle redraw"])
            .role(Role::Moderator),
        Command::new("raffle close", Kind::General, |turn, _| rules::close(turn))
            .aliases(&["raffle cancel"])
            .role(Role::Moderator),
    ];

    fn apply(drum: &mut Drum, fact: &Fact) {
        drum.apply(fact);
    }

    fn apply_change(_: &mut Nothing, _: &Never) {}

    fn combine(_: &mut Nothing, _: &Nothing, _: Periods, _: Now) {}

    fn tell(happening: &Happening, teller: &mut Teller) {
        happening::tell(happening, teller);
    }

    fn is_on(settings: &Settings) -> bool {
        settings.of::<Raffles>().enabled
    }

    fn settings_changed(turn: &mut Turn, _: &Settings) {
        if !Self::is_on(&turn.world.settings) {
            rules::call_off(turn);
        }
    }

    fn next_deadline(state: &State) -> Option<ShowTime> {
        Raffle::of(state)?.deadline()
    }

    fn fire(turn: &mut Turn) {
        rules::fire(turn);
    }

    fn before_merge(turn: &mut Turn, target: PlayerId, source: PlayerId) {
        if Raffle::of(turn).is_some_and(|it| it.entrants.contains(&source) || it.turned_away.contains_key(&source)) {
            turn.record(Fact::Merged { target, source });
        }
    }

    fn draw(scene: &mut Scene) -> Sections {
        Sections { raffle: RaffleView { card: show::on_overlay(scene.state) } }
    }

    fn live(state: &State, _: Now) -> Live {
        Live {
            raffle: Desk { is_on: Self::is_on(&state.world.settings), current: show::report(state, &Reader::Staff) },
        }
    }

    fn page(page: &mut Page, player: PlayerId) {
        show::mark_entry(page, player);
    }

    fn room_page(page: &mut Page) {
        show::on_page(page);
    }

    fn pretend(state: &State, _: Now, crowd: &[PlayerId], dice: &mut Dice) -> Vec<CrowdMove> {
        pretend::pretend(state, crowd, dice).into_iter().collect()
    }
}
