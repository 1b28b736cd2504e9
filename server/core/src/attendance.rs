//! Who turns up: on how many days, which tells regulars from throwaway accounts, and to how many shows in a row.

pub use crate::stored::players::attendance::Attendance;

use rampart_shared::{Period, PlayerId, Role};

use crate::calendar::Day;
use crate::fact::Fact;
use crate::games::list;
use crate::outcome::Ruling;
use crate::players::{ANONYMOUS, Account, Change, Flags, Player};
use crate::stored::players::ties::Tie;
use crate::stored::register::Register;
use crate::text::fold_name;
use crate::{State, Turn, words};

/// The logins that these services speak under in every channel.
const KNOWN_BOTS: [&str; 16] = [
    "blerp",
    "botrix",
    "botrixoficial",
    "fossabot",
    "kickbot",
    "kofistreambot",
    "moobot",
    "nightbot",
    "own3d",
    "pokemoncommunitygame",
    "restreambot",
    "sery_bot",
    "soundalerts",
    "streamelements",
    "streamlabs",
    "wizebot",
];

/// Whether a player may earn and win. Bots are among the excluded.
pub fn counts(state: &State, player: PlayerId) -> bool {
    let flags = state.players[player].flags;
    player != ANONYMOUS && !flags.banned && !flags.excluded
}

/// Notes that a player has spoken. It records something only for their first line of a day or of a show.
pub(crate) fn note(turn: &mut Turn, player: PlayerId, account: usize) {
    let speaker = &turn.players[player];
    if player == ANONYMOUS || speaker.flags.banned {
        return;
    }
    let (before, flags) = (speaker.progress.attendance, speaker.flags);
    // Only at first sight, so that a moderator can include a viewer who has such a name.
    if before.days == 0 && !flags.excluded && is_known_bot(&speaker.accounts[account]) {
        turn.change(player, Change::Flags(Flags { excluded: true, ..flags }));
    }
    let mut now = before;
    if now.days == 0 || now.day != turn.now.day {
        (now.days, now.day) = (now.days.saturating_add(1), turn.now.day);
    }
    if !turn.world.show.has_ended() && counts(turn, player) {
        let show = number_of_show(turn, player);
        if now.show != show {
            (now.show, now.streak) = (show, if now.show + 1 == show { now.streak.saturating_add(1) } else { 1 });
        }
    }
    if now != before {
        turn.change(player, Change::Seen(now));
    }
    if now.show != before.show {
        list::all().for_each(|game| game.turned_up(turn, player, now.streak));
    }
}

fn is_known_bot(account: &Account) -> bool {
    let login = fold_name(&account.login);
    KNOWN_BOTS.iter().any(|bot| bot.eq_ignore_ascii_case(&login))
}

/// A show to which only staff have come is a test, so it is not counted yet and breaks no viewer's streak.
fn number_of_show(turn: &mut Turn, player: PlayerId) -> u32 {
    let (register, show) = (turn.world.register, turn.world.show.first_seq);
    if register.show != show && turn.players[player].highest_role() > Role::Viewer {
        return register.shows + 1;
    } else if register.show != show {
        turn.record(Fact::Register(Register { shows: register.shows + 1, show, ..register }));
    }
    turn.world.register.shows
}

/// The shows in a row that a player has come to, or 0 once they have missed one.
pub fn streak(state: &State, player: PlayerId) -> u16 {
    let (register, show, own) = (state.world.register, &state.world.show, state.players[player].progress.attendance);
    let can_still_come = register.show == show.first_seq && !show.has_ended();
    if own.show + u32::from(can_still_come) >= register.shows { own.streak } else { 0 }
}

fn own_days(state: &State, id: PlayerId, player: &Player) -> u16 {
    match state.world.register.first_counted {
        Some(first) if id < first => u16::MAX,
        _ => player.progress.attendance.days,
    }
}

fn ties(player: &Player) -> &[Tie] {
    player.progress.link.as_ref().map_or(&[][..], |link| &link.ties)
}

/// The most days that a player, or anyone linked to them, has been seen on.
pub(crate) fn days_seen(state: &State, id: PlayerId) -> u16 {
    let player = &state.players[id];
    let of_guests = ties(player).iter().map(|tie| own_days(state, tie.guest, &tie.brought));
    of_guests.fold(own_days(state, id, player), u16::max)
}

pub fn is_first_day(state: &State, player: PlayerId, today: Day) -> bool {
    let days = days_seen(state, player);
    days == 0 || (days == 1 && state.players[player].progress.attendance.day == today)
}

/// Whether a player is known not to be a throwaway account. Staff are, and so is whoever another bot had a balance for.
pub fn is_regular(state: &State, player: PlayerId) -> bool {
    let needed = state.world.settings.chat.regular_days;
    // Tips leave no mark on the days, to keep them cheap, so one from before a first line is found in the totals.
    let (own, days) = (&state.players[player], days_seen(state, player));
    let first_day = own.progress.attendance.day;
    let tipped_before = days == 1 && own.tipped.get(Period::All, first_day) > own.tipped.get(Period::Day, first_day);
    needed <= 1 || days + u16::from(tipped_before) >= needed || state.players[player].accounts.iter().any(is_known)
}

fn is_known(account: &Account) -> bool {
    account.highest_role() > Role::Viewer || account.imported > 0 || account.imported_coins > 0
}

/// Whether any side of a player's links is a newcomer by itself. A guest's days stand still while it is linked, so
/// those that have passed since, up to `last_seen`, count for it.
fn has_new_side(state: &State, id: PlayerId, player: &Player, last_seen: Day) -> bool {
    let (ties, needed) = (ties(player), i32::from(state.world.settings.chat.regular_days));
    let days = i32::from(own_days(state, id, player)) + last_seen.days_since(player.progress.attendance.day).max(0);
    let is_vouched_for = player.accounts.iter().any(|it| is_known(it) && !ties.iter().any(|tie| tie.holds(it)));
    (needed > 1 && days < needed && !is_vouched_for)
        || ties.iter().any(|tie| has_new_side(state, tie.guest, &tie.brought, last_seen))
}

pub(crate) fn shares_with_newcomer(state: &State, player: PlayerId) -> bool {
    let own = &state.players[player];
    !ties(own).is_empty() && has_new_side(state, player, own, own.progress.attendance.day)
}

/// Refuses a player who may yet be a throwaway account, or who shares a wallet with one. A gift outlasts a link, so a
/// regular could otherwise link to one throwaway after another and pass on the coins of each.
pub fn check_may_give(state: &State, player: PlayerId) -> Ruling {
    if is_regular(state, player) && !shares_with_newcomer(state, player) {
        return Ok(());
    }
    let days = state.world.settings.chat.regular_days;
    Err(words!("attendance-too-new-to-give", player = state.name(player), days).into())
}

/// Starts counting, in a new room or one that has been upgraded.
pub(crate) fn begin(turn: &mut Turn) {
    if turn.world.register.first_counted.is_none() {
        count_from(turn, turn.players.next_id());
    }
}

/// Makes regulars of all who are here and all who come, for a room whose viewers are pretend.
pub fn trust_everyone(turn: &mut Turn) {
    count_from(turn, PlayerId(u32::MAX));
}

fn count_from(turn: &mut Turn, first: PlayerId) {
    turn.record(Fact::Register(Register { first_counted: Some(first), ..turn.world.register }));
}
