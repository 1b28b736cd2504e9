pub use crate::parts::keeper::Periods;
use rampart_shared::{Period, PlayerId};

use crate::ledger::Points;
use crate::stored::players::Change;
use crate::{Turn, games};

/// Moves everything of `source`'s to `target`, who must be someone else, and deletes `source`.
/// Each account keeps its own role, and a ban or a hidden name on either side stands.
pub fn merge(turn: &mut Turn, target: PlayerId, source: PlayerId, periods: Periods) {
    games::list::all().for_each(|game| game.before_merge(turn, target, source));
    let day = turn.now.day;
    let from = turn.players[source].clone();
    let mut into = turn.players[target].clone();
    into.progress.combine(&from.progress, periods, turn.now);
    into.tipped.add_each(from.tipped.each(day), day);
    from.tipped.passed(day).iter().for_each(|passed| into.tipped.inherit(passed, i64::saturating_add));
    let flags = into.flags.or(from.flags);

    turn.change(source, Change::MergedInto(target));
    let absorbed = Change::Absorbed {
        from: source,
        their_last_seq: from.last_seq,
        accounts: from.accounts,
        tipped: into.tipped,
        progress: Box::new(into.progress),
    };
    turn.change(target, absorbed);
    if flags != into.flags {
        turn.change(target, Change::Flags(flags));
    }
    for (game, score) in from.scores.games() {
        let kept = |period| if periods == Periods::Every || period == Period::All { score.get(period, day) } else { 0 };
        let points = Points { game: game.into(), day, change: Period::EACH.map(kept), why: "merged".into() };
        turn.change(target, Change::Points(points));
    }
    if let Some(passed) = from.scores.passed(day).filter(|_| periods == Periods::Every) {
        turn.change(target, Change::PassedScores(passed));
    }
}
