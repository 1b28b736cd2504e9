//! Lines of chat as blows. Any line strikes once in a wave, and the wave's own move makes that blow a double one.

use rampart_core::commands::Call;
use rampart_core::event::{Origin, ReplyRoute};
use rampart_core::games::{Game, Heard};
use rampart_core::outcome::{Audience, Refusal, Reply, Ruling};
use rampart_core::words::Words;
use rampart_core::{Turn, attendance, words};
use rampart_shared::{PlayerId, Role, ShowTime, UtcTime};
use rampart_siege_view::{FIGURES, GROUPS, SiegeCue};

use crate::monster::Move;
use crate::siege::{Siege, Strike};
use crate::state::Fact;
use crate::{Sieges, class, fought, keep, view};

/// The most that a platform's timestamp can say a line was held up, as it is where chat is polled.
const LONGEST_HOLD_UP_MS: i64 = 30_000;
/// Moves still come in for this long after the end, from viewers who have yet to see it.
const STRAGGLING_MS: i64 = 20_000;
const TAG_MS: i64 = 2000;

pub(super) fn command(turn: &mut Turn, call: &Call, made: Move) -> Ruling {
    if attendance::counts(turn, call.player) && take(turn, call.player, Some(made), call.sent_at) {
        return Ok(());
    }
    // With duels off, the word may be meant for another bot.
    Err(Refusal::quiet(words!("siege-none")))
}

/// Another game's command of the same name as a move, such as a duellist's, is that move too.
pub(super) fn hear(turn: &mut Turn, &Heard { player, command, sent_at }: &Heard) -> bool {
    let name = command.map_or("", |command| command.name);
    if turn.world.show.is_paused() || Move::ALL.iter().any(|own| own.command() == name) {
        return false;
    }
    let made = Move::ALL.into_iter().find(|made| made.word() == name);
    let wants_to_join =
        name == "siege" && fought(turn).is_some() && turn.players[player].highest_role() == Role::Viewer;
    if made.is_some() || wants_to_join {
        return take(turn, player, made, sent_at);
    }
    strike(turn, player, None, sent_at);
    false
}

/// Takes a command that was meant for the siege, if there is one or has just been.
fn take(turn: &mut Turn, player: PlayerId, made: Option<Move>, sent_at: Option<UtcTime>) -> bool {
    let has_just_ended = keep(turn).last_ended.is_some_and(|ended| turn.now.show.ms_since(ended) < STRAGGLING_MS);
    if fought(turn).is_none() && !has_just_ended {
        return false;
    }
    let damage = strike(turn, player, made, sent_at);
    // Chat has the overlay to follow, but a button or a program is owed an answer.
    if matches!(turn.origin.replies, ReplyRoute::Buttons | ReplyRoute::Caller) {
        let blow = (damage > 0).then(|| words!("siege-you-strike", damage));
        let news = fought(turn).map_or_else(|| words!("siege-over"), |siege| view::news(turn, siege));
        turn.say(Reply::from(Words::sentences([blow, Some(news)])).to(Audience::Private));
    }
    true
}

/// Returns the damage, which is none for a line that adds nothing.
fn strike(turn: &mut Turn, player: PlayerId, made: Option<Move>, sent_at: Option<UtcTime>) -> u32 {
    let Some(siege) = fought(turn) else { return 0 };
    let (at, known) = (turn.now.show, siege.fighters.get(&player).copied());
    let fighter = known.unwrap_or_default();
    let behind_ms = behind_ms(turn, sent_at);
    let answered = made.and_then(|made| wave_answered(siege, made, at.plus_ms(-i64::from(behind_ms))));
    let answered = answered.filter(|wave| !fighter.has_moved(*wave));
    let wave = answered.unwrap_or(siege.open_wave());
    let blows = u8::from(wave > 0 && !fighter.has_struck(wave)) + u8::from(answered.is_some());
    if blows == 0 && known.is_some() {
        return 0;
    }

    let class = class::of(turn, player);
    let figure = known.map_or_else(|| figure_for(siege, class), |fighter| fighter.figure);
    let tag = siege.tags[usize::from(figure) % GROUPS];
    let is_named = turn.origin.on_air && tag.is_none_or(|tag| at.ms_since(tag.since) >= TAG_MS);
    let (least, most) = class::DAMAGE[usize::from(class)];
    let damage = (0..blows).map(|_| turn.dice.between(least, most)).sum();
    let (is_move, is_off_air) = (answered.is_some(), !turn.origin.on_air);
    turn.record(Fact::Struck(Strike {
        player,
        at,
        wave,
        damage,
        class,
        figure,
        is_move,
        is_named,
        is_off_air,
        behind_ms,
    }));
    if is_move && !turn.origin.is_page() {
        turn.redraw_page(player);
    }
    if damage > 0 {
        turn.animate(Sieges::cue(SiegeCue::Blow { figure, damage }));
    }
    damage
}

/// How long a line was held up, and whatever its stream's delay has beyond the usual, in whole seconds.
fn behind_ms(turn: &Turn, sent_at: Option<UtcTime>) -> u32 {
    let held_up_ms = sent_at.map_or(0, |sent| turn.now.utc.ms_since(sent).clamp(0, LONGEST_HOLD_UP_MS));
    let extra_delay_ms = turn.origin.stream_delay_ms.saturating_sub(Origin::USUAL_STREAM_DELAY_MS);
    (held_up_ms as u32 + extra_delay_ms) / 1000 * 1000
}

/// The latest wave that has shown this move, unless that is too long ago.
fn wave_answered(siege: &Siege, made: Move, at: ShowTime) -> Option<u8> {
    let wave = (1..=siege.open_wave()).rev().find(|wave| siege.plan.move_of(*wave) == Some(made))?;
    (at.ms_since(siege.plan.end_of(wave)) <= siege.plan.late_ms.into()).then_some(wave)
}

/// A figure of their own while there are any, and after that a share in one of their class.
fn figure_for(siege: &Siege, class: u8) -> u8 {
    let count = siege.fighters.len();
    let mut places = (count..count + FIGURES).map(|place| place % FIGURES);
    places.find(|place| siege.figures.get(*place).is_none_or(|its| *its == class)).unwrap_or(count % FIGURES) as u8
}
