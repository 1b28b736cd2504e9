//! The few things that the page needs of the browser beyond what Leptos gives.

use leptos::prelude::*;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Storage throws where a viewer has blocked it. They then sign in at each visit.
    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = getItem)]
    pub fn remembered(key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = setItem)]
    pub fn remember(key: &str, value: &str) -> Result<(), JsValue>;

    type Selection;
    #[wasm_bindgen(js_name = getSelection)]
    fn selection() -> Selection;
    #[wasm_bindgen(method, js_name = selectAllChildren)]
    fn select_all_in(this: &Selection, element: &web_sys::Element);
}

/// A `data-` attribute of the page, as the server filled it in.
pub fn page_data(name: &str) -> String {
    document().document_element().and_then(|html| html.get_attribute(&format!("data-{name}"))).unwrap_or_default()
}

pub fn read_json<T: DeserializeOwned>(text: &str) -> Option<T> {
    serde_wasm_bindgen::from_value(js_sys::JSON::parse(text).ok()?).ok()
}

/// The text stays selected, for a browser that will not copy it.
pub fn copy_text_of(element: &web_sys::Element) -> bool {
    selection().select_all_in(element);
    rampart_kit::copy_selection()
}

pub fn grouped(number: u64) -> String {
    let language = document().document_element().and_then(|html| html.get_attribute("lang")).unwrap_or_default();
    let format = js_sys::Intl::NumberFormat::new(&js_sys::Array::of1(&language.into()), &js_sys::Object::new());
    format
        .format()
        .call1(&JsValue::NULL, &(number as f64).into())
        .ok()
        .and_then(|it| it.as_string())
        .unwrap_or_default()
}
