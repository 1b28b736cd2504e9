//! Forms drawn from a JSON schema, for any value.
//!
//! Make an [`Editor`] from a `Field::from_schema` and a signal, and draw `editor.root().body()`, or any [`BoundField`] in
//! it. Before sending the value, ask [`Editor::is_valid`]; if the server refuses it, tell [`Editor::report`].
//! A nullable text that is left blank, as a secret that stays unchanged is, reads as null.

mod bound_field;
mod chips;
mod controls;
mod group;
mod keys;
mod list;
mod media;
mod reference;
mod summary;

use std::sync::Arc;

pub use bound_field::BoundField;
pub use group::grid;
pub use keys::{Key, Keys, place_of};
use leptos::prelude::*;
pub use list::OwnEntries;
use rampart_shared::form::{Field, follow, pointer};
use serde_json::Value;
pub use summary::{trail, value_text};

use crate::ui::focus_soon;

#[derive(Clone, Copy)]
pub struct Editor {
    pub value: RwSignal<Value>,
    /// Why the value was last refused, until it is edited again.
    pub fault: RwSignal<Option<Fault>>,
    field: StoredValue<Arc<Field>>,
    /// Counts the edits made in this form, which tells them from those that came from elsewhere.
    own_edits: StoredValue<u32>,
}

#[derive(Clone, PartialEq)]
pub struct Fault {
    pub pointer: String,
    pub reason: String,
}

impl Fault {
    /// A refusal of the setting that `path` names.
    pub fn reported(path: &str, error: &str) -> Fault {
        let reason = error.strip_prefix(path).and_then(|rest| rest.strip_prefix(": ")).unwrap_or(error);
        Fault { pointer: pointer(path), reason: reason.into() }
    }

    /// The same fault once the value has gone from `old` to `new`, unless its entry is gone.
    pub fn followed(self, old: &Value, new: &Value) -> Option<Fault> {
        Some(Fault { pointer: follow(&self.pointer, old, new)?, ..self })
    }
}

impl Editor {
    pub fn new(field: Arc<Field>, value: RwSignal<Value>) -> Editor {
        Editor { value, fault: RwSignal::new(None), field: StoredValue::new(field), own_edits: StoredValue::new(0) }
    }

    pub fn root(self) -> BoundField {
        BoundField::root(self)
    }

    /// Whether every field is within its limits. If not, the first that is not says why.
    pub fn is_valid(self) -> bool {
        let fault = self.field.read_value().first_fault(&self.value.read_untracked());
        fault.map(|(pointer, reason)| self.show(Fault { pointer, reason })).is_none()
    }

    /// Shows a refusal beside the field that `path` names.
    pub fn report(self, path: &str, error: &str) {
        self.show(Fault::reported(path, error));
    }

    pub fn show(self, fault: Fault) {
        self.fault.try_set(Some(fault));
        focus_soon("[aria-invalid=true], .fault".into());
    }

    fn edit(self, change: impl FnOnce(&mut Value)) {
        self.own_edits.try_update_value(|count| *count += 1);
        self.value.try_update(change);
        self.fault.try_maybe_update(|fault| (fault.take().is_some(), ()));
    }
}
