//! Combining two players who are one person.

use rampart_shared::panel::players::CombinePreview;
use rampart_shared::{Period, PlayerId, Role};

use super::adjust::all_time;
use super::adjust::check_unprotected;
use crate::Turn;
use crate::amount::Tokens;
use crate::attendance::{Attendance, days_seen};
use crate::commands::{Call, Command, Kind, Opt, OptKind};
use crate::moderation::checked_reason;
use crate::outcome::Ruling;
use crate::players::{ANONYMOUS, Change, Periods, merge};
use crate::words;

pub(crate) const COMBINE: Command =
    Command::new("points combine", Kind::General, from_chat).role(Role::Admin).options(&[
        Opt::required("target", OptKind::Player),
        Opt::required("source", OptKind::Player),
        Opt::optional("reason", OptKind::Rest),
    ]);

/// Changes nothing, and refuses whatever [`combine`] would.
pub fn preview_combine(turn: &mut Turn, target: PlayerId, source: PlayerId) -> Ruling<CombinePreview> {
    check(turn, target, source)?;
    let (into, from, today) = (&turn.players[target], &turn.players[source], turn.now.day);
    let (mut points, mut discarded) = (into.points(today), from.points(today));
    *points.entry(Period::All.name().into()).or_default() += discarded.remove(Period::All.name()).unwrap_or(0);
    let accounts = into.accounts.iter().chain(&from.accounts);
    let [ours, theirs] = [into, from].map(|player| Tokens(player.tipped.get(Period::All, today)));
    Ok(CombinePreview {
        name: into.name().into(),
        accounts: accounts.map(|account| format!("{}:{}", account.source, account.login)).collect(),
        points,
        discarded,
        tipped: ours.plus(theirs).to_json(),
        flags: into.flags.or(from.flags),
    })
}

/// Moves the source's accounts, records and all-time points to the target, and deletes the source.
pub fn combine(turn: &mut Turn, target: PlayerId, source: PlayerId, reason: &str) -> Ruling {
    check(turn, target, source)?;
    let reason = checked_reason(reason)?;
    let (from, today) = (&turn.players[source], turn.now.day);
    let amount = from.scores.total(Period::All, today);
    let before = serde_json::json!({"source": from.identity(), "points": from.points(today)});
    let days = days_seen(turn, source);
    merge(turn, target, source, Periods::AllTimeOnly);
    if days > days_seen(turn, target) {
        turn.change(target, Change::Seen(Attendance { days, ..turn.players[target].progress.attendance }));
    }
    let identity = turn.players[target].identity();
    let entry = turn.audit("points combine");
    (entry.target, entry.amount, entry.reason, entry.before) = (Some(identity), Some(amount), reason, Some(before));
    Ok(())
}

fn check(turn: &Turn, target: PlayerId, source: PlayerId) -> Ruling {
    if target == source {
        return Err(words!("combine-same-player").into());
    }
    check_unprotected(turn, target)?;
    check_unprotected(turn, source)
}

fn from_chat(turn: &mut Turn, call: &Call) -> Ruling {
    let [target, source] = ["target", "source"].map(|option| call.player_in(option).unwrap_or(ANONYMOUS));
    let gone = turn.name(source);
    combine(turn, target, source, call.text("reason").unwrap_or_default())?;
    turn.say(words!("combine-done", source = gone, target = turn.name(target), total = all_time(turn, target)));
    Ok(())
}
