//! The two rows under a barrier's name: how it stands, and what a viewer can do about it.

use leptos::prelude::*;
use rampart_barrier_view::moments::Fall;
use rampart_barrier_view::{BarrierView, CITADEL};
use rampart_kit::{Icon, Once, each, line_view};
use rampart_shared::{Line, Part, Text};

use crate::parts::Bar;
use crate::words::{Arg, short, words};

/// The text of a gold tag, and the words beside it.
type Offer = (Text, Line);

pub fn draw(state: Memo<BarrierView>, fall: Memo<Option<Fall>>) -> AnyView {
    let health = Signal::derive(move || state.read().health);
    let left = move || {
        let left = &state.read().left;
        if left.is_empty() { String::new() } else { words!("overlay-barrier-left", left).text() }
    };
    let outcome = move || {
        let words = match fall.get().filter(|fall| !fall.by.is_empty()) {
            Some(Fall { by, .. }) => words!("overlay-barrier-broken-by", player = Arg::name(&by)),
            None => words!("overlay-barrier-well-fought"),
        };
        line_view(&words.line())
    };
    let offer = Memo::new(move |_| fall.get().map_or_else(|| offer(&state.read()), |it| (it.paid, Line::default())));
    let row = |(tag, words): Offer| {
        let tag = (!tag.is_empty()).then(|| gold_tag("price", &tag));
        view! { <div class="barrier-terms">{tag}<p>{line_view(&words)}</p></div> }
    };
    view! {
        <div class="barrier-standing">
            <Bar value=health max=Signal::derive(move || state.read().max_health) />
            <b class="barrier-health outlined">{move || short(health.get().into())}</b>
            <span class="barrier-left">{left}</span>
            <p class="barrier-outcome" class:alone=move || offer.read().0.is_empty()>{outcome}</p>
        </div>
        {each(move || [offer.get()], |(tag, words)| format!("{tag}{words}"), row)}
    }
    .once()
}

fn offer(barrier: &BarrierView) -> Offer {
    match (barrier.id, barrier.health, &barrier.revive_price) {
        (CITADEL, ..) => (Text::default(), words!("overlay-citadel-offer").line()),
        (_, 1.., _) => (barrier.price.clone(), Line(barrier.aim.iter().cloned().map(Part::Command).collect())),
        (_, 0, Some(price)) => (price.clone(), words!("overlay-barrier-to-revive").line()),
        (_, 0, None) => Offer::default(),
    }
}

/// An amount of money beside a coin.
pub fn gold_tag(class: &'static str, text: &str) -> AnyView {
    view! { <span class=class><Icon name="coin" /><b>{text.to_owned()}</b></span> }.once()
}
