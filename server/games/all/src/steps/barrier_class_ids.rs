//! Version 1 knew the barrier's classes by their names, in any case. Each now has that name in lower case as its id.

use rampart_core::upgrade::{Step, each_named};
use serde_json::Value;

pub const STEP: Step = Step { settings, entry: chosen_classes, player: chosen_classes, ..Step::to(2) };

fn settings(settings: &mut Value) {
    let classes = settings.pointer_mut("/barrier/classes").and_then(Value::as_array_mut);
    for class in classes.into_iter().flatten().filter_map(Value::as_object_mut) {
        class.insert("id".into(), class.get("name").and_then(id).unwrap_or_default());
    }
}

/// A choice of class and a player's progress are both `{"barrier":{"class":…}}`, which merges and links also hold.
fn chosen_classes(stored: &mut Value) {
    each_named(stored, "barrier", &|barrier| {
        if let Some(class) = barrier.get_mut("class") {
            *class = id(class).unwrap_or_default();
        }
    });
}

fn id(name: &Value) -> Option<Value> {
    Some(name.as_str()?.to_ascii_lowercase().into())
}
