//! What moderators can do from chat to the show and to players.

use rampart_shared::Part;
use rampart_shared::{PlayerId, Role};

use crate::commands::{Call, Command, Kind, Opt, OptKind};
use crate::moderation::{check_may_ban, existing, set_banned, set_excluded, set_hidden};
use crate::outcome::Ruling;
use crate::players::ANONYMOUS;
use crate::words;
use crate::words::Words;
use crate::{Turn, games, show};

type Run = fn(&mut Turn, &Call) -> Ruling;

const fn on_show(name: &'static str, run: Run) -> Command {
    Command::new(name, Kind::General, run).role(Role::Moderator)
}

const fn on_player(name: &'static str, run: Run) -> Command {
    const USER: &[Opt] = &[Opt::required("user", OptKind::Player)];
    on_show(name, run).options(USER)
}

pub(crate) const PAUSE: Command = on_show("games pause", |turn, _| {
    show::pause(turn);
    Ok(())
});

pub(crate) const RESUME: Command = on_show("games resume", |turn, _| {
    show::resume(turn);
    Ok(())
})
.aliases(&["games unpause"]);

pub(crate) const CANCEL: Command = on_show("games cancel", cancel).options(&[Opt::optional("user", OptKind::Player)]);

// These two confirm without the name, since keeping it off the screen is their point.
pub(crate) const BAN: Command = on_player("games ban", |turn, call| {
    let player = subject(turn, call)?;
    // Nobody outranks themselves.
    check_may_ban(turn, player, (player != call.player).then_some(call.role))?;
    set_banned(turn, player, true);
    turn.say(words!("ban-done", unban = turn.command("games unban")));
    Ok(())
});

pub(crate) const HIDE: Command = on_player("games hide", |turn, call| {
    let player = subject(turn, call)?;
    set_hidden(turn, player, true);
    turn.say(words!("hide-done", unhide = turn.command("games unhide")));
    Ok(())
});

pub(crate) const UNBAN: Command = on_player("games unban", |turn, call| {
    mark(turn, call, |turn, player| set_banned(turn, player, false), |player| words!("unban-done", player))
});

pub(crate) const UNHIDE: Command = on_player("games unhide", |turn, call| {
    let player = subject(turn, call)?;
    if turn.players[player].flags.banned {
        return Err(words!("unhide-banned", unban = turn.command("games unban")).into());
    }
    let was_blocked = turn.has_blocked_name(player);
    set_hidden(turn, player, false);
    let player = turn.name(player);
    turn.say(if was_blocked { words!("unhide-allowed", player) } else { words!("unhide-done", player) });
    Ok(())
});

pub(crate) const EXCLUDE: Command = on_player("games exclude", |turn, call| {
    mark(turn, call, |turn, player| set_excluded(turn, player, true), |player| words!("exclude-done", player))
});

pub(crate) const INCLUDE: Command = on_player("games include", |turn, call| {
    mark(turn, call, |turn, player| set_excluded(turn, player, false), |player| words!("include-done", player))
});

fn subject(turn: &Turn, call: &Call) -> Ruling<PlayerId> {
    let player = call.player_in("user").unwrap_or(ANONYMOUS);
    existing(turn, player).map(|_| player)
}

fn mark(turn: &mut Turn, call: &Call, set: fn(&mut Turn, PlayerId), done: fn(Part) -> Words) -> Ruling {
    let player = subject(turn, call)?;
    set(turn, player);
    turn.say(done(turn.name(player)));
    Ok(())
}

fn cancel(turn: &mut Turn, call: &Call) -> Ruling {
    let player = call.player_in("user");
    let count = games::cancel(turn, player) as u32;
    if count == 0 {
        turn.say(words!("cancel-nothing"));
        return Ok(());
    }
    let target = player.map_or("everyone".into(), |player| turn.players[player].identity());
    let entry = turn.audit("cancel");
    (entry.target, entry.amount) = (Some(target), Some(count.into()));
    turn.say(words!("cancel-done", games = count));
    Ok(())
}
