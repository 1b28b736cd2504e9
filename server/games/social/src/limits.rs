//! The limits that keep the games from being farmed. They rest on stored plays, so they hold across a restart.

use crate::Social;
use rampart_shared::{Period, PlayerId, UtcTime};

use super::{SocialGame, Tally};
use rampart_core::calendar::{MINUTE_MS, Now};
use rampart_core::outcome::{Refusal, Ruling};
use rampart_core::words::Words;
use rampart_core::{State, words};

/// Refuses a play that comes too soon, naming the limit that lifts last.
pub(super) fn check(state: &State, player: PlayerId, game: SocialGame, now: Now) -> Ruling {
    let settings = state.world.settings.of::<Social>();
    let record = state.players[player].progress.of::<Social>();
    // A play in the future is from before the clock stepped back, and no longer holds anyone up.
    let holds_until =
        |play: Option<UtcTime>, ms| play.filter(|at| (0..ms).contains(&now.utc.ms_since(*at))).map(|at| at.plus_ms(ms));
    let cooldown = holds_until(record.last_played(game), i64::from(settings.cooldown_seconds) * 1000);
    let minute = holds_until(record.plays_ago(settings.per_minute), MINUTE_MS);
    let Some(until) = cooldown.max(minute) else { return Ok(()) };
    let time = Words::duration(until.ms_since(now.utc));
    let reason = if cooldown >= minute {
        words!("social-cooldown", command = state.command(game.name()), time)
    } else {
        words!("social-too-many-plays", limit = settings.per_minute, time)
    };
    Err(Refusal::limit(reason, until))
}

/// Whether the player's next play of `game` is within the daily cap.
pub(super) fn scores(state: &State, player: PlayerId, game: SocialGame, now: Now) -> bool {
    let cap = state.world.settings.of::<Social>().daily_scored_plays;
    cap == 0
        || state.players[player].progress.of::<Social>().count(Tally::Plays(game), Period::Day, now.day) < cap.into()
}
