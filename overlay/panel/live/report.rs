//! One game's part of the room.

use leptos::prelude::*;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::Live;

/// The games' reports by name. Each stays as JSON until its game reads it.
pub type Reports = Map<String, Value>;

pub struct GameReport<T: Send + Sync + 'static>(Memo<Option<T>>);

impl<T: Send + Sync> Clone for GameReport<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Send + Sync> Copy for GameReport<T> {}

impl Live {
    pub fn report<T: DeserializeOwned + PartialEq + Send + Sync>(self, name: &'static str) -> GameReport<T> {
        GameReport(Memo::new(move |_| {
            let read = T::deserialize(self.room.read().as_ref()?.games.get(name).unwrap_or(&Value::Null));
            read.inspect_err(|error| leptos::logging::error!("the report `{name}` cannot be read: {error}")).ok()
        }))
    }
}

impl<T: Send + Sync> GameReport<T> {
    /// Follows one part of the report, and wakes its readers only when that changes.
    pub fn select<Part: Default + PartialEq + Send + Sync + 'static>(self, part: fn(&T) -> Part) -> Memo<Part> {
        Memo::new(move |_| self.0.read().as_ref().map(part).unwrap_or_default())
    }
}
