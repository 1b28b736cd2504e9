//! The address bar. An ordinary link to `/panel/…` changes the page without loading it again.

use leptos::ev;
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, MouseEvent};

const ROOT: &str = "/panel";

thread_local! {
    static PATH: ArcRwSignal<String> = ArcRwSignal::default();
    static INVITE: ArcRwSignal<Option<String>> = ArcRwSignal::default();
}

pub fn start() {
    read_address();
    window_event_listener(ev::popstate, |_| read_address());
    window_event_listener(ev::click, |click| {
        if let Some(address) = followed_link(&click) {
            click.prevent_default();
            go(&address);
        }
    });
}

/// A part of the path after `/panel`: 0 names the page, and the rest are the page's own. Empty if there is none.
pub fn segment(index: usize) -> String {
    PATH.with(|path| path.read().split('/').filter(|part| !part.is_empty()).nth(index).unwrap_or_default().into())
}

/// Makes the calling effect run again whenever the address changes.
pub fn track() {
    PATH.with(|path| path.track());
}

/// The code of the invite link that is open.
pub fn invite_code() -> Option<String> {
    INVITE.with(Get::get)
}

pub fn go(address: &str) {
    window().history().and_then(|history| history.push_state_with_url(&JsValue::NULL, "", Some(address))).ok();
    read_address();
}

/// Works like [`go`], but the back button skips the address that is left.
pub fn redirect(address: &str) {
    window().history().and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(address))).ok();
    read_address();
}

fn read_address() {
    let path = location().pathname().unwrap_or_default();
    PATH.with(|current| current.set(path.strip_prefix(ROOT).unwrap_or_default().into()));
    let fragment = location().hash().unwrap_or_default();
    // A chat app may take the punctuation after a link for a part of it.
    let is_code = |c: char| c.is_ascii_alphanumeric() || c == '-' || c == '_';
    let code = fragment.strip_prefix("#invite=").map(|code| code.chars().take_while(|c| is_code(*c)).collect());
    INVITE.with(|current| current.maybe_update(|current| std::mem::replace(current, code) != *current));
}

fn followed_link(click: &MouseEvent) -> Option<String> {
    let wants_new_tab = click.button() != 0 || click.ctrl_key() || click.meta_key() || click.shift_key();
    let link = click.target()?.dyn_into::<Element>().ok()?.closest("a[href]:not([target])").ok()??;
    link.get_attribute("href").filter(|href| href.starts_with(ROOT) && !wants_new_tab && !click.default_prevented())
}
