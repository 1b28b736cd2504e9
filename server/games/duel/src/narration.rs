//! A fight in words: who is in it, what they did, how they stand and what the winner earned.

use rampart_core::words::{Select, Words};
use rampart_core::{State, words};
use rampart_duel_view::{Blow, Deed, Landing};

use super::state::{Bout, Reward};

pub(super) fn introduction(state: &State, bout: &Bout, side: usize) -> Words {
    let fighter = state.name(bout.players[side]);
    let Some(kit) = &bout.kits[side] else { return fighter.into() };
    words!("duel-introduction", fighter, class = &kit.class.name, weapon = &kit.weapon.name, armour = &kit.armour.name)
}

/// Narrates the latest round.
pub(super) fn round(state: &State, bout: &Bout) -> Words {
    let deeds = Words::sentences(bout.played.iter().map(|it| deed(state, bout, it)));
    words!("duel-round", round = bout.rounds_played, deeds)
}

pub(super) fn deed(state: &State, bout: &Bout, deed: &Deed) -> Words {
    let Deed { side, focused, damage, healed, .. } = *deed;
    let fighter = state.name(bout.players[side]);
    let action = Select(match (deed.blow, &deed.ability) {
        (None, _) => return words!("duel-defended", fighter),
        (_, Some(_)) => "ability",
        (Some(Blow::Attack), None) => "attack",
        (Some(Blow::Magic), None) => "magic",
    });
    let landing = Select(match deed.landing {
        Landing::Missed => "missed",
        Landing::Blocked if damage == 0 => "blocked",
        Landing::Blocked => "guarded",
        Landing::Hit => "hit",
    });
    words!("duel-struck", fighter, action, ability = deed.ability.as_ref(), focused, landing, damage, healed)
}

pub(super) fn standing(state: &State, bout: &Bout) -> Words {
    Words::entries(bout.kits.iter().flatten().enumerate().map(|(side, kit)| {
        let (fighter, condition) = (state.name(bout.players[side]), bout.conditions[side]);
        words!("duel-standing", fighter, health = condition.health, full = kit.health, focused = condition.focused)
    }))
}

pub(super) fn reward(reward: &Reward) -> Words {
    match reward {
        Reward::NoBlowLanded => words!("duel-reward-no-blow"),
        Reward::Experience(experience) => words!("duel-reward-experience", experience = *experience),
        Reward::ExperienceCapped => words!("duel-reward-experience-capped"),
        Reward::Points(points) => words!("duel-reward-points", points = *points),
        Reward::Coins(coins) => words!("duel-reward-coins", coins = *coins),
        Reward::PointsCapped => words!("duel-reward-points-capped"),
        Reward::Level { level, class, unlocked } => {
            words!("duel-reward-level", level = *level, class, unlocked = Words::commas(unlocked))
        }
    }
}
