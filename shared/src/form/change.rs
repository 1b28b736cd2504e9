//! Changing a value that a form holds.

use serde_json::Value;

use super::{Field, Kind};

/// Sets what is at a pointer, adding the last key if it is new. A place in something that is gone is left alone.
pub fn put(whole: &mut Value, pointer: &str, new: Value) {
    let (outer, key) = pointer.rsplit_once('/').unwrap_or_default();
    if let Some(old) = whole.pointer_mut(pointer) {
        *old = new;
    } else if let Some(Value::Object(fields)) = whole.pointer_mut(outer) {
        fields.insert(key.into(), new);
    }
}

/// `wanted`, or else the first of `wanted-2`, `wanted-3` and so on that is not taken.
pub fn unused_name(wanted: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let mut names = [wanted.to_owned()].into_iter().chain((2..).map(|number| format!("{wanted}-{number}")));
    names.find(|name| !is_taken(name)).unwrap_or_default()
}

impl Field {
    /// Takes out the entries and optional groups that refer to `id` in the list at `list`, and counts them.
    pub fn forget(&self, value: &mut Value, list: &str, id: &str) -> usize {
        match (&self.kind, &mut *value) {
            (Kind::List { entry, .. }, Value::Array(entries)) => {
                let before = entries.len();
                entries.retain(|each| !entry.refers_to(each, list, id));
                before - entries.len() + entries.iter_mut().map(|each| entry.forget(each, list, id)).sum::<usize>()
            }
            (_, value) if self.nullable && self.refers_to(value, list, id) => {
                *value = Value::Null;
                1
            }
            (_, value) => {
                self.fields().iter().filter_map(|it| Some(it.forget(value.get_mut(&it.key)?, list, id))).sum()
            }
        }
    }

    /// Makes a copy of an entry a new one, along with the entries of any lists in it.
    pub fn clear_ids(&self, value: &mut Value) {
        if let (Kind::List { entry, .. }, Value::Array(entries)) = (&self.kind, &mut *value) {
            entries.iter_mut().for_each(|each| entry.clear_ids(each));
        }
        for field in self.fields() {
            match value.get_mut(&field.key) {
                Some(id) if field.key == "id" => *id = field.fresh(),
                Some(inner) => field.clear_ids(inner),
                None => {}
            }
        }
    }

    /// Whether it is such a reference, or a group with one among its own fields.
    fn refers_to(&self, value: &Value, list: &str, id: &str) -> bool {
        let is_it = |field: &Field, value: &Value| {
            matches!(&field.kind, Kind::Reference(to) if to == list) && !field.outlasts && value == id
        };
        is_it(self, value) || self.fields().iter().any(|field| is_it(field, &value[&field.key]))
    }
}
