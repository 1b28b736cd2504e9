//! The social games: potion, food fight, doom and rescue. Every play has an outcome, and every outcome moves points.

mod crowd;
mod flavour;
mod limits;
mod play;
mod record;
mod rules;
mod settings;
mod telling;
#[cfg(test)]
pub(crate) mod tests;

pub use flavour::{Fact, Told};
use rampart_shared::view::View;
use rampart_shared::{Line, PlayerId, phrase};
pub use record::{Change, Record, Tally};
pub use rules::{Feat, Pastime, Verdict};
pub use settings::SocialSettings;

use super::{Game, Pretence, Scene, Unreported};
use crate::calendar::{MINUTE_MS, Mend, Now};
use crate::commands::{Choice, Command, Kind, Opt, OptKind};
use crate::dice::Dice;
use crate::players::Periods;
use crate::settings::{Settings, SettingsError};
use crate::{State, World};
use rules::Action;

const TARGET: Opt = Opt::required("target", "A player, a role or everyone", OptKind::Target);
const FOOD: Opt = kind("food", |state| flavour::choices(state, Pastime::Foodfight));

const fn kind(name: &'static str, choices: fn(&State) -> Vec<Choice>) -> Opt {
    Opt::optional(name, "Left out, it is a surprise", OptKind::Choice(choices))
}

pub struct Social;

impl Game for Social {
    type State = Told;
    type Fact = Fact;
    type Progress = Record;
    type Change = Change;
    type Settings = SocialSettings;
    type Report = Unreported;
    type PlayerReport = Unreported;

    const COMMANDS: &'static [Command] = &[
        Command::new(
            Action::Potion.command(),
            "Gives someone a helpful or harmful potion.",
            Kind::Play,
            |turn, call| play::play(turn, call, Action::Potion),
        )
        .aliases(&["potion give"])
        .options(&[TARGET, kind("kind", |state| flavour::choices(state, Pastime::Potion))]),
        Command::new(Action::Throw.command(), "Throws food at someone.", Kind::Play, |turn, call| {
            play::play(turn, call, Action::Throw)
        })
        .options(&[TARGET, FOOD]),
        Command::new(Action::Feed.command(), "Serves someone a meal.", Kind::Play, |turn, call| {
            play::play(turn, call, Action::Feed)
        })
        .options(&[TARGET, FOOD]),
        Command::new(Action::Doom.command(), "Calls a terrible fate down on someone.", Kind::Play, |turn, call| {
            play::play(turn, call, Action::Doom)
        })
        .aliases(&["doom fate"])
        .options(&[TARGET, kind("kind", |state| flavour::choices(state, Pastime::Doom))]),
        Command::new(
            Action::Rescue.command(),
            "Saves someone, and shields them from a doom.",
            Kind::Play,
            |turn, call| play::play(turn, call, Action::Rescue),
        )
        .aliases(&["rescue attempt"])
        .options(&[TARGET, kind("kind", |state| flavour::choices(state, Pastime::Rescue))]),
    ];

    fn apply(told: &mut Told, fact: &Fact) {
        told.apply(fact);
    }

    fn apply_change(record: &mut Record, change: &Change) {
        record.apply(change);
    }

    fn combine(record: &mut Record, other: &Record, periods: Periods, now: Now) {
        record.combine(other, periods, now.day);
    }

    fn separate(record: &mut Record, brought: &Record, now: Now) -> Record {
        record.separate(brought, now.day)
    }

    fn mend(record: &mut Record, mend: &Mend) {
        record.mend(mend);
    }

    fn is_on(settings: &Settings) -> bool {
        settings.social.enabled
    }

    fn scored(settings: &Settings) -> Vec<(&'static str, bool)> {
        Pastime::EACH.map(|game| (game.name(), game.is_on(settings))).into()
    }

    fn reset_scores(record: &mut Record, game: Option<&str>) {
        record.reset(game);
    }

    fn check_settings(settings: &mut Settings, _: &World) -> Result<(), SettingsError> {
        settings.social.check()
    }

    fn draw(scene: &mut Scene, view: &mut View) {
        view.hints.extend(hint(scene.state, &[Action::Doom, Action::Throw, Action::Potion], " to cause trouble"));
        view.hints.extend(hint(scene.state, &[Action::Rescue, Action::Feed], " to help a friend"));
    }

    fn pretend(state: &State, now: Now, crowd: &[PlayerId], dice: &mut Dice) -> Vec<Pretence> {
        crowd::pretend(state, now, crowd, dice).into_iter().collect()
    }
}

fn hint(state: &State, actions: &[Action], purpose: &str) -> Option<Line> {
    let open = actions.iter().filter(|action| action.is_on(&state.world.settings));
    let mut typed = open.map(|action| phrase![state.command(&[action.command(), " NAME"].concat())]).peekable();
    typed.peek()?;
    let mut line = phrase!["Type "];
    line.append_joined(typed, " or ");
    line.push(purpose);
    Some(line)
}

/// How long a player's shield has left, if they have one and shields are on.
pub fn shield_ms(state: &State, player: PlayerId, now: Now) -> Option<i64> {
    let left = state.players[player].progress.social.shield().ms_since(now.utc);
    // The first release could store a shield that ends years from now.
    let longest = i64::from(SocialSettings::LONGEST_SHIELD + 1) * MINUTE_MS;
    ((1..=longest).contains(&left) && state.world.settings.social.shield_minutes > 0).then_some(left)
}
