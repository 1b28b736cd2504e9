//! A list of groups. Small ones are rows of fields; the others are summaries that open one at a time.

use leptos::prelude::*;
use rampart_kit::Icon;
use rampart_shared::form::{Field, Kind};
use serde_json::Value;

use super::keys::{Key, Keys, place_of};
use super::{BoundField, focus_soon, summary};
use crate::ui::{Glyph, toast};

/// A longer list gets a search box, is added to from the top, and shows only this many until more are asked for.
const MOST_UNSEARCHED: usize = 12;

#[derive(Clone, Copy)]
struct List {
    bound: BoundField,
    keys: Keys,
    length: Memo<usize>,
    max: Option<usize>,
    open: RwSignal<Option<Key>>,
    search: RwSignal<String>,
    shows_all: RwSignal<bool>,
    own: Option<OwnEntries>,
}

/// How a page draws the entries of a list that the schema alone cannot lay out.
#[derive(Clone, Copy)]
pub struct OwnEntries {
    /// The name and the details of a closed entry.
    pub summary: Callback<Value, (String, String)>,
    /// What stays in view beside the summary.
    pub beside: Callback<BoundField, AnyView>,
    pub body: Callback<BoundField, AnyView>,
}

impl BoundField {
    pub(super) fn list(self) -> AnyView {
        self.list_of(None)
    }

    pub fn list_of(self, own: Option<OwnEntries>) -> AnyView {
        let Kind::List { entry, max, .. } = self.field().kind.clone() else { return ().into_any() };
        let keys = self.keys();
        let length = Memo::new(move |_| keys.read().len());
        let (open, search, shows_all) = Default::default();
        let list = List { bound: self, keys, length, max, open, search, shows_all, own };
        let is_inline = fits_a_row(&entry);
        let is_long =
            Memo::new(move |_| !is_inline && (length.get() > MOST_UNSEARCHED || !list.search.read().is_empty()));
        let draw = move |key| if is_inline { list.row(key) } else { list.summary(key) };
        view! {
            {move || is_long.get().then(|| view! { <div class="actions">{list.search_box()} {list.adding()}</div> })}
            <ul class="entries" class:inline=is_inline id=format!("{}-entries", self.id())>
                <For each=move || keys.get() key=|key| *key children=draw/>
            </ul>
            {move || if is_long.get() { list.more() } else { view! { <div class="actions">{list.adding()}</div> }.into_any() }}
        }
        .into_any()
    }
}

fn fits_a_row(entry: &Field) -> bool {
    let is_narrow = |field: &Field| match field.kind {
        Kind::Text { max, .. } => max.is_some_and(|max| max < 30),
        _ => field.is_simple(),
    };
    entry.fields().len() <= 4 && entry.fields().iter().all(|field| is_narrow(field))
}

impl List {
    fn add_id(self) -> String {
        format!("{}-add", self.bound.id())
    }

    fn is_full(self) -> bool {
        self.max.is_some_and(|max| self.length.get() >= max)
    }

    fn adding(self) -> AnyView {
        let count = move || match (self.length.get(), self.max) {
            (0, _) => Some("None yet".into()),
            (length, Some(max)) if length + 3 >= max => Some(format!("{length} of at most {max}")),
            _ => None,
        };
        view! {
            <button
                type="button"
                id=self.add_id()
                hidden=self.bound.is_locked()
                disabled=move || self.is_full()
                on:click=move |_| self.add(self.bound.child(0).field().fresh())
            >
                <Glyph name="plus"/>
                {format!("New {}", summary::noun(&self.bound.field()))}
            </button>
            <small>{count}</small>
        }
        .into_any()
    }

    fn search_box(self) -> AnyView {
        let label = format!("Search {}", self.bound.field().title.to_lowercase());
        view! { <input type="search" aria-label=label.clone() placeholder=label bind:value=self.search/> }.into_any()
    }

    fn is_cut_short(self) -> bool {
        !self.shows_all.get() && self.search.read().trim().is_empty()
    }

    fn more(self) -> AnyView {
        view! {
            <div class="actions" hidden=move || !self.is_cut_short()>
                <button type="button" class="quiet" on:click=move |_| self.shows_all.set(true)>
                    {move || format!("Show all {} {}", self.length.get(), self.bound.field().title.to_lowercase())}
                </button>
            </div>
        }
        .into_any()
    }

    fn place(self, key: Key) -> usize {
        place_of(self.keys, key).unwrap_or_default()
    }

    fn row(self, key: Key) -> AnyView {
        let entry = self.bound.entry(self.keys, key);
        let remove = (!entry.is_locked()).then(|| {
            view! {
                <button
                    type="button"
                    class="quiet square"
                    aria-label=move || format!("Remove {} {}", summary::noun(&self.bound.field()), self.place(key) + 1)
                    on:click=move |_| self.remove(key)
                >
                    <Glyph name="close"/>
                </button>
            }
        });
        view! {
            <li data-setting=move || entry.pointer()>
                <div class="cells">{entry.except(&[]).into_iter().map(BoundField::view).collect_view()}</div>
                {remove}
                {entry.fault_line(Signal::derive(move || entry.fault()))}
            </li>
        }
        .into_any()
    }

    fn summary(self, key: Key) -> AnyView {
        let entry = self.bound.entry(self.keys, key);
        let is_open = Memo::new(move |_| self.open.get() == Some(key));
        // An entry that has been looked at stays in view when it is closed.
        let was_open = Memo::new(move |was: Option<&bool>| is_open.get() || was == Some(&true));
        Effect::new(move || {
            if entry.fault_within().is_some() {
                self.open.set(Some(key));
            }
        });
        let value = entry.memo(Value::clone);
        let told = Memo::new(move |_| match self.own.map(|own| own.summary.run(value.get())) {
            Some((name, details)) => summary::Summary { icon: None, name, details },
            None => summary::of(&entry.field(), &value.read()),
        });
        let body = move || self.own.map_or_else(|| entry.body(), |own| own.body.run(entry));
        let is_filtered_out = move || {
            let (told, wanted) = (told.read(), self.search.read().trim().to_lowercase());
            let is_cut_off = !was_open.get() && self.is_cut_short() && self.place(key) >= MOST_UNSEARCHED;
            is_cut_off || !is_open.get() && !format!("{} {}", told.name, told.details).to_lowercase().contains(&wanted)
        };
        let unnamed = format!("Unnamed {}", summary::noun(&self.bound.field()));
        let name = move || Some(told.get().name).filter(|name| !name.is_empty()).unwrap_or_else(|| unnamed.clone());
        let inside = move || view! { <div class="inside">{body()} {self.tools(key)}</div> };
        view! {
            <li data-setting=move || entry.pointer() class:open=move || is_open.get() hidden=is_filtered_out>
                <button
                    type="button"
                    class="opener"
                    aria-label=name.clone()
                    aria-describedby=entry.about_id()
                    aria-expanded=move || is_open.get().to_string()
                    on:click=move |_| self.open.set((!is_open.get_untracked()).then_some(key))
                >
                    {move || told.get().icon.map(|name| view! { <Icon name/> })}
                    <b>{name.clone()}</b>
                    <small id=entry.about_id()>{move || told.get().details}</small>
                </button>
                {self.own.map(|own| own.beside.run(entry))}
                {move || is_open.get().then(|| untrack(inside))}
            </li>
        }
        .into_any()
    }

    fn tools(self, key: Key) -> Option<AnyView> {
        let copy = move |_| {
            let index = self.place(key);
            let mut copy = self.bound.with(|list| list[index].clone());
            self.bound.child(index).field().clear_ids(&mut copy);
            self.add(copy);
        };
        let noun = summary::noun(&self.bound.field());
        let (is_first, is_last) = (move || self.place(key) == 0, move || self.place(key) + 1 == self.length.get());
        let tools = view! {
            <div class="actions">
                <button type="button" class="quiet" disabled=is_first on:click=move |_| self.shift(key, -1)>
                    "Move up"
                </button>
                <button type="button" class="quiet" disabled=is_last on:click=move |_| self.shift(key, 1)>
                    "Move down"
                </button>
                <button type="button" class="quiet" disabled=move || self.is_full() on:click=copy>"Duplicate"</button>
                <button type="button" class="danger" on:click=move |_| self.remove(key)>{format!("Remove {noun}")}</button>
            </div>
        };
        (!self.bound.is_locked()).then(|| tools.into_any())
    }

    fn focus(self, index: usize, inside: &str) {
        focus_soon(format!("#{}-entries > :nth-child({}) {inside}", self.bound.id(), index + 1));
    }

    fn add(self, entry: Value) {
        let index = self.length.get_untracked();
        self.bound.edit_list(|entries| entries.push(entry));
        self.open.set(self.keys.read_untracked().last().copied());
        self.focus(index, ":is(input, select)");
    }

    fn shift(self, key: Key, by: isize) {
        let from = self.place(key);
        let to = from.saturating_add_signed(by).min(self.length.get_untracked() - 1);
        self.bound.edit_list(|entries| entries.swap(from, to));
        self.focus(to, "> .opener");
    }

    fn remove(self, key: Key) {
        let Some(index) = place_of(self.keys, key) else { return };
        let mut removed = Value::Null;
        self.bound.edit_list(|entries| removed = entries.remove(index));
        self.open.set(None);
        let (editor, list, mut dropped) = (self.bound.editor, self.bound.pointer(), 0);
        if let Some(id) = removed["id"].as_str().filter(|id| !id.is_empty()) {
            editor.edit(|value| dropped = editor.field.read_value().forget(value, &list, id));
        }
        if dropped > 0 {
            let places = if dropped == 1 { "the one place that".into() } else { format!("the {dropped} places that") };
            toast(format!("{} was also taken out of {places} used it.", summary::name(&removed)));
        }
        focus_soon(format!("#{}", self.add_id()));
    }
}
