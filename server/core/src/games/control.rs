//! What staff can do to a game from the Live page.

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::Turn;
use crate::outcome::{Refusal, Ruling};

/// The server makes a moderator's route of each, which answers with the state that it leaves.
#[derive(Clone, Copy)]
pub struct Control {
    /// A method and a path, which may have a number in it: `DELETE /api/duels/{id}`.
    pub route: &'static str,
    pub summary: &'static str,
    pub body: Option<fn(&mut SchemaGenerator) -> Schema>,
    /// It is given the number in the path or 0, and the body or null.
    pub run: fn(&mut Turn, u64, Value) -> Ruling,
    /// Games may share a route. A number then goes to the last of them whose ids start at it or below.
    pub first_id: u64,
}

impl Control {
    pub const fn new(route: &'static str, summary: &'static str, run: fn(&mut Turn, u64, Value) -> Ruling) -> Control {
        Control { route, summary, body: None, run, first_id: 0 }
    }

    /// Declares the type that [`Control::read`] will make of its body.
    pub const fn body<T: JsonSchema>(self) -> Control {
        Control { body: Some(SchemaGenerator::subschema_for::<T>), ..self }
    }

    pub const fn for_ids_from(self, first_id: u64) -> Control {
        Control { first_id, ..self }
    }

    /// A mistake in the body is named by its path.
    pub fn read<T: DeserializeOwned>(body: Value) -> Ruling<T> {
        serde_path_to_error::deserialize(body).map_err(|error| Refusal::for_staff(error.to_string()))
    }
}
