//! The real overlay in a frame, with a handle over each widget to move and size it by pointer or keyboard.

use std::time::Duration;

use leptos::ev::{KeyboardEvent, PointerEvent};
use leptos::html::Div;
use leptos::prelude::*;
use rampart_shared::form::Kind;
use rampart_shared::view::look::Layout;
use serde_json::json;
use wasm_bindgen::JsCast;
use web_sys::{Document, Element};

use crate::form::BoundField;
use crate::settings::Draft;
use crate::ui::{Switch, choice};

/// The first is across, and the second is down.
type Pair = [f64; 2];

/// The stage's two shapes in the overlay's design pixels, which all lengths here are in.
const WIDE: Pair = [1920.0, 1080.0];
const TALL: Pair = [1080.0, 1920.0];
const MARGIN: f64 = 24.0;
/// A widget dropped this close to an edge or the middle, in percent, lands on it.
const SNAP: f64 = 1.0;
const MEASURE_EVERY: Duration = Duration::from_millis(250);

fn pair(each: impl FnMut(usize) -> f64) -> Pair {
    std::array::from_fn(each)
}

/// A widget's place as the overlay draws it. Only the overlay's styles know its size and its usual place.
#[derive(Clone, Copy, PartialEq)]
struct Slot {
    unscaled: Pair,
    percent: Pair,
}

#[derive(Clone, Copy)]
struct Drag {
    pointer: Pair,
    corner: Pair,
    scale: f64,
    is_sizing: bool,
}

#[derive(Clone, Copy)]
struct Handle {
    draft: Draft,
    /// The widget's place in the shape that is shown.
    place: BoundField,
    stage: NodeRef<Div>,
    stage_size: Pair,
    slot: Memo<Option<Slot>>,
    drag: StoredValue<Option<Drag>>,
}

pub fn view(draft: Draft, widgets: BoundField, layout: Memo<Layout>, address: Signal<Option<String>>) -> AnyView {
    let (shape, chosen) = (RwSignal::new(WIDE), RwSignal::new(0));
    view! {
        <div class="shapes">
            <div role="group" aria-label="Shape of the source">{choice(shape, "Wide", WIDE)}{choice(shape, "Vertical", TALL)}</div>
            <small class="help" id="layout-help">
                "Each layout has its own places for each shape. Drag a widget to move it, or its corner to size it. With the keyboard, \
                use the arrows, + and −. Changes on this page go on air as you make them."
            </small>
        </div>
        {move || {
            let (stage_size, layout) = (shape.get(), layout.get());
            untrack(|| editor(draft, widgets, address, stage_size, layout, chosen))
        }}
    }
    .into_any()
}

fn editor(
    draft: Draft,
    widgets: BoundField,
    address: Signal<Option<String>>,
    stage_size: Pair,
    layout: Layout,
    chosen: RwSignal<usize>,
) -> AnyView {
    let (stage, beat) = (NodeRef::<Div>::new(), Trigger::new());
    if let Ok(timer) = set_interval_with_handle(move || beat.notify(), MEASURE_EVERY) {
        on_cleanup(move || timer.clear());
    }
    let place_of = move |widget: BoundField| match (layout, stage_size == TALL) {
        (Layout::Full, false) => widget,
        (Layout::Full, true) => widget.child("vertical"),
        (Layout::Compact, false) => widget.child("compact"),
        (Layout::Compact, true) => widget.child("compact_vertical"),
    };
    let widgets = widgets.except(layout.left_out());
    let handles = widgets.iter().enumerate().map(|(index, &widget)| {
        let slot = Memo::new(move |_| {
            beat.track();
            measure(&*stage.get()?, stage_size, &widget.field().key)
        });
        let (place, drag) = (place_of(widget), StoredValue::new(None));
        Handle { draft, place, stage, stage_size, slot, drag }.view(widget, index, chosen)
    });
    let (handles, switches) = (handles.collect_view(), widgets.iter().copied().map(switch).collect_view());
    view! {
        <div class="layout">
            <div class="preview" class:vertical={stage_size == TALL} node_ref=stage>
                {move || address.get().map(|address| view! { <iframe src=address title="Overlay preview" tabindex="-1"></iframe> })}
                {handles}
            </div>
            <div class="part">
                <div class="widget-switches" role="group" aria-label="Widgets">{switches}</div>
                {move || {
                    let widget = widgets.get(chosen.get()).or(widgets.first()).copied();
                    untrack(|| widget.map(|widget| details(draft, widget, place_of(widget))))
                }}
            </div>
        </div>
    }
    .into_any()
}

fn switch(widget: BoundField) -> AnyView {
    let (enabled, on) = (widget.child("enabled"), widget.memo(|widget| widget["enabled"] == true));
    view! { <Switch label=widget.field().title.clone() on on_change=move |on| enabled.set(on)/> }.into_any()
}

fn details(draft: Draft, widget: BoundField, place: BoundField) -> AnyView {
    let reset = move |_| {
        let mut usual = place.get();
        (usual["x"], usual["y"], usual["scale_percent"]) = (json!(null), json!(null), json!(100));
        place.set(usual);
        draft.save();
    };
    view! {
        <div class="part chosen" role="group" aria-label=format!("Place of {}", widget.field().title)>
            <div class="heading">
                <h3>{widget.field().title.clone()}</h3>
                <button type="button" on:click=reset>"Usual place"</button>
            </div>
            <div class="values">{["x", "y"].map(|key| place.child(key).view())}</div>
            {place.child("scale_percent").slider()}
        </div>
    }
    .into_any()
}

fn measure(stage: &Element, stage_size: Pair, widget: &str) -> Option<Slot> {
    let frame = stage.query_selector("iframe").ok()??;
    let page = js_sys::Reflect::get(&frame, &"contentDocument".into()).ok().filter(|page| page.is_object())?;
    // The frame has classes of its own, so a checked cast would fail.
    let slot =
        page.unchecked_into::<Document>().query_selector(&format!("[style*=zoom] > [data-widget={widget}]")).ok()??;
    let (drawn, zoom) = (slot.get_bounding_client_rect(), f64::from(frame.client_width().max(1)) / stage_size[0]);
    let room = room(stage_size, [drawn.width() / zoom, drawn.height() / zoom]);
    Some(Slot {
        unscaled: [slot.client_width().into(), slot.client_height().into()],
        percent: percent_at([drawn.left() / zoom, drawn.top() / zoom], room),
    })
}

/// How far a widget of this size can move between the margins.
fn room(stage_size: Pair, size: Pair) -> Pair {
    pair(|axis| stage_size[axis] - 2.0 * MARGIN - size[axis])
}

fn percent_at(corner: Pair, room: Pair) -> Pair {
    pair(|axis| if room[axis].abs() < 1.0 { 50.0 } else { 100.0 * (corner[axis] - MARGIN) / room[axis] })
}

impl Handle {
    fn view(self, widget: BoundField, index: usize, chosen: RwSignal<usize>) -> AnyView {
        let title = widget.field().title.clone();
        let style = move || {
            let ([left, top], [width, height]) = (self.corner(), self.size());
            let [across, down] = pair(|axis| self.stage_size[axis] / 100.0);
            // The smaller of two that overlap lies on top, so that both can be grabbed.
            let layer = (self.stage_size[0] * self.stage_size[1] - width * height).max(0.0) as u32;
            let (left, top, width, height) = (left / across, top / down, width / across, height / down);
            format!("left:{left}%;top:{top}%;width:{width}%;height:{height}%;z-index:{layer}")
        };
        let release = move |_| self.drag.write_value().take().map_or((), |_| self.draft.save());
        view! {
            <button
                type="button"
                class="handle"
                data-of=widget.field().key.to_string()
                class:chosen=move || chosen.get() == index
                aria-label=format!("Move {title}")
                aria-describedby="layout-help"
                hidden=move || self.slot.read().is_none()
                style=style
                on:focus=move |_| chosen.set(index)
                on:pointerdown=move |event| {
                    chosen.set(index);
                    self.take_hold(&event);
                }
                on:pointermove=move |event| self.follow(&event)
                on:pointerup=release
                on:pointercancel=release
                on:keydown=move |event| self.nudge(&event)
                on:keyup=move |event| if event.key() != "Tab" { self.draft.save() }
            >
                <span>{title.clone()}</span>
                <i class="sizer"></i>
            </button>
        }
        .into_any()
    }

    fn scale(self) -> f64 {
        self.place.with(|place| place["scale_percent"].as_f64()).unwrap_or(100.0)
    }

    /// The overlay draws no widget larger than its stage.
    fn size(self) -> Pair {
        let Some(Slot { unscaled, .. }) = self.slot.get() else { return [0.0; 2] };
        let room = room(self.stage_size, [0.0; 2]);
        let scale = (self.scale() / 100.0).min(room[0] / unscaled[0]).min(room[1] / unscaled[1]);
        unscaled.map(|length| length * scale)
    }

    fn room(self) -> Pair {
        room(self.stage_size, self.size())
    }

    fn percent(self) -> Pair {
        let usual = self.slot.get().map_or([0.0; 2], |slot| slot.percent);
        pair(|axis| self.place.with(|place| place[["x", "y"][axis]].as_f64()).unwrap_or(usual[axis]))
    }

    /// Gives the top left corner.
    fn corner(self) -> Pair {
        let (room, percent) = (self.room(), self.percent());
        pair(|axis| MARGIN + room[axis] * percent[axis] / 100.0)
    }

    fn move_to(self, percent: Pair) {
        let mut place = self.place.get();
        [place["x"], place["y"]] = percent.map(|percent| json!((percent.clamp(0.0, 100.0) * 10.0).round() / 10.0));
        self.place.set(place);
    }

    fn resize(self, scale: f64) {
        let bound = self.place.child("scale_percent");
        if let Kind::Number { min: Some(min), max: Some(max), .. } = bound.field().kind {
            bound.set(scale.clamp(min, max).round() as u32);
        }
    }

    fn pointer(self, event: &PointerEvent) -> Pair {
        let zoom = f64::from(self.stage.get().map_or(1, |stage| stage.client_width().max(1))) / self.stage_size[0];
        [event.client_x(), event.client_y()].map(|length| f64::from(length) / zoom)
    }

    fn take_hold(self, event: &PointerEvent) {
        let target = event_target::<Element>(event);
        if event.button() == 0 && target.set_pointer_capture(event.pointer_id()).is_ok() {
            let is_sizing = target.class_name() == "sizer";
            self.drag.set_value(Some(Drag {
                pointer: self.pointer(event),
                corner: self.corner(),
                scale: self.scale(),
                is_sizing,
            }));
        }
    }

    fn follow(self, event: &PointerEvent) {
        let (Some(drag), Some(slot)) = (self.drag.get_value(), self.slot.get()) else { return };
        let pointer = self.pointer(event);
        let moved = pair(|axis| pointer[axis] - drag.pointer[axis]);
        // A click that wobbles must not move anything on air.
        if moved[0].hypot(moved[1]) < MARGIN / 3.0 && !self.draft.is_dirty.get() {
            return;
        }
        if drag.is_sizing {
            self.resize(drag.scale + 100.0 * (moved[0] + moved[1]) / (slot.unscaled[0] + slot.unscaled[1]));
            return self.move_to(percent_at(drag.corner, self.room()));
        }
        let snapped =
            |percent: f64| [0.0, 50.0, 100.0].into_iter().find(|line| (line - percent).abs() < SNAP).unwrap_or(percent);
        self.move_to(percent_at(pair(|axis| drag.corner[axis] + moved[axis]), self.room()).map(snapped));
    }

    fn nudge(self, event: &KeyboardEvent) {
        let ([x, y], step) =
            (self.percent().map(|it| it.clamp(0.0, 100.0)), if event.shift_key() { 10.0 } else { 1.0 });
        match event.key().as_str() {
            _ if event.ctrl_key() || event.meta_key() || event.alt_key() => return,
            "ArrowLeft" => self.move_to([x - step, y]),
            "ArrowRight" => self.move_to([x + step, y]),
            "ArrowUp" => self.move_to([x, y - step]),
            "ArrowDown" => self.move_to([x, y + step]),
            "+" | "=" => self.resize(self.scale() + 5.0),
            "-" | "_" => self.resize(self.scale() - 5.0),
            _ => return,
        }
        event.prevent_default();
    }
}
