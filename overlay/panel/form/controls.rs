//! The controls for one value, each with its label, help and fault.

use leptos::html::Input;
use leptos::prelude::*;
use rampart_kit::Icon;
use rampart_shared::form::{Field, Format, Kind, merge, number_text, read_number};
use rampart_shared::media::MediaKind;
use serde_json::Value;

use super::BoundField;
use crate::ui::Switch;

/// The value of the option that makes a new entry to refer to. No id starts with a space.
const NEW: &str = " new";

impl BoundField {
    pub(super) fn control(self) -> AnyView {
        match self.field().kind {
            Kind::Switch => self.switch(self.memo(|value| *value == true), Callback::new(move |on| self.set(on))),
            Kind::Text { format: Format::Code, .. } => self.code(),
            Kind::Text { format: Format::Media(kinds), .. } => self.media(kinds),
            Kind::Choice { .. } | Kind::Reference(_) => self.select(),
            _ => self.input(),
        }
    }

    pub(super) fn switch(self, on: Memo<bool>, on_change: Callback<bool>) -> AnyView {
        let help = Some(self.note().replace('`', "")).filter(|help| !help.is_empty());
        view! {
            <fieldset class="setting toggle" data-setting=move || self.pointer() disabled=self.is_locked()>
                <Switch label=self.field().title.clone() on on_change help/>
                {self.fault_line(Signal::derive(move || self.fault()))}
            </fieldset>
        }
        .into_any()
    }

    /// A number between its limits, set by dragging.
    pub fn slider(self) -> AnyView {
        let Kind::Number { min, max, .. } = self.field().kind else { return self.control() };
        let number = move || self.with(Value::to_string);
        let slider = view! {
            <input
                id=self.id()
                type="range"
                min=min
                max=max
                disabled=self.is_locked()
                prop:value=number
                on:input=move |event| self.set(read_number(&event_target_value(&event), true))
            />
            <span class="figure" aria-hidden="true">{number}</span>
        };
        self.labelled(slider.into_any(), Signal::derive(move || self.fault()))
    }

    pub fn labelled(self, control: AnyView, fault: Signal<Option<String>>) -> AnyView {
        let field = self.field();
        view! {
            <div class=format!("setting {}", width(&field)) data-setting=move || self.pointer()>
                <label for=self.id()>{field.title.clone()}</label>
                <div class="control">{control}</div>
                <div class="about" id=self.about_id()>{self.fault_line(fault)} {self.help()}</div>
            </div>
        }
        .into_any()
    }

    pub(super) fn about_id(self) -> String {
        format!("{}-about", self.id())
    }

    /// Draws the field's note, with what is between backticks set as code.
    pub fn help(self) -> AnyView {
        let note = self.note();
        let part = |(index, text): (usize, &str)| match (index % 2, text.to_owned()) {
            (0, text) => text.into_any(),
            (_, text) => view! { <code>{text}</code> }.into_any(),
        };
        let parts = note.split('`').enumerate().map(part).collect_view();
        (!note.is_empty()).then(|| view! { <small class="help">{parts}</small> }).into_any()
    }

    pub fn fault_line(self, fault: Signal<Option<String>>) -> AnyView {
        let line = move || fault.get().map(|reason| view! { <p class="fault" tabindex="-1">{reason}</p> });
        line.into_any()
    }

    fn input(self) -> AnyView {
        let (input, was_left, field) = (NodeRef::<Input>::new(), RwSignal::new(false), self.field());
        let value = self.memo(Value::clone);
        // What is typed stays as typed for as long as it means the same.
        Effect::new(move || {
            let (value, field) = (value.get(), self.field());
            let is_behind = |input: &web_sys::HtmlInputElement| !merge::same(&read(&field, &input.value()), &value);
            if let Some(input) = input.get().filter(is_behind) {
                input.set_value(&shown(&field, &value));
            }
        });
        let fault =
            Memo::new(move |_| self.fault().or_else(|| self.field().fault(&value.read()).filter(|_| was_left.get())));
        let (kind, keyboard, extra) = match field.kind {
            Kind::Number { min, share, .. } => {
                ("text", min.is_some_and(|min| min >= 0.0).then_some("decimal"), share.then(|| self.share()))
            }
            Kind::Text { format: Format::Secret, .. } => ("password", None, None),
            Kind::Text { format: Format::Colour, .. } => ("text", None, Some(self.swatch())),
            _ => ("text", None, None),
        };
        let leave = move |event| {
            if was_left.try_set(true).is_none() && self.field().zero.is_some() && *value.read_untracked() == 0 {
                event_target::<web_sys::HtmlInputElement>(&event).set_value("");
            }
        };
        let control = view! {
            <input
                node_ref=input
                id=self.id()
                type=kind
                inputmode=keyboard
                autocomplete=if kind == "password" { "new-password" } else { "off" }
                placeholder=field.zero.clone().unwrap_or_else(|| field.placeholder.clone())
                disabled=self.is_locked()
                aria-describedby=self.about_id()
                aria-invalid=move || fault.read().is_some().then_some("true")
                on:input=move |event| self.set(read(&self.field(), &event_target_value(&event)))
                on:change=leave
            />
            {extra}
        };
        self.labelled(control.into_any(), fault.into())
    }

    /// A weight's part of the total: among a list's entries, or else among the weights beside it.
    fn share(self) -> AnyView {
        let percent = move || {
            let (pointer, value) = (self.pointer(), self.editor.value.read());
            let (group, key) = pointer.rsplit_once('/')?;
            let total: f64 = match value.pointer(group.rsplit_once('/')?.0)? {
                Value::Array(entries) => entries.iter().filter_map(|entry| entry[key].as_f64()).sum(),
                _ => value.pointer(group)?.as_object()?.values().filter_map(Value::as_f64).sum(),
            };
            Some(100.0 * value.pointer(&pointer)?.as_f64()? / total).filter(|percent| (0.0..=100.0).contains(percent))
        };
        let text = move || match percent() {
            Some(percent) if percent > 0.0 && percent < 0.01 => "<0.01%".into(),
            Some(percent) if percent < 1.0 => format!("{}%", (percent * 100.0).round() / 100.0),
            Some(percent) => format!("{}%", (percent * 10.0).round() / 10.0),
            None => "–".into(),
        };
        view! { <span class="figure share" title="Its real chance">{text}</span> }.into_any()
    }

    fn swatch(self) -> AnyView {
        let is_blank = move || self.with(|colour| written(colour).trim().is_empty());
        let six_digits = move || {
            let typed = self.with(written);
            let digits = typed.trim().trim_start_matches('#');
            let times = if digits.len() == 3 { 2 } else { 1 };
            let digits: String = digits.chars().flat_map(|digit| std::iter::repeat_n(digit, times)).collect();
            format!("#{digits:0<6}")
        };
        view! {
            <input
                type="color"
                aria-label=format!("Pick {}", self.field().title)
                class:blank=is_blank
                disabled=self.is_locked()
                prop:value=six_digits
                on:input=move |event| self.set(event_target_value(&event))
            />
        }
        .into_any()
    }

    fn code(self) -> AnyView {
        let (text, fault) = (self.memo(written), Signal::derive(move || self.fault()));
        let control = view! {
            <textarea
                id=self.id()
                rows="6"
                spellcheck="false"
                disabled=self.is_locked()
                aria-describedby=self.about_id()
                aria-invalid=move || fault.read().is_some().then_some("true")
                prop:value=move || text.get()
                on:input=move |event| self.set(event_target_value(&event))
            ></textarea>
        };
        self.labelled(control.into_any(), fault)
    }

    fn select(self) -> AnyView {
        let (chosen, choices, field) = (self.memo(written), self.choices(), self.field());
        let has_icons = matches!(field.kind, Kind::Choice { icons: true, .. });
        let option = move |value: String, title: String| {
            let own = value.clone();
            view! { <option value=value prop:selected=move || *chosen.read() == own>{title}</option> }
        };
        let blank = match field.kind {
            Kind::Reference(_) if !field.placeholder.is_empty() => Some(field.placeholder.clone()),
            Kind::Reference(_) => Some("Choose…".into()),
            _ => field.nullable.then(|| if has_icons { "None" } else { "Automatic" }.into()),
        };
        let maker = self.entry_maker();
        let options = move || {
            let blank = blank.clone().map(|title| option(String::new(), title));
            let listed = choices.get().into_iter().map(|it| option(it.value, it.title));
            blank.into_iter().chain(maker.map(|it| option(NEW.into(), it.label()))).chain(listed).collect_view()
        };
        let choose = move |event| {
            let value = event_target_value(&event);
            if let Some(maker) = maker.filter(|_| value == NEW) {
                event_target::<web_sys::HtmlSelectElement>(&event).set_value(&chosen.get_untracked());
                return maker.begin();
            }
            self.settle_id(&value);
            self.set(read(&self.field(), &value));
        };
        let icon = move || (has_icons && !chosen.read().is_empty()).then(|| view! { <Icon name=chosen.get()/> });
        let meaning = move || {
            let choice = choices.get().into_iter().find(|it| it.value == *chosen.read() && !it.help.is_empty());
            choice.map(|choice| view! { <small class="meaning">{choice.help}</small> })
        };
        let fault = Signal::derive(move || self.fault());
        let control = view! {
            <select
                id=self.id()
                disabled=self.is_locked()
                aria-describedby=self.about_id()
                aria-invalid=move || fault.read().is_some().then_some("true")
                on:change=choose
            >
                {options}
            </select>
            {icon}
            {meaning}
        };
        view! { {self.labelled(control.into_any(), fault)} {maker.map(|maker| maker.dialog())} }.into_any()
    }
}

/// Says how many columns of the grid the field needs.
fn width(field: &Field) -> &'static str {
    match field.kind {
        Kind::List { .. } | Kind::Text { max: Some(150..), .. } => "full",
        Kind::Text { format: Format::Plain | Format::Secret, max: None | Some(50..), .. } => "wide",
        Kind::Text { format: Format::Media(kinds), .. } if kinds & MediaKind::Sound as u8 != 0 => "wide",
        _ if field.title.len() > 25 || field.help.len() > 80 => "wide",
        _ => "",
    }
}

pub(super) fn read(field: &Field, typed: &str) -> Value {
    match field.kind {
        Kind::Number { .. } if field.zero.is_some() && typed.trim().is_empty() => 0.into(),
        Kind::Number { whole, .. } => read_number(typed, whole),
        _ if field.nullable && typed.is_empty() => Value::Null,
        _ => typed.into(),
    }
}

/// A 0 that stands for something else is left blank, so that the box says what.
fn shown(field: &Field, value: &Value) -> String {
    if field.zero.is_some() && *value == 0 { String::new() } else { written(value) }
}

pub(super) fn written(value: &Value) -> String {
    value.as_f64().map(number_text).or_else(|| value.as_str().map(String::from)).unwrap_or_default()
}
