//! Holds the compact layout to its share of the screen. A widget that would pass it gives way until there is room.

use std::cell::Cell;

use js_sys::{Array, Function, JSON};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::Element;

use crate::live::live;
use crate::registry::Widget;

/// The limit is 15 %. The rest is for outlines, corner pieces and passing numbers, which are not measured.
const MOST_COVERED: f64 = 0.125;
/// What hides the stream. The address stays while its QR code rests.
const SOLID: &str = ":is(.plate, .run-line, .raid, .barrier-scene, .join-code, img, video)\
    :not(.resting *, .barrier-stage > *), .join-address";
/// Boxes that overlap by less than this part of the screen's height only touch.
const TOUCHING: f64 = 0.008;

/// The order in which widgets are given room. Within a rank, a higher number gives way sooner.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    /// It is meant to fill the screen, and is not measured.
    Exempt,
    /// The goals always show.
    Goals,
    /// So does a widget while it holds its [`Widget::foremost_with`].
    Foremost,
    /// Nobody can play without these. Their style sheets keep them and the goals within the limit together, so they
    /// give way only to what is foremost.
    Essential(u8),
    Other,
    /// These give way first, and also where they would lie on another.
    Spare(u8),
}

struct Claim {
    name: &'static str,
    rank: Rank,
    foremost_with: Option<&'static str>,
}

#[wasm_bindgen]
extern "C" {
    type MutationObserver;
    #[wasm_bindgen(constructor)]
    fn new(notify: &Function) -> MutationObserver;
    #[wasm_bindgen(method)]
    fn observe(this: &MutationObserver, target: &Element, what: &JsValue);
    #[wasm_bindgen(method)]
    fn disconnect(this: &MutationObserver);

    #[wasm_bindgen(extends = Element)]
    type Searched;
    #[wasm_bindgen(method, js_name = querySelectorAll)]
    fn all(this: &Searched, selector: &str) -> JsValue;
}

thread_local! {
    static IS_DUE: Cell<bool> = const { Cell::new(false) };
}

/// Looks again at each frame in which something has changed, for as long as the layout is compact.
pub fn watch(stage: NodeRef<leptos::html::Div>, widgets: &[Widget]) {
    let claims = widgets.iter().map(|it| Claim { name: it.name, rank: it.rank, foremost_with: it.foremost_with });
    let claims = StoredValue::new(claims.collect::<Vec<_>>());
    let look_soon = move || {
        if !IS_DUE.replace(true) {
            request_animation_frame(move || {
                IS_DUE.set(false);
                stage.get_untracked().and_then(|stage| share_out(&stage, &claims.read_value()));
            });
        }
    };
    let observer = MutationObserver::new(Closure::<dyn Fn()>::new(look_soon).into_js_value().unchecked_ref());
    // Something that slides or pops in has its real size only then.
    window_event_listener_untyped("animationend", move |_| _ = live().is_compact.get_untracked().then(look_soon));
    Effect::new(move |_| {
        observer.disconnect();
        let what = JSON::parse(r#"{"subtree":true,"childList":true,"attributeFilter":["class","data-stage"]}"#).ok()?;
        let stage = stage.get().filter(|_| live().is_compact.get())?;
        observer.observe(&stage, &what);
        look_soon();
        Some(())
    });
}

/// Left, top, right and bottom.
type Area = [f64; 4];

fn all(within: &Element, selector: &str) -> Vec<Element> {
    Array::from(&within.unchecked_ref::<Searched>().all(selector)).iter().map(JsCast::unchecked_into).collect()
}

/// `None` for a widget that is not held to the limit.
fn rank_of(slot: &Element, claims: &[Claim]) -> Option<Rank> {
    let name = slot.get_attribute("data-widget")?;
    let claim = claims.iter().find(|claim| claim.name == name && claim.rank != Rank::Exempt)?;
    let is_foremost = claim.foremost_with.is_some_and(|selector| !all(slot, selector).is_empty());
    Some(if is_foremost { Rank::Foremost } else { claim.rank })
}

fn share_out(stage: &Element, claims: &[Claim]) -> Option<()> {
    let screen = stage.get_bounding_client_rect();
    let (mut room, touching) = (MOST_COVERED * screen.width() * screen.height(), TOUCHING * screen.height());
    let overlaps = |one: &Area, other: &Area| {
        (0..2).all(|axis| one[axis + 2].min(other[axis + 2]) - one[axis].max(other[axis]) > touching)
    };
    let (slots, mut kept, mut verdicts) = (all(stage, ".slot"), Vec::<Area>::new(), Vec::new());
    let mut ranked: Vec<(Rank, &Element)> =
        slots.iter().filter_map(|slot| Some((rank_of(slot, claims)?, slot))).collect();
    ranked.sort_by_key(|(rank, _)| *rank);
    let has_foremost = ranked.iter().any(|(rank, _)| *rank == Rank::Foremost);
    for (rank, slot) in ranked {
        let boxes = all(slot, SOLID).into_iter().map(|solid| solid.get_bounding_client_rect());
        let areas: Vec<Area> = boxes.map(|it| [it.left(), it.top(), it.right(), it.bottom()]).collect();
        let covered: f64 = areas.iter().map(|[left, top, right, bottom]| (right - left) * (bottom - top)).sum();
        let lacks_room = covered > room.max(0.0);
        let gives_way = match rank {
            Rank::Exempt | Rank::Goals | Rank::Foremost => false,
            Rank::Essential(_) => lacks_room && has_foremost,
            Rank::Other => lacks_room,
            Rank::Spare(_) => lacks_room || areas.iter().any(|area| kept.iter().any(|other| overlaps(area, other))),
        };
        verdicts.push((slot, "data-gives-way", gives_way));
        if !gives_way {
            room -= covered;
            kept.extend(areas);
        }
    }
    // The strip shares its row with the address of the viewer's page, and has the middle when there is none.
    verdicts.push((stage, "data-address", !all(stage, ".join-address").is_empty()));
    // Nothing is changed until all is measured, or the page would be laid out again for each widget.
    verdicts
        .into_iter()
        .try_for_each(|(element, mark, is_on)| element.toggle_attribute_with_force(mark, is_on).ok().map(drop))
}
