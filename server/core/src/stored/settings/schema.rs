//! The declarations as data. Besides the standard keywords, the schema has those listed on [`Field`].

use std::sync::{Arc, LazyLock};

use rampart_shared::form::Field;
use schemars::generate::SchemaSettings;
use serde_json::Value;

use super::Settings;

/// Generated for serialising, which lists every field under `required` and so keeps their order.
pub static SCHEMA: LazyLock<Value> = LazyLock::new(|| {
    SchemaSettings::default().for_serialize().into_generator().into_root_schema_for::<Settings>().into()
});

pub static FIELDS: LazyLock<Arc<Field>> = LazyLock::new(|| Field::from_schema(&SCHEMA));
