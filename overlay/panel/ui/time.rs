use std::time::Duration;

use js_sys::Date;
use leptos::prelude::*;
use leptos::reactive::graph::Source;
use rampart_shared::UtcTime;
use wasm_bindgen::JsValue;

thread_local! {
    /// One timer redraws every time on the page.
    static TICK: ArcTrigger = {
        set_interval(|| TICK.with(tick), Duration::from_secs(5));
        ArcTrigger::new()
    };
}

/// Forgets its readers, or it would keep every row that has left. Those still showing sign up again as they redraw.
fn tick(trigger: &ArcTrigger) {
    trigger.notify();
    trigger.clear_subscribers();
}

/// Shows `just now`, `4 min ago` or `in 7 days`, keeps it up to date, and gives the exact time on hover.
#[component]
pub fn RelativeTime(at: UtcTime) -> impl IntoView {
    let date = Date::new(&JsValue::from(at.0 as f64));
    let exact = String::from(date.to_locale_string("default", &JsValue::UNDEFINED));
    let text = move || {
        TICK.with(ArcTrigger::track);
        relative(UtcTime(Date::now() as i64).ms_since(at) / 1000)
    };
    view! { <time title=exact>{text}</time> }.into_any()
}

fn relative(seconds_ago: i64) -> String {
    let rounded = |unit: i64| (seconds_ago.abs() + unit / 2) / unit;
    let span = match seconds_ago.abs() {
        ..10 => return "just now".into(),
        seconds @ 10..60 => format!("{seconds} s"),
        60..3570 => format!("{} min", rounded(60)),
        3570..172_800 => format!("{} h", rounded(3600)),
        _ => format!("{} days", rounded(86_400)),
    };
    if seconds_ago > 0 { format!("{span} ago") } else { format!("in {span}") }
}
