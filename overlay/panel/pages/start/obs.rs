use std::time::Duration;

use leptos::prelude::*;
use rampart_shared::panel::overlay::OverlayLinks;

use crate::pages::overlay::address;
use crate::ui::{Card, Fetched, Glyph};

pub fn step(next: String) -> AnyView {
    let links = Fetched::<OverlayLinks>::new(|| "/api/overlay".into()).every(Duration::from_secs(1));
    let is_on_screen = Memo::new(move |_| links.get().is_some_and(|links| links.watching > 0));
    let verdict = move || match is_on_screen.get() {
        true => view! { <span class="chip good"><Glyph name="tick"/>"The overlay is on screen"</span> }.into_any(),
        false => view! { <span class="chip"><Glyph name="overlay"/>"Waiting for OBS"</span> }.into_any(),
    };
    view! {
        <Card title="Put it on stream" actions=move || view! { <div role="status">{verdict}</div> }>
            <div class="card-body stack">{address(links)}</div>
        </Card>
        <div class="actions"><a class="button primary" href=next>"Finish"</a></div>
    }
    .into_any()
}
