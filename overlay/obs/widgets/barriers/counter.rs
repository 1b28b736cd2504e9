//! The combo number, `1,840 ×37`. It stays for as long as combos keep coming, and jumps at each.
//!
//! A flood's redraw brings two combos. Both go into the page, and the style sheet shows one after the other.

use leptos::html::Div;
use leptos::prelude::*;
use rampart_overlay::figures::grouped;
use rampart_overlay::{Alarm, now_ms};

use crate::kit::{animate, each};

/// As long as the `combo` animation.
const LINGER_MS: f64 = 1000.0;
/// Combos that come closer together than this belong to one redraw.
const TOGETHER_MS: f64 = 50.0;

#[derive(Clone, Copy)]
struct Combo {
    damage: u64,
    attacks: u64,
    came_at: f64,
}

impl Combo {
    fn and(self, later: Combo) -> Combo {
        let (damage, attacks) = (self.damage.saturating_add(later.damage), self.attacks.saturating_add(later.attacks));
        Combo { damage, attacks, ..later }
    }
}

#[derive(Clone, Copy, Default)]
struct Shown {
    first: Option<Combo>,
    last: Option<Combo>,
}

#[derive(Clone, Copy, Default)]
pub struct Counter {
    shown: RwSignal<Shown>,
    linger: Alarm,
}

impl Counter {
    pub fn show(self, damage: u64, attacks: u64) {
        let came_at = now_ms();
        self.shown.update(|shown| {
            let earlier = shown.last.replace(Combo { damage, attacks, came_at });
            let of_this_redraw = [shown.first, earlier].into_iter().flatten();
            shown.first = of_this_redraw.filter(|combo| came_at - combo.came_at < TOGETHER_MS).reduce(Combo::and);
        });
        self.linger.set_on_beat(LINGER_MS, move || self.clear());
    }

    pub fn clear(self) {
        self.linger.cancel();
        self.shown.set(Shown::default());
    }

    pub fn is_up(self) -> bool {
        self.linger.is_set()
    }

    pub fn draw(self) -> AnyView {
        let numbers = move |()| {
            let (first, last) = (NodeRef::<Div>::new(), NodeRef::<Div>::new());
            Effect::new(move || {
                if self.shown.get().first.is_some() {
                    animate(first, "first-combo");
                    animate(last, "second-combo");
                } else {
                    animate(last, "combo");
                }
            });
            (self.number(first, |shown| shown.first), self.number(last, |shown| shown.last))
        };
        each(move || self.shown.get().last.map(drop), |()| (), numbers)
    }

    fn number(self, element: NodeRef<Div>, which: fn(Shown) -> Option<Combo>) -> impl IntoView {
        let text = move |write: fn(Combo) -> String| move || which(self.shown.get()).map(write).unwrap_or_default();
        view! {
            <div class="number outlined combo" node_ref=element>
                {text(|combo| grouped(combo.damage))}
                <small>{text(|combo| format!(" ×{}", grouped(combo.attacks)))}</small>
            </div>
        }
    }
}
