use rampart_shared::panel::players::GameRecord;
use rampart_shared::view::View;
use rampart_shared::{Line, PlayerId, ShowTime};
use schemars::JsonSchema;
use serde::Serialize;

use crate::boards::Standings;
use crate::calendar::{Mend, Now};
use crate::commands::Command;
use crate::dice::Dice;
use crate::players::Periods;
use crate::reader::Reader;
use crate::settings::{Settings, SettingsError};
use crate::show::Barriers;
use crate::tips::Payment;
use crate::{State, Turn, World};

/// What a game tells the room. It states only what differs from the defaults, and has no SQL and no platform code.
pub trait Game {
    /// What the game keeps for the room, changed only by its facts.
    type State;
    type Fact;
    /// What the game keeps for each player, changed only by its changes. Most players never play, so keep the
    /// default small.
    type Progress: Default;
    type Change;
    /// Its section of the [`Settings`], or `()`.
    type Settings;
    /// The fields that it adds to `GET /api/state`, or [`Unreported`].
    type Report: for<'a> Reported<&'a Reader>;
    /// The fields that it adds to a player in the API, or [`Unreported`].
    type PlayerReport: Reported<PlayerId>;

    const COMMANDS: &'static [Command];

    fn apply(state: &mut Self::State, fact: &Self::Fact);

    fn apply_change(progress: &mut Self::Progress, change: &Self::Change);

    /// Adds a merged player's progress to the survivor's. Nothing that either owned may be lost.
    fn combine(progress: &mut Self::Progress, other: &Self::Progress, periods: Periods, now: Now);

    /// Undoes [`Game::combine`]: takes out as much as is left of what a linked player `brought`, and returns it.
    fn separate(_progress: &mut Self::Progress, _brought: &Self::Progress, _now: Now) -> Self::Progress {
        Self::Progress::default()
    }

    /// Moves every day and UTC time that is kept for a player, when the computer's clock has been set.
    fn mend(_progress: &mut Self::Progress, _mend: &Mend) {}

    /// Ends whatever the room keeps with a UTC deadline.
    fn clock_stepped_back(_turn: &mut Turn) {}

    fn is_on(_settings: &Settings) -> bool {
        true
    }

    /// The names that the game books points under, and whether each is on.
    fn scored(_settings: &Settings) -> Vec<(&'static str, bool)> {
        Vec::new()
    }

    /// Erases the records that go with the scores of one scored name, or of all.
    fn reset_scores(_progress: &mut Self::Progress, _game: Option<&str>) {}

    /// Refuses settings that contradict each other, and fills in what the server gives, such as ids.
    fn check_settings(_settings: &mut Settings, _before: &World) -> Result<(), SettingsError> {
        Ok(())
    }

    /// Brings what is in progress in line with new settings.
    fn settings_changed(_turn: &mut Turn, _before: &Settings) {}

    fn show_started(_turn: &mut Turn, _barriers: Barriers) {}

    /// Asked before every event, so it must be quick.
    fn next_deadline(_state: &State) -> Option<ShowTime> {
        None
    }

    /// Acts on the deadline that [`Game::next_deadline`] gave, which must move or remove it.
    fn fire(_turn: &mut Turn) {}

    /// Returns whether the game acted on the payment and said so.
    fn spend(_turn: &mut Turn, _payment: &Payment) -> bool {
        false
    }

    /// What to type instead, when another game's `command` may have been meant for this one. `unknown` is a word
    /// after it that the other game did not understand.
    fn other_meaning(_turn: &Turn, _player: PlayerId, _command: &str, _unknown: Option<&str>) -> Option<Line> {
        None
    }

    /// Calls off what one player, or everyone, has in progress, at no cost to them. Returns how many things that was.
    fn cancel(_turn: &mut Turn, _player: Option<PlayerId>) -> usize {
        0
    }

    /// Leaves nothing in progress that names `source`, who is about to become `target`.
    fn before_merge(turn: &mut Turn, _target: PlayerId, source: PlayerId) {
        Self::cancel(turn, Some(source));
    }

    /// A platform has named the account at this place among the player's. Called for every event, so it must be quick.
    fn account_seen(_turn: &mut Turn, _player: PlayerId, _account: usize) {}

    /// Drops whatever still holds the name of a player who has been erased.
    fn player_erased(_turn: &mut Turn) {}

    /// The game's cards on a player's profile in the panel.
    fn records(_state: &State, _player: PlayerId, _now: Now) -> Vec<GameRecord> {
        Vec::new()
    }

    /// Fills in the game's sections of the view, and adds its hints. Called after every commit.
    fn draw(_scene: &mut Scene, _view: &mut View) {}

    /// What pretend viewers do in this game, asked about twice a second for the demo and for rehearsals.
    fn pretend(_state: &State, _now: Now, _crowd: &[PlayerId], _dice: &mut Dice) -> Vec<Pretence> {
        Vec::new()
    }
}

/// Fields that the API gives about the room, to a [`Reader`], or about a player.
pub trait Reported<Subject>: Default + Serialize + JsonSchema {
    fn read(state: &State, subject: Subject, now: Now) -> Self;
}

#[derive(Debug, Default, Serialize, JsonSchema)]
pub struct Unreported {}

impl<Subject> Reported<Subject> for Unreported {
    fn read(_: &State, _: Subject, _: Now) -> Unreported {
        Unreported {}
    }
}

/// What a view is drawn from.
pub struct Scene<'a> {
    pub state: &'a State,
    pub now: Now,
    pub boards: Standings<'a>,
}

pub type Pretence = (PlayerId, Act);

#[derive(Clone, Debug, PartialEq)]
pub enum Act {
    /// Types a command, given without its prefix.
    Type(String),
    TipTokens(u32),
    Cheer(u32),
}
