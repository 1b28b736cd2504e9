//! Sieges and the catapult on the overlay.

mod catapult;
mod effects;
mod field;

use leptos::prelude::*;
use rampart_kit::{drawing, each};
use rampart_siege_view::{CatapultView, Fight, SiegeCue, SiegeView};

use crate::cover::Rank;
use crate::live::cues::GameCues;
use crate::live::{live, select};
use crate::registry::Registry;

const SIEGE: &str = "siege";
const CATAPULT: &str = "catapult";

#[derive(Clone, Copy)]
struct Sent {
    siege: RwSignal<Option<SiegeView>>,
    fight: RwSignal<Fight>,
    catapult: RwSignal<Option<CatapultView>>,
    cues: GameCues<SiegeCue>,
}

pub fn register(registry: &mut Registry) {
    let sent = Sent {
        siege: registry.section("siege"),
        fight: registry.section("siege_fight"),
        catapult: registry.section("catapult"),
        cues: registry.cues("siege"),
    };
    let size = select(sent.siege, |siege| siege.iter().len());
    registry.widget(SIEGE, Rank::Exempt, move || draw(sent, size)).size = Some(size);
    registry.widget(CATAPULT, Rank::Other, move || catapult::draw(sent, CATAPULT));
}

fn draw(sent: Sent, size: Memo<usize>) -> AnyView {
    // The other widgets' sheets make room for the field by this attribute.
    let mark =
        |is_up| _ = document().document_element().map(|html| html.toggle_attribute_with_force("data-siege", is_up));
    Effect::new(move || mark(size.get() > 0));
    on_cleanup(move || mark(false));
    each(move || sent.siege.get(), |siege| siege.began.0, move |first| field::draw(sent, first))
}

/// A style that gives an element the theme's drawing of this name.
fn art(name: String) -> impl Fn() -> String + Send + Sync + 'static {
    let theme = select(live().look, |look| look.theme.name());
    move || format!("background-image:{}", drawing(&format!("art/{}/siege/{name}", theme.get())))
}

fn layer(class: &'static str, name: String) -> impl IntoView {
    view! { <i class=class style=art(name)></i> }
}
