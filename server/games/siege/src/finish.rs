//! A siege's timetable: its waves, its end, and paying its fighters.

use rampart_core::outcome::{Refusal, Ruling};
use rampart_core::players::ANONYMOUS;
use rampart_core::{Turn, attendance, bag, ledger};
use rampart_shared::PlayerId;
use rampart_siege_view::WAVES;

use crate::siege::{End, Health, Siege, Step};
use crate::state::{Fact, USUAL_LEVEL};
use crate::{GAME, Happening, Sieges, catapult, fought, keep, rules};

/// A wave is answered when one in this many of those who struck in it made its move.
const ANSWERED_BY: u32 = 4;
/// So that a monster that nobody fought early does not fall to one blow.
const LEAST_HEALTH: u64 = 30;
const LEVELS: (u32, u32) = (600, 2000);
const RESULT_MS: i64 = 6000;
/// A crowd is paid this many at a time, with a pause between, so that no tip waits behind it.
const PAID_AT_ONCE: usize = 200;
const PAYING_PAUSE_MS: i64 = 50;

pub(super) fn take_step(turn: &mut Turn, step: Step) {
    let Some(siege) = keep(turn).siege.as_deref() else { return };
    match step {
        Step::NextWave => {
            let turnout = siege.turnout.get(usize::from(siege.wave).wrapping_sub(1));
            let answered = turnout.map(|&(struck, moved)| moved > 0 && moved * ANSWERED_BY >= struck);
            let shown = siege.plan.move_of(siege.wave + 1).filter(|_| siege.wave < WAVES);
            turn.record(Fact::Advanced(answered));
            turn.happened(Happening::Advanced { answered, shown });
        }
        Step::FixHealth => {
            let factor = u64::from(rules(turn).health_percent * keep(turn).level);
            let full = (siege.early_damage * factor / u64::from(100 * USUAL_LEVEL)).max(LEAST_HEALTH);
            let full = full.max(siege.damage + 1);
            turn.record(Fact::HealthFixed(Health { full, left_then: full - siege.damage }));
        }
        Step::Win => end(turn, Some(true)),
        Step::Lose => end(turn, Some(false)),
        Step::Pay(from) => pay(turn, from),
        Step::Leave => turn.record(Fact::Left),
    }
}

pub(super) fn by_hand(turn: &mut Turn) -> Ruling {
    if !call_off(turn) {
        return Err(Refusal::for_staff("No siege is on."));
    }
    turn.audit("siege end");
    Ok(())
}

/// Returns whether there was one.
pub(super) fn call_off(turn: &mut Turn) -> bool {
    let is_on = fought(turn).is_some();
    end(turn, None);
    is_on
}

fn end(turn: &mut Turn, won: Option<bool>) {
    let Some(siege) = fought(turn) else { return };
    let (at, monster, fighters, settings) = (turn.now.show, siege.plan.monster, siege.fighters.len(), rules(turn));
    let percent = match won {
        Some(true) => 100 + settings.stronger_percent,
        // A siege that nobody fought says nothing of the room's strength.
        Some(false) if siege.damage > 0 => 100 - settings.weaker_percent,
        _ => 100,
    };
    let level = ((keep(turn).level * percent + 50) / 100).clamp(LEVELS.0, LEVELS.1);
    let leaves = at.plus_ms(if won.is_some() { RESULT_MS } else { 0 });
    turn.record(Fact::Ended { at, end: End { won, unpaid: Some((at, ANONYMOUS)), leaves }, level });
    let loaded = won == Some(true) && catapult::load_by_win(turn);
    turn.happened(match won {
        Some(won) => Happening::Ended { monster, won, fighters, loaded },
        None => Happening::CalledOff { monster },
    });
}

fn pay(turn: &mut Turn, from: PlayerId) {
    let Some(siege) = keep(turn).siege.as_deref() else { return };
    let won = siege.end.is_some_and(|end| end.won == Some(true));
    let mut movers = siege.fighters.range(from..).filter(|(_, fighter)| fighter.moved != 0).map(|(player, _)| *player);
    let players: Vec<_> = movers.by_ref().take(PAID_AT_ONCE).filter_map(|player| payee(turn, siege, player)).collect();
    let unpaid = movers.next().map(|next| (turn.now.show.plus_ms(PAYING_PAUSE_MS), next));
    drop(movers);

    let rewards = rules(turn).rewards.clone();
    let (coins, points, why) = match won {
        true => (rewards.win_coins, rewards.win_points, "siege_won"),
        false => (rewards.loss_coins, rewards.loss_points, "siege_lost"),
    };
    for &player in &players {
        bag::pay::<Sieges>(turn, player, coins.into(), why);
        ledger::award_up_to(turn, player, GAME, points.into(), rewards.daily_points, &why.replace('_', " "));
    }
    turn.record(Fact::Paid(unpaid));
    if !players.is_empty() {
        turn.happened(Happening::Rewarded { won, players });
    }
}

/// Whoever a fighter has since become, unless that is nobody, or someone who is paid for their own part.
fn payee(turn: &Turn, siege: &Siege, fighter: PlayerId) -> Option<PlayerId> {
    let player = turn.players.current(fighter);
    let is_paid_anyway = player != fighter && siege.fighters.get(&player).is_some_and(|heir| heir.moved != 0);
    (!is_paid_anyway && attendance::counts(turn, player)).then_some(player)
}
