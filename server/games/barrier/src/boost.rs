//! Boosts: bought, extended, shared.

use crate::Barrier;
use compact_str::format_compact;
use rampart_barrier_view::BarrierCue;
use rampart_core::games::Game;
use rampart_shared::{Line, PlayerId, Tone, phrase};

use super::{BarrierSettings, Class, Fact};
use rampart_core::Turn;
use rampart_core::players::ANONYMOUS;
use rampart_core::text::duration;

pub(super) fn buy(turn: &mut Turn, settings: &BarrierSettings, buyer: PlayerId, class: &Class) -> Line {
    let power = phrase![" ×", settings.boost.multiplier.to_string(), " damage for "];
    // With nobody to give it to, the boost serves the anonymous tips that follow.
    let receiver = if buyer == ANONYMOUS { other_participant(turn, buyer).unwrap_or(buyer) } else { buyer };
    let mut line = match receiver == buyer {
        true => phrase![turn.name(buyer), " is boosted:"],
        false => phrase![turn.name(buyer), " gives ", turn.name(receiver), " a boost:"],
    };
    line.append(power);
    line.append(phrase![duration(grant(turn, settings, receiver)), "!"]);
    turn.record(Fact::TookPart(buyer));
    if turn.dice.chance(class.share_boost_percent)
        && let Some(friend) = other_participant(turn, receiver)
    {
        grant(turn, settings, friend);
        line.append(phrase![" ", turn.name(friend), " gets a boost too!"]);
    }
    line
}

/// Adds one period, and returns the milliseconds that the boost now has left.
fn grant(turn: &mut Turn, settings: &BarrierSettings, player: PlayerId) -> i64 {
    let left = extend(turn, player, i64::from(settings.boost.seconds) * 1000);
    turn.cue(Barrier::cue(BarrierCue::Boosted { player }));
    turn.feed(
        "bolt",
        phrase![turn.name(player), " boosts"],
        format_compact!("×{}", settings.boost.multiplier),
        Tone::Reward,
    );
    left
}

fn extend(turn: &mut Turn, player: PlayerId, ms: i64) -> i64 {
    let until = turn.world.games.of::<Barrier>().boosts.get(player).unwrap_or(turn.now.show).plus_ms(ms);
    turn.record(Fact::Boosted { player, until });
    until.ms_since(turn.now.show)
}

fn other_participant(turn: &mut Turn, not: PlayerId) -> Option<PlayerId> {
    let recent = turn.world.games.of::<Barrier>().recent.iter().map(|player| turn.players.current(*player));
    let others: Vec<_> = recent.filter(|player| *player != not && !turn.players[*player].flags.banned).collect();
    turn.dice.pick(&others).copied()
}

/// Boost time was paid for, so it survives a merge.
pub(super) fn hand_over(turn: &mut Turn, target: PlayerId, source: PlayerId) {
    if let Some(until) = turn.world.games.of::<Barrier>().boosts.get(source) {
        turn.record(Fact::BoostEnded(source));
        extend(turn, target, until.ms_since(turn.now.show));
    }
}
