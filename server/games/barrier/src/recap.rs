//! Happenings as rows of the Live page.

use rampart_barrier_view::CITADEL;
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
        Happening::Supported { player, blows } if blows.felled => {
            Some(attack(state, *player, std::slice::from_ref(blows)))
        }
        Happening::BoostBought(_) => Some(Recap { icon: "bolt", line: None, figure: None }),
        _ => None,
    }
}

fn attack(state: &State, player: PlayerId, all: &[Blows]) -> Recap {
    let reaches_goal = all.iter().any(|blows| blows.felled && blows.goal != CITADEL);
    let damage: u64 = all.iter().map(|blows| blows.damage).sum();
    let (icon, figure) = match reaches_goal {
        true => ("trophy", Some((words!("barrier-figure-goal"), Tone::Reward))),
        false => {
            let icon = if all.iter().any(|blows| blows.felled) { "crown" } else { "sword" };
            (icon, (damage > 0).then(|| (words!("barrier-figure-damage", damage), Tone::Damage)))
        }
    };
    Recap { icon, line: in_short(state, player, all), figure }
}

/// Gives `Mira breaks "Karaoke song" and hits "Dance"`, since an attack's reply comes to the goal last. Once one of
/// the goals has been removed, only the reply still has its name.
fn in_short(state: &State, player: PlayerId, all: &[Blows]) -> Option<Words> {
    let told = all.chunk_by(|one, next| one.goal == CITADEL && next.goal == CITADEL).map(|run| {
        let (Blows { goal, round, felled, .. }, settings) = (&run[0], state.world.settings.of::<Barrier>());
        if *goal == CITADEL {
            return Some(words!("barrier-recap-citadel", falls = run.iter().filter(|blows| blows.felled).count()));
        }
        let goal = settings.title(*goal, *round)?;
        Some(if *felled { words!("barrier-recap-felled", goal) } else { words!("barrier-recap-hit", goal) })
    });
    let blows = Words::and(told.collect::<Option<Vec<_>>>()?);
    Some(words!("barrier-recap", player = state.name(state.players.current(player)), blows))
}
