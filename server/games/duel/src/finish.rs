//! Every way that a duel ends, and what a win earns.

use crate::Duel;
use rampart_core::games::Game;
use std::sync::Arc;

use compact_str::format_compact;
use rampart_core::view::Cue;
use rampart_duel_view::{DuelCue, Ending, Phase, Verdict};
use rampart_shared::{FeedLine, Line, PlayerId, Text, Tone, phrase};

use super::gear::Slot;
use super::state::{Bout, Fact, Step, Wait};
use super::voice::{self, in_phase, tell};
use super::{Change, GAME, arena, record, rules};
use rampart_core::commands::Call;
use rampart_core::outcome::{Reply, Ruling};
use rampart_core::text::counted;
use rampart_core::{State, Turn, ledger};

/// Long enough for the last round to play out and the result to be read.
const RESULT_SECONDS: u32 = 9;
/// Bounds a player's list of the day's opponents.
const MOST_LESSONS_A_DAY: usize = 200;
/// Calling off a whole room's duels must not flood its chats.
const MOST_TOLD_OF_CANCEL: usize = 10;

pub(super) fn surrender(turn: &mut Turn, call: &Call) -> Ruling {
    let (bout, side) = in_phase(turn, call.player, &[Phase::Equipment, Phase::Combat])?;
    let line = phrase![turn.name(call.player), " surrenders."];
    decide(turn, bout, Ending::Surrender, Some(1 - side), line);
    Ok(())
}

/// Acts on the earliest deadline.
pub(super) fn run_out(turn: &mut Turn) {
    let Some(bout) = arena(turn).next_deadline().and_then(|(_, id)| arena(turn).get(id)).cloned() else { return };
    let [challenger, target] = bout.players.map(|player| turn.name(player));
    match (bout.phase, (0..2).find(|side| !bout.awaits(*side))) {
        (Phase::Over, _) => turn.record(Fact::Closed(bout.id)),
        (Phase::Challenge, _) => close(turn, &bout, phrase![challenger, "'s challenge to ", target, " has lapsed."]),
        (_, Some(winner)) => {
            let line = phrase![turn.name(bout.players[1 - winner]), " runs out of time and surrenders."];
            decide(turn, bout, Ending::OutOfTime, Some(winner), line);
        }
        (_, None) => {
            let line = phrase![challenger, " and ", target, " both run out of time."];
            decide(turn, bout, Ending::OutOfTime, None, line);
        }
    }
}

/// Ends a duel with a result. `line` says what led to it.
pub(super) fn decide(turn: &mut Turn, bout: Arc<Bout>, ending: Ending, winner: Option<usize>, mut line: Line) {
    if ending == Ending::LastRound {
        line.push(" That was the last round.");
    }
    let mut rewards = Vec::new();
    match winner.map(|side| (side, turn.name(bout.players[side]), turn.name(bout.players[1 - side]))) {
        None => {
            line.push(" Nobody wins.");
            announce(turn, &bout, None, Text::default());
        }
        Some((side, winner, loser)) => {
            line.append(phrase![" ", winner, " defeats ", loser, "!"]);
            if bout.blow_landed {
                rewards = reward(turn, &bout, side);
            } else {
                rewards.push("No blow landed, so no reward".into());
                announce(turn, &bout, Some(side), Text::default());
            }
        }
    }
    let mut small = Line::default();
    rewards.iter().for_each(|reward| small.add_entry(phrase![reward]));

    let wait = Wait::of(RESULT_SECONDS, turn.now.show);
    let bout = voice::step(turn, bout, Step::Decided(Verdict { winner, ending, rewards }, wait));
    tell(turn, &bout, Reply::from(line).with_small(small));
    if !bout.is_on_air() {
        turn.record(Fact::Closed(bout.id));
    }
}

/// Books a win, and returns what it earned in words.
fn reward(turn: &mut Turn, bout: &Bout, side: usize) -> Vec<Text> {
    let settings = turn.settings();
    let (rules, day, winner, loser) = (settings.of::<Duel>(), turn.now.day, bout.players[side], bout.players[1 - side]);
    let class = bout.kits[side].as_ref().map(|kit| kit.class_id.clone()).unwrap_or_default();
    let before = record::of(turn, winner);
    let tally = before.tally(day);
    let rematches = tally.beaten.iter().filter(|beaten| turn.players.current(**beaten) == loser).count();
    let learns = rematches < rules.daily_wins_per_opponent as usize && tally.beaten.len() < MOST_LESSONS_A_DAY;
    let experience = if learns { rules.win_experience } else { 0 };
    let scored = tally.scored < rules.daily_scored_wins && rules.win_points > 0;

    let mut rewards = Vec::new();
    if rules.win_experience > 0 {
        rewards.push(if learns { format_compact!("+{experience} XP") } else { "Daily XP cap reached".into() });
    }
    let points = format_compact!("+{}", counted(rules.win_points, "point"));
    if rules.win_points > 0 {
        rewards.push(if scored { points } else { "Daily points cap reached".into() });
    }
    rewards.extend(level_up(turn, winner, &class, experience));

    turn.change(winner, Change::Won { day, over: loser, class, experience, scored });
    turn.change(loser, Change::Lost);
    if scored {
        ledger::award(turn, winner, GAME, rules.win_points.into(), "duel won");
    }
    announce(turn, bout, Some(side), if scored { format_compact!("+{}", rules.win_points) } else { Text::default() });
    if bout.is_on_air() {
        turn.cue(Duel::cue(DuelCue::Won));
        turn.milestone("duel_won", winner, &turn.shown_name(loser), bout.rounds_played.into()).named[1] = Some(loser);
    }
    rewards
}

/// The overlay has room for three duels, so every result also goes to the feed, where no flood can push it out.
fn announce(turn: &mut Turn, bout: &Bout, winner: Option<usize>, value: Text) {
    if bout.is_on_air() {
        let (first, verb, tone) =
            winner.map_or((0, " draws with ", Tone::Plain), |side| (side, " defeats ", Tone::Good));
        let line = phrase![turn.name(bout.players[first]), verb, turn.name(bout.players[1 - first])];
        turn.cue(Cue::Feed(FeedLine { icon: "sword".into(), line, value, tone, vital: true }));
    }
}

/// The level that `experience` more will bring, with what it unlocks.
fn level_up(state: &State, player: PlayerId, class: &str, experience: u32) -> Option<Text> {
    let (rules, record) = (rules(state), record::of(state, player));
    let had = record.experience_in(class);
    let (from, to) = (rules.level_at(had), rules.level_at(had.saturating_add(experience)));
    let class = rules.classes.iter().find(|it| it.id == class).filter(|_| to > from)?;
    let gear = Slot::ALL.into_iter().flat_map(|slot| rules.unlocked(slot, to));
    let gear = gear.filter(|item| item.level > record.best_level(rules)).map(|item| item.name.as_str());
    let abilities = class.abilities.iter().filter(|it| (from + 1..=to).contains(&it.level)).map(|it| it.name.as_str());
    let unlocked = abilities.chain(gear).collect::<Vec<_>>().join(", ");
    let colon = if unlocked.is_empty() { "" } else { " Unlocked: " };
    Some(format_compact!("Level {to} {}!{colon}{unlocked}", class.name))
}

/// Ends a duel or a challenge with no result.
pub(super) fn close(turn: &mut Turn, bout: &Bout, line: Line) {
    turn.record(Fact::Closed(bout.id));
    tell(turn, bout, line);
}

fn call_off(turn: &mut Turn, bout: &Bout) {
    let [challenger, target] = bout.players.map(|player| turn.name(player));
    close(
        turn,
        bout,
        phrase!["The duel between ", challenger, " and ", target, " is called off. Nobody wins or loses."],
    );
}

pub(super) fn cancel(turn: &mut Turn, player: Option<PlayerId>) -> usize {
    let arena = arena(turn);
    let bouts: Vec<_> = match player {
        Some(player) => arena.of(player).into_iter().chain(arena.challenges_to(player)).cloned().collect(),
        None => arena.in_progress().cloned().collect(),
    };
    let (told, untold) = bouts.split_at(bouts.len().min(MOST_TOLD_OF_CANCEL));
    told.iter().for_each(|bout| call_off(turn, bout));
    untold.iter().for_each(|bout| turn.record(Fact::Closed(bout.id)));
    bouts.len()
}

/// Calls off one duel by the id in its report, at no cost to either fighter.
pub fn cancel_duel(turn: &mut Turn, id: u64) -> Ruling {
    let bout = arena(turn).get(id).filter(|bout| bout.phase != Phase::Over).cloned();
    let bout = bout.ok_or("No duel with that id is in progress.")?;
    call_off(turn, &bout);
    turn.audit("duel cancel").target = Some(bout.players.map(|player| turn.players[player].identity()).join(" and "));
    Ok(())
}
