//! For each hook of [`Game`], a function that calls it on every game.

use std::panic::{AssertUnwindSafe, catch_unwind};

use rampart_shared::panel::players::GameRecord;
use rampart_shared::view::View;
use rampart_shared::{Line, PlayerId, ShowTime};

use super::{Game, Pretence, Scene, with_games};
use crate::calendar::Now;
use crate::commands::Offered;
use crate::dice::Dice;
use crate::report::Asked;
use crate::settings::{Settings, SettingsError};
use crate::show::Barriers;
use crate::tips::Payment;
use crate::{Engine, State, Timer, Turn, World};

macro_rules! hooks {
    ($($name:ident: $game:ident $(, $key:ident = $title:literal)?;)*) => {
        $(use super::$name::$game;)*

        pub(crate) const COMMANDS: &[Offered] = &[$(
            Offered { game: stringify!($name), commands: $game::COMMANDS, is_on: $game::is_on },
        )*];

        /// Every name that games book points under, and whether it is on.
        pub fn scored(settings: &Settings) -> Vec<(&'static str, bool)> {
            [$($game::scored(settings),)*].concat()
        }

        pub(crate) fn check_settings(settings: &mut Settings, before: &World) -> Result<(), SettingsError> {
            $($game::check_settings(settings, before)?;)*
            Ok(())
        }

        pub(crate) fn settings_changed(turn: &mut Turn, before: &Settings) {
            $($game::settings_changed(turn, before);)*
        }

        /// Gives a game that is new to a room the start that every game gets in a new room.
        pub(crate) fn set_up(turn: &mut Turn, game: &str) {
            $(if game == stringify!($name) {
                $game::settings_changed(turn, &Settings::default());
                $game::show_started(turn, Barriers::CarryOver);
            })*
        }

        pub(crate) fn show_started(turn: &mut Turn, barriers: Barriers) {
            $($game::show_started(turn, barriers);)*
        }

        pub(crate) fn clock_stepped_back(turn: &mut Turn) {
            $($game::clock_stepped_back(turn);)*
        }

        /// The earliest deadline of any game but those in `stalled`.
        pub(crate) fn next_deadline(state: &State, stalled: &[&str]) -> Option<(ShowTime, Timer)> {
            let timers = [$(
                ($game::next_deadline(state), Timer { owner: stringify!($name), fire: $game::fire }),
            )*];
            let running = timers.into_iter().filter(|(_, timer)| !stalled.contains(&timer.owner));
            running.filter_map(|(at, timer)| Some((at?, timer))).min_by_key(|(at, _)| *at)
        }

        pub(crate) fn spend(turn: &mut Turn, payment: &Payment) -> bool {
            $($game::spend(turn, payment))||*
        }

        pub(crate) fn other_meaning(turn: &Turn, who: PlayerId, command: &str, unknown: Option<&str>) -> Option<Line> {
            None$(.or_else(|| {
                $game::is_on(&turn.world.settings).then(|| $game::other_meaning(turn, who, command, unknown))?
            }))*
        }

        /// Calls off whatever one player, or everyone, has in progress. Returns how many things that was.
        pub fn cancel(turn: &mut Turn, player: Option<PlayerId>) -> usize {
            [$($game::cancel(turn, player),)*].iter().sum()
        }

        pub(crate) fn before_merge(turn: &mut Turn, target: PlayerId, source: PlayerId) {
            $($game::before_merge(turn, target, source);)*
        }

        pub(crate) fn account_seen(turn: &mut Turn, player: PlayerId, account: usize) {
            $($game::account_seen(turn, player, account);)*
        }

        pub(crate) fn player_erased(turn: &mut Turn) {
            $($game::player_erased(turn);)*
        }

        /// What each game keeps of a player, in words.
        pub fn records(engine: &Engine, player: PlayerId) -> Vec<GameRecord> {
            let (state, now) = (engine.state(), engine.now());
            [$(engine.ask(stringify!($name), Asked::Player, || $game::records(state, player, now)),)*].concat()
        }

        /// Drawing changes nothing that is stored, so a game that panics at it is only added to `stalled`.
        pub(crate) fn draw(scene: &mut Scene, view: &mut View, stalled: &mut Vec<&'static str>) {
            $(if $game::is_on(&scene.state.world.settings)
                && !stalled.contains(&stringify!($name))
                && catch_unwind(AssertUnwindSafe(|| $game::draw(scene, view))).is_err()
            {
                stalled.push(stringify!($name));
            })*
        }

        pub(crate) fn pretend(state: &State, now: Now, crowd: &[PlayerId], dice: &mut Dice) -> Vec<Pretence> {
            let mut acts = Vec::new();
            $(if $game::is_on(&state.world.settings) {
                acts.extend($game::pretend(state, now, crowd, dice));
            })*
            acts
        }
    };
}

with_games!(hooks);
