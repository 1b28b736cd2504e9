//! How viewers answer a challenge and fight it out.

use std::collections::HashSet;

use rampart_core::dice::Dice;
use serde_json::Value;

use crate::agenda::{Agenda, Deed, Viewer};
use crate::audience::Audience;

const THINKING_MS: (u32, u32) = (2000, 8000);
/// The answers to a challenge, where nothing is an answer too.
const ANSWERS: [(&str, f64); 3] = [("!duel accept", 75.0), ("!duel refuse", 10.0), ("", 15.0)];
const GEAR: [&[&str]; 3] = [
    &["!equip class knight", "!equip class ranger", "!equip class wizard"],
    &["!equip weapon dagger", "!equip weapon longsword", "!equip weapon greataxe"],
    &["!equip armour leather", "!equip armour chainmail", "!equip armour plate"],
];
const MOVES: [(&str, f64); 3] = [("!attack", 60.0), ("!magic", 25.0), ("!defend", 15.0)];

#[derive(Default)]
pub struct Duellists {
    equipped: HashSet<Viewer>,
}

impl Duellists {
    /// Plans what `fighters`, the challenger first, type after a happening of their duel.
    pub fn follow(
        &mut self,
        (name, happening): (&str, &Value),
        fighters: &[Viewer],
        now: i64,
        audience: &Audience,
        agenda: &mut Agenda,
        dice: &mut Dice,
    ) {
        for (side, &fighter) in fighters.iter().enumerate() {
            let mut one_of = |lines: &[(&'static str, f64)]| dice.weighted(lines, |it| it.1).map_or("", |it| it.0);
            let lines = match name {
                "duel_challenged" if side == 1 => vec![one_of(&ANSWERS)],
                "duel_accepted" if self.equipped.insert(fighter) => {
                    GEAR.iter().filter_map(|slot| dice.pick(slot).copied()).chain(["!ready"]).collect()
                }
                "duel_accepted" => vec!["!ready"],
                "duel_combat_began" | "duel_round_played" if happening["is_last"] != true => vec![one_of(&MOVES)],
                _ => Vec::new(),
            };
            let mut at = audience.reacts(fighter, now, THINKING_MS, dice);
            for line in lines.into_iter().filter(|line| !line.is_empty()) {
                agenda.add(at, Deed::Type(fighter, line.into()));
                at += i64::from(dice.between(THINKING_MS.0, THINKING_MS.1));
            }
        }
    }
}
