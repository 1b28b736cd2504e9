//! The whole page: a stage in design pixels, scaled to the source, with a slot for each widget.

use std::sync::Arc;

use leptos::html::Div;
use leptos::prelude::*;
use rampart_kit::Once;
use rampart_shared::view::ShowPhase;
use rampart_shared::view::labels::Labels;

use crate::fit::fit;
use crate::live::{live, report_unknown, select};
use crate::options::Options;
use crate::registry::Widget;
use crate::{cover, sound, words};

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
    let refit = move || _ = stage.get_untracked().and_then(|stage| fit(&stage, solo, &live.look.read_untracked()));
    Effect::new(move || {
        on_air.track();
        live.look.track();
        // A memo that is only tracked is never worked out, and so never changes.
        sizes.iter().for_each(|size| size.with(|_| ()));
        request_animation_frame(refit);
    });
    window_event_listener_untyped("resize", move |_| refit());

    cover::watch(stage, &widgets);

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
            data-layout=move || if live.is_compact.get() { "compact" } else { "full" }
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
    Widget { name, draw, is_of_game, size, .. }: Widget,
    options: &Options,
    labels: Memo<Arc<Labels>>,
    on_air: Memo<bool>,
) -> AnyView {
    let picked = (!options.picked.is_empty()).then(|| options.picked.contains(&name));
    let wanted = select(live().look, move |look| picked.unwrap_or_else(|| look.placement(name).enabled));
    let shown = move || {
        wanted.get().then(|| {
            sound::offer_to_voice(name);
            let draw = draw.clone();
            let content = move || {
                // A widget reads its words only as it draws them, so new labels draw it afresh.
                labels.with(|_| ());
                live().is_compact.with(|_| ());
                on_air.get().then(|| untrack(|| draw()))
            };
            view! {
                <div class="slot" class:of-game=is_of_game data-widget=name data-size=move || size.map(|size| size.get())>
                    {content}
                </div>
            }
        })
    };
    shown.once()
}
