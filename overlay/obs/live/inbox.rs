//! What the page has asked to be told, and how each part of a frame is read.

use std::marker::PhantomData;

use js_sys::{Array, Object, Reflect};
use leptos::prelude::*;
use rampart_kit::publish;
use rampart_shared::{GameCue, Line, PlayerId};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use super::any_cue::AnyCue;
use super::cues::{Cue, Cues, GameCues};

/// These sections are shown as they arrive, and belong to no widget.
pub const SHOW: &str = "show";
pub const LOOK: &str = "look";

#[derive(Default)]
pub struct Inbox {
    sections: Vec<Section>,
    cue_kinds: Vec<CueKind>,
}

struct Section {
    name: &'static str,
    show: Box<dyn Fn(JsValue)>,
}

struct CueKind {
    name: &'static str,
    read: fn(&str, JsValue) -> Option<AnyCue>,
}

#[derive(Deserialize)]
struct Reply {
    line: Line,
    small: Line,
    #[serde(default)]
    is_answer: bool,
    awaits: Option<PlayerId>,
}

impl Inbox {
    pub fn section<T: DeserializeOwned + Default + Send + Sync + 'static>(
        &mut self,
        name: &'static str,
    ) -> RwSignal<T> {
        let signal = RwSignal::default();
        self.sections.push(Section { name, show: Box::new(move |latest| replace(signal, read(name, latest))) });
        signal
    }

    pub fn cues<C: GameCue + DeserializeOwned>(&mut self, name: &'static str) -> GameCues<C> {
        self.cue_kinds.push(CueKind { name, read: |name, cue| read::<C>(name, cue).map(AnyCue::new) });
        GameCues(PhantomData)
    }

    /// Shows each section that is in `changed`, and takes it out.
    pub(super) fn show_sections(&self, changed: &Object) {
        for Section { name, show } in &self.sections {
            take(changed, name).into_iter().for_each(show);
        }
    }

    pub(super) fn check_sections(&self, view: &Object) {
        for name in Object::keys(view).iter().filter_map(|name| name.as_string()) {
            if name != SHOW && name != LOOK && self.sections.iter().all(|section| section.name != name) {
                report_unknown("section", &name);
            }
        }
    }

    pub(super) fn read_cues(&self, cues: &JsValue) -> Option<Cues> {
        let list: Array = field(cues, "list")?.dyn_into().ok()?;
        let list = list.iter().filter_map(|cue| self.read_cue(cue)).collect();
        Some(Cues { list, more_feed: field(cues, "more_feed")?.as_f64()? as u32 })
    }

    /// Serde would copy each cue whole before it looked at the name, since a game's cue has no tag of its own.
    fn read_cue(&self, cue: JsValue) -> Option<Cue> {
        let key = if cue.is_string() { cue.clone() } else { Object::keys(cue.unchecked_ref::<Object>()).get(0) };
        let (name, body) = (key.as_string()?, || Reflect::get(&cue, &key).unwrap_or_default());
        match name.as_str() {
            "feed" => read(&name, body()).map(Cue::Feed),
            "reply" => read(&name, body()).map(|Reply { line, small, is_answer, awaits }| Cue::Reply {
                line,
                small,
                is_answer,
                awaits,
            }),
            "refusal" => read(&name, body()).map(Cue::Refusal),
            "raid" => read(&name, body()).map(Cue::Raid),
            "moved_on" => read(&name, body()).map(Cue::MovedOn),
            "wipe" => Some(Cue::Wipe),
            _ => {
                let Some(kind) = self.cue_kinds.iter().find(|kind| kind.name == name) else {
                    report_unknown("cue", &name);
                    return None;
                };
                (kind.read)(&name, body()).map(Cue::Game)
            }
        }
    }
}

pub fn field(object: &JsValue, name: &str) -> Option<JsValue> {
    Reflect::get(object, &name.into()).ok()
}

/// Takes a section out of `changed`, if it is there.
pub fn take(changed: &Object, name: &str) -> Option<JsValue> {
    let name = name.into();
    let latest = Reflect::get(changed, &name).ok().filter(|latest| !latest.is_undefined())?;
    Reflect::set(changed, &name, &JsValue::UNDEFINED).ok().map(|_| latest)
}

pub fn read<T: DeserializeOwned>(name: &str, value: JsValue) -> Option<T> {
    serde_wasm_bindgen::from_value(value).map_err(|error| report_unreadable(name, error.into())).ok()
}

pub fn replace<T: Send + Sync + 'static>(section: RwSignal<T>, latest: Option<T>) {
    if let Some(latest) = latest {
        publish(section, |shown| *shown = latest);
    }
}

/// The browser tests fail on any error in the console. Nothing is shown on air.
pub fn report_unknown(kind: &str, name: &str) {
    web_sys::console::error_1(
        &format!("the server sends the {kind} `{name}`, which no game in obs/games registers").into(),
    );
}

fn report_unreadable(name: &str, error: JsValue) {
    web_sys::console::error_2(&format!("`{name}` cannot be read:").into(), &error);
}
