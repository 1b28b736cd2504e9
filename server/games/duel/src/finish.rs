//! Every way that a duel ends, and what a win earns.

use std::sync::Arc;

use rampart_core::commands::Call;
use rampart_core::outcome::{Refusal, Ruling};
use rampart_core::{State, Turn, attendance, bag, ledger};
use rampart_duel_view::{Ending, Phase};
use rampart_shared::{PlayerId, Text};

use super::gear::Slot;
use super::guidance::in_phase;
use super::state::{Bout, DuelResult, Fact, Reward, Step, Wait};
use super::{Change, Duel, GAME, Happening, arena, record, rules, take_step};

/// This is long enough for the last round to play out and the result to be read.
const RESULT_SECONDS: u32 = 9;
/// Bounds a player's list of the day's opponents.
const MOST_WINS_WITH_EXPERIENCE: usize = 200;
/// Calling off a whole room's duels must not flood its chats.
const MOST_TOLD_OF_CANCEL: usize = 10;

pub(super) fn surrender(turn: &mut Turn, call: &Call) -> Ruling {
    let (bout, side) = in_phase(turn, call.player, &[Phase::Equipment, Phase::Combat])?;
    decide(turn, bout, Ending::Surrender, Some(1 - side));
    Ok(())
}

/// Acts on the earliest deadline.
pub(super) fn run_out(turn: &mut Turn) {
    let Some(bout) = arena(turn).next_deadline().and_then(|(_, id)| arena(turn).get(id)).cloned() else { return };
    let (duel, [challenger, target]) = (bout.id, bout.players);
    match bout.phase {
        Phase::Over => turn.record(Fact::Closed(duel)),
        Phase::Challenge => close(turn, Happening::Lapsed { duel, challenger, target }),
        Phase::Equipment | Phase::Combat => {
            let winner = (0..2).find(|side| !bout.awaits(*side));
            decide(turn, bout, Ending::OutOfTime, winner);
        }
    }
}

/// Ends a duel with a win for one side, or with a draw.
pub(super) fn decide(turn: &mut Turn, bout: Arc<Bout>, ending: Ending, winner: Option<usize>) {
    let (duel, rounds) = (bout.id, bout.rounds_played);
    let (rewards, happening) = match winner {
        None => (Vec::new(), Happening::Drawn { duel, fighters: bout.players, ending, rounds }),
        Some(side) => win(turn, &bout, side, ending),
    };
    let wait = Wait::of(RESULT_SECONDS, turn.now.show);
    if take_step(turn, bout, Step::Decided(DuelResult { winner, ending, rewards }, wait)).is_on_air() {
        turn.happened(happening);
    } else {
        close(turn, happening);
    }
}

/// Books a win, and returns what it earned and the happening that it is.
fn win(turn: &mut Turn, bout: &Bout, side: usize, ending: Ending) -> (Vec<Reward>, Happening) {
    let (winner, loser) = (bout.players[side], bout.players[1 - side]);
    let class = bout.kits[side].as_ref().map(|kit| kit.class_id.clone());
    let rewards = match &class {
        Some(class) if bout.blow_landed => reward(turn, winner, loser, class),
        _ => vec![Reward::NoBlowLanded],
    };
    let (mut points, mut experience, mut new_level) = (0, 0, None);
    for reward in &rewards {
        match *reward {
            Reward::Points(earned) => points = earned,
            Reward::Experience(earned) => experience = earned,
            Reward::Level { level, .. } => new_level = Some(level),
            Reward::NoBlowLanded | Reward::ExperienceCapped | Reward::PointsCapped | Reward::Coins(_) => {}
        }
    }
    let (duel, rounds) = (bout.id, bout.rounds_played);
    (rewards, Happening::Won { duel, winner, loser, ending, rounds, class, points, experience, new_level })
}

/// Gives the winner what the daily caps allow, and counts the win and the loss.
fn reward(turn: &mut Turn, winner: PlayerId, loser: PlayerId, class: &Text) -> Vec<Reward> {
    let settings = turn.settings();
    let (rules, day) = (settings.of::<Duel>(), turn.now.day);
    let tally = record::of(turn, winner).tally(day);
    let rematches = tally.beaten.iter().filter(|beaten| turn.players.current(**beaten) == loser).count();
    let learns = rematches < rules.daily_wins_per_opponent as usize && tally.beaten.len() < MOST_WINS_WITH_EXPERIENCE;
    let experience = if learns { rules.win_experience } else { 0 };
    let coins = if attendance::counts(turn, winner) { rules.win_coins } else { 0 };
    let scored = tally.scored < rules.daily_scored_wins && (rules.win_points > 0 || coins > 0);

    let mut rewards = Vec::new();
    if rules.win_experience > 0 {
        rewards.push(if learns { Reward::Experience(experience) } else { Reward::ExperienceCapped });
    }
    if rules.win_points > 0 {
        rewards.push(if scored { Reward::Points(rules.win_points) } else { Reward::PointsCapped });
    }
    rewards.extend((scored && coins > 0).then_some(Reward::Coins(coins)));
    rewards.extend(level_up(turn, winner, class, experience));

    turn.change(winner, Change::Won { day, over: loser, class: class.clone(), experience, scored });
    turn.change(loser, Change::Lost);
    if scored && rules.win_points > 0 {
        ledger::award(turn, winner, GAME, rules.win_points.into(), "duel won");
    }
    if scored {
        bag::pay::<Duel>(turn, winner, coins.into(), "duel_won");
    }
    rewards
}

/// Gives the level that `experience` more will bring, with what it unlocks.
fn level_up(state: &State, player: PlayerId, class: &str, experience: u32) -> Option<Reward> {
    let (rules, record) = (rules(state), record::of(state, player));
    let had = record.experience_in(class);
    let (from, to) = (rules.level_at(had), rules.level_at(had.saturating_add(experience)));
    let class = rules.classes.iter().find(|it| it.id == class).filter(|_| to > from)?;
    let gear = Slot::ALL.into_iter().flat_map(|slot| rules.unlocked(slot, to));
    let gear = gear.filter(|item| item.level > record.best_level(rules)).map(|item| item.name);
    let abilities = class.abilities.iter().filter(|it| (from + 1..=to).contains(&it.level)).map(|it| it.name.as_str());
    let unlocked = abilities.chain(gear).map(Text::from).collect();
    Some(Reward::Level { level: to, class: class.name.as_str().into(), unlocked })
}

/// Removes a duel or a challenge. Its end is told first, because only the duel knows where its fighters listen.
pub(super) fn close(turn: &mut Turn, ending: Happening) {
    let duel = ending.duel();
    turn.happened(ending);
    turn.record(Fact::Closed(duel));
}

pub(super) fn is_in_combat(state: &State, player: PlayerId) -> bool {
    arena(state).of(player).is_some_and(|bout| bout.phase == Phase::Combat)
}

pub(super) fn cancel(turn: &mut Turn, player: Option<PlayerId>) -> usize {
    let arena = arena(turn);
    let bouts: Vec<_> = match player {
        Some(player) => arena.of(player).into_iter().chain(arena.challenges_to(player)).cloned().collect(),
        None => arena.in_progress().cloned().collect(),
    };
    for (place, bout) in bouts.iter().enumerate() {
        let is_quiet = place >= MOST_TOLD_OF_CANCEL;
        close(turn, Happening::CalledOff { duel: bout.id, fighters: bout.players, is_quiet });
    }
    bouts.len()
}

/// Calls off one duel by the id in its report, at no cost to either fighter.
pub(super) fn cancel_duel(turn: &mut Turn, duel: u64) -> Ruling {
    let bout = arena(turn).get(duel).filter(|bout| bout.phase != Phase::Over);
    let fighters = bout.ok_or_else(|| Refusal::for_staff("No duel with that id is in progress."))?.players;
    close(turn, Happening::CalledOff { duel, fighters, is_quiet: false });
    turn.audit("duel cancel").target = Some(fighters.map(|player| turn.players[player].identity()).join(" and "));
    Ok(())
}
