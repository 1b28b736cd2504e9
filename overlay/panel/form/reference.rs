//! Fields that name an entry of another list, and making that entry on the spot.

use leptos::portal::Portal;
use leptos::prelude::*;
use rampart_shared::form::{Choice, Field, Kind, unused_name};
use serde_json::Value;

use super::keys::{Key, Keys, place_of};
use super::{BoundField, Fault, focus_soon, summary};
use crate::ui::Dialog;

impl BoundField {
    /// Lists what the field, or each of its entries, may be.
    pub(super) fn choices(self) -> Memo<Vec<Choice>> {
        Memo::new(move |_| match &entry_of(&self.field()).kind {
            Kind::Choice { choices, .. } => choices.clone(),
            Kind::Reference(list) => self.referable(list),
            _ => Vec::new(),
        })
    }

    fn referable(self, list: &str) -> Vec<Choice> {
        let (field, chosen, value) = (self.field(), self.get(), self.editor.value.read());
        let entries = value.pointer(list).and_then(Value::as_array).map_or(&[][..], Vec::as_slice);
        let titled = |entry: &Value| {
            let title = format!("{} {}", summary::name(entry), entry["emoji"].as_str().unwrap_or_default());
            (id_of(entry, entries), title.trim().to_owned())
        };
        let mut all: Vec<_> = entries.iter().map(titled).chain(field.built_in.iter().cloned()).collect();
        let removed = chosen.as_str().filter(|chosen| all.iter().all(|(id, _)| id != chosen));
        all.extend(removed.map(|id| (id.into(), format!("{id} (removed)"))));
        let with_ids = all.into_iter().filter(|(id, _)| !id.is_empty());
        with_ids.map(|(value, title)| Choice { value, title, help: String::new() }).collect()
    }

    /// An entry that is not saved yet has no id, so referring to it gives it one.
    pub(super) fn settle_id(self, id: &str) {
        let Kind::Reference(list) = entry_of(&self.field()).kind.clone() else { return };
        self.editor.edit(|value| {
            let Some(entries) = value.pointer_mut(&list).and_then(Value::as_array_mut) else { return };
            if let Some(place) = entries.iter().position(|entry| !id.is_empty() && id_of(entry, entries) == id) {
                entries[place]["id"] = id.into();
            }
        });
    }

    /// `None` unless this is a reference to a list that may be added to, and whose entries fit in a dialog.
    pub(super) fn entry_maker(self) -> Option<EntryMaker> {
        let Kind::Reference(list) = self.field().kind.clone() else { return None };
        let list = list.split('/').skip(1).fold(self.editor.root(), BoundField::child);
        let holds_entries = |field: &Field| field.child("0").is_some_and(|entry| !entry.is_simple());
        let is_small = !entry_of(&list.field()).fields().iter().any(|field| holds_entries(field));
        let (open, is_making) = Default::default();
        (is_small && !list.is_locked()).then_some(EntryMaker { reference: self, list, open, is_making })
    }
}

/// Adds an entry to a list by way of a dialog, and chooses it.
#[derive(Clone, Copy)]
pub(super) struct EntryMaker {
    reference: BoundField,
    list: BoundField,
    open: RwSignal<bool>,
    /// It stays set until the closing of the dialog has been dealt with.
    is_making: RwSignal<bool>,
}

impl EntryMaker {
    fn title(self) -> String {
        format!("New {}", summary::noun(&self.list.field()))
    }

    pub fn label(self) -> String {
        self.title() + "…"
    }

    pub fn begin(self) {
        self.list.edit_list(|entries| entries.push(entry_of(&self.list.field()).fresh()));
        self.open.set(true);
        self.is_making.set(true);
    }

    pub fn dialog(self) -> AnyView {
        let making = move || {
            let keys = self.list.keys();
            let key = *keys.read_untracked().last()?;
            // However the dialog is closed, what was typed in it is kept.
            Effect::watch(move || self.open.get(), move |_, _, _| self.finish(keys, key), false);
            Some(self.form(self.list.entry(keys, key)))
        };
        (move || self.is_making.get().then(|| untrack(making))).into_any()
    }

    fn form(self, entry: BoundField) -> AnyView {
        let done = move || match entry.with(summary::name).is_empty() {
            true => {
                self.list.editor.show(Fault { pointer: entry.pointer() + "/name", reason: "cannot be blank".into() })
            }
            false => self.open.set(false),
        };
        let on_key = move |event: web_sys::KeyboardEvent| {
            let is_in_box = event_target::<web_sys::Element>(&event).tag_name() == "INPUT";
            if event.key() == "Enter" && is_in_box && !event.is_composing() && !event.default_prevented() {
                event.prevent_default();
                done();
            }
        };
        focus_soon("dialog[open] input".into());
        // Left among the rows of its list, it would take on their styles.
        view! {
            <Portal><Dialog title=self.title() open=self.open>
                <div on:keydown=on_key>{entry.body()}</div>
                <div class="actions"><button type="button" class="primary" on:click=move |_| done()>"Done"</button></div>
            </Dialog></Portal>
        }
        .into_any()
    }

    /// An entry that was left without a name was not wanted.
    fn finish(self, keys: Keys, key: Key) {
        let Some(place) = place_of(keys, key).filter(|_| self.is_making.get_untracked()) else { return };
        self.is_making.set(false);
        match self.list.with(|list| list.as_array().map(|entries| id_of(&entries[place], entries))) {
            Some(id) if !id.is_empty() => {
                self.reference.settle_id(&id);
                self.reference.set(id);
            }
            _ => self.list.edit_list(|entries| drop(entries.remove(place))),
        }
        focus_soon(format!("#{}", self.reference.id()));
    }
}

fn entry_of(field: &Field) -> &Field {
    if let Kind::List { entry, .. } = &field.kind { entry } else { field }
}

/// Gives an entry's id, or else one from its name that no other of `entries` has. It is blank without either.
fn id_of(entry: &Value, entries: &[Value]) -> String {
    match entry["id"].as_str().unwrap_or_default() {
        "" => {
            let made = summary::name(entry).to_lowercase().split_whitespace().collect::<Vec<_>>().join("-");
            unused_name(&made, |id| !id.is_empty() && entries.iter().any(|other| other["id"] == id))
        }
        id => id.into(),
    }
}
