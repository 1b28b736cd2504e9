//! From a line of chat to a command, through the rules that every command shares.

use rampart_shared::{Part, Role};

use super::options::Reader;
use super::{Call, Kind, Limits, Registered, named};
use crate::event::{Event, EventKind};
use crate::fact::Actor;
use crate::games::table::fold;
use crate::outcome::{Audience, Need, Outcome, Refusal, Reply, Ruling, Status};
use crate::players::identify;
use crate::show::automatic;
use crate::text::clean;
use crate::words::Words;
use crate::{Turn, attendance, words};

pub fn dispatch(turn: &mut Turn, limits: &mut Limits, event: &Event) {
    let (player, account) = identify(turn, &event.source, &event.user);
    let granted = turn.players[player].accounts[account].granted;
    let role = event.user.role.unwrap_or_default().max(granted).min(turn.origin.role_cap);
    let role = if event.user.unverified { Role::Viewer } else { role };
    let call = Call { player, account, role, sent_at: event.sent_at, values: Vec::new() };
    turn.entry.by = Some(Actor::Player(player));
    turn.account = account;
    turn.is_command = true;
    attendance::note(turn, player, account);

    let Some(ruling) = run(turn, limits, event, call) else {
        turn.outcome.status = Status::Ignored;
        return;
    };
    if let Err(refusal) = ruling {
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
fn run(turn: &mut Turn, limits: &mut Limits, event: &Event, call: Call) -> Option<Ruling> {
    let mut perform = |turn: &mut Turn, entry: Registered, read: &dyn Fn(&mut Reader) -> Ruling| {
        // Games that also go on between shows are no sign of one.
        let is_sign_of_show = entry.command.kind == Kind::Play && !turn.origin.free_play;
        if is_sign_of_show && !turn.players[call.player].flags.banned && check_access(turn, entry, call.role).is_ok() {
            automatic::wake(turn);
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
        } else {
            limits.count_use(&turn.world.settings, entry, call.player, turn.now.utc);
        }
        Ok(())
    };
    match &event.kind {
        EventKind::Command { name, options } => {
            let entry = named(name).filter(|entry| entry.is_on(&turn.world.settings))?;
            Some(perform(turn, entry, &|reader| reader.read_given(options)))
        }
        EventKind::Chat(text) => {
            let text = clean(text);
            let words: Vec<_> = after_prefix(&text, &turn.world.settings.chat.prefix)?.split(' ').collect();
            if is_advice(turn, event, &call, &text, &words) {
                return None;
            }
            let Some((entry, used)) = turn.commands.find(turn, turn.choices, call.player, &words) else {
                return list_subcommands(turn, &fold(words[0]), call.role);
            };
            if !entry.is_on(&turn.world.settings) {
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

/// A reply starts with a name, and so does `@mira !sell all sells your loot`. After one, only a viewer's command with
/// nothing left over is meant.
fn is_advice(turn: &mut Turn, event: &Event, call: &Call, text: &str, words: &[&str]) -> bool {
    let has_prefix = |rest: &str| after_prefix(rest, &turn.world.settings.chat.prefix).is_some();
    let is_addressed = text.starts_with('@')
        && !text.starts_with(&turn.world.settings.chat.prefix)
        && text.split_once(' ').is_some_and(|(_, rest)| !rest.starts_with('@') && has_prefix(rest));
    is_addressed
        && turn.commands.find(turn, turn.choices, call.player, words).is_none_or(
            |(Registered { command, .. }, used)| {
                let mut reader = Reader { turn, command, source: &event.source, call: call.clone() };
                command.role > Role::Viewer || !reader.read_counting_chatter(&words[used..]).is_ok_and(|left| left == 0)
            },
        )
}

/// Takes back a command that read a board too early. Such commands change nothing but what they say.
fn put_off(turn: &mut Turn, limits: &mut Limits, entry: Registered, call: &Call) {
    turn.outcome = Outcome { needs: Some(Need::Rankings), ..Outcome::default() };
    if is_under_general_limit(entry, call) {
        limits.give_back_general(call.player);
    }
}

fn is_under_general_limit(entry: Registered, call: &Call) -> bool {
    entry.command.kind == Kind::General && call.role == Role::Viewer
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
    if is_under_general_limit(entry, call) {
        limits.take_general(settings, call.player, turn.now.utc)?;
    }
    check_access(turn, entry, call.role)?;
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
