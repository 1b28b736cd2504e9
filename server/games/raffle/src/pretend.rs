//! Raffles in the demo and in rehearsals, which a pretend moderator runs now and then.

use rampart_core::dice::Dice;
use rampart_core::games::{Act, CrowdMove};
use rampart_core::{State, words};
use rampart_shared::PlayerId;

use crate::state::{Raffle, Step};

pub fn pretend(state: &State, crowd: &[PlayerId], dice: &mut Dice) -> Option<CrowdMove> {
    let player = *dice.pick(crowd).filter(|_| state.world.show.is_running())?;
    let prize = || state.text(&words!("raffle-sample-prize"));
    let act = match Raffle::of(state).filter(|raffle| raffle.step != Step::Over) {
        None if dice.chance(0.8) => Act::Moderate(format!("raffle open {}", prize())),
        Some(raffle) if raffle.step != Step::Open => return None,
        // One that a person has opened is theirs to draw.
        Some(raffle) if raffle.entrants.len() * 3 >= crowd.len() * 2 && raffle.prize == prize() => {
            Act::Moderate("raffle draw".into())
        }
        Some(raffle) if !raffle.entrants.contains(&player) && dice.chance(50) => Act::Type("raffle".into()),
        _ => return None,
    };
    Some((player, act))
}
