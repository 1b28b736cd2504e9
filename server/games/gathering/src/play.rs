//! Moves and timers: from a command or a deadline to the minigame, and back to facts.

use crate::Gathering;
use rampart_gathering_view::{SIDE, Side, tile_name};
use rampart_shared::{PlayerId, UtcTime};

use super::happening::Happening;
use super::minigames::timing::Timing;
use super::minigames::{Next, Play, Step, repeated};
use super::run::{Ending, Find, Run};
use super::settings::Site;
use super::state::{Camp, Fact};
use super::{card, finish};
use rampart_core::Turn;
use rampart_core::commands::Call;
use rampart_core::games;
use rampart_core::outcome::{Refusal, Ruling};
use rampart_core::text::fold_loosely;
use rampart_core::words;

pub fn pick(turn: &mut Turn, call: &Call) -> Ruling {
    let tile = call.text("tile").and_then(read_tile);
    let unreadable = words!("gathering-name-a-tile", example = turn.command("pick B3"));
    make_move(turn, call, |play, step| match (play, tile) {
        (Play::Timing(_), _) => None,
        (_, None) => Some(Err(unreadable.into())),
        (Play::Grid(_), Some(tile)) if step.is_repeat(&tile_name(tile)) => Some(Err(repeated())),
        (Play::Grid(grid), Some(tile)) => Some(grid.pick(step, tile)),
        (Play::FindIt(search), Some(tile)) => Some(search.pick(step, tile)),
    })
}

pub fn cast(turn: &mut Turn, call: &Call) -> Ruling {
    timing_move(turn, call, Timing::cast)
}

pub fn react(turn: &mut Turn, call: &Call) -> Ruling {
    timing_move(turn, call, Timing::react)
}

pub fn answer_pull(turn: &mut Turn, call: &Call, side: Side) -> Ruling {
    timing_move(turn, call, |timing, step| timing.answer_pull(step, side))
}

pub fn leave(turn: &mut Turn, call: &Call) -> Ruling {
    if Camp::of(turn).place_in_queue(call.player).is_some() {
        turn.record(Fact::Unqueued(call.player));
        turn.happened(Happening::RunQueueLeft { player: call.player });
        return Ok(());
    }
    if !Camp::of(turn).runs.contains_key(&call.player)
        && let Some(advice) = games::other_meaning(turn, call.player, "leave")
    {
        return Err(advice.into());
    }
    make_move(turn, call, |_, _| Some(Ok(Next::End(Ending::Left))))
}

/// Acts on the deadline of a player's run.
pub fn fire(turn: &mut Turn, player: PlayerId) {
    let settings = turn.settings();
    let camp = Camp::of(turn);
    let run = camp.runs[&player].clone();
    let site = run.ticket.site(settings.of::<Gathering>()).expect("a run is called off when its location goes");
    let left_alone = run.play.is_resting() && run.idle_at(site.settings, camp.others_wait()) <= turn.now.show;
    let go_on =
        |play: &mut Play, step: &mut Step| Ok(if left_alone { Next::End(Ending::Idle) } else { play.go_on(step) });
    advance(turn, site, run, None, go_on).expect("a timer is never refused");
}

/// Plays one step of a run. A refused one changes nothing.
pub fn advance(
    turn: &mut Turn,
    site: Site,
    mut run: Run,
    sent_at: Option<UtcTime>,
    act: impl FnOnce(&mut Play, &mut Step) -> Ruling<Next>,
) -> Ruling {
    let (now, finds_before) = (turn.now, run.haul.len());
    let lag_ms = sent_at.map_or(0, |sent| now.utc.ms_since(sent)).clamp(0, site.settings.tuning.grace_ms.into());
    let Run { ticket, effects, play, haul, news, lag, .. } = &mut run;
    let (dice, made_at) = (&mut *turn.dice, now.show.plus_ms(-lag_ms));
    let next = act(play, &mut Step { site, ticket, effects, haul, news, lag, dice, now: now.show, made_at })?;
    let find = run.haul.get(finds_before).cloned();
    settle(turn, site, run, next, find);
    Ok(())
}

/// Stores a run as it now stands, or ends it. `find` is what this step turned up.
pub fn settle(turn: &mut Turn, site: Site, mut run: Run, next: Next, find: Option<Find>) {
    run.timer = match next {
        Next::End(ending) => return finish::finish(turn, site, run, ending),
        Next::Timer(at) => Some(at),
        Next::Player => None,
        Next::Same => run.timer,
    };
    let (ticket, player) = (&run.ticket, run.ticket.player);
    let happening = if Camp::of(turn).runs.contains_key(&player) {
        Happening::RunAdvanced { player, find }
    } else {
        Happening::RunStarted { player, activity: ticket.activity.clone(), location: ticket.location.clone() }
    };
    let due = run.timer.unwrap_or_else(|| run.idle_at(site.settings, false));
    turn.record(Fact::Running(Box::new(run), due));
    turn.happened(happening);
}

fn timing_move(turn: &mut Turn, call: &Call, act: impl FnOnce(&mut Timing, &mut Step) -> Ruling<Next>) -> Ruling {
    make_move(turn, call, |play, step| if let Play::Timing(timing) = play { Some(act(timing, step)) } else { None })
}

/// `act` gives `None` for a move that belongs to another minigame.
fn make_move(turn: &mut Turn, call: &Call, act: impl FnOnce(&mut Play, &mut Step) -> Option<Ruling<Next>>) -> Ruling {
    let settings = turn.settings();
    let run = Camp::of(turn).runs.get(&call.player).ok_or_else(|| no_run(turn, call.player))?;
    let run = Run { moved_at: turn.now.show, ..run.clone() };
    let site = run.ticket.site(settings.of::<Gathering>()).ok_or_else(|| words!("gathering-place-gone"))?;
    let other_game = words!("gathering-other-minigame", command = turn.command(card::main_command(&run.play)));
    advance(turn, site, run, call.sent_at, |play, step| act(play, step).unwrap_or(Err(other_game.into())))
}

fn no_run(turn: &Turn, player: PlayerId) -> Refusal {
    let camp = Camp::of(turn);
    if let Some(place) = camp.place_in_queue(player) {
        return words!("gathering-still-queued", place).into();
    }
    // On a delayed stream, the run has yet to end.
    let is_on_screen = camp.finished.iter().any(|it| it.run.ticket.player == player && it.run.delay_ms() > 0);
    Refusal { is_quiet: is_on_screen, ..words!("gathering-no-run", gather = turn.command("gather")).into() }
}

/// Reads `B3`, `3b` or `b 3`. Whatever follows is chatter.
fn read_tile(typed: &str) -> Option<usize> {
    let mut words = typed.split(' ').map(fold_loosely).filter(|word| !word.is_empty());
    let mut name = words.next()?;
    if name.len() == 1 {
        name.push_str(&words.next()?);
    }
    match *name.as_bytes() {
        [column @ b'a'..=b'd', row @ b'1'..=b'4'] | [row @ b'1'..=b'4', column @ b'a'..=b'd'] => {
            Some(usize::from(row - b'1') * SIDE + usize::from(column - b'a'))
        }
        _ => None,
    }
}
