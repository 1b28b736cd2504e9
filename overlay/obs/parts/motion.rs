//! Starting the animations that the style sheets define.

use leptos::html::Div;
use leptos::prelude::*;
use rampart_kit::{Alarm, now_ms};
use wasm_bindgen::prelude::*;
use web_sys::{Animation, AnimationPlayState};

/// Plays the CSS animation for `[data-motion="NAME"]` on an element that stays, from its start.
pub fn animate(element: NodeRef<Div>, name: &str) {
    let Some(element) = element.try_get_untracked().flatten() else { return };
    let element: &Animated = element.unchecked_ref();
    let kept = element.kept_motion().unwrap_or_default();
    if kept.iter().any(|animation| animation.play_state() == AnimationPlayState::Idle) {
        // The browser has dropped them, as it does when an element is moved or its styles are changed.
        element.remove_attribute("data-motion").ok();
        element.animations();
    } else {
        // Winding a kept animation back costs nothing, where restarting it through the style would restyle the page.
        // It comes first, since a new motion with the same keyframes carries on with the old animation.
        kept.iter().for_each(|animation| animation.set_current_time(Some(0.0)));
    }
    if element.get_attribute("data-motion").as_deref() != Some(name) {
        element.set_attribute("data-motion", name).ok();
        element.keep_motion(element.animations());
    }
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(extends = web_sys::Element)]
    type Animated;

    /// Brings styles up to date, and gives only those that have not finished.
    #[wasm_bindgen(method, js_name = getAnimations)]
    fn animations(this: &Animated) -> Vec<Animation>;

    #[wasm_bindgen(method, setter = keptMotion)]
    fn keep_motion(this: &Animated, animations: Vec<Animation>);

    #[wasm_bindgen(method, getter = keptMotion)]
    fn kept_motion(this: &Animated) -> Option<Vec<Animation>>;
}

/// A bounded pool of things that are on screen for a moment, such as damage numbers. When it is full, the oldest goes.
pub struct EffectPool<T: Send + Sync + 'static> {
    items: RwSignal<Vec<Pooled<T>>>,
    most: usize,
    life_ms: f64,
    count: StoredValue<u32>,
    sweeper: Alarm,
}

struct Pooled<T> {
    key: u32,
    leaves_at: f64,
    item: T,
}

impl<T: Send + Sync> Clone for EffectPool<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Send + Sync> Copy for EffectPool<T> {}

impl<T: Clone + Send + Sync> EffectPool<T> {
    pub fn new(most: usize, life_ms: f64) -> Self {
        EffectPool { items: RwSignal::default(), most, life_ms, count: StoredValue::new(0), sweeper: Alarm::default() }
    }

    /// Things that have played out are unseen, and go with the next change to the page rather than making one each.
    pub fn push(self, item: T) {
        self.count.update_value(|count| *count = count.wrapping_add(1));
        let now = now_ms();
        self.items.update(|items| {
            items.retain(|pooled| pooled.leaves_at > now);
            items.push(Pooled { key: self.count.get_value(), leaves_at: now + self.life_ms, item });
            items.drain(..items.len().saturating_sub(self.most));
        });
        self.sweeper.set_on_beat(self.life_ms, move || self.items.update(Vec::clear));
    }

    /// What is on screen, each with a key for [`each`](rampart_kit::each). Keys count up, so they also serve to vary the effects.
    pub fn each(self) -> Vec<(u32, T)> {
        self.items.with(|items| items.iter().map(|pooled| (pooled.key, pooled.item.clone())).collect())
    }
}
