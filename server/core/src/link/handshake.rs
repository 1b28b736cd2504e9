//! One account is given a code, the other types it, and each then confirms by the other's name.

use compact_str::format_compact;
use rampart_shared::{Part, PlayerId, Text, UtcTime};

use super::requests::{self, Fact, LIFE_MS, Party, Request, RequestStep};
use super::{Change, answer, ties};
use crate::commands::Call;
use crate::event::ReplyRoute;
use crate::outcome::{Audience, Button, Refusal, Reply, Ruling};
use crate::personal::Personal;
use crate::text::{fold_name, fold_word};
use crate::words;
use crate::words::Words;
use crate::{State, Turn};

/// Without those that are easily mistaken for one another.
const LETTERS: &[u8] = b"ACDEFHJKMNPRTWXY3479";
const CODE_LENGTH: usize = 8;
const MOST_REQUESTS: usize = 500;

pub(super) fn link(turn: &mut Turn, call: &Call) -> Ruling {
    let typed = call.text("code").unwrap_or_default();
    let (first, rest) = typed.split_once(' ').unwrap_or((typed, ""));
    let pending = requests::involving(turn, call.player, turn.now.utc);
    match (turn.language().read(fold_word(first), &["cancel", "no", "confirm", "yes"]).as_str(), pending) {
        ("cancel" | "no", Some(request)) => {
            turn.record(Fact::Closed(request.issuer.player));
            answer(turn, words!("link-cancelled", player = turn.name(call.player)));
            Ok(())
        }
        ("" | "confirm" | "yes", Some(Request { since, issuer, stage: RequestStep::Claimed(claimant) })) => {
            confirm(turn, call, Handshake { since, parties: [issuer, claimant] }, rest)
        }
        ("", pending) => issue(turn, call, pending),
        ("cancel" | "no" | "confirm" | "yes", _) => Err(words!("link-none-waiting").into()),
        (_, pending) => claim(turn, call, typed, pending),
    }
}

fn on_discord(state: &State) -> Text {
    state.world.settings.slash_command("link")
}

fn party(state: &State, call: &Call) -> Party {
    let account = &state.players[call.player].accounts[call.account];
    Party {
        player: call.player,
        source: account.source.clone(),
        login: Personal::new(call.player, account.login.clone()),
        confirmed: false,
    }
}

fn issue(turn: &mut Turn, call: &Call, pending: Option<Request>) -> Ruling {
    if !matches!(turn.origin.replies, ReplyRoute::Buttons | ReplyRoute::Caller) {
        return Err(words!("link-start-on-discord", link = on_discord(turn)).into());
    }
    let now = turn.now.utc;
    let (code, since) = match pending {
        Some(Request { stage: RequestStep::Issued(code), since, .. }) => (code, since),
        _ if requests::open(turn, now).count() >= MOST_REQUESTS => {
            return Err(words!("link-busy").into());
        }
        _ => {
            let code: Text = (0..CODE_LENGTH).map(|_| char::from(LETTERS[turn.dice.below(LETTERS.len())])).collect();
            let stage = RequestStep::Issued(code.clone());
            turn.record(Fact::Opened(Request { since: now, issuer: party(turn, call), stage }));
            (code, now)
        }
    };
    // This is typed in another chat, so it is no command of this platform's.
    let typed = Part::strong(turn.command(&format_compact!("link {code}")).as_str());
    let left = Words::duration(LIFE_MS - now.ms_since(since));
    let (line, small) = (words!("link-code", typed, left, link = turn.command("link")), words!("link-code-warning"));
    let buttons = vec![vec![
        Button::new(words!("link-button-continue"), "link", &[call.player]),
        Button::new(words!("link-button-cancel"), "link cancel", &[call.player]),
    ]];
    turn.say(Reply { line, small, buttons, audience: Audience::Private, ..Reply::default() });
    Ok(())
}

fn claim(turn: &mut Turn, call: &Call, typed: &str, pending: Option<Request>) -> Ruling {
    let now = turn.now.utc;
    if let Some(until) = ties::locked_until(turn, call.player, now) {
        let wait = Words::duration(until.ms_since(now));
        return Err(Refusal::limit(words!("link-locked", wait), until));
    }
    // Whatever follows the code is chatter.
    let code: String = fold_word(typed).to_uppercase().chars().take(CODE_LENGTH).collect();
    let wanted = RequestStep::Issued(code.into());
    let Some(Request { issuer, .. }) = requests::open(turn, now).find(|request| request.stage == wanted).cloned()
    else {
        turn.change(call.player, Change::Missed(now));
        return Err(words!("link-wrong-code", link = on_discord(turn)).into());
    };
    turn.record(Fact::Closed(issuer.player));
    check_pair(turn, issuer.player, call.player)?;
    pending.into_iter().for_each(|own| turn.record(Fact::Closed(own.issuer.player)));
    let handshake = Handshake { since: now, parties: [issuer, party(turn, call)] };
    turn.record(Fact::Opened(handshake.request()));
    ask(turn, call.player, &handshake.parties[0]);
    Ok(())
}

/// One account on each platform, so that a link cannot pool the points of several.
fn check_pair(state: &State, one: PlayerId, other: PlayerId) -> Ruling {
    let [ours, theirs] = [one, other].map(|player| &state.players[player].accounts);
    if ours.iter().any(|our| theirs.iter().any(|their| their.source == our.source)) {
        return Err(words!("link-same-platform").into());
    }
    Ok(())
}

/// A request whose code has been typed.
struct Handshake {
    since: UtcTime,
    /// The issuer, then the claimant.
    parties: [Party; 2],
}

impl Handshake {
    fn request(&self) -> Request {
        let [issuer, claimant] = self.parties.clone();
        Request { since: self.since, issuer, stage: RequestStep::Claimed(claimant) }
    }
}

fn confirm(turn: &mut Turn, call: &Call, mut handshake: Handshake, named: &str) -> Ruling {
    let side = usize::from(handshake.parties[1].player == call.player);
    let other = handshake.parties[1 - side].clone();
    let is_named = |typed| fold_name(typed) == fold_name(other.login.text());
    if is_named(named) || named.split(' ').next().is_some_and(is_named) {
        handshake.parties[side].confirmed = true;
    }
    let [issuer, claimant] = handshake.parties.each_ref().map(|party| party.player);
    match (handshake.parties[side].confirmed, other.confirmed) {
        (false, _) => ask(turn, call.player, &other),
        (true, false) => {
            turn.record(Fact::Confirmed(handshake.request()));
            answer(turn, words!("link-half-confirmed", player = turn.name(call.player), platform = &other.source));
        }
        (true, true) => {
            ties::check_not_playing(turn, issuer)?;
            ties::check_not_playing(turn, claimant)?;
            turn.record(Fact::Closed(issuer));
            check_pair(turn, issuer, claimant)?;
            let player = ties::tie(turn, claimant, issuer);
            answer(turn, words!("link-done", player = turn.name(player)));
        }
    }
    Ok(())
}

/// Names the other account. Typing that name back shows that it was read.
fn ask(turn: &mut Turn, player: PlayerId, other: &Party) {
    let is_shown = turn.may_show(other.player) && !turn.world.settings.chat.blocks(other.login.text());
    let login = if is_shown {
        Part::Name(other.player, other.login.text().clone()).into()
    } else {
        words!("link-hidden-login")
    };
    let (confirm, cancel) = (turn.command("link confirm"), turn.command("link cancel"));
    let line = words!("link-ask", player = turn.name(player), login, platform = &other.source, confirm, cancel);
    let yes = is_shown
        .then(|| Button::new(words!("link-button-yes"), &format!("link confirm {}", other.login.text()), &[player]));
    let buttons =
        vec![yes.into_iter().chain([Button::new(words!("link-button-no"), "link cancel", &[player])]).collect()];
    answer(turn, Reply { buttons, ..line.into() });
}
