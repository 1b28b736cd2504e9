//! Shows that start and end by themselves: with the stream, or else with what viewers do.

use rampart_shared::UtcTime;

use super::{ShowFact, Stream, begin_by_itself, end, finish};
use crate::calendar::{HOUR_MS, MINUTE_MS, Now};
use crate::event::Event;
use crate::{Turn, World};

/// What the names of the API's sources start with among the reporters. No connection's name has a colon.
const API: &str = "api:";

/// A connection says whether the stream is live. It may say the same again, as it does each time that it connects.
pub fn follow_stream(turn: &mut Turn, event: &Event, is_live: bool) {
    let reporter = match &event.origin.connection {
        api if api.is_empty() => compact_str::format_compact!("{API}{}", event.source),
        connection => connection.clone(),
    };
    let show = &turn.world.show;
    let mut stream = show.stream.clone();
    stream.reporters.insert(reporter.clone());
    let is_news = if is_live { stream.live.insert(reporter) } else { stream.live.remove(&reporter) };
    let is_back_from_break = stream.stopped.is_some_and(|stopped| !is_break_over(&turn.world, stopped, turn.now));
    if is_live {
        stream.stopped = None;
    } else if is_news && stream.live.is_empty() {
        stream.stopped = Some(turn.now.utc);
    }
    // A show that was ended by hand stays ended for the rest of that stream.
    let is_new_stream = is_news && stream.live.len() == 1 && !is_back_from_break;
    let starts = is_live && ((show.has_ended() && is_new_stream) || has_rested(&turn.world, turn.now));
    if stream != show.stream {
        turn.record(ShowFact::Stream(stream));
    }
    if starts {
        begin_by_itself(turn);
        turn.audit("show start").reason = Some("The stream started".into());
    }
    if is_live && !turn.world.show.has_ended() {
        turn.record(ShowFact::Active(turn.now.utc, turn.now.show));
    }
}

/// Stops relying on connections that have gone, or that no longer know whether the stream is live.
/// With none left, shows follow what viewers do.
pub fn forget_reporters(turn: &mut Turn, is_gone: impl Fn(&str) -> bool) {
    let mut stream = turn.world.show.stream.clone();
    let was_live = !stream.live.is_empty();
    for names in [&mut stream.reporters, &mut stream.live] {
        names.retain(|name| name.starts_with(API) || !is_gone(name));
    }
    if was_live && stream.live.is_empty() && !stream.reporters.is_empty() {
        stream.stopped = Some(turn.now.utc);
    }
    if stream != turn.world.show.stream {
        turn.record(ShowFact::Stream(stream));
    }
}

/// Starts a show for a payment or a game, where nothing else would.
pub fn wake(turn: &mut Turn) {
    let show = &turn.world.show;
    if show.stream.reporters.is_empty() && !show.is_paused() && has_rested(&turn.world, turn.now) {
        begin_by_itself(turn);
    }
}

/// Notes that the show is not quiet.
pub fn keep_awake(turn: &mut Turn) {
    if turn.world.show.is_running() && turn.now.utc.ms_since(turn.world.show.active.0) >= MINUTE_MS {
        turn.record(ShowFact::Active(turn.now.utc, turn.now.show));
    }
}

/// Works out from its last minutes when a show of version 1 was last active, or ended.
pub fn take_over(turn: &mut Turn) {
    let show = &turn.world.show;
    let last = show.pulse.last_minute().unwrap_or(show.started).max(show.active.0);
    if show.has_ended() && show.ended.is_none() {
        finish(turn, last);
    } else if last > show.active.0 {
        turn.record(ShowFact::Active(last, turn.now.show));
    }
}

fn is_break_over(world: &World, stopped: UtcTime, now: Now) -> bool {
    now.utc.ms_since(stopped) >= i64::from(world.settings.show.break_minutes) * MINUTE_MS
}

fn quiet_ms(world: &World) -> i64 {
    i64::from(world.settings.show.quiet_hours) * HOUR_MS
}

fn has_rested(world: &World, now: Now) -> bool {
    world.show.ended.is_some_and(|(_, at)| now.utc.ms_since(at) >= quiet_ms(world))
}

enum Ending {
    LastCall,
    /// The stream stopped, or all went quiet, at this time.
    Over(UtcTime),
}

fn ending(world: &World, now: Now) -> Option<Ending> {
    let show = &world.show;
    let (active, active_clock) = show.active;
    if show.has_ended() {
        return None;
    } else if show.is_running() && show.last_call_ends.is_some_and(|ends| ends <= now.show) {
        return Some(Ending::LastCall);
    } else if let Some(stopped) = show.stream.stopped {
        return is_break_over(world, stopped, now).then(|| Ending::Over(stopped.max(active)));
    }
    // A live stream may be quiet for as long as it likes, but its end is missed while Rampart is off.
    let watched_ms = if show.stream.live.is_empty() { 0 } else { now.show.ms_since(active_clock) };
    (show.is_running() && now.utc.ms_since(active) - watched_ms >= quiet_ms(world)).then_some(Ending::Over(active))
}

/// Asked before every event, so it must be quick.
pub fn is_over(world: &World, now: Now) -> bool {
    ending(world, now).is_some()
}

pub fn end_if_over(turn: &mut Turn) {
    match ending(&turn.world, turn.now) {
        Some(Ending::LastCall) => end(turn),
        // Nobody is there to hear the totals.
        Some(Ending::Over(at)) => {
            let (was_paused, stream) = (turn.world.show.is_paused(), turn.world.show.stream.clone());
            finish(turn, at);
            if was_paused {
                turn.record(ShowFact::PausedBetween(true));
            }
            if !stream.live.is_empty() {
                turn.record(ShowFact::Stream(Stream { reporters: stream.reporters, ..Stream::default() }));
            }
            if stream.stopped.is_some() {
                turn.audit("show end").reason = Some("The stream stopped".into());
            }
        }
        None => {}
    }
}
