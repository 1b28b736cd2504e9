//! Starting, pausing and ending the show.

pub(crate) mod automatic;
mod credits;

use rampart_shared::UtcTime;
pub use rampart_shared::panel::show::StartWith;
use rampart_shared::view::ShowPhase;

pub use self::automatic::forget_reporters;
pub use self::credits::Credits;
use crate::calendar::MINUTE_MS;
use crate::outcome::{Audience, Refusal, Reply, Ruling};
pub use crate::stored::show::{Show, ShowFact, Stream, Totals};
use crate::words::Words;
use crate::{Turn, games, prices, words};

/// Starts a show by hand. One that is on already stays as it is, so a second press cannot wipe it.
pub fn start(turn: &mut Turn, with: StartWith) {
    if turn.world.show.has_ended() {
        let live = turn.world.show.stream.live.clone();
        turn.record(ShowFact::Stream(Stream { reporters: live.clone(), live, stopped: None }));
        begin(turn, with);
        turn.audit("show start").after = serde_json::to_value(with).ok();
    }
}

pub(crate) fn begin(turn: &mut Turn, with: StartWith) {
    turn.record(ShowFact::Started(turn.now.utc));
    games::list::all().for_each(|game| game.show_started(turn, with));
}

/// A show that nobody asked for changes no game, and lifts no pause.
fn begin_by_itself(turn: &mut Turn) {
    let was_paused = turn.world.show.is_paused();
    let opening_ms = i64::from(turn.world.settings.show.opening_minutes) * MINUTE_MS;
    turn.record(ShowFact::Started(turn.now.utc));
    turn.record(ShowFact::Opening(turn.now.show.plus_ms(opening_ms)));
    if was_paused {
        turn.record(ShowFact::Phase(ShowPhase::Paused));
    }
    games::list::all().for_each(|game| game.show_started(turn, StartWith::CarryOver));
}

pub fn pause(turn: &mut Turn) {
    set_paused(turn, true, "pause", words!("show-paused"));
}

/// Between shows this brings back only the free games.
pub fn resume(turn: &mut Turn) {
    let news = if turn.world.show.has_ended() { words!("show-free-play-resumed") } else { words!("show-resumed") };
    set_paused(turn, false, "resume", news);
}

fn set_paused(turn: &mut Turn, is_paused: bool, action: &str, news: Words) {
    if turn.world.show.is_paused() == is_paused {
        return turn.say(Reply::from(news).to(Audience::Private));
    }
    if turn.world.show.has_ended() {
        turn.record(ShowFact::PausedBetween(is_paused));
    } else {
        turn.record(ShowFact::Phase(if is_paused { ShowPhase::Paused } else { ShowPhase::Running }));
        turn.record(ShowFact::Active(turn.now.utc, turn.now.show));
    }
    turn.audit(action);
    turn.say(Reply::from(news).to(Audience::Announcement));
}

pub fn end(turn: &mut Turn) {
    let show = &turn.world.show;
    let totals = Reply::from(words!("show-ended", tips = show.tips, total = prices::total(turn, show.tokens)));
    if show.has_ended() {
        return turn.say(totals.to(Audience::Private));
    }
    finish(turn, turn.now.utc);
    turn.audit("show end");
    turn.say(totals.to(Audience::Announcement));
}

pub(crate) fn finish(turn: &mut Turn, at: UtcTime) {
    turn.record(ShowFact::Ended(at));
    games::list::all().for_each(|game| game.show_ended(turn));
}

/// Counts down to the end of the show. A countdown that is running goes on as it is.
pub fn call_last(turn: &mut Turn) -> Ruling {
    if turn.world.show.has_ended() {
        return Err(Refusal::for_staff("The show has already ended."));
    }
    if turn.world.show.last_call_ends.is_none() {
        let ms = i64::from(turn.world.settings.show.last_call_seconds) * 1000;
        turn.record(ShowFact::LastCall(Some(turn.now.show.plus_ms(ms))));
        turn.audit("last call");
        let of_games = games::list::all().filter_map(|game| game.last_call(turn));
        let news = Words::sentences([words!("show-last-call", time = Words::duration(ms))].into_iter().chain(of_games));
        turn.say(Reply { has_widget: true, ..Reply::from(news).to(Audience::Announcement) });
    }
    Ok(())
}

pub fn cancel_last_call(turn: &mut Turn) {
    if turn.world.show.last_call_ends.is_some() {
        turn.record(ShowFact::LastCall(None));
        turn.audit("last call off");
        turn.say(Reply::from(words!("show-goes-on")).to(Audience::Announcement));
    }
}

/// Takes the whole overlay off the screen, or puts it back. The games go on.
pub fn set_blank(turn: &mut Turn, blank: bool) {
    if turn.world.show.blank != blank {
        turn.record(ShowFact::Blank(blank));
        turn.audit(if blank { "overlay blank" } else { "overlay unblank" });
    }
}
