//! The show: running, paused or ended, with the evening's totals.

pub use crate::stored::show::{Show, ShowFact};
use rampart_shared::view::ShowPhase;

use crate::outcome::{Audience, Reply};
use crate::{Turn, games, words};

pub use rampart_shared::panel::show::StartWith;

pub fn start(turn: &mut Turn, with: StartWith) {
    turn.record(ShowFact::Started(turn.now.utc));
    games::list::all().for_each(|game| game.show_started(turn, with));
    if turn.entry.by.is_some() {
        turn.audit("show start").after = serde_json::to_value(with).ok();
    }
}

pub fn pause(turn: &mut Turn) {
    enter(turn, ShowPhase::Paused, "pause", words!("show-paused").into());
}

pub fn resume(turn: &mut Turn) {
    enter(turn, ShowPhase::Running, "resume", words!("show-resumed").into());
}

pub fn end(turn: &mut Turn) {
    let show = &turn.world.show;
    let totals = words!("show-ended", tips = show.tips, tokens = show.tokens);
    enter(turn, ShowPhase::Ended, "show end", totals.into());
}

fn enter(turn: &mut Turn, phase: ShowPhase, action: &str, announcement: Reply) {
    if turn.world.show.phase == phase {
        return turn.say(announcement.to(Audience::Private));
    }
    turn.record(ShowFact::Phase(phase));
    turn.audit(action);
    turn.say(announcement.to(Audience::Announcement));
}

/// Takes the whole overlay off the screen, or puts it back. The games go on.
pub fn set_blank(turn: &mut Turn, blank: bool) {
    turn.record(ShowFact::Blank(blank));
    turn.audit(if blank { "overlay blank" } else { "overlay unblank" });
}
