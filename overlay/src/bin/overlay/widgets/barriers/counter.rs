//! The combo number, `1,840 ×37`. It stays for as long as combos keep coming, and jumps at each.

use leptos::html::Div;
use leptos::prelude::*;
use rampart_overlay::Alarm;
use rampart_overlay::figures::grouped;

use crate::kit::{animate, each};

/// As long as the `combo` animation.
const LINGER_MS: f64 = 1000.0;

#[derive(Clone, Copy, Default)]
pub struct Counter {
    /// Damage and attacks.
    latest: RwSignal<Option<(u64, u64)>>,
    element: NodeRef<Div>,
    linger: Alarm,
}

impl Counter {
    pub fn show(self, damage: u64, attacks: u64) {
        self.latest.set(Some((damage, attacks)));
    }

    /// Jumps twice, for this combo and the next, and fades unless it is told to jump again.
    pub fn jump(self) {
        if self.is_up() {
            animate(self.element, "combo");
        }
        self.linger.set(LINGER_MS, move || self.latest.set(None));
    }

    pub fn is_up(self) -> bool {
        self.linger.is_set()
    }

    pub fn draw(self) -> AnyView {
        let figure =
            move |part: fn((u64, u64)) -> u64| move || self.latest.get().map(part).map(grouped).unwrap_or_default();
        let number = move |()| {
            view! {
                <div class="number outlined combo" node_ref=self.element>
                    {figure(|(damage, _)| damage)}<small>" ×"{figure(|(_, attacks)| attacks)}</small>
                </div>
            }
        };
        each(move || self.latest.get().map(drop), |()| (), number)
    }
}
