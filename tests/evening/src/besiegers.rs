//! How viewers fight a siege, and how many they win.

use rampart_core::dice::Dice;
use rampart_siege::{Happening, Move};

use crate::Share;
use crate::agenda::{Agenda, Deed, Viewer};
use crate::audience::Audience;

const THINKING_MS: (u32, u32) = (1000, 8000);
/// How many of the fighters say anything in a wave. It is drawn once for each siege.
const KEENNESS_PERCENT: (u32, u32) = (70, 95);
/// Of their lines, how many are the wave's move, and how many any move. The rest are talk.
const SHOWN_MOVE_PERCENT: u32 = 60;
const ANY_MOVE_PERCENT: u32 = 25;

#[derive(Default)]
pub struct Besiegers {
    /// How many of the audience fight, from its keenest on.
    pub crowd: Viewer,
    keenness: u32,
    pub won: Share,
}

impl Besiegers {
    pub fn follow(
        &mut self,
        happening: &Happening,
        now: i64,
        audience: &Audience,
        agenda: &mut Agenda,
        dice: &mut Dice,
    ) {
        match *happening {
            Happening::Began { .. } => self.keenness = dice.between(KEENNESS_PERCENT.0, KEENNESS_PERCENT.1),
            Happening::Advanced { shown: Some(shown), .. } => {
                for viewer in 0..self.crowd {
                    if dice.chance(self.keenness) {
                        let line = line(shown, dice);
                        agenda.add(audience.reacts(viewer, now, THINKING_MS, dice), Deed::Fight(viewer, line));
                    }
                }
            }
            Happening::Ended { won, .. } => self.won += Share { part: won.into(), whole: 1 },
            _ => {}
        }
    }
}

fn line(shown: Move, dice: &mut Dice) -> String {
    if dice.chance(SHOWN_MOVE_PERCENT) {
        format!("!{}", shown.word())
    } else if dice.chance(ANY_MOVE_PERCENT) {
        format!("!{}", Move::ALL[dice.below(Move::ALL.len())].word())
    } else {
        "get it".into()
    }
}
