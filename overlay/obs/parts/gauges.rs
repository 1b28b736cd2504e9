use leptos::prelude::*;
use rampart_kit::each;
use rampart_shared::ShowTime;

use crate::live::live;

/// A health bar in the colour `--bar`. A pale ghost trails each loss, and a green edge leads each gain.
#[component]
pub fn Bar(#[prop(into)] value: Signal<u32>, #[prop(into)] max: Signal<u32>) -> impl IntoView {
    // The level is rounded up, so that the last point of health is still seen.
    let level = Memo::new(move |earlier: Option<&(u64, bool)>| {
        let thousandths = (u64::from(value.get()) * 1000).div_ceil(max.get().max(1).into()).min(1000);
        (thousandths, earlier.is_some_and(|&(was, rising)| thousandths > was || (thousandths == was && rising)))
    });
    let style = move || format!("transform:scaleX({})", level.get().0 as f32 / 1000.0);
    view! {
        <div class="bar" class:rising=move || level.get().1>
            <i class="bar-ghost" style=style></i>
            <i class="bar-fill" style=style></i>
        </div>
    }
}

/// A medallion whose ring, in the colour `--ring`, is full `period_ms` before `ends` and empty at it.
#[component]
pub fn Ring(
    #[prop(into)] ends: Signal<ShowTime>,
    #[prop(into)] period_ms: Signal<u32>,
    children: Children,
) -> impl IntoView {
    let clock = live().clock;
    let span = Memo::new(move |_| (ends.get(), period_ms.get()));
    // The browser turns the two halves by itself. A new key makes new elements, which start from the present.
    let sweep = move || {
        let (ends, period_ms) = span.get();
        [clock.sweep_style(ends, period_ms.into())]
    };
    view! {
        <div class="ring">
            {each(sweep, String::clone, |style| view! { <div class="ring-sweep" style=style><i></i><i></i><b></b></div> })}
            <div class="ring-face">{children()}</div>
        </div>
    }
}
