//! The way to the viewer's page: a QR code that shows for a third of each minute, and its address.

use leptos::prelude::*;
use rampart_kit::{Icon, Once};
use rampart_shared::view::join::JoinView;

use crate::parts::{Plate, rotation};
use crate::words::words;

/// It is long enough to find a phone and open its camera.
const SHOWN_MS: f64 = 20_000.0;
const TURNS: usize = 3;
/// A scanner needs this many clear modules around a code.
const MARGIN: u32 = 4;
/// A longer address is of no use to type, and does not fit.
const LONGEST_ADDRESS: usize = 20;

pub fn draw(join: RwSignal<JoinView>) -> AnyView {
    let turn = rotation(SHOWN_MS.into());
    let card = move || {
        let JoinView { address, size, path } = join.get();
        let bare = address.rsplit("//").next().unwrap_or_default().to_owned();
        let label = if bare.len() <= LONGEST_ADDRESS { bare } else { words!("overlay-join").text() };
        let (side, resting) = (size + 2 * MARGIN, move || !turn.get().is_multiple_of(TURNS));
        let code = format!(
            "--modules:{side};background-image:url(\"data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' \
             viewBox='-{MARGIN} -{MARGIN} {side} {side}'%3E%3Cpath stroke='black' shape-rendering='crispEdges' \
             d='{path}'/%3E%3C/svg%3E\")"
        );
        (size > 0).then(|| {
            view! {
                <div class="join" class:resting=resting class:quiet=move || turn.get() == 0>
                    <div class="join-code" style=code></div>
                    <Plate class="join-address"><Icon name="phone"/><p>{label}</p></Plate>
                </div>
            }
            .once()
        })
    };
    card.once()
}
