//! Lists of single values, and values under names that the user gives.

use leptos::prelude::*;
use rampart_shared::form::{Choice, Kind, split_numbers};
use serde_json::Value;

use super::controls::{read, written};
use super::{BoundField, Fault, focus_soon};
use crate::ui::Glyph;

impl BoundField {
    pub(super) fn chips(self) -> AnyView {
        let Kind::List { entry, .. } = self.field().kind.clone() else { return ().into_any() };
        if matches!(entry.kind, Kind::Choice { .. } | Kind::Reference(_)) {
            return self.ticks();
        }
        let entries = self.memo(|list| list.as_array().cloned().unwrap_or_default());
        let chip = move |(index, value): (usize, &Value)| {
            let remove = move |_| {
                self.edit_list(|entries| drop(entries.remove(index)));
                focus_soon(format!("#{}", self.id()));
            };
            let is_at_fault =
                move || self.editor.fault.get().is_some_and(|it| it.pointer == format!("{}/{index}", self.pointer()));
            view! {
                <li class="chip" class:warning=is_at_fault>
                    <span>{written(value)}</span>
                    <button type="button" aria-label=format!("Remove {}", written(value)) hidden=self.is_locked() on:click=remove>
                        <Glyph name="close"/>
                    </button>
                </li>
            }
        };
        let add = move |typed: &str| {
            let pieces = match entry.kind {
                Kind::Number { .. } => match split_numbers(typed) {
                    Ok(numbers) => numbers,
                    // It stays as text, which cannot be saved, until it is removed.
                    Err(reason) => {
                        self.edit_list(|entries| entries.insert(0, typed.trim().into()));
                        return self.editor.show(Fault { pointer: format!("{}/0", self.pointer()), reason });
                    }
                },
                _ => typed.split(',').map(String::from).collect(),
            };
            let pieces = pieces.iter().map(|piece| piece.trim()).filter(|piece| !piece.is_empty());
            self.edit_list(|entries| {
                for value in pieces.map(|piece| read(&entry, piece)) {
                    entries.extend((!entries.contains(&value)).then_some(value));
                }
                entries.sort_by(|one, other| {
                    one.as_f64().unwrap_or_default().total_cmp(&other.as_f64().unwrap_or_default())
                });
            });
        };
        let hint =
            move || Some(self.field().placeholder.clone()).filter(|it| !it.is_empty() && entries.read().is_empty());
        let control = view! {
            <ul class="chips">{move || entries.read().iter().enumerate().map(chip).collect_view()}</ul>
            {self.adder(Signal::derive(move || hint().unwrap_or_else(|| "Add, then press Enter".into())), add)}
        };
        self.labelled(control.into_any(), Signal::derive(move || self.fault_within()))
    }

    /// A box whose text is taken on Enter, or when it is left, so that none is forgotten there.
    fn adder(self, hint: Signal<String>, add: impl Fn(&str) + Clone + Send + 'static) -> AnyView {
        let take = move |event: &web_sys::Event| {
            let input = event_target::<web_sys::HtmlInputElement>(event);
            let typed = input.value();
            input.set_value("");
            if !typed.trim().is_empty() && hint.try_get_untracked().is_some() {
                add(&typed);
            }
        };
        let take_on_enter = take.clone();
        view! {
            <input
                id=self.id()
                class="adder"
                autocomplete="off"
                enterkeyhint="done"
                placeholder=move || hint.get()
                disabled=self.is_locked()
                aria-describedby=self.about_id()
                on:change=move |event| take(&event)
                on:keydown=move |event| {
                    if event.key() == "Enter" && !event.is_composing() && !event_target_value(&event).is_empty() {
                        event.prevent_default();
                        take_on_enter(&event);
                    }
                }
            />
        }
        .into_any()
    }

    /// Lets the user pick any number of a few choices.
    fn ticks(self) -> AnyView {
        let choices = self.choices();
        let tick = move |Choice { value, title, help }| {
            let own = Value::from(value.as_str());
            let is_ticked = self.memo(move |list| list.as_array().is_some_and(|list| list.contains(&own)));
            let toggle = move |event| {
                self.settle_id(&value);
                self.edit_list(|entries| {
                    entries.retain(|entry| *entry != value);
                    entries.extend(event_target_checked(&event).then(|| value.as_str().into()));
                });
            };
            view! {
                <label class="tick">
                    <input type="checkbox" prop:checked=move || is_ticked.get() on:change=toggle/>
                    <span>{title} <small>{help}</small></span>
                </label>
            }
        };
        view! {
            <fieldset class="setting full" data-setting=move || self.pointer() disabled=self.is_locked()>
                <legend>{self.field().title.clone()}</legend>
                <div class="ticks">{move || choices.get().into_iter().map(tick).collect_view()}</div>
                {move || choices.read().is_empty().then(|| view! { <small>"There are none to choose from yet."</small> })}
                {self.fault_line(Signal::derive(move || self.fault_within()))}
                {self.help()}
            </fieldset>
        }
        .into_any()
    }

    /// Its keys are codes or ids, such as a currency's.
    pub(super) fn map(self) -> AnyView {
        let keys = self.memo(|map| map.as_object().into_iter().flat_map(|map| map.keys().cloned()).collect::<Vec<_>>());
        let entry = move |key: String| {
            let (bound, label) = (self.child(&key).titled(&key), format!("Remove {key}"));
            let remove = move |_| {
                let mut map = self.get();
                map.as_object_mut().map(|map| map.remove(&key));
                self.set(map);
                focus_soon(format!("#{}", self.id()));
            };
            view! {
                <li>
                    {bound.view()}
                    <button type="button" class="quiet square" aria-label=label hidden=self.is_locked() on:click=remove>
                        <Glyph name="close"/>
                    </button>
                </li>
            }
        };
        let add = move |typed: &str| {
            let key: String = typed.to_uppercase().chars().filter(|letter| letter.is_alphanumeric()).collect();
            let bound = self.child(&key);
            if !key.is_empty() && !keys.read_untracked().contains(&key) {
                bound.set(bound.field().fresh());
            }
            focus_soon(format!("[data-setting='{}'] :is(input, select)", bound.pointer()));
        };
        view! {
            <ul class="map"><For each=move || keys.get() key=String::clone children=entry/></ul>
            <label class="actions" hidden=self.is_locked()>
                <b>"Add another"</b>
                {self.adder(Signal::stored("Its code, then Enter".into()), add)}
            </label>
        }
        .into_any()
    }
}
