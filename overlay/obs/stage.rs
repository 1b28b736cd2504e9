//! The whole page: a stage in design pixels, scaled to the source, with a slot for each widget.

use std::sync::Arc;

use leptos::html::Div;
use leptos::prelude::*;
use rampart_kit::Once;
use rampart_shared::view::ShowPhase;
use rampart_shared::view::labels::Labels;
use rampart_shared::view::look::Placement;

use crate::live::{live, report_unknown, select};
use crate::options::Options;
use crate::registry::Widget;
use crate::{sound, words};

/// The smallest stages that hold the wide and the tall layout. A source of another shape gets extra room on one side.
const WIDE: (f64, f64) = (1920.0, 1080.0);
const TALL: (f64, f64) = (1080.0, 1660.0);
const MARGIN: f64 = 24.0;
const LARGEST_SOLO_SCALE: f64 = 2.5;

pub fn draw(widgets: Vec<Widget>, options: &Options) -> impl IntoView + use<> {
    let live = live();
    sound::start(options.muted);

    let theme = select(live.look, |look| look.theme.name());
    Effect::new(move |_| document().document_element().map(|html| html.set_attribute("data-theme", theme.get())));
    let labels = words::follow(live.look);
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
    let sizes: Vec<_> = widgets.iter().filter_map(|widget| widget.size).collect();
    let refit = move || _ = stage.get_untracked().and_then(|stage| fit(&stage, solo));
    Effect::new(move || {
        on_air.track();
        css.track();
        // A memo that is only tracked is never worked out, and so never changes.
        sizes.iter().for_each(|size| size.with(|_| ()));
        request_animation_frame(refit);
    });
    window_event_listener_untyped("resize", move |_| refit());

    check_widgets(&widgets);
    let slots = widgets.into_iter().map(|widget| slot(widget, options, labels, on_air)).collect_view();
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

/// Logs an error for each widget in the settings that this page cannot draw, which fails the browser tests.
fn check_widgets(widgets: &[Widget]) {
    let known: Vec<_> = widgets.iter().map(|widget| widget.name).collect();
    Effect::new(move || {
        let look = live().look.read();
        for (name, _) in look.widgets.iter().filter(|(name, _)| !known.contains(&name.as_str())) {
            report_unknown("widget", name);
        }
    });
}

fn slot(
    Widget { name, draw, is_of_game, .. }: Widget,
    options: &Options,
    labels: Memo<Arc<Labels>>,
    on_air: Memo<bool>,
) -> AnyView {
    let placement = select(live().look, move |look| look.placement(name));
    let picked = (!options.picked.is_empty()).then(|| options.picked.contains(&name));
    let wanted = Memo::new(move |_| picked.unwrap_or_else(|| placement.get().enabled));
    let solo = options.solo;
    let shown = move || {
        wanted.get().then(|| {
            sound::offer_to_voice(name);
            let draw = draw.clone();
            let content = move || {
                // A widget reads its words only as it draws them, so new labels draw it afresh.
                labels.with(|_| ());
                on_air.get().then(|| untrack(|| draw()))
            };
            let style = move || (!solo).then(|| position(placement.get()));
            let side = move || placement.get().x.is_some_and(|x| x > 50.0).then_some("right");
            view! {
                <div class="slot" class:of-game=is_of_game data-widget=name data-side=side style=style>
                    {content}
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
