//! Reactions: the streamer's own rules of "when this happens, do these".
//!
//! They are hosted as a game, but look at a turn only once every game has had its say, and never at a turn of their own.

mod check;
mod coins;
mod command;
mod controls;
mod line;
mod runs;
mod settings;
mod state;
mod steps;
#[cfg(test)]
mod tests;
mod trigger;

use rampart_core::calendar::Now;
use rampart_core::commands::Command;
use rampart_core::games::{Control, Game, MilestoneKind, Never, Nothing, ObsOrder, Reported, Scene, Teller};
use rampart_core::players::Periods;
use rampart_core::reader::Reader;
use rampart_core::settings::{Settings, SettingsError};
use rampart_core::{State, Turn, World};
use rampart_reactions_view::{COMMAND, OnScreen, ReactionsReport, SoundCue};
use rampart_shared::{Seq, ShowTime};
use schemars::JsonSchema;
use serde::Serialize;

pub use self::command::Happening;
use self::settings::ReactionSettings;
use self::state::{Fact, Queue};

pub struct Reactions;

rampart_core::belongs_to!(Reactions: Fact, _, Happening);

#[cfg(test)]
rampart_core::list_games![Reactions];

#[derive(Default, Serialize)]
pub struct View {
    pub reaction: OnScreen,
}

#[derive(Default, Serialize, JsonSchema)]
#[schemars(rename = "ReactionsSection")]
pub struct Report {
    /// For staff only.
    pub reactions: ReactionsReport,
}

impl Reported<&Reader> for Report {
    fn read(state: &State, reader: &Reader, now: Now) -> Report {
        if matches!(reader, Reader::Staff) { Reactions::live(state, now) } else { Report::default() }
    }
}

impl Game for Reactions {
    type State = Queue;
    type Fact = Fact;
    type Progress = Nothing;
    type Change = Never;
    type Settings = ReactionSettings;
    type Happening = Happening;
    type View = View;
    type Cue = SoundCue;
    type Live = Report;
    type Report = Report;
    type PlayerReport = Nothing;

    const NAME: &'static str = "reactions";
    const TITLE: &'static str = "Reactions";
    const ICON: &'static str = "bolt";
    const WORDS: &'static str = include_str!("../../../../assets/words/en/reactions.ftl");
    const COMMANDS: &'static [Command] = &[command::REACT];
    const WIDGETS: &'static [(&'static str, &'static str)] = &[("reaction", "Reactions")];
    const CONTROLS: &'static [Control] = controls::ALL;
    const MILESTONES: &'static [MilestoneKind] =
        &[MilestoneKind::new(COMMAND, "A chat command of your own is typed").subject("command")];

    fn apply(queue: &mut Queue, fact: &Fact) {
        queue.apply(fact);
    }

    fn apply_change(_: &mut Nothing, _: &Never) {}

    fn combine(_: &mut Nothing, _: &Nothing, _: Periods, _: Now) {}

    fn tell(Happening::Command { player, command, .. }: &Happening, teller: &mut Teller) {
        teller.milestone(COMMAND, *player, command, 0);
    }

    fn turn_ended(turn: &mut Turn) {
        trigger::look_at(turn);
    }

    fn tip_unplayed(turn: &mut Turn, tip: Seq, facts: &[&Fact]) {
        coins::remember_earned(turn, tip, facts);
    }

    fn tip_restored(turn: &mut Turn, tip: Seq) {
        coins::pay_withheld(turn, tip);
    }

    fn obs_failed(turn: &mut Turn, order: &ObsOrder, reason: &str) {
        state::fail(turn, order.from.0, Some(order.from.1), reason);
    }

    fn is_on(settings: &Settings) -> bool {
        settings.of::<Reactions>().enabled
    }

    fn check_settings(settings: &mut ReactionSettings, before: &World) -> Result<(), SettingsError> {
        check::check(settings, before)
    }

    fn follow_renames(settings: &mut Settings, before: &Settings) {
        trigger::follow_renames(settings, before);
    }

    fn settings_changed(turn: &mut Turn, before: &Settings) {
        runs::follow_settings(turn, before.of::<Reactions>());
    }

    fn next_deadline(state: &State) -> Option<ShowTime> {
        Queue::of(state).next_due().map(|(at, _)| at)
    }

    fn fire(turn: &mut Turn) {
        runs::go_on(turn);
    }

    fn draw(scene: &mut Scene) -> View {
        View { reaction: steps::on_screen(scene.state) }
    }

    fn live(state: &State, _: Now) -> Report {
        let queue = Queue::of(state);
        Report { reactions: ReactionsReport { running: queue.runs.len(), faults: queue.faults.clone() } }
    }
}
