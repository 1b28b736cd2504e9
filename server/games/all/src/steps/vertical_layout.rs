//! In version 1 a widget had one place for both shapes of source. It keeps that place in each, so nothing moves on air.

use rampart_core::upgrade::Step;
use serde_json::Value;

pub const STEP: Step = Step { settings, ..Step::to(2) };

fn settings(settings: &mut Value) {
    let widgets = settings.pointer_mut("/overlay/widgets").and_then(Value::as_object_mut);
    for widget in widgets.into_iter().flat_map(|widgets| widgets.values_mut()).filter_map(Value::as_object_mut) {
        let mut place = widget.clone();
        place.retain(|field, _| ["x", "y", "scale_percent"].contains(&field.as_str()));
        widget.entry("vertical").or_insert(place.into());
    }
}
