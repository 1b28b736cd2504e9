//! An event in words. What was typed is never used: it may be a hidden move, a link code or an anonymous name.

use rampart_core::State;
use rampart_core::arrivals::Arrival;
use rampart_core::fact::{Actor, Entry, Fact};
use rampart_core::games::Recap;
use rampart_core::outcome::{Audience, AuditEntry, Reply, Status};
use rampart_core::players::{ANONYMOUS, Change};
use rampart_core::prices;
use rampart_core::text::capitalised;
use rampart_core::tips::TipRecord;
use rampart_core::tips::waiting::{Reason, WaitingFact};
use rampart_core::words::english;
use rampart_shared::panel::live::{EventRow, Topic};
use rampart_shared::panel::players::Named;
use rampart_shared::text::counted;
use rampart_shared::{Line, Part, Period, PlayerId, Tone};

use crate::room::Played;
use crate::web::common::feed::{News, erased};
use crate::web::panel::tips::why_not_played;

pub fn tell(state: &State, News { topic, played, unlisted, erasure }: &News) -> Option<EventRow> {
    let entry = played.outcome.entry.as_ref().filter(|_| erased::may_tell(state, played, *erasure))?;
    let actor = if let Some(Actor::Player(player)) = entry.by { Some(player) } else { None };
    let late = entry.late_payment().filter(|_| *topic == Topic::Tips);
    let subject = entry
        .tip()
        .map(|tip| tip.player)
        .or(late.map(|payment| payment.player))
        .or(actor)
        .map(|player| state.players.current(player));
    let name = subject.map_or("Rampart", |player| state.players[player].name());
    let mut row = EventRow {
        seq: entry.seq,
        at: entry.at,
        topic: *topic,
        icon: icon(entry).into(),
        line: Line::default(),
        detail: String::new(),
        value: String::new(),
        tone: Tone::Plain,
        player: subject.filter(|player| *player != ANONYMOUS).map(|id| Named { id, name: name.into() }),
        unlisted: *unlisted,
    };
    if let Some(arrival) = entry.arrival() {
        return Some(tell_arrival(state, row, arrival));
    }
    match (entry.tip(), played.outcome.audit.first(), shown_reply(played, *topic)) {
        (None, _, reply) if late.is_some() => {
            row.line = reply.map(|reply| state.line(&reply.line)).unwrap_or_default();
            let paid = late.map(|payment| prices::paid(state, payment).to_text(english())).unwrap_or_default();
            (row.icon, row.detail) = ("coin".into(), format!("{paid} · Played after a wait"));
        }
        (None, Some(logged), _) => tell_change(&mut row, logged, actor.map_or(&logged.actor, |_| name)),
        (Some(tip), _, reply) => {
            row.line =
                reply.map_or_else(|| Line(vec![Part::strong(name), " tipped".into()]), |reply| state.line(&reply.line));
            row.detail = tell_tip(state, entry, tip);
        }
        (None, None, Some(reply)) => {
            row.line = state.line(&reply.line);
            row.detail = state.text(&reply.small).into();
            (row.value, row.tone) = points(entry, actor);
        }
        (None, None, None) => {
            (row.line, row.icon) = (Line(vec![Part::strong(name), " used a command".into()]), "lock".into());
            row.detail = if played.outcome.replies.is_empty() { "" } else { "The reply was private" }.into();
        }
    }
    let recaps =
        entry.happenings.iter().rev().filter(|_| *topic == Topic::Tips || shown_reply(played, *topic).is_some());
    if let Some(Recap { icon, line, figure }) =
        recaps.filter(|_| *topic != Topic::Staff).find_map(|it| it.game().recap(it, state))
    {
        (row.icon, row.line) =
            (icon.into(), line.filter(|_| *topic == Topic::Tips).map_or(row.line, |line| state.line(&line)));
        (row.value, row.tone) =
            figure.map_or((row.value, row.tone), |(figure, tone)| (state.text(&figure).into(), tone));
    }
    if played.outcome.status == Status::Refused {
        (row.icon, row.detail) = ("🚫".into(), "Refused, so it did nothing".into());
    }
    Some(row)
}

/// A refusal is shown, as it says why nothing happened. A private reply is not, nor one in a channel kept off air.
fn shown_reply(Played { event, outcome }: &Played, topic: Topic) -> Option<&Reply> {
    let is_open = topic == Topic::Tips || event.as_ref().is_none_or(|event| event.origin.on_air);
    outcome.replies.iter().find(|reply| is_open && reply.audience != Audience::Private)
}

fn tell_tip(state: &State, entry: &Entry, tip: &TipRecord) -> String {
    let has = |wanted: fn(&Fact) -> bool| entry.facts.iter().any(wanted);
    let remark = match tip.flag {
        Some(flag) => Some(why_not_played(flag)),
        None if has(|fact| matches!(fact, Fact::Waiting(WaitingFact::Added(Reason::Show, _)))) => {
            Some("Waits for the games to run")
        }
        None if has(|fact| matches!(fact, Fact::Waiting(_))) => Some("Waits for its player to choose a class"),
        None if has(|fact| matches!(fact, Fact::Game(_) | Fact::Player(_, Change::Game(_)))) => None,
        None => Some("Hit nothing: no standing barrier or boost has this price"),
    };
    let by_hand = if let Some(Actor::Staff(name)) = &entry.by { Some(format!("Entered by {name}")) } else { None };
    let parts = [
        Some(prices::paid(state, &tip.payment(entry.seq, true)).to_text(english())),
        by_hand,
        remark.map(String::from),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

fn tell_arrival(state: &State, row: EventRow, arrival: Arrival) -> EventRow {
    let (icon, player, done) = match arrival {
        Arrival::Raid { player, viewers } => ("flag", player, format!(" raided with {}", counted(viewers, "viewer"))),
        Arrival::Follow { player } => ("heart", player, " followed".into()),
        Arrival::Flood { .. } => {
            let detail = "They are not shown or listed until it calms down".into();
            return EventRow { icon: "heart".into(), line: Line(vec!["Follows are pouring in".into()]), detail, ..row };
        }
    };
    let id = state.players.current(player);
    let name = state.players[id].name();
    let player = (id != ANONYMOUS).then(|| Named { id, name: name.into() });
    EventRow { icon: icon.into(), line: Line(vec![Part::strong(name), done.into()]), player, ..row }
}

fn tell_change(row: &mut EventRow, logged: &AuditEntry, actor: &str) {
    let done = match logged.action.as_str() {
        "pause" => "paused the games",
        "resume" => "resumed the games",
        "show start" => "started a show",
        "show end" => "ended the show",
        "last call" => "made the last call",
        "last call off" => "called off the last call",
        "raise goals" => "raised the fallen goals",
        "tick off undo" => "put back a goal or prize",
        "waiting dismiss" => "dismissed a waiting payment",
        "overlay blank" => "blanked the overlay",
        "overlay unblank" => "brought the overlay back",
        "barrier health" => "set a barrier's health",
        "tick off" => "ticked off a goal or prize",
        "points add" => "added points",
        "points remove" => "removed points",
        "coins add" => "added coins",
        "coins remove" => "removed coins",
        "reward done" => "ticked off a reward",
        "reward done undo" => "put back a reward",
        "reward decline" => "declined a reward",
        "raffle open" => "opened a raffle",
        "raffle admit" => "let newcomers into the raffle",
        "raffle draw" => "drew the raffle",
        "raffle close" => "closed the raffle",
        "points undo" => "undid points",
        "points combine" => "combined two players",
        "tip void" => "voided a tip",
        "tip restore" => "restored a tip",
        "tip reassign" => "reassigned a tip",
        "hide" => "hid a name",
        "ban" => "banned a player",
        "connection" => "changed a connection",
        "role" => "changed a role",
        "siege start" => "started a siege",
        "siege end" => "called off the siege",
        "duel cancel" => "ended a duel",
        "cancel run" => "ended a run",
        "settings" => "changed settings",
        other => &format!("· {}", capitalised(other)),
    };
    (row.icon, row.line) = ("crown".into(), Line(vec![Part::strong(actor), format!(" {done}").into()]));
    let reason = logged.reason.as_ref().map(|reason| format!("“{reason}”"));
    row.detail = logged.target.iter().cloned().chain(reason).collect::<Vec<_>>().join(" · ");
    row.value = logged.amount.map(|amount| amount.to_string()).unwrap_or_default();
}

/// The points of whoever played, for the end of the row.
fn points(entry: &Entry, player: Option<PlayerId>) -> (String, Tone) {
    let lines = entry.facts.iter().filter_map(|fact| match fact {
        Fact::Player(owner, Change::Points(line)) if Some(*owner) == player => Some(line.change[Period::All as usize]),
        _ => None,
    });
    match lines.sum::<i64>() {
        0 => (String::new(), Tone::Plain),
        points @ 1.. => (format!("+{points}"), Tone::Good),
        points => (format!("−{}", -points), Tone::Bad),
    }
}

/// That of the game that had the last word in the entry.
fn icon(entry: &Entry) -> &'static str {
    let of_fact = |fact: &Fact| match fact {
        Fact::Game(fact) => Some(fact.game()),
        Fact::Player(_, Change::Game(change)) => Some(change.game()),
        _ => None,
    };
    let game = entry.happenings.last().map(|it| it.game()).or_else(|| entry.facts.iter().rev().find_map(of_fact));
    if entry.tip().is_some() { "coin" } else { game.map_or("glass", |game| game.icon()) }
}
