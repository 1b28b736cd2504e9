//! Version 1 gave no ids to a streamer's kinds in the social games, and lines referred to a kind by its name.

use rampart_core::upgrade::Step;
use serde_json::Value;

pub const STEP: Step = Step { settings, ..Step::to(2) };

/// Each kind's name becomes its id, so the lines can stay as they are.
fn settings(settings: &mut Value) {
    let kinds = settings.pointer_mut("/social/kinds").and_then(Value::as_array_mut).into_iter().flatten();
    for kind in kinds.filter_map(Value::as_object_mut) {
        kind.insert("id".into(), kind.get("name").cloned().unwrap_or_default());
    }
}
