//! Choosing a file of the media library for a setting, or dropping a new one on it.

use leptos::html::Div;
use leptos::prelude::*;
use rampart_shared::Role;
use serde_json::Value;
use wasm_bindgen::prelude::*;

use super::BoundField;
use super::controls::written;
use crate::api::session;
use crate::library::{self, preview};
use crate::ui::{Dialog, Glyph, only};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(extends = web_sys::Event, js_name = Event)]
    type PlainEvent;
    #[wasm_bindgen(constructor, js_class = Event)]
    fn new(kind: &str, options: &JsValue) -> PlainEvent;
}

impl BoundField {
    pub(super) fn media(self, kinds: u8) -> AnyView {
        let (chosen, open, holder) = (self.memo(written), RwSignal::new(false), NodeRef::<Div>::new());
        let may_choose = session::has_role(Role::Manager) && !self.is_locked();
        let files = library::files();
        let set = move |id: Value| {
            open.try_set(false);
            self.set(id);
            // A page that saves at each change hears of this one as it would of any control's.
            let bubbles = js_sys::JSON::parse(r#"{"bubbles":true}"#).unwrap_or_default();
            holder.try_get_untracked().flatten().map(|it| it.dispatch_event(&PlainEvent::new("change", &bubbles)));
        };
        let take = move |dropped| library::upload(dropped, kinds, move |file| set(file.id.into()));
        let name = move || match (chosen.get(), files.get()) {
            (id, _) if id.is_empty() => "Choose…".into(),
            (id, Some(files)) => {
                files.into_iter().find(|file| file.id == id).map_or("Missing".into(), |file| file.name)
            }
            (_, None) => "Chosen".into(),
        };
        let choices = move || {
            let mut files = files.get().unwrap_or_default();
            files.retain(|file| file.kind as u8 & kinds != 0);
            let tiles = files.into_iter().map(|file| {
                let id = file.id.clone();
                let label = format!("Use {}", file.name);
                let button = view! { <button type="button" aria-label=label on:click=move |_| set(id.as_str().into())>"Use"</button> };
                library::tile(&file, button.into_any())
            });
            view! { <ul class="media-tiles">{tiles.collect_view()}</ul> }
        };
        let title = self.field().title.clone();
        let none = format!("Remove {title}");
        let picker = view! {
            {move || preview(&chosen.get())}
            <button
                type="button"
                id=self.id()
                disabled=!may_choose
                title=(!may_choose).then(|| only(Role::Manager, "choose media"))
                aria-describedby=self.about_id()
                on:click=move |_| {
                    library::reload();
                    open.set(true);
                }
            >
                <span>{name}</span>
            </button>
            <button
                type="button"
                class="quiet square"
                aria-label=none
                hidden=move || chosen.read().is_empty() || !may_choose
                on:click=move |_| set(Value::Null)
            >
                <Glyph name="close"/>
            </button>
        };
        let control = view! {
            <div class="media-picker" node_ref=holder>
                {library::drop_target(picker.into_any(), move |dropped| _ = may_choose.then(|| take(dropped)))}
                <Dialog title open>{library::drop_zone(kinds, take)} {choices}</Dialog>
            </div>
        };
        self.labelled(control.into_any(), Signal::derive(move || self.fault()))
    }
}
