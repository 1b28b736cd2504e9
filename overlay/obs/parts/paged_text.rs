use leptos::html::Div;
use leptos::prelude::*;
use rampart_kit::{Alarm, Once};

use crate::live::live;

/// Text that is taller than `--lines` lines of `--line-height` takes turns, a page at a time, and never grows its box.
/// While the show is paused it rests on the last. `dwell_ms` is told how many pages there are.
#[component]
pub fn PagedText(dwell_ms: impl Fn(i32) -> f64 + Copy + 'static, children: Children) -> AnyView {
    let (window, turn, alarm) = (NodeRef::<Div>::new(), RwSignal::new(0), Alarm::default());
    let is_running = Memo::new(|_| live().clock.is_running());
    Effect::new(move |_| {
        let (window, turn_now, loops) = (window.get()?, turn.get(), is_running.get());
        let (text, height) = (window.first_element_child()?, window.client_height().max(1));
        // Letters may hang a little below their line.
        let pages = ((text.client_height() + height * 3 / 4) / height).max(1);
        let page = turn_now % pages;
        if pages > 1 || text.has_attribute("style") {
            text.set_attribute("style", &format!("transform:translateY({}px)", -page * height)).ok()?;
            window.parent_element()?.set_attribute("data-page", &format!("{}/{pages}", page + 1)).ok()?;
        }
        (page + 1 < pages || (pages > 1 && loops))
            .then(|| alarm.set_on_beat(dwell_ms(pages), move || *turn.write() += 1))
    });
    view! { <div class="pages" node_ref=window><div>{children()}</div></div> }.once()
}
