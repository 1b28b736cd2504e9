//! Fits the stage to its source, and each widget to the stage.

use leptos::prelude::*;
use rampart_shared::view::look::{Look, Place};
use web_sys::Element;

/// The smallest stages that hold the wide and the tall layout. A source of another shape gets extra room on one side.
const WIDE: (f64, f64) = (1920.0, 1080.0);
const TALL: (f64, f64) = (1080.0, 1920.0);
const MARGIN: f64 = 24.0;
/// A widget in its usual place may reach this far into the bottom margin.
const OVERHANG: f64 = 8.0;
const LARGEST_SOLO_SCALE: f64 = 2.5;

/// Scales the stage so that the layout, or a lone widget, just fits the source.
pub fn fit(stage: &Element, solo: bool, look: &Look) -> Option<()> {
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
    stage.set_attribute("style", &format!("--zoom:{zoom}")).ok()?;

    for slot in std::iter::successors(stage.first_element_child().filter(|_| !solo), Element::next_element_sibling) {
        let placement = look.placement(&slot.get_attribute("data-widget")?);
        put(&slot, if wide { placement.wide } else { placement.tall }, (width / zoom, height / zoom), zoom);
    }
    Some(())
}

/// A widget is never drawn larger than the stage, and moves in if it has outgrown the room round its usual place.
fn put(slot: &Element, place: Place, (width, height): (f64, f64), zoom: f64) -> Option<()> {
    let most = |room: f64, length: i32| (room - 2.0 * MARGIN).round() / f64::from(length);
    let largest = most(width, slot.client_width()).min(most(height, slot.client_height()));
    let scale = (f64::from(place.scale_percent) / 100.0).min(largest);
    let x = place.x.map(|x| format!("--x:{x}%;")).unwrap_or_default();
    let y = place.y.map(|y| format!("--y:{y}%;--dy:0px;")).unwrap_or_default();
    let style = format!("{x}{y}--scale:{scale}");
    slot.set_attribute("data-side", if place.x.is_some_and(|x| x > 50.0) { "right" } else { "left" }).ok()?;
    slot.set_attribute("style", &style).ok()?;

    let drawn = slot.get_bounding_client_rect();
    let (above, below) = (MARGIN - drawn.top() / zoom, drawn.bottom() / zoom - (height - MARGIN));
    slot.set_attribute("data-edge", if above > below && place.y.is_some() { "top" } else { "bottom" }).ok()?;
    let shift = if below > OVERHANG { -below } else { Some(above).filter(|above| *above > MARGIN)? };
    slot.set_attribute("style", &format!("{style};margin-top:{shift}px")).ok()
}
