//! The whole page: a stage in design pixels, scaled to the source, with a slot for each widget.

use leptos::html::Div;
use leptos::prelude::*;
use rampart_kit::Once;
use rampart_kit::games::Widget;
use rampart_shared::view::ShowPhase;
use rampart_shared::view::board::BoardsView;
use rampart_shared::view::look::Placement;

use crate::live::{Live, live, select};
use crate::options::Options;
use crate::{sound, widgets};

/// The smallest stages that hold the wide and the tall layout. A source of another shape gets extra room on one side.
const WIDE: (f64, f64) = (1920.0, 1080.0);
const TALL: (f64, f64) = (1080.0, 1660.0);
const MARGIN: f64 = 24.0;
const LARGEST_SOLO_SCALE: f64 = 2.5;

#[component]
pub fn Stage() -> impl IntoView {
    let options = Options::from_address();
    let live = Live::connect(&options.key);
    sound::start(options.muted);

    let theme = select(live.look, |look| look.theme.name());
    Effect::new(move |_| document().document_element().map(|html| html.set_attribute("data-theme", theme.get())));
    let css = select(live.look, |look| look.css.to_string());
    let show = live.show;
    let phase = move || match show.get().phase {
        ShowPhase::Running => "running",
        ShowPhase::Paused => "paused",
        ShowPhase::Ended => "ended",
    };
    let on_air = Memo::new(move |_| live.seq.get().is_some());

    let stage = NodeRef::<Div>::new();
    let solo = options.solo;
    // How much room a widget takes can depend on these.
    let contents = [select(live.barriers, Vec::len), select(live.leaderboard, BoardsView::most_rows)];
    let refit = move || _ = stage.get_untracked().and_then(|stage| fit(&stage, solo));
    Effect::new(move || {
        on_air.track();
        css.track();
        contents.iter().for_each(Track::track);
        request_animation_frame(refit);
    });
    window_event_listener_untyped("resize", move |_| refit());

    let slots = widgets::ALL.iter().map(|&(widget, draw)| slot(widget, draw, &options, on_air)).collect_view();
    view! {
        <style>{css}</style>
        <div
            id="stage"
            node_ref=stage
            class:solo=solo
            class:preview=options.preview
            class:blank=move || show.get().blank || !on_air.get()
            class:unseen=move || !live.visible.get()
            data-phase=phase
            data-seq=move || live.seq.get()
            data-link=move || if live.connected.get() { "up" } else { "down" }
        >
            {slots}
        </div>
    }
}

fn slot(widget: Widget, draw: fn() -> AnyView, options: &Options, on_air: Memo<bool>) -> AnyView {
    let placement = select(live().look, move |look| look.placement(widget.name()));
    let picked = (!options.picked.is_empty()).then(|| options.picked.contains(&widget));
    let wanted = Memo::new(move |_| picked.unwrap_or_else(|| placement.get().enabled));
    let solo = options.solo;
    let shown = move || {
        wanted.get().then(|| {
            sound::offer_to_voice(widget);
            let style = move || (!solo).then(|| position(placement.get()));
            let side = move || placement.get().x.is_some_and(|x| x > 50.0).then_some("right");
            view! {
                <div class="slot" data-widget=widget.name() data-side=side style=style>
                    {move || on_air.get().then(|| untrack(draw))}
                </div>
            }
        })
    };
    shown.once()
}

fn position(placement: Placement) -> String {
    let x = placement.x.map(|x| format!("--x:{x}%;")).unwrap_or_default();
    let y = placement.y.map(|y| format!("--y:{y}%;--dy:0px;")).unwrap_or_default();
    format!("{x}{y}--scale:{}", f32::from(placement.scale_percent) / 100.0)
}

/// Scales the stage so that the layout, or a lone widget, just fits the source.
fn fit(stage: &web_sys::HtmlElement, solo: bool) -> Option<()> {
    let (width, height) = (window().inner_width().ok()?.as_f64()?, window().inner_height().ok()?.as_f64()?);
    let wide = width >= height;
    stage.set_attribute("data-shape", if wide { "wide" } else { "tall" }).ok()?;
    stage.set_attribute("data-flow", if wide && solo { "row" } else { "column" }).ok()?;
    let (needed, largest) = match stage.first_element_child().filter(|_| solo) {
        Some(slot) => {
            let padded = |length: i32| f64::from(length) + 2.0 * MARGIN;
            ((padded(slot.client_width()), padded(slot.client_height())), LARGEST_SOLO_SCALE)
        }
        None => (if wide { WIDE } else { TALL }, f64::INFINITY),
    };
    let zoom = (width / needed.0).min(height / needed.1).min(largest);
    stage.set_attribute("style", &format!("--zoom:{zoom}")).ok()
}
