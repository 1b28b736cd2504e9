//! The settings of every widget on the overlay: the core's own, and those that games bring.

use std::borrow::Cow;
use std::collections::BTreeMap;

use garde::Validate;
use rampart_shared::Text;
use rampart_shared::view::look::{Layout, Placement};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Map, json};

use super::overlay::WidgetSettings;
use crate::parts::keeper;

const OWN: [(&str, &str); 7] = [
    ("feed", "Event feed"),
    ("hint", "How to play"),
    ("replies", "Replies"),
    ("leaderboard", "Leaderboard"),
    ("raid", "Raid banner"),
    ("credits", "Credits"),
    ("join", "QR code"),
];

/// Each with its title.
fn all() -> impl Iterator<Item = (&'static str, &'static str)> {
    keeper::all().flat_map(|game| game.widgets()).copied().chain(OWN)
}

/// By name. Every widget has an entry.
#[derive(Clone, Debug, PartialEq, Serialize, Validate)]
#[garde(transparent)]
pub struct Widgets(#[garde(dive)] BTreeMap<String, WidgetSettings>);

impl Widgets {
    pub(super) fn placements(&self, layout: Layout) -> Vec<(Text, Placement)> {
        all().map(|(name, _)| (name.into(), self.0[name].placement(name, layout))).collect()
    }
}

impl Default for Widgets {
    fn default() -> Widgets {
        Widgets(all().map(|(name, _)| (name.into(), WidgetSettings::default())).collect())
    }
}

impl<'de> Deserialize<'de> for Widgets {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Widgets, D::Error> {
        let mut widgets = Widgets::default();
        for (name, settings) in BTreeMap::<String, WidgetSettings>::deserialize(input)? {
            *widgets.0.get_mut(&name).ok_or_else(|| D::Error::custom(format!("unknown widget `{name}`")))? = settings;
        }
        Ok(widgets)
    }
}

impl JsonSchema for Widgets {
    fn schema_name() -> Cow<'static, str> {
        "Widgets".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let properties = all().map(|(name, title)| {
            let mut schema = generator.subschema_for::<WidgetSettings>();
            schema.insert("title".into(), title.into());
            schema.insert("default".into(), json!(WidgetSettings::default()));
            (name.into(), schema.into())
        });
        let properties: Map<_, _> = properties.collect();
        let required: Vec<_> = all().filter(|_| generator.contract().is_serialize()).map(|(name, _)| name).collect();
        json_schema!({"type": "object", "properties": properties, "required": required, "additionalProperties": false})
    }
}
