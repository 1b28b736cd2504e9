//! One place in the value, with what the schema says of it.

use std::cell::Cell;
use std::sync::Arc;

use leptos::prelude::*;
use rampart_shared::Role;
use rampart_shared::form::{Choice, Field, Kind, is_within, put};
use serde_json::Value;

use super::Editor;
use crate::api::session;
use crate::ui::only;

#[derive(Clone, Copy)]
pub struct BoundField {
    pub(super) editor: Editor,
    field: StoredValue<Arc<Field>>,
    /// It changes when an entry that holds the field moves in its list.
    pointer: Memo<String>,
    /// This is unique on the page, and ties a label to its control.
    serial: u32,
    /// This is the lowest role that may change the field.
    role: Role,
    /// Whether what holds it is locked too, and has said so.
    is_in_locked: bool,
}

impl BoundField {
    pub(super) fn root(editor: Editor) -> BoundField {
        BoundField::new(editor, editor.field.get_value(), Memo::new(|_| String::new()), Role::Viewer)
    }

    fn new(editor: Editor, field: Arc<Field>, pointer: Memo<String>, outer_role: Role) -> BoundField {
        thread_local!(static MADE: Cell<u32> = const { Cell::new(0) });
        let place = pointer.get_untracked();
        let own_role = field.role_for(editor.value.read_untracked().pointer(&place).unwrap_or_default());
        BoundField {
            editor,
            field: StoredValue::new(field),
            pointer,
            serial: MADE.replace(MADE.get() + 1),
            role: own_role.max(outer_role),
            is_in_locked: !session::has_role(outer_role),
        }
    }

    /// A field of this group, or an entry of this list or map.
    pub fn child(self, step: impl std::fmt::Display) -> BoundField {
        let step = step.to_string();
        self.child_at(move || step.clone())
    }

    /// A child whose place may change.
    pub(super) fn child_at(self, step: impl Fn() -> String + Send + Sync + 'static) -> BoundField {
        let field = self.field().child(&untrack(&step)).cloned().unwrap_or_else(|| Field::from_schema(&Value::Null));
        BoundField::new(self.editor, field, Memo::new(move |_| format!("{}/{}", self.pointer(), step())), self.role)
    }

    /// This group's fields, apart from those named and those that nobody types.
    pub fn except(self, keys: &[&str]) -> Vec<BoundField> {
        let field = self.field();
        let wanted = field.fields().iter().filter(|field| !field.fixed && !keys.contains(&field.key.as_str()));
        wanted.map(|field| self.child(&field.key)).collect()
    }

    /// Gives the same field under another label.
    pub fn titled(self, title: impl Into<String>) -> BoundField {
        let field = Field { title: title.into(), ..Field::clone(&self.field()) };
        BoundField { field: StoredValue::new(Arc::new(field)), ..self }
    }

    /// Gives the same field as a choice among these values, each with its title.
    pub fn offering(self, options: Vec<(String, String)>) -> BoundField {
        let choices = options.into_iter().map(|(value, title)| Choice { value, title, help: String::new() }).collect();
        let field =
            Field { kind: Kind::Choice { choices, icons: false }, nullable: false, ..Field::clone(&self.field()) };
        BoundField { field: StoredValue::new(Arc::new(field)), ..self }
    }

    /// Gives the same field with other words for what a blank stands for.
    pub fn blank_means(self, placeholder: &str) -> BoundField {
        let field = Field { placeholder: placeholder.into(), ..Field::clone(&self.field()) };
        BoundField { field: StoredValue::new(Arc::new(field)), ..self }
    }

    pub fn field(self) -> Arc<Field> {
        self.field.get_value()
    }

    pub fn pointer(self) -> String {
        self.pointer.get()
    }

    pub fn id(self) -> String {
        format!("setting-{}", self.serial)
    }

    pub fn with<T>(self, look: impl FnOnce(&Value) -> T) -> T {
        let pointer = self.pointer();
        look(self.editor.value.read().pointer(&pointer).unwrap_or_default())
    }

    pub fn get(self) -> Value {
        self.with(Value::clone)
    }

    /// Use this for what is costly to draw again, since [`BoundField::with`] follows every edit anywhere in the value.
    pub fn memo<T: PartialEq + Send + Sync + 'static>(
        self,
        look: impl Fn(&Value) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| self.with(&look))
    }

    /// Does nothing once the place is off the page, since a field reports a change as it is removed.
    pub fn set(self, value: impl Into<Value>) {
        if let Some(pointer) = self.pointer.try_get_untracked() {
            self.editor.edit(|whole| put(whole, &pointer, value.into()));
        }
    }

    pub fn edit_list(self, change: impl FnOnce(&mut Vec<Value>)) {
        let mut entries = untrack(|| self.with(|list| list.as_array().cloned().unwrap_or_default()));
        change(&mut entries);
        self.set(entries);
    }

    pub fn is_locked(self) -> bool {
        !session::has_role(self.role)
    }

    /// Gives the field's help, and who may change it if whoever is signed in may not.
    pub fn note(self) -> String {
        let lock = if self.is_locked() && !self.is_in_locked { only(self.role, "change this") } else { String::new() };
        format!("{} {lock}", self.field().help).trim().into()
    }

    /// The reported fault, if it is at this very place.
    pub fn fault(self) -> Option<String> {
        let fault = self.editor.fault.get()?;
        (fault.pointer == self.pointer()).then_some(fault.reason)
    }

    /// The reported fault, if it is here or anywhere inside.
    pub(super) fn fault_within(self) -> Option<String> {
        let fault = self.editor.fault.get()?;
        is_within(&fault.pointer, &self.pointer()).then_some(fault.reason)
    }

    /// Whether it has any effect, given the minigame that is chosen around it.
    pub(super) fn matters(self) -> bool {
        let Some(wanted) = self.field().minigame.clone() else { return true };
        let (pointer, value) = (self.pointer(), self.editor.value.read());
        let chosen = pointer.rmatch_indices('/').find_map(|(end, _)| value.pointer(&pointer[..end])?.get("minigame"));
        chosen.is_none_or(|chosen| *chosen == wanted) || self.fault_within().is_some()
    }
}
