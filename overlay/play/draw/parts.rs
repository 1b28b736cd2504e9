//! The small pieces that cards, sheets and the sign-in are made of.

use leptos::html::Kbd;
use leptos::prelude::*;
use rampart_kit::words::Words;
use rampart_kit::{Alarm, Icon, Once, drawing, words};
use rampart_shared::Text;
use rampart_shared::page::{Colour, Timer};

use crate::app::app;
use crate::browser::copy_text_of;

const COPIED_MS: f64 = 2000.0;

pub fn colour_name(colour: Colour) -> &'static str {
    match colour {
        Colour::Plain => "plain",
        Colour::Quiet => "quiet",
        Colour::Gold => "gold",
        Colour::Red => "red",
        Colour::Blue => "blue",
        Colour::Violet => "violet",
        Colour::Orange => "orange",
        Colour::Green => "green",
    }
}

/// A `style` that puts a picture from `assets/art` behind an element.
pub fn backdrop(name: &str) -> String {
    if name.is_empty() { String::new() } else { format!("--backdrop:{}", drawing(&format!("art/{name}"))) }
}

pub fn art(name: Text) -> AnyView {
    if name.is_empty() {
        ().once()
    } else if name.contains('/') {
        let style = format!("background-image:{}", drawing(&format!("art/{name}")));
        view! { <span class="icon drawing" aria-hidden="true" style=style></span> }.once()
    } else {
        view! { <Icon name=name/> }.once()
    }
}

/// `0:42`, `4:05` or `2:00:00`, rounded up.
pub fn clock_time(ms: i64) -> Text {
    let seconds = (ms + 999) / 1000;
    let (hours, minutes, seconds) = (seconds / 3600, seconds / 60 % 60, seconds % 60);
    if hours > 0 { format!("{hours}:{minutes:02}:{seconds:02}") } else { format!("{minutes}:{seconds:02}") }.into()
}

/// The time left, with its share of the whole as `--left`.
pub fn timer(timer: Memo<Option<Timer>>) -> AnyView {
    let running = move || {
        timer.get().map(|Timer { until, length_ms }| {
            let style = move || format!("--left:{}%", (100 * app().show_ms_until(until) / length_ms.max(1)).min(100));
            let time = move || clock_time(app().show_ms_until(until)).to_string();
            view! { <span class="timer" role="timer" style=style>{time}</span> }.once()
        })
    };
    running.once()
}

pub fn plain_button(label: Words, colour: Colour, act: impl Fn() + Send + 'static) -> AnyView {
    fn draw(label: String, colour: Colour, act: Box<dyn Fn() + Send>) -> AnyView {
        let class = format!("button {}", colour_name(colour));
        view! { <button type="button" class=class on:click=move |_| act()>{label}</button> }.once()
    }
    draw(label.text(), colour, Box::new(act))
}

/// A line to type in chat, and the button that copies it.
pub fn line_to_type(line: &str) -> (AnyView, AnyView) {
    let (text, is_copied, reset) = (NodeRef::<Kbd>::new(), RwSignal::new(false), Alarm::default());
    let copy = move |_| {
        is_copied.set(text.get_untracked().is_some_and(|text| copy_text_of(&text)));
        reset.set(COPIED_MS, move || is_copied.set(false));
    };
    let label = move || if is_copied.get() { words!("page-copied") } else { words!("page-copy") }.text();
    let plate = view! {
        <p class="to-type framed">
            <span>{words!("page-type-this").text()}</span>
            <kbd node_ref=text translate="no">{line.to_owned()}</kbd>
        </p>
    };
    (
        plate.once(),
        view! { <button class="button plain large" aria-live="polite" on:click=copy>{label}</button> }.once(),
    )
}
