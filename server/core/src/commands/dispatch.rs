//! From a line of chat to a command, through the rules that every command shares.

use std::borrow::Cow;

use rampart_shared::{Part, Role};

use super::options::Reader;
use super::{Call, Kind, Limits, Registered, declared, named};
use crate::event::{Event, EventKind};
use crate::fact::Actor;
use crate::games::names::fold;
use crate::games::{self, Heard};
use crate::outcome::{Audience, Need, Outcome, Refusal, Reply, Ruling, Status};
use crate::players::identify;
use crate::show::automatic;
use crate::sign_in;
use crate::text::clean;
use crate::words::Words;
use crate::{Turn, attendance, words};

pub fn dispatch(turn: &mut Turn, limits: &mut Limits, event: &Event) {
    let speaker = match &event.kind {
        EventKind::Press(press) => turn.players.by_session(press.session),
        _ => Some(identify(turn, &event.source, &event.user)),
    };
    let Some((player, account)) = speaker else {
        turn.outcome.status = Status::Invalid;
        return;
    };
    if let EventKind::Press(press) = &event.kind {
        turn.entrance.note_press(press.session, turn.now.utc);
    }
    let granted = turn.players[player].accounts[account].granted;
    let role = event.user.role.unwrap_or_default().max(granted).min(turn.origin.role_cap);
    let role = if event.user.unverified { Role::Viewer } else { role };
    let call =
        Call { player, account, role, is_verified: !event.user.unverified, sent_at: event.sent_at, values: Vec::new() };
    turn.entry.by = Some(Actor::Player(player));
    turn.account = account;
    turn.is_command = true;
    attendance::note(turn, player, account);

    let mut heard = Heard { player, command: None, sent_at: event.sent_at };
    let ruling = run(turn, limits, event, call, &mut heard);
    // An event that needs something first is played again, and is heard then.
    let is_taken = turn.outcome.needs.is_none() && attendance::counts(turn, player) && games::hear(turn, &heard);
    let Some(ruling) = ruling else {
        turn.outcome.status = Status::Ignored;
        return;
    };
    if let Some(refusal) = ruling.err().filter(|_| !is_taken) {
        if turn.origin.is_page() {
            return refuse(turn, refusal.reason, false);
        }
        let banned = turn.players[player].flags.banned;
        let repeated = banned || refusal.is_quiet || limits.was_told(player, &refusal, turn.now.utc);
        refuse(turn, refusal.addressed_to(turn.name(player)), repeated);
    }
}

pub fn refuse(turn: &mut Turn, line: Words, repeated: bool) {
    turn.outcome.status = Status::Refused;
    turn.say(Reply { line, audience: Audience::Refused, repeated, ..Reply::default() });
}

/// `None` when the event is not one of our commands. One that is switched off is not ours: another bot may own its word.
fn run(turn: &mut Turn, limits: &mut Limits, event: &Event, call: Call, heard: &mut Heard) -> Option<Ruling> {
    let mut perform = |turn: &mut Turn, entry: Registered, read: &dyn Fn(&mut Reader) -> Ruling| {
        heard.command = Some(entry.command);
        // Games that also go on between shows are no sign of one.
        // Neither is a page, which anyone can leave open all night.
        let is_sign_of_show = entry.command.kind == Kind::Play && !turn.origin.free_play && !turn.origin.is_page();
        if is_sign_of_show && !turn.players[call.player].flags.banned && check_access(turn, entry, call.role).is_ok() {
            automatic::wake(turn);
            // This may be the first line of the show that it has started.
            attendance::note(turn, call.player, call.account);
        }
        admit(turn, limits, entry, &call)?;
        let mut reader = Reader { turn, command: entry.command, source: &event.source, call: call.clone() };
        read(&mut reader)?;
        let call = reader.call;
        (entry.command.run)(turn, &call)?;
        if is_sign_of_show {
            automatic::keep_awake(turn);
        }
        if turn.boards.unfinished {
            put_off(turn, limits, entry, &call);
        } else if turn.outcome.status == Status::Ignored {
            give_back_general(turn, limits, entry, &call);
        } else {
            if entry.command.kind == Kind::General && turn.origin.is_page() && !turn.is_idle() {
                limits.count_page(call.player, turn.now.utc);
            }
            limits.count_use(&turn.world.settings, entry, call.player, turn.now.utc);
        }
        Ok(())
    };
    match &event.kind {
        EventKind::Command { name, options } => {
            let entry = named(name).filter(|entry| entry.is_on(&turn.world.settings))?;
            Some(perform(turn, entry, &|reader| reader.read_given(options)))
        }
        EventKind::Chat(_) | EventKind::Press(_) => {
            let line = typed(turn, event);
            let text = clean(&line);
            let words: Vec<_> = after_prefix(&text, &turn.world.settings.chat.prefix)?.split(' ').collect();
            if is_advice(turn, event, &call, &text, &words) {
                return None;
            }
            // A button has the declared name, whatever the streamer or the room's language calls it.
            let of_button = turn.origin.is_page().then(|| declared(&words.join(" "))).flatten();
            let of_button = of_button.filter(|(entry, _)| entry.is_on(&turn.world.settings));
            let found = of_button.or_else(|| turn.commands.find(turn, turn.choices, &words));
            let Some((entry, used)) = found else {
                return list_subcommands(turn, &fold(words[0]), call.role);
            };
            // Other games use a bare `play`.
            if !entry.is_on(&turn.world.settings) || (entry.command.name == sign_in::PLAY && words.len() == used) {
                return None;
            }
            Some(perform(turn, entry, &|reader| {
                reader.read_words(&words[used..]).map_err(|refusal| match used {
                    1 => with_siblings(reader, &fold(words[0]), refusal),
                    _ => refusal,
                })
            }))
        }
        _ => None,
    }
}

/// A press needs no prefix.
fn typed<'e>(turn: &Turn, event: &'e Event) -> Cow<'e, str> {
    match &event.kind {
        EventKind::Press(press) => {
            // A prefix of letters may be how a button's command itself starts.
            let bare = after_prefix(&press.command, &turn.world.settings.chat.prefix);
            let command = bare.filter(|_| declared(&press.command).is_none()).unwrap_or(&press.command);
            [&*turn.world.settings.chat.prefix, command].concat().into()
        }
        EventKind::Chat(text) => text.into(),
        _ => "".into(),
    }
}

/// A reply starts with a name, and so does `@mira !sell all sells your loot`. After one, only a viewer's command with
/// nothing left over is meant.
fn is_advice(turn: &mut Turn, event: &Event, call: &Call, text: &str, words: &[&str]) -> bool {
    let has_prefix = |rest: &str| after_prefix(rest, &turn.world.settings.chat.prefix).is_some();
    let is_addressed = text.starts_with('@')
        && !text.starts_with(&turn.world.settings.chat.prefix)
        && text.split_once(' ').is_some_and(|(_, rest)| !rest.starts_with('@') && has_prefix(rest));
    is_addressed
        && turn.commands.find(turn, turn.choices, words).is_none_or(|(Registered { command, .. }, used)| {
            let mut reader = Reader { turn, command, source: &event.source, call: call.clone() };
            command.role > Role::Viewer || !reader.read_counting_chatter(&words[used..]).is_ok_and(|left| left == 0)
        })
}

/// Takes back a command that read a board too early. Such commands change nothing but what they say.
fn put_off(turn: &mut Turn, limits: &mut Limits, entry: Registered, call: &Call) {
    turn.outcome = Outcome { needs: Some(Need::Rankings), ..Outcome::default() };
    give_back_general(turn, limits, entry, call);
}

fn give_back_general(turn: &Turn, limits: &mut Limits, entry: Registered, call: &Call) {
    if is_under_general_limit(turn, entry, call) {
        limits.give_back_general(call.player);
    }
}

/// The limit spares a chat. A page is answered in private, and has a limit of its own.
fn is_under_general_limit(turn: &Turn, entry: Registered, call: &Call) -> bool {
    entry.command.kind == Kind::General && call.role == Role::Viewer && !turn.origin.is_page()
}

fn after_prefix<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let bare = |text: &'a str| {
        // Phones put a space after `!`, and some keyboards type a wide one.
        let wide = text.strip_prefix('！').filter(|_| prefix == "!");
        text.strip_prefix(prefix).or(wide).map(str::trim_start).or_else(|| text.strip_prefix('/'))
    };
    // `/me waves` is an action in nearly every chat, and not a question for us.
    let bare = |text: &'a str| bare(text).filter(|_| !text.get(..4).is_some_and(|it| it.eq_ignore_ascii_case("/me ")));
    bare(text).or_else(|| {
        let addressed = text.strip_prefix('@')?;
        let (name, rest) = addressed.split_once(' ').unwrap_or((addressed, ""));
        // A reply starts with the name that it answers.
        bare(rest).or(name.eq_ignore_ascii_case("points").then_some(addressed))
    })
}

/// Answers a command's first word that lacks its second. `None` when the word is not ours.
fn list_subcommands(turn: &Turn, word: &str, role: Role) -> Option<Ruling> {
    let first = turn.commands.group(word).find(|entry| entry.is_on(&turn.world.settings))?;
    let names = usable_names(turn, turn.commands.group(word), role);
    if names.is_empty() {
        return Some(check_access(turn, first, role));
    }
    Some(Err(words!("command-incomplete", commands = Words::or(names)).into()))
}

/// `duel` alone means a challenge, so what looks like a wrong name may be a misspelt `duel accept`.
fn with_siblings(reader: &Reader, word: &str, mut refusal: Refusal) -> Refusal {
    let others = reader.turn.commands.group(word).filter(|entry| entry.command.name != reader.command.name);
    let names = usable_names(reader.turn, others, reader.call.role);
    if !names.is_empty() {
        refusal.reason = Words::sentences([refusal.reason, words!("command-siblings", commands = Words::and(names))]);
    }
    refusal
}

fn usable_names(turn: &Turn, entries: impl Iterator<Item = Registered>, role: Role) -> Vec<Part> {
    let usable = entries.filter(|entry| entry.is_on(&turn.world.settings) && check_access(turn, *entry, role).is_ok());
    usable.map(|entry| turn.command(entry.command.name)).collect()
}

pub(super) fn check_access(turn: &Turn, entry: Registered, role: Role) -> Ruling {
    let needed = entry.role(&turn.world.settings);
    if role < needed {
        Err(words!("command-needs-role", command = turn.command(entry.command.name), role = Words::role(needed)).into())
    } else {
        Ok(())
    }
}

fn admit(turn: &Turn, limits: &mut Limits, entry: Registered, call: &Call) -> Ruling {
    let settings = &turn.world.settings;
    let kind = entry.command.kind;
    if turn.players[call.player].flags.banned {
        return Err(words!("command-banned").into());
    }
    if is_under_general_limit(turn, entry, call) {
        limits.take_general(settings, call.player, turn.now.utc)?;
    }
    check_access(turn, entry, call.role)?;
    if turn.origin.is_page() && !entry.command.is_on_page {
        return Err(words!("phone-type-in-chat", command = turn.command(&entry.command.usage())).into());
    }
    // Signing out must always work.
    if kind == Kind::General && turn.origin.is_page() && entry.command.name != sign_in::PLAY {
        limits.check_page(call.player, turn.now.utc)?;
    }
    if kind == Kind::Play {
        settings.channels.check(turn.origin)?;
    }
    if kind != Kind::General && turn.world.show.is_paused() {
        return Err(words!("command-paused").into());
    }
    if kind == Kind::Play && turn.world.show.has_ended() && !turn.origin.free_play {
        return Err(words!("command-between-shows").into());
    }
    limits.check_own(settings, entry, call.player, turn.now.utc)
}
