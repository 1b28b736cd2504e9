//! Several hits on one barrier are told as one combo.

use std::cell::RefCell;

use rampart_barrier_view::BarrierCue;
use rampart_shared::media::Picture;

/// Each has an attack in `barriers_attacks.css` and a sound.
const EMBLEMS: [&str; 6] = ["sword", "bow", "wand", "axe", "dagger", "hammer"];

#[derive(Clone, Copy)]
pub struct Weapon {
    pub emblem: &'static str,
    /// The address of the class's own picture.
    pub picture: Option<&'static str>,
}

/// Each address is kept once and for good, so that a blow can be copied freely.
fn kept(picture: &Picture) -> &'static str {
    thread_local!(static KEPT: RefCell<Vec<&'static str>> = RefCell::default());
    KEPT.with_borrow_mut(|kept| {
        let known = kept.iter().copied().find(|url| url.ends_with(picture.as_str()));
        known.unwrap_or_else(|| *kept.push_mut(picture.url().leak()))
    })
}

#[derive(Clone, Copy)]
pub struct Combo {
    pub damage: u64,
    pub attacks: u64,
    pub biggest_crit: Option<u32>,
    /// The last attacker's is the one that is shown.
    pub weapon: Weapon,
}

impl Combo {
    /// Reads a cue, if it is a hit on the barrier `id`.
    pub fn of(cue: &BarrierCue, id: u32) -> Option<Combo> {
        match *cue {
            BarrierCue::Hit { goal, damage, attacks, biggest_crit, ref emblem, ref picture, .. } if goal == id => {
                let emblem = EMBLEMS.into_iter().find(|known| known == emblem).unwrap_or(EMBLEMS[0]);
                Some(Combo {
                    damage,
                    attacks,
                    biggest_crit,
                    weapon: Weapon { emblem, picture: picture.as_ref().map(kept) },
                })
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
            weapon: self.weapon,
        })
    }
}
