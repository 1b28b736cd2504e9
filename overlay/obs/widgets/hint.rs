//! How to play, or why nobody can just now.

use leptos::prelude::*;
use rampart_kit::{Icon, each, line_view};
use rampart_shared::view::ShowPhase;
use rampart_shared::{Line, Part};

use crate::live::{live, select};
use crate::parts::{Plate, rotation};
use crate::words::words;

const DWELL_MS: f64 = 9000.0;
/// This many characters fit at full size.
const ONE_ROW: usize = 68;
/// The compact layout gives a hint one turn in this many, and otherwise only says what to type for help.
const COMPACT_TURNS: usize = 3;

pub fn draw(hints: RwSignal<Vec<Line>>) -> AnyView {
    let phase = select(live().show, |show| show.phase);
    let turn = rotation(DWELL_MS.into());

    let help = select(live().look, |look| look.help.clone());
    let hint =
        move |turn: usize| hints.with(|hints| Some(("logo", hints.get(turn.checked_rem(hints.len())?)?.clone())));

    let shown = Memo::new(move |_| match phase.get() {
        ShowPhase::Running if !live().is_compact.get() => hint(turn.get()),
        ShowPhase::Running if turn.get() % COMPACT_TURNS == COMPACT_TURNS - 1 => hint(turn.get() / COMPACT_TURNS),
        ShowPhase::Running => (!help.read().is_empty()).then(|| ("logo", Line(vec![Part::Command(help.get())]))),
        ShowPhase::Paused => Some(("glass", words!("overlay-paused").line())),
        ShowPhase::Ended => Some(("crown", words!("overlay-ended").line())),
    });
    let banner = |(icon, line): (&'static str, Line)| {
        let class = if line.to_string().chars().count() > ONE_ROW { "hint pointed wordy" } else { "hint pointed" };
        view! { <Plate class=class><Icon name=icon /><p>{line_view(&line)}</p></Plate> }
    };
    each(move || shown.get(), |(_, line)| line.to_string(), banner)
}
