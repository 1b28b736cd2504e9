//! Several hits on one barrier are told as one combo.

use rampart_barrier_view::BarrierCue;

/// Each has an attack in `barriers_attacks.css` and a sound.
const EMBLEMS: [&str; 6] = ["sword", "bow", "wand", "axe", "dagger", "hammer"];

#[derive(Clone, Copy)]
pub struct Combo {
    pub damage: u64,
    pub attacks: u64,
    pub biggest_crit: Option<u32>,
    /// The last attacker's emblem picks the weapon that is shown.
    pub emblem: &'static str,
}

impl Combo {
    /// Reads a cue, if it is a hit on the barrier `id`.
    pub fn of(cue: &BarrierCue, id: u32) -> Option<Combo> {
        match *cue {
            BarrierCue::Hit { goal, damage, attacks, biggest_crit, ref emblem, .. } if goal == id => {
                let emblem = EMBLEMS.into_iter().find(|known| known == emblem).unwrap_or(EMBLEMS[0]);
                Some(Combo { damage, attacks, biggest_crit, emblem })
            }
            _ => None,
        }
    }

    /// Adds this to the hits that came before it, if any did.
    pub fn after(self, earlier: Option<Combo>) -> Combo {
        earlier.map_or(self, |earlier| Combo {
            damage: self.damage.saturating_add(earlier.damage),
            attacks: self.attacks.saturating_add(earlier.attacks),
            biggest_crit: self.biggest_crit.max(earlier.biggest_crit),
            emblem: self.emblem,
        })
    }
}
