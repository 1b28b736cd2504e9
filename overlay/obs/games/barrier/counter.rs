//! The combo number, `1,840 ×37`. It stays for as long as combos keep coming, and jumps at each.
//!
//! A flood's redraw brings two combos. Both go into the page, and the style sheet shows one after the other.

use leptos::html::Div;
use leptos::prelude::*;
use rampart_kit::{Alarm, each};

use super::combo::Combo;
use crate::parts::animate;
use crate::words::grouped;

/// The `combo` animation lasts this long.
const LINGER_MS: f64 = 1000.0;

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
    /// `first` sums the earlier combos of the same redraw.
    pub fn show(self, first: Option<Combo>, last: Combo) {
        self.shown.set(Shown { first, last: Some(last) });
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
