//! What staff do to players: hiding, banning and excluding them, and giving their accounts a role.

pub(crate) mod commands;

pub use crate::existing::existing;
use crate::view::Cue;
use rampart_shared::{PlayerId, Role};

use crate::event::Event;
use crate::fact::Actor;
use crate::outcome::Refusal;
use crate::outcome::{Ruling, Status};
use crate::players::{Account, Change, Flags, identify};
use crate::text::clean;
use crate::words;
use crate::{State, Turn, games};

const LONGEST_REASON: usize = 500;

/// The reason that someone gave for a change, as the audit log keeps it.
pub fn checked_reason(typed: &str) -> Ruling<Option<String>> {
    let reason = clean(typed);
    if reason.chars().count() > LONGEST_REASON {
        return Err(words!("reason-too-long", most = LONGEST_REASON).into());
    }
    Ok((!reason.is_empty()).then(|| reason.into_owned()))
}

/// Showing a name also allows it, if it has a blocked word.
pub fn set_hidden(turn: &mut Turn, player: PlayerId, hidden: bool) {
    if !hidden && turn.has_blocked_name(player) {
        let account = Account { name_allowed: true, ..turn.players[player].accounts[0].clone() };
        turn.change(player, account);
    }
    let flags = Flags { hidden, ..turn.players[player].flags };
    set_flags(turn, player, flags, if hidden { "hide" } else { "unhide" });
}

pub fn check_may_ban(state: &State, player: PlayerId, own_role: Option<Role>) -> Ruling {
    let outranks = own_role.is_some_and(|own| state.players[player].highest_role() < own.max(Role::Moderator));
    if outranks { Ok(()) } else { Err(words!("ban-outranked").into()) }
}

pub fn set_banned(turn: &mut Turn, player: PlayerId, banned: bool) {
    let flags = Flags { banned, ..turn.players[player].flags };
    set_flags(turn, player, flags, if banned { "ban" } else { "unban" });
    if banned {
        games::cancel(turn, Some(player));
    }
}

pub fn set_excluded(turn: &mut Turn, player: PlayerId, excluded: bool) {
    let flags = Flags { excluded, ..turn.players[player].flags };
    set_flags(turn, player, flags, if excluded { "exclude" } else { "include" });
}

fn set_flags(turn: &mut Turn, player: PlayerId, flags: Flags, action: &str) {
    let was_shown = turn.may_show(player);
    turn.change(player, Change::Flags(flags));
    if was_shown && !turn.may_show(player) {
        turn.cue(Cue::Wipe);
    }
    turn.audit(action).target = Some(turn.players[player].identity());
}

/// Gives an account a role on top of the one that its platform reports. [`Role::Viewer`] takes a grant back.
pub fn grant_role(turn: &mut Turn, source: &str, id: &str, role: Role, own_role: Role) -> Ruling<PlayerId> {
    let (player, place) =
        turn.players.by_account(source, id).ok_or_else(|| Refusal::for_staff("No account has that source and id."))?;
    let account = turn.players[player].accounts[place].clone();
    if role > own_role {
        return Err(Refusal::for_staff("You cannot give a role above your own."));
    }
    if account.highest_role() > own_role {
        return Err(Refusal::for_staff("You cannot change the role of someone above you."));
    }
    if account.unverified {
        return Err(Refusal::for_staff("Anyone can type that name into a tip service, so it cannot carry a role."));
    }
    if account.granted != role {
        let target = turn.players[player].identity_of(place);
        let entry = turn.audit("role");
        (entry.target, entry.before, entry.after) =
            (Some(target), Some(account.granted.name().into()), Some(role.name().into()));
        turn.change(player, Account { granted: role, ..account });
    }
    Ok(player)
}

pub fn follow_platform_ban(turn: &mut Turn, event: &Event, banned: bool) {
    let (player, _) = identify(turn, &event.source, &event.user);
    turn.entry.by = Some(Actor::Staff(event.source.clone()));
    if turn.players[player].flags.banned == banned {
        turn.outcome.status = Status::Ignored;
    } else {
        set_banned(turn, player, banned);
    }
}
