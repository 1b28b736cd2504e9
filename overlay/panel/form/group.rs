//! Laying out fields: values side by side, then switches, then whatever holds more.

use leptos::prelude::*;
use rampart_shared::form::{Field, Kind};
use serde_json::Value;

use super::BoundField;
use super::summary::is_range;
use crate::ui::Card;

/// A group with more fields than this stays folded until it is wanted.
const MOST_UNFOLDED: usize = 12;

pub fn grid(bound_fields: Vec<BoundField>) -> AnyView {
    let (advanced, usual): (Vec<_>, Vec<_>) = bound_fields.into_iter().partition(|bound| bound.field().advanced);
    let advanced = match advanced[..] {
        [] => None,
        [lone] if !lone.field().is_simple() => Some(lone.folded()),
        _ => {
            let inside = advanced.clone();
            let has_fault = move || inside.iter().any(|bound| bound.fault_within().is_some());
            Some(fold("Advanced".into(), Signal::derive(has_fault), move || rows(&advanced)))
        }
    };
    view! { <div class="form">{rows(&usual)} {advanced}</div> }.into_any()
}

fn rows(bound_fields: &[BoundField]) -> AnyView {
    let row_of = |field: &Field| match field.kind {
        Kind::Switch => "switches",
        _ if field.is_simple() => "values",
        _ => "parts",
    };
    let row = |class: &'static str| {
        let bound_fields: Vec<_> = bound_fields.iter().filter(|bound| row_of(&bound.field()) == class).collect();
        let views =
            bound_fields.chunk_by(|least, most| is_range(&least.field(), &most.field())).map(
                |together| match together {
                    [least, most] => view! { <div class="range wide">{least.view()} {most.view()}</div> }.into_any(),
                    _ => together[0].view(),
                },
            );
        let views: Vec<_> = views.collect();
        (!views.is_empty()).then(|| view! { <div class=class>{views}</div> })
    };
    ["values", "switches", "parts"].map(row).into_any()
}

/// Draws its contents only while it is open, and opens by itself to show a fault.
fn fold(title: String, has_fault: Signal<bool>, draw: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    let is_open = RwSignal::new(false);
    Effect::new(move || {
        if has_fault.get() && !is_open.get_untracked() {
            is_open.set(true);
        }
    });
    view! {
        <div class="fold">
            <button
                type="button"
                class="opener"
                aria-expanded=move || is_open.get().to_string()
                on:click=move |_| is_open.update(|it| *it = !*it)
            >
                <b>{title}</b>
            </button>
            {move || is_open.get().then(|| view! { <div class="form">{untrack(&draw)}</div> })}
        </div>
    }
    .into_any()
}

impl BoundField {
    /// Draws the field with its label, for as long as it has any effect.
    pub fn view(self) -> AnyView {
        if self.field().minigame.is_none() {
            return self.headed();
        }
        let matters = Memo::new(move |_| self.matters());
        (move || matters.get().then(|| untrack(|| self.headed()))).into_any()
    }

    /// Draws what the field holds, with no heading.
    pub fn body(self) -> AnyView {
        let inside = match &self.field().kind {
            Kind::Group(_) => grid(self.except(&[])),
            Kind::List { entry, .. } if entry.is_simple() => return self.chips(),
            Kind::List { .. } => self.list(),
            Kind::Map(_) => self.map(),
            _ => return self.control(),
        };
        view! { {self.fault_line(Signal::derive(move || self.fault()))} {inside} }.into_any()
    }

    pub fn card(self) -> AnyView {
        view! {
            <Card title=self.field().title.clone()>
                <div class="card-body part" data-setting=move || self.pointer()>{self.help()} {self.body()}</div>
            </Card>
        }
        .into_any()
    }

    fn headed(self) -> AnyView {
        let field = self.field();
        match &field.kind {
            Kind::List { entry, .. } if entry.is_simple() => self.chips(),
            Kind::Group(_) if field.nullable => self.optional(),
            Kind::Group(fields) if fields.len() > MOST_UNFOLDED => self.folded(),
            _ if field.is_simple() => self.control(),
            _ => view! {
                <div class="part" role="group" aria-labelledby=self.id() data-setting=move || self.pointer()>
                    <div class="heading"><h3 id=self.id()>{field.title.clone()}</h3> {self.help()}</div>
                    {self.body()}
                </div>
            }
            .into_any(),
        }
    }

    fn folded(self) -> AnyView {
        let has_fault = Signal::derive(move || self.fault_within().is_some());
        fold(self.field().title.clone(), has_fault, move || match self.field().kind {
            Kind::Group(_) => view! { {self.help()} {self.body()} }.into_any(),
            _ => self.headed(),
        })
    }

    /// A group that a switch brings in.
    fn optional(self) -> AnyView {
        let on = self.memo(Value::is_object);
        let on_change = Callback::new(move |on| self.set(if on { self.field().filled() } else { Value::Null }));
        let inside = move || on.get().then(|| untrack(|| grid(self.except(&[]))));
        view! { <div class="part">{self.switch(on, on_change)} {inside}</div> }.into_any()
    }
}
