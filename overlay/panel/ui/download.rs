//! Saving a file from the server. A plain link would leave a failure to the browser, which does not say why.

use std::time::Duration;

use leptos::prelude::*;
use wasm_bindgen::prelude::*;

use super::attempt;
use crate::api;

/// The browser has long taken the file by then.
const KEPT_FOR: Duration = Duration::from_secs(60);

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = URL, js_name = createObjectURL)]
    fn address_of(file: &JsValue) -> String;
    #[wasm_bindgen(js_namespace = URL, js_name = revokeObjectURL)]
    fn release(address: &str);
}

#[component]
pub fn Download(
    #[prop(into)] path: String,
    #[prop(default = "Download")] label: &'static str,
    /// What a screen reader says, where the label is the same in every row.
    #[prop(optional)]
    name: Option<String>,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    let is_busy = RwSignal::new(false);
    let press = move |_| {
        if std::mem::replace(&mut *is_busy.write(), true) {
            return;
        }
        let path = path.clone();
        attempt(async move {
            let fetched = api::download(&path).await;
            is_busy.try_set(false);
            fetched.map(|(name, file)| save(&name, &file))
        });
    };
    view! {
        <button type="button" class=class aria-label=name aria-busy=move || is_busy.get().to_string() on:click=press>
            {move || if is_busy.get() { "Fetching…" } else { label }}
        </button>
    }
}

fn save(name: &str, file: &JsValue) {
    let (link, address) = (document().create_element("a"), address_of(file));
    if let Ok(link) = link.map(JsCast::unchecked_into::<web_sys::HtmlAnchorElement>) {
        link.set_href(&address);
        link.set_download(name);
        link.click();
    }
    set_timeout(move || release(&address), KEPT_FOR);
}
