//! One card. Every layout has the same elements, which its styles arrange. Each follows its own field, so that a change
//! takes nobody's focus, a bar slides, and new art plays its entrance.

use leptos::prelude::*;
use rampart_kit::{Once, each, line_view};
use rampart_shared::Line;
use rampart_shared::page::Layout;

use super::button::Control;
use super::parts::{art, backdrop, colour_name, timer};
use crate::app::Card;

pub fn draw(card: Memo<Card>, layout: Layout) -> AnyView {
    let class = move || {
        let card = card.read();
        let state = if card.is_marked {
            "marked"
        } else if *card == Card::default() {
            "vacant"
        } else {
            ""
        };
        format!("card {} {state}", colour_name(card.colour))
    };
    let style = move || backdrop(&card.read().backdrop);
    let as_button = move || Control::of(card, 0).around(|_| "face".into(), face(card));
    let as_plate = move || view! { <div class="face">{face(card)}{buttons(card)}</div> }.once();
    let content = match layout {
        Layout::Board | Layout::Moves => as_button(),
        Layout::Tiles | Layout::Chips | Layout::Slots => {
            let has_button = Memo::new(move |_| !card.read().buttons.is_empty());
            (move || if has_button.get() { as_button() } else { as_plate() }).once()
        }
        _ => as_plate(),
    };
    view! { <li class=class style=style>{content}</li> }.once()
}

fn face(card: Memo<Card>) -> AnyView {
    let text = |class, field: fn(&Card) -> &Line| words(class, Memo::new(move |_| field(&card.read()).clone()));
    let picture = Memo::new(move |_| card.read().art.clone());
    let parts = vec![
        (move || art(picture.get())).once(),
        text("title", |card| &card.title),
        text("badge", |card| &card.badge),
        bar(card),
        text("figure", |card| &card.figure),
        text("detail", |card| &card.detail),
        timer(Memo::new(move |_| card.read().timer)),
    ];
    parts.once()
}

fn words(class: &'static str, line: Memo<Line>) -> AnyView {
    let span = move || {
        let line = line.read();
        (!line.is_empty()).then(|| view! { <span class=class>{line_view(&line)}" "</span> }.once())
    };
    span.once()
}

/// The words beside a bar say what it shows.
fn bar(card: Memo<Card>) -> AnyView {
    let has_bar = Memo::new(move |_| card.read().bar.is_some());
    let style = move || {
        let (value, of) = card.read().bar.unwrap_or_default();
        format!("--full:{}", value.saturating_mul(1000).div_ceil(of.max(1)).min(1000))
    };
    (move || has_bar.get().then(|| view! { <span class="bar" style=style><i></i><i></i></span> }.once())).once()
}

fn buttons(card: Memo<Card>) -> AnyView {
    let buttons =
        each(move || 0..card.read().buttons.len(), |place| *place, move |place| Control::of(card, place).draw());
    view! { <span class="buttons">{buttons}</span> }.once()
}
