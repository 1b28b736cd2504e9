//! The streamer's own sound in place of each that the overlay plays.

use std::borrow::Cow;
use std::collections::BTreeMap;

use rampart_shared::Text;
use rampart_shared::media::Sound;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Map, Value};

use crate::parts::keeper;

const OWN: [(&str, &str); 1] = [("challenge", "A raid or a challenge")];

/// Each by its name, with its title. One that has no file in `assets/sounds` borrows another until it is replaced.
fn all() -> impl Iterator<Item = (&'static str, &'static str)> {
    keeper::all().flat_map(|game| game.sounds()).copied().chain(OWN)
}

/// By name. Every sound has an entry.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Sounds(BTreeMap<String, Option<Sound>>);

impl Sounds {
    pub(super) fn replaced(&self) -> Vec<(Text, Sound)> {
        self.0.iter().filter_map(|(name, sound)| Some((name.as_str().into(), sound.clone()?))).collect()
    }
}

impl Default for Sounds {
    fn default() -> Sounds {
        Sounds(all().map(|(name, _)| (name.into(), None)).collect())
    }
}

impl<'de> Deserialize<'de> for Sounds {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Sounds, D::Error> {
        let mut sounds = Sounds::default();
        for (name, sound) in BTreeMap::<String, Option<Sound>>::deserialize(input)? {
            *sounds.0.get_mut(&name).ok_or_else(|| D::Error::custom(format!("unknown sound `{name}`")))? = sound;
        }
        Ok(sounds)
    }
}

impl JsonSchema for Sounds {
    fn schema_name() -> Cow<'static, str> {
        "Sounds".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let properties = all().map(|(name, title)| {
            let mut schema = generator.subschema_for::<Option<Sound>>();
            schema.insert("title".into(), title.into());
            schema.insert("default".into(), Value::Null);
            (name.into(), schema.into())
        });
        let properties: Map<_, _> = properties.collect();
        let required: Vec<_> = all().filter(|_| generator.contract().is_serialize()).map(|(name, _)| name).collect();
        json_schema!({"type": "object", "properties": properties, "required": required, "additionalProperties": false})
    }
}
