use std::time::Duration;

use leptos::prelude::*;
use rampart_shared::panel::overlay::OverlayLinks;
use serde_json::{Value, json};

use crate::api;
use crate::pages::overlay::{address, layout_choice};
use crate::ui::{Card, Fetched, Glyph, attempt};

pub fn step(next: String) -> AnyView {
    let links = Fetched::<OverlayLinks>::new(|| "/api/overlay".into()).every(Duration::from_secs(1));
    let is_on_screen = Memo::new(move |_| links.get().is_some_and(|links| links.watching > 0));
    let verdict = move || match is_on_screen.get() {
        true => view! { <span class="chip good"><Glyph name="tick"/>"The overlay is on screen"</span> }.into_any(),
        false => view! { <span class="chip"><Glyph name="overlay"/>"Waiting for OBS"</span> }.into_any(),
    };
    let settings = Fetched::<Value>::new(|| "/api/settings".into());
    let layout = Signal::derive(move || {
        settings.get().unwrap_or_default()["overlay"]["layout"].as_str().unwrap_or_default().to_owned()
    });
    let choose = move |name: &'static str| {
        let patch = json!({"overlay": {"layout": name}});
        attempt(async move { api::send("PATCH /api/settings", &patch).await.map(|()| settings.reload()) });
    };
    view! {
        <Card title="How much of the screen may it take?" note="You can change this later">
            <div class="card-body">{layout_choice(layout, choose)}</div>
        </Card>
        <Card title="Put it on stream" actions=move || view! { <div role="status">{verdict}</div> }>
            <div class="card-body stack">{address(links)}</div>
        </Card>
        <div class="actions"><a class="button primary" href=next>"Finish"</a></div>
    }
    .into_any()
}
