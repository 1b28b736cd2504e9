//! Barrier Battle: viewers choose a class and tip to break the barriers around the streamer's goals.

mod boost;
mod class;
pub mod control;
mod crowd;
mod report;
mod settings;
mod spend;
mod state;
mod strike;
#[cfg(test)]
mod tests;
mod upkeep;
mod view;

use rampart_shared::panel::players::GameRecord;
use rampart_shared::panel::state::BattleReport;
use rampart_shared::view::View;
use rampart_shared::{PlayerId, ShowTime};
pub use report::report;
pub use settings::{BarrierSettings, Class, Goal};
pub use state::{Battle, Change, Fact, Fighter};

use super::{Game, Pretence, Scene};
use crate::calendar::Now;
use crate::commands::{Command, Kind, Opt, OptKind};
use crate::dice::Dice;
use crate::outcome::{Audience, Reply};
use crate::players::Periods;
use crate::settings::{Settings, SettingsError};
use crate::show::Barriers;
use crate::tips::Payment;
use crate::{State, Turn, World};

/// The name that this game's points are booked under.
const GAME: &str = "barrier";

pub struct Barrier;

impl Game for Barrier {
    type State = Battle;
    type Fact = Fact;
    type Progress = Fighter;
    type Change = Change;
    type Settings = BarrierSettings;
    type Report = BattleReport;
    type PlayerReport = report::PlayerReport;

    const COMMANDS: &'static [Command] = &[
        Command::new(
            "class",
            "Lists the classes for attacking barriers, or chooses yours.",
            Kind::General,
            class::list_or_choose,
        )
        .aliases(&["classes"])
        .options(&[Opt::optional("class", "The class to play", OptKind::Choice(class::choices)).passing_unknown()]),
        Command::new(
            "barriers",
            "Shows each goal, its health and the tip that attacks it.",
            Kind::General,
            view::list_barriers,
        )
        .aliases(&["barrier"]),
    ];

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
        settings.barrier.enabled
    }

    fn scored(settings: &Settings) -> Vec<(&'static str, bool)> {
        vec![(GAME, Self::is_on(settings))]
    }

    fn check_settings(settings: &mut Settings, before: &World) -> Result<(), SettingsError> {
        settings.barrier.check(&before.games.barrier)
    }

    fn settings_changed(turn: &mut Turn, before: &Settings) {
        upkeep::follow_settings(turn, &before.barrier);
        if !Self::is_on(before) && turn.world.show.is_running() {
            welcome(turn);
        }
    }

    fn show_started(turn: &mut Turn, barriers: Barriers) {
        turn.record(Fact::NewCrowd);
        if barriers == Barriers::Reset {
            control::reset_all(turn);
        }
        welcome(turn);
    }

    fn next_deadline(state: &State) -> Option<ShowTime> {
        let battle = &state.world.games.barrier;
        battle.boosts.first().map(|(at, _)| at).into_iter().chain(battle.next_heal).min()
    }

    fn fire(turn: &mut Turn) {
        match turn.world.games.barrier.boosts.first() {
            Some((at, player)) if at <= turn.now.show => turn.record(Fact::BoostEnded(player)),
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

    fn draw(scene: &mut Scene, view: &mut View) {
        view::draw(scene.state, view);
    }

    fn pretend(state: &State, _: Now, crowd: &[PlayerId], dice: &mut Dice) -> Vec<Pretence> {
        crowd::pretend(state, crowd, dice).into_iter().collect()
    }
}

fn welcome(turn: &mut Turn) {
    if Barrier::is_on(&turn.world.settings) {
        turn.say(Reply::from(view::welcome(turn)).to(Audience::Announcement));
    }
}
