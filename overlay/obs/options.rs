//! What the page's address asks for.

use leptos::prelude::*;
use web_sys::UrlSearchParams;

use crate::registry::Widget;

#[derive(Clone)]
pub struct Options {
    pub key: String,
    /// The widgets that `&widgets=` names. When it names none, the settings choose.
    pub picked: Vec<&'static str>,
    /// The one picked widget fills the source, unless `&layout=stage` keeps it in its place.
    pub solo: bool,
    /// `&preview` outlines every widget's place, for arranging them.
    pub preview: bool,
    pub muted: bool,
}

impl Options {
    pub fn from_address(widgets: &[Widget]) -> Options {
        let query = UrlSearchParams::new_with_str(&location().search().unwrap_or_default()).ok();
        let get = |name| query.as_ref().and_then(|query| query.get(name));
        let is = |name, value| get(name).is_some_and(|given| given.trim().eq_ignore_ascii_case(value));

        let names = get("widgets").unwrap_or_default();
        // `duel` is taken for `duels`, and `hints` for `hint`.
        let is_named = |widget: &&str| {
            let stem = widget.trim_end_matches('s');
            names.split([',', ' ']).any(|name| name.trim_end_matches(['s', 'S']).eq_ignore_ascii_case(stem))
        };
        let picked: Vec<_> = widgets.iter().map(|widget| widget.name).filter(is_named).collect();
        let preview = get("preview").is_some();
        Options {
            key: get("key").unwrap_or_default().trim().into(),
            solo: picked.len() == 1 && !is("layout", "stage"),
            picked,
            preview,
            muted: preview || is("sound", "off"),
        }
    }
}
