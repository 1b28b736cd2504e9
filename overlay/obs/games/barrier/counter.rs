//! The combo number, `1,840 ×37`. It stays for as long as combos keep coming, and jumps at each.

use leptos::html::Div;
use leptos::prelude::*;
use rampart_kit::{Alarm, each};

use super::combo::Combo;
use crate::parts::animate;
use crate::words::grouped;

/// The `combo` animation lasts this long.
const LINGER_MS: f64 = 750.0;

#[derive(Clone, Copy, Default)]
pub struct Counter {
    shown: RwSignal<Option<Combo>>,
    linger: Alarm,
}

impl Counter {
    pub fn show(self, combo: Combo) {
        self.shown.set(Some(combo));
        self.linger.set_on_beat(LINGER_MS, move || self.clear());
    }

    pub fn clear(self) {
        self.linger.cancel();
        self.shown.set(None);
    }

    pub fn is_up(self) -> bool {
        self.linger.is_set()
    }

    pub fn draw(self) -> AnyView {
        each(move || self.shown.get().map(drop), |()| (), move |()| self.number())
    }

    fn number(self) -> impl IntoView {
        let element = NodeRef::<Div>::new();
        Effect::new(move || {
            self.shown.track();
            animate(element, "combo");
        });
        let text = move |write: fn(Combo) -> String| move || self.shown.get().map(write).unwrap_or_default();
        view! {
            <div class="number outlined combo" node_ref=element>
                {text(|combo| grouped(combo.damage))}
                <small>{text(|combo| format!(" ×{}", grouped(combo.attacks)))}</small>
            </div>
        }
    }
}
