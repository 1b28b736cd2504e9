//! Sections, each kept for as long as its id is on the page.

use leptos::prelude::*;
use rampart_kit::{Once, each, line_view};
use rampart_shared::Text;
use rampart_shared::page::Layout;

use super::card;
use super::parts::{backdrop, colour_name, timer};
use crate::app::Section;

pub fn list(shown: Memo<Vec<Section>>, is_wanted: fn(Layout) -> bool) -> AnyView {
    let keys = move || -> Vec<(Text, Layout)> {
        shown.read().iter().filter(|it| is_wanted(it.layout)).map(|it| (it.id.clone(), it.layout)).collect()
    };
    each(
        keys,
        |(id, layout)| (id.clone(), layout_name(*layout)),
        move |(id, layout)| {
            let own = id.clone();
            draw(
                id,
                layout,
                Memo::new(move |_| shown.read().iter().find(|it| it.id == own).cloned().unwrap_or_default()),
            )
        },
    )
}

pub fn draw(id: Text, layout: Layout, section: Memo<Section>) -> AnyView {
    let class = move || {
        let colour = section.read().cards.first().map(|card| card.colour).unwrap_or_default();
        format!("{} mood-{}", layout_name(layout), colour_name(colour))
    };
    let (title, note) =
        (Memo::new(move |_| section.read().title.clone()), Memo::new(move |_| section.read().note.clone()));
    let title = move || (!title.read().is_empty()).then(|| view! { <h2>{line_view(&title.read())}</h2> }.once());
    let note =
        move || (!note.read().is_empty()).then(|| view! { <p class="note">{line_view(&note.read())}</p> }.once());
    let draw_card = move |place: usize| {
        card::draw(Memo::new(move |_| section.read().cards.get(place).cloned().unwrap_or_default()), layout)
    };
    // A game tells what has happened on its ribbon and in its lines, which a screen reader must hear at once.
    let heard = match layout {
        Layout::Scene => "assertive",
        Layout::Versus | Layout::Pinned => "polite",
        _ => "off",
    };
    view! {
        <section class=class data-section=id.to_string() style=move || backdrop(&section.read().backdrop) aria-live=heard>
            <div class="heading">{title}{note}{timer(Memo::new(move |_| section.read().timer))}</div>
            <ul>{each(move || 0..section.read().cards.len(), |place| *place, draw_card)}</ul>
        </section>
    }
    .once()
}

fn layout_name(layout: Layout) -> &'static str {
    match layout {
        Layout::Rows => "rows",
        Layout::Banner => "banner",
        Layout::Pinned => "pinned",
        Layout::Tiles => "tiles",
        Layout::Chips => "chips",
        Layout::Slots => "slots",
        Layout::Moves => "moves",
        Layout::Board => "board",
        Layout::Header => "header",
        Layout::Scene => "scene",
        Layout::Versus => "versus",
        Layout::Figures => "figures",
        Layout::Steps => "steps",
        Layout::Lines => "lines",
        Layout::Title => "game-title",
    }
}
