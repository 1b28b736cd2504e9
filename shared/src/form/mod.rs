//! What a JSON schema says about each setting. The panel's forms, the server's role check and the reference page all
//! read it from here. A place in a value is a JSON pointer, such as `/barrier/goals/0/name`.

mod change;
mod differences;
mod limits;
mod matching;
mod media;
pub mod merge;
mod read;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use change::{put, unused_name};
pub use differences::{Difference, differences};
pub use limits::{number_text, read_number, split_numbers};
pub use matching::{follow, origins};
pub use media::MediaPlace;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::Role;

#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    /// Its name in the group that holds it.
    pub key: String,
    pub title: String,
    pub help: String,
    pub kind: Kind,
    pub default: Option<Value>,
    pub nullable: bool,
    /// `x-role`: who may change it, and everything in it.
    pub role: Role,
    /// `x-role-from`: a field of this group that holds a role, which changing the group needs as well.
    pub role_from: Option<String>,
    /// `x-placeholder`: what a blank stands for.
    pub placeholder: String,
    /// `x-zero`: what 0 stands for, where that is not a count of nothing. A form shows it in place of the 0.
    pub zero: Option<String>,
    /// `x-built-in`: what a reference may name besides the entries of its list, as pairs of an id and a title.
    pub built_in: Vec<(String, String)>,
    /// `x-outlasts`: a reference that stays when what it names is removed.
    pub outlasts: bool,
    /// `x-minigame`: it matters only while the nearest `minigame` has this value.
    pub minigame: Option<String>,
    /// `x-advanced`: few people need it.
    pub advanced: bool,
    /// `readOnly` or `const`: nobody types it.
    pub fixed: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    Switch,
    /// `share` is `x-share`: a weight among others.
    Number {
        whole: bool,
        min: Option<f64>,
        max: Option<f64>,
        share: bool,
    },
    Text {
        min: usize,
        max: Option<usize>,
        format: Format,
    },
    /// `icons` is `x-icons`: each value names a drawing.
    Choice {
        choices: Vec<Choice>,
        icons: bool,
    },
    /// `x-refers-to`: the id of an entry in the list at this pointer.
    Reference(String),
    Group(Vec<Arc<Field>>),
    List {
        entry: Arc<Field>,
        min: usize,
        max: Option<usize>,
    },
    Map(Arc<Field>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Plain,
    Colour,
    Code,
    /// `writeOnly`, or the format `password`.
    Secret,
    /// `x-media`: the id of a file in the media library, with a bit for each kind that it may be.
    Media(u8),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub value: String,
    pub title: String,
    pub help: String,
}

/// What is shown beside a chat command's settings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct CommandHelp {
    /// Its key under `commands` in the settings.
    pub name: String,
    /// As it is typed in the room.
    pub usage: String,
    /// What it is called in the room's language, unless it is renamed.
    pub built_in_names: Vec<String>,
    pub help: String,
}

/// The pointer for a path as errors give it: `barrier.goals[0].name`.
pub fn pointer(path: &str) -> String {
    path.split(['.', '[', ']']).filter(|step| !step.is_empty()).flat_map(|step| ["/", step]).collect()
}

/// Whether `inner` is `outer` or a place inside it.
pub fn is_within(inner: &str, outer: &str) -> bool {
    inner.strip_prefix(outer).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
}

/// A group's field or a list's entry, and null where there is none.
pub fn part<'v>(value: &'v Value, step: &str) -> &'v Value {
    match step.parse::<usize>() {
        Ok(index) if value.is_array() => &value[index],
        _ => &value[step],
    }
}

impl Field {
    pub fn fields(&self) -> &[Arc<Field>] {
        if let Kind::Group(fields) = &self.kind { fields } else { &[] }
    }

    pub fn child(&self, step: &str) -> Option<&Arc<Field>> {
        match &self.kind {
            Kind::List { entry, .. } | Kind::Map(entry) => Some(entry),
            _ => self.fields().iter().find(|field| field.key == step),
        }
    }

    pub fn at(self: &Arc<Field>, pointer: &str) -> Option<&Arc<Field>> {
        pointer.split('/').skip(1).try_fold(self, |field, step| field.child(step))
    }

    /// Whether it holds one value, and not other fields.
    pub fn is_simple(&self) -> bool {
        !matches!(self.kind, Kind::Group(_) | Kind::List { .. } | Kind::Map(_))
    }

    /// What a new one starts as.
    pub fn fresh(&self) -> Value {
        self.default.clone().unwrap_or_else(|| if self.nullable { Value::Null } else { self.filled() })
    }

    /// What it starts as once it is wanted, even if it may be null. A number with no default has to be typed.
    pub fn filled(&self) -> Value {
        match &self.kind {
            Kind::Switch => false.into(),
            Kind::Number { .. } => Value::Null,
            Kind::Text { .. } | Kind::Reference(_) => "".into(),
            Kind::Choice { choices, .. } => choices.first().map(|choice| choice.value.as_str()).into(),
            Kind::List { .. } => Value::Array(Vec::new()),
            Kind::Group(_) | Kind::Map(_) => self.fields().iter().map(|it| (it.key.clone(), it.fresh())).collect(),
        }
    }

    /// Who may change this while it holds `value`.
    pub fn role_for(&self, value: &Value) -> Role {
        let held = self.role_from.as_ref().and_then(|key| serde_json::from_value(value[key].clone()).ok());
        self.role.max(held.unwrap_or_default())
    }

    /// The first difference between two values that `role` may not make, as a path, with the role that may.
    pub fn forbidden(&self, old: &Value, new: &Value, role: Role) -> Option<(String, Role)> {
        if merge::same(old, new) {
            return None;
        }
        let needed = self.role_for(old);
        if needed > role {
            return Some((String::new(), needed));
        }
        [old, new].into_iter().flat_map(steps).find_map(|step| {
            let (rest, needed) = self.child(&step)?.forbidden(part(old, &step), part(new, &step), role)?;
            let is_list = matches!(self.kind, Kind::List { .. });
            Some((if is_list { format!("[{step}]{rest}") } else { format!(".{step}{rest}") }, needed))
        })
    }
}

/// The keys of an object, or the indices of an array.
fn steps(value: &Value) -> Vec<String> {
    match value {
        Value::Object(fields) => fields.keys().cloned().collect(),
        Value::Array(entries) => (0..entries.len()).map(|index| index.to_string()).collect(),
        _ => Vec::new(),
    }
}
