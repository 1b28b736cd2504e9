//! Happenings as rows of the Live page.

use rampart_core::State;
use rampart_core::games::Recap;
use rampart_core::words;
use rampart_core::words::Words;
use rampart_shared::{PlayerId, Tone};

use crate::Barrier;
use crate::happening::{Blows, Happening};

pub(super) fn recap(happening: &Happening, state: &State) -> Option<Recap> {
    match happening {
        Happening::Hit(hit) => Some(attack(state, hit.player, &[hit.blows()])),
        Happening::Volley(volley) => Some(attack(state, volley.player, &volley.blows)),
        Happening::BoostBought(_) => Some(Recap { icon: "bolt", line: None, figure: None }),
        _ => None,
    }
}

fn attack(state: &State, player: PlayerId, all: &[Blows]) -> Recap {
    let figure = match all.iter().any(|blows| blows.felled) {
        true => Some((words!("barrier-figure-goal"), Tone::Reward)),
        false => {
            let damage: u64 = all.iter().map(|blows| blows.damage).sum();
            (damage > 0).then(|| (words!("barrier-figure-damage", damage), Tone::Damage))
        }
    };
    let icon = if all.last().is_some_and(|blows| blows.felled) { "trophy" } else { "sword" };
    Recap { icon, line: in_short(state, player, all), figure }
}

/// Gives `Mira breaks "Karaoke song" and hits "Dance"`, since an attack's reply comes to the goal last. Once one of
/// the goals has been removed, only the reply still has its name.
fn in_short(state: &State, player: PlayerId, all: &[Blows]) -> Option<Words> {
    let told = all.iter().map(|blows| {
        let goal = &state.world.settings.of::<Barrier>().goal(blows.goal)?.name;
        Some(if blows.felled { words!("barrier-recap-felled", goal) } else { words!("barrier-recap-hit", goal) })
    });
    let blows = Words::and(told.collect::<Option<Vec<_>>>()?);
    Some(words!("barrier-recap", player = state.name(state.players.current(player)), blows))
}
