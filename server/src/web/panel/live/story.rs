//! An event in words. What was typed is never used: it may be a hidden move, a link code or an anonymous name.

use rampart_engine::State;
use rampart_engine::fact::{Actor, Entry, Fact};
use rampart_engine::games::{GameChange, GameFact, barrier};
use rampart_engine::outcome::{Audience, AuditEntry, Reply, Status};
use rampart_engine::players::{ANONYMOUS, Change};
use rampart_engine::show::ShowFact;
use rampart_engine::text::capitalised;
use rampart_engine::tips::TipRecord;
use rampart_shared::panel::live::{EventRow, Topic};
use rampart_shared::panel::players::Named;
use rampart_shared::panel::state::OwedKind;
use rampart_shared::{Line, Part, Period, PlayerId, Tone, phrase};

use crate::room::Played;
use crate::web::common::feed::{News, erased};
use crate::web::panel::tips::why_not_played;

pub fn tell(state: &State, News { topic, played, unlisted, erasure }: &News) -> Option<EventRow> {
    let entry = played.outcome.entry.as_ref().filter(|_| erased::may_tell(state, played, *erasure))?;
    let actor = if let Some(Actor::Player(player)) = entry.by { Some(player) } else { None };
    let subject = entry.tip().map(|tip| tip.player).or(actor).map(|player| state.players.current(player));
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
    match (entry.tip(), played.outcome.audit.first(), shown_reply(played, *topic)) {
        (None, Some(logged), _) => tell_change(&mut row, logged, actor.map_or(&logged.actor, |_| name)),
        (Some(tip), _, reply) => {
            row.line = reply.map_or_else(|| phrase![Part::strong(name), " tipped"], |reply| reply.line.clone());
            row.detail = tell_tip(entry, tip);
            (row.value, row.tone) = effect(entry, None);
        }
        (None, None, Some(reply)) => {
            row.line = reply.line.clone();
            row.detail = reply.small.to_string();
            (row.value, row.tone) = effect(entry, actor);
        }
        (None, None, None) => {
            (row.line, row.icon) = (phrase![Part::strong(name), " used a command"], "lock".into());
            row.detail = if played.outcome.replies.is_empty() { "" } else { "The reply was private" }.into();
        }
    }
    if let Some(line) = tell_blows(state, entry, &played.outcome.replies).filter(|_| *topic == Topic::Tips) {
        row.line = line;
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

/// `Mira breaks "Karaoke song" and hits "Dance"`, since an attack's own sentence comes to the goal last. The goals are
/// taken from that sentence, which has them in bold and in order, as they may have been renamed since.
fn tell_blows(state: &State, entry: &Entry, replies: &[Reply]) -> Option<Line> {
    let [reply] = replies else { return None };
    let mut goals = reply.line.0.iter().filter(|part| matches!(part, Part::Strong(_)));
    let (mut blows, mut attacker) = (Vec::new(), None);
    for fact in &entry.facts {
        match fact {
            Fact::Game(GameFact::Barrier(barrier::Fact::Struck { by, .. })) => {
                blows.push(("hits ", goals.next()?));
                attacker = Some(state.players.current(*by));
            }
            Fact::Game(GameFact::Barrier(barrier::Fact::Earned { kind: OwedKind::Goal, .. })) => {
                blows.last_mut()?.0 = "breaks ";
            }
            _ => {}
        }
    }
    let mut line = phrase![state.name(attacker?), " "];
    line.append_listed(blows.into_iter().map(|(verb, goal)| phrase![verb, goal.clone()]), " and ");
    Some(line)
}

fn tell_tip(entry: &Entry, tip: &TipRecord) -> String {
    let has = |wanted: fn(&Fact) -> bool| entry.facts.iter().any(wanted);
    let remark = match tip.flag {
        Some(flag) => Some(why_not_played(flag)),
        None if has(|fact| matches!(fact, Fact::Show(ShowFact::Held(_)))) => Some("Waits for the games to resume"),
        None if has(|fact| matches!(fact, Fact::Game(_) | Fact::Player(_, Change::Game(_)))) => None,
        None => Some("Hit nothing: no standing barrier or boost has this price"),
    };
    let by_hand = if let Some(Actor::Staff(name)) = &entry.by { Some(format!("Entered by {name}")) } else { None };
    let parts = [Some(tip.amount_in_words()), by_hand, remark.map(String::from)];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

fn tell_change(row: &mut EventRow, logged: &AuditEntry, actor: &str) {
    let done = match logged.action.as_str() {
        "pause" => "paused the games",
        "resume" => "resumed the games",
        "show start" => "started a show",
        "show end" => "ended the show",
        "overlay blank" => "blanked the overlay",
        "overlay unblank" => "brought the overlay back",
        "barrier health" => "set a barrier's health",
        "tick off" => "ticked off a goal or prize",
        "points add" => "added points",
        "points remove" => "removed points",
        "points undo" => "undid points",
        "points combine" => "combined two players",
        "tip void" => "voided a tip",
        "tip restore" => "restored a tip",
        "tip reassign" => "reassigned a tip",
        "hide" => "hid a name",
        "ban" => "banned a player",
        "connection" => "changed a connection",
        "role" => "changed a role",
        "duel cancel" => "ended a duel",
        "cancel run" => "ended a run",
        "settings" => "changed settings",
        other => &format!("· {}", capitalised(other)),
    };
    (row.icon, row.line) = ("crown".into(), phrase![Part::strong(actor), " ", done]);
    let reason = logged.reason.as_ref().map(|reason| format!("“{reason}”"));
    row.detail = logged.target.iter().cloned().chain(reason).collect::<Vec<_>>().join(" · ");
    row.value = logged.amount.map(|amount| amount.to_string()).unwrap_or_default();
}

/// The figure at the end of the row: a goal, else damage, else the points of whoever played.
fn effect(entry: &Entry, player: Option<PlayerId>) -> (String, Tone) {
    let (mut damage, mut points) = (0, 0);
    for fact in &entry.facts {
        match fact {
            Fact::Game(GameFact::Barrier(barrier::Fact::Earned { kind: OwedKind::Goal, .. })) => {
                return ("Goal".into(), Tone::Reward);
            }
            Fact::Game(GameFact::Barrier(barrier::Fact::Struck { damage: dealt, .. })) => damage += dealt,
            Fact::Player(owner, Change::Points(line)) if Some(*owner) == player => {
                points += line.change[Period::All as usize];
            }
            _ => {}
        }
    }
    match (damage, points) {
        (1.., _) => (format!("−{damage}"), Tone::Damage),
        (_, 1..) => (format!("+{points}"), Tone::Good),
        (_, ..=-1) => (format!("−{}", -points), Tone::Bad),
        _ => (String::new(), Tone::Plain),
    }
}

fn icon(entry: &Entry) -> &'static str {
    let of_game = |fact: &Fact| match fact {
        Fact::Game(GameFact::Barrier(barrier::Fact::Earned { kind: OwedKind::Goal, .. })) => Some("trophy"),
        Fact::Game(GameFact::Barrier(barrier::Fact::Struck { .. })) => Some("sword"),
        Fact::Game(GameFact::Barrier(barrier::Fact::Boosted { .. })) => Some("bolt"),
        Fact::Player(_, Change::Game(GameChange::Barrier(barrier::Change::Class(_)))) => Some("hat"),
        Fact::Player(_, Change::Game(GameChange::Social(_))) => Some("pie"),
        Fact::Game(GameFact::Duel(_)) | Fact::Player(_, Change::Game(GameChange::Duel(_))) => Some("helm"),
        Fact::Game(GameFact::Gathering(_)) | Fact::Player(_, Change::Game(GameChange::Gathering(_))) => Some("pick"),
        _ => None,
    };
    entry.facts.iter().rev().find_map(of_game).unwrap_or(if entry.tip().is_some() { "coin" } else { "glass" })
}
