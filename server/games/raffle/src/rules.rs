//! Opening, entering, drawing and closing a raffle.

use rampart_core::commands::Call;
use rampart_core::event::Origin;
use rampart_core::games::Control;
use rampart_core::outcome::{Refusal, Ruling};
use rampart_core::text::clean;
use rampart_core::{State, Turn, attendance, words};
use rampart_raffle_view::RaffleAction;
use rampart_shared::{PlayerId, Text};
use serde_json::Value;

use crate::Raffles;
use crate::happening::Happening;
use crate::state::{Fact, Raffle, Step};

const LONGEST_PRIZE: usize = 60;

fn current(state: &State) -> Ruling<&Raffle> {
    Raffle::of(state).ok_or_else(|| words!("raffle-none").into())
}

fn still_open(state: &State) -> Ruling<&Raffle> {
    Some(current(state)?).filter(|raffle| raffle.step == Step::Open).ok_or_else(|| words!("raffle-too-late").into())
}

pub fn control(turn: &mut Turn, _: u64, body: Value) -> Ruling {
    let action = Control::read(body)?;
    if !turn.world.settings.of::<Raffles>().enabled {
        return Err(words!("raffle-off").into());
    }
    match action {
        RaffleAction::Open { prize } => open(turn, &prize),
        RaffleAction::AdmitNewcomers => admit_newcomers(turn),
        RaffleAction::Draw => draw(turn),
        RaffleAction::Close => close(turn),
    }
}

pub fn open(turn: &mut Turn, prize: &str) -> Ruling {
    let prize = Text::from(clean(prize));
    if prize.chars().count() > LONGEST_PRIZE {
        return Err(words!("raffle-prize-too-long", most = LONGEST_PRIZE).into());
    }
    if Raffle::of(turn).is_some_and(|raffle| matches!(raffle.step, Step::Open | Step::Drawing(_))) {
        let (draw, close) = (turn.command("raffle draw"), turn.command("raffle close"));
        return Err(words!("raffle-already-on", draw, close).into());
    }
    announce_if_due(turn);
    turn.record(Fact::Opened(prize.clone()));
    log(turn, "raffle open");
    turn.happened(Happening::RaffleOpened { prize });
    Ok(())
}

fn log(turn: &mut Turn, action: &str) {
    let prize = Raffle::of(turn).map(|raffle| raffle.prize.to_string()).filter(|prize| !prize.is_empty());
    turn.audit(action).target = prize;
}

fn is_too_new(state: &State, raffle: &Raffle, player: PlayerId) -> bool {
    !raffle.admits_newcomers && !attendance::is_regular(state, player)
}

pub fn enter(turn: &mut Turn, call: &Call) -> Ruling {
    // With no raffle of ours, the word may be meant for another bot's.
    current(turn).map_err(|none| Refusal::quiet(none.reason))?;
    let (raffle, player, on_air) = (still_open(turn)?, call.player, turn.origin.on_air);
    if raffle.entrants.contains(&player) {
        return Err(words!("raffle-entered-already").into());
    }
    if !attendance::counts(turn, player) {
        return Err(words!("raffle-excluded").into());
    }
    if is_too_new(turn, raffle, player) {
        if !raffle.turned_away.contains_key(&player) {
            turn.record(Fact::TurnedAway { player, on_air });
        }
        return Err(words!("raffle-too-new", days = turn.world.settings.chat.regular_days).into());
    }
    turn.record(Fact::Entered { player, on_air });
    turn.redraw_page(player);
    turn.happened(Happening::RaffleEntered { player });
    Ok(())
}

pub fn admit_newcomers(turn: &mut Turn) -> Ruling {
    still_open(turn)?;
    turn.record(Fact::NewcomersAdmitted);
    log(turn, "raffle admit");
    turn.redraw_pages();
    turn.happened(Happening::RaffleOpenedToAll {});
    Ok(())
}

/// Those who could win now, each once. A newcomer who entered while linked to a regular cannot once they have parted.
fn candidates(state: &State, raffle: &Raffle) -> Vec<PlayerId> {
    let was_drawn = |player| raffle.drawn.iter().any(|drawn| state.players.current(*drawn) == player);
    let entrants = raffle.entrants.iter().map(|player| state.players.current(*player));
    let may_win = |player| attendance::counts(state, player) && !is_too_new(state, raffle, player);
    entrants.filter(|player| may_win(*player) && !was_drawn(*player)).collect()
}

pub fn draw(turn: &mut Turn) -> Ruling {
    let raffle = current(turn)?;
    if turn.world.show.is_paused() {
        return Err(words!("command-paused").into());
    }
    // A second press, or two moderators at once, must not take the prize from its winner.
    if matches!(raffle.step, Step::Drawing(_) | Step::Revealed(_)) {
        return Err(words!("raffle-being-drawn").into());
    }
    let entrants = candidates(turn, raffle).len();
    if entrants == 0 {
        return Err(words!("raffle-nobody", again = !raffle.drawn.is_empty()).into());
    }
    let until = turn.now.show.plus_seconds(turn.world.settings.of::<Raffles>().draw_seconds);
    turn.record(Fact::Step(Step::Drawing(until)));
    log(turn, "raffle draw");
    turn.happened(Happening::RaffleDrawing { entrants });
    Ok(())
}

pub fn close(turn: &mut Turn) -> Ruling {
    current(turn)?;
    log(turn, "raffle close");
    call_off(turn);
    Ok(())
}

pub fn call_off(turn: &mut Turn) {
    let Some(was_drawn) = Raffle::of(turn).map(|raffle| !raffle.drawn.is_empty()) else { return };
    announce_if_due(turn);
    turn.record(Fact::Closed);
    turn.happened(Happening::RaffleClosed { was_drawn });
}

/// The winner is chosen only as the draw ends, so that nothing which is sent can give them away.
pub fn fire(turn: &mut Turn) {
    let Some(raffle) = Raffle::of(turn) else { return };
    match raffle.step {
        Step::Drawing(_) => {
            let (candidates, prize) = (candidates(turn, raffle), raffle.prize.clone());
            // Everyone who was left has been banned or erased during the draw.
            let Some(&winner) = turn.dice.pick(&candidates) else { return call_off(turn) };
            turn.record(Fact::Drawn(winner));
            turn.record(Fact::Step(Step::Revealed(turn.now.show.plus_ms(Origin::USUAL_STREAM_DELAY_MS.into()))));
            let target = turn.players[winner].identity();
            turn.audit("raffle winner").target = Some(target);
            turn.happened(Happening::RaffleWon { winner, prize, entrants: candidates.len() });
        }
        Step::Revealed(_) => announce_if_due(turn),
        _ => turn.record(Fact::Step(Step::Over)),
    }
}

fn announce_if_due(turn: &mut Turn) {
    let due = Raffle::of(turn).filter(|raffle| matches!(raffle.step, Step::Revealed(_)));
    let Some((winner, prize)) = due.and_then(|raffle| Some((*raffle.drawn.last()?, raffle.prize.clone()))) else {
        return;
    };
    let until = turn.now.show.plus_seconds(turn.world.settings.of::<Raffles>().winner_seconds);
    turn.record(Fact::Step(Step::Announced(until)));
    turn.happened(Happening::RaffleAnnounced { winner: turn.players.current(winner), prize });
}
