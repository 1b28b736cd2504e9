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

/// In words, and in a short form for a narrow place.
pub fn left_to_pay(BarrierView { left, .. }: &BarrierView) -> [String; 2] {
    if left.is_empty() {
        return Default::default();
    }
    [words!("overlay-barrier-left", left).text(), words!("overlay-barrier-left-short", left).text()]
}

pub fn draw(state: Memo<BarrierView>, fall: Memo<Option<Fall>>) -> AnyView {
    let health = Signal::derive(move || state.read().health);
    let left = Memo::new(move |_| left_to_pay(&state.read()));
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
            <span class="barrier-left">{move || left.read()[0].clone()}</span>
            <span class="barrier-left short">{move || left.read()[1].clone()}</span>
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
