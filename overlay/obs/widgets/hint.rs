//! How to play, or why nobody can just now.

use leptos::prelude::*;
use rampart_kit::{Icon, each, line_view};
use rampart_shared::Line;
use rampart_shared::view::ShowPhase;

use crate::live::{live, select};
use crate::parts::{Plate, rotation};
use crate::words::words;

const DWELL_MS: f64 = 9000.0;
/// This many characters fit at full size.
const ONE_ROW: usize = 68;

pub fn draw(hints: RwSignal<Vec<Line>>) -> AnyView {
    let phase = select(live().show, |show| show.phase);
    let turn = rotation(DWELL_MS.into());

    let shown = Memo::new(move |_| match phase.get() {
        ShowPhase::Running => {
            hints.with(|hints| Some(("logo", hints.get(turn.get().checked_rem(hints.len())?)?.clone())))
        }
        ShowPhase::Paused => Some(("glass", words!("overlay-paused").line())),
        ShowPhase::Ended => Some(("crown", words!("overlay-ended").line())),
    });
    let banner = |(icon, line): (&'static str, Line)| {
        let class = if line.to_string().chars().count() > ONE_ROW { "hint pointed wordy" } else { "hint pointed" };
        view! { <Plate class=class><Icon name=icon /><p>{line_view(&line)}</p></Plate> }
    };
    each(move || shown.get(), |(_, line)| line.to_string(), banner)
}
