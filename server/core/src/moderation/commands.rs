//! What moderators can do from chat to the show and to players.

use rampart_shared::{PlayerId, Role, phrase};

use crate::commands::{Call, Command, Kind, Opt, OptKind};
use crate::moderation::{check_may_ban, existing, set_banned, set_excluded, set_hidden};
use crate::outcome::Ruling;
use crate::players::ANONYMOUS;
use crate::text::counted;
use crate::{Turn, games, show};

type Run = fn(&mut Turn, &Call) -> Ruling;

const fn on_show(name: &'static str, help: &'static str, run: Run) -> Command {
    Command::new(name, help, Kind::General, run).role(Role::Moderator)
}

const fn on_player(name: &'static str, help: &'static str, run: Run) -> Command {
    const USER: &[Opt] = &[Opt::required("user", "The player", OptKind::Player)];
    on_show(name, help, run).options(USER)
}

pub(crate) const PAUSE: Command = on_show("games pause", "Pauses every game and timer. Tips wait.", |turn, _| {
    show::pause(turn);
    Ok(())
});

pub(crate) const RESUME: Command = on_show("games resume", "Resumes the games.", |turn, _| {
    show::resume(turn);
    Ok(())
})
.aliases(&["games unpause"]);

pub(crate) const CANCEL: Command = on_show("games cancel", "Calls off duels and runs, at no cost to anyone.", cancel)
    .options(&[Opt::optional("user", "Left out, it is everyone", OptKind::Player)]);

// These two confirm without the name, since keeping it off the screen is their point.
pub(crate) const BAN: Command =
    on_player("games ban", "Takes a player out of the games and off screen.", |turn, call| {
        let player = subject(turn, call)?;
        // Nobody outranks themselves.
        check_may_ban(turn, player, (player != call.player).then_some(call.role))?;
        set_banned(turn, player, true);
        turn.say(phrase!["That player is banned from the games. ", turn.command("games unban"), " lifts it."]);
        Ok(())
    });

pub(crate) const HIDE: Command = on_player("games hide", "Shows a player's name as \"Someone\".", |turn, call| {
    let player = subject(turn, call)?;
    set_hidden(turn, player, true);
    turn.say(phrase!["That name is hidden. ", turn.command("games unhide"), " shows it again."]);
    Ok(())
});

pub(crate) const UNBAN: Command = on_player("games unban", "Lets a banned player back in.", |turn, call| {
    mark(turn, call, |turn, player| set_banned(turn, player, false), " can play again.")
});

pub(crate) const UNHIDE: Command = on_player("games unhide", "Shows a hidden name again.", |turn, call| {
    mark(turn, call, |turn, player| set_hidden(turn, player, false), " is no longer hidden.")
});

pub(crate) const EXCLUDE: Command =
    on_player("games exclude", "Keeps a player or a bot off the boards.", |turn, call| {
        mark(turn, call, |turn, player| set_excluded(turn, player, true), " is off the boards.")
    });

pub(crate) const INCLUDE: Command = on_player("games include", "Puts a player back on the boards.", |turn, call| {
    mark(turn, call, |turn, player| set_excluded(turn, player, false), " is on the boards.")
});

fn subject(turn: &Turn, call: &Call) -> Ruling<PlayerId> {
    let player = call.player_in("user").unwrap_or(ANONYMOUS);
    existing(turn, player).map(|_| player)
}

fn mark(turn: &mut Turn, call: &Call, set: fn(&mut Turn, PlayerId), now: &str) -> Ruling {
    let player = subject(turn, call)?;
    set(turn, player);
    turn.say(phrase!["Done: ", turn.name(player), now]);
    Ok(())
}

fn cancel(turn: &mut Turn, call: &Call) -> Ruling {
    let player = call.player_in("user");
    let count = games::cancel(turn, player) as u32;
    if count == 0 {
        turn.say("Nothing was in progress.");
        return Ok(());
    }
    let target = player.map_or("everyone".into(), |player| turn.players[player].identity());
    let entry = turn.audit("cancel");
    (entry.target, entry.amount) = (Some(target), Some(count.into()));
    turn.say(phrase!["Called off ", counted(count, "game"), " in progress."]);
    Ok(())
}
