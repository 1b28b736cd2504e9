//! Reading a schema as schemars writes it.

use std::sync::Arc;

use serde_json::{Map, Value};

use super::{Choice, Field, Format, Kind, pointer};
use crate::Role;
use crate::media::MediaKind;

impl Field {
    /// JSON objects have no order, so fields follow the schema's `required`, which lists them all as they were
    /// declared if it was generated `for_serialize`.
    pub fn from_schema(schema: &Value) -> Arc<Field> {
        Field::from_part(schema, schema)
    }

    /// For one part of a schema, such as a variant in its `oneOf`.
    pub fn from_part(whole: &Value, part: &Value) -> Arc<Field> {
        Reader(whole).field("", part, Role::Viewer)
    }
}

/// Holds the whole schema, in which references are looked up.
struct Reader<'s>(&'s Value);

impl Reader<'_> {
    fn field(&self, key: &str, declared: &Value, outer_role: Role) -> Arc<Field> {
        let schema = Value::Object(self.flattened(declared));
        let role = outer_role.max(serde_json::from_value(schema["x-role"].clone()).unwrap_or_default());
        let optional = |name: &str| schema[name].as_str().map(String::from);
        Arc::new(Field {
            key: key.into(),
            title: declared["title"].as_str().map_or_else(|| titled(key), String::from),
            help: words(&declared["description"]),
            kind: self.kind(&schema, role),
            default: schema.get("default").or(schema.get("const")).cloned(),
            nullable: has_type(&schema, "null") || list(&declared["anyOf"]).any(|it| has_type(it, "null")),
            role,
            role_from: optional("x-role-from"),
            placeholder: words(&schema["x-placeholder"]),
            zero: optional("x-zero"),
            built_in: serde_json::from_value(schema["x-built-in"].clone()).unwrap_or_default(),
            outlasts: schema["x-outlasts"] == true,
            minigame: optional("x-minigame"),
            advanced: schema["x-advanced"] == true,
            fixed: schema["readOnly"] == true || schema.get("const").is_some(),
        })
    }

    /// The schema's own keywords, over those of the type that it refers to or makes optional.
    fn flattened(&self, schema: &Value) -> Map<String, Value> {
        let referred = schema["$ref"].as_str().and_then(|target| self.0.pointer(target.strip_prefix('#')?));
        let inner = referred.or_else(|| list(&schema["anyOf"]).find(|it| !has_type(it, "null")));
        let mut keywords = inner.map(|inner| self.flattened(inner)).unwrap_or_default();
        for (name, value) in schema.as_object().into_iter().flatten() {
            match (keywords.get_mut(name), value) {
                (Some(Value::Object(had)), Value::Object(more)) if name == "properties" => had.extend(more.clone()),
                (Some(Value::Array(had)), Value::Array(more)) if name == "required" => had.extend(more.clone()),
                _ => _ = keywords.insert(name.clone(), value.clone()),
            }
        }
        keywords
    }

    fn kind(&self, schema: &Value, role: Role) -> Kind {
        let count = |name: &str| schema[name].as_u64().map(|count| count as usize);
        let choices = choices(schema);
        if has_type(schema, "array") {
            let mut entry = schema["items"].clone();
            if let (Some(entry), Some(target)) = (entry.as_object_mut(), schema.get("x-refers-to")) {
                entry.insert("x-refers-to".into(), target.clone());
            }
            let (min, max) = (count("minItems").unwrap_or(0), count("maxItems"));
            Kind::List { entry: self.field("", &entry, role), min, max }
        } else if let Some(target) = schema["x-refers-to"].as_str() {
            Kind::Reference(pointer(target))
        } else if !choices.is_empty() {
            Kind::Choice { choices, icons: schema["x-icons"] == true }
        } else if has_type(schema, "boolean") {
            Kind::Switch
        } else if has_type(schema, "integer") || has_type(schema, "number") {
            let (min, max) = (schema["minimum"].as_f64(), schema["maximum"].as_f64());
            Kind::Number { whole: has_type(schema, "integer"), min, max, share: schema["x-share"] == true }
        } else if schema["additionalProperties"].is_object() {
            Kind::Map(self.field("", &schema["additionalProperties"], role))
        } else if has_type(schema, "object") {
            Kind::Group(self.fields(schema, role))
        } else {
            Kind::Text { min: count("minLength").unwrap_or(0), max: count("maxLength"), format: format(schema) }
        }
    }

    fn fields(&self, schema: &Value, role: Role) -> Vec<Arc<Field>> {
        let mut fields: Vec<_> = schema["properties"].as_object().into_iter().flatten().collect();
        fields.sort_by_key(|(key, _)| list(&schema["required"]).position(|name| name == *key).unwrap_or(usize::MAX));
        fields.into_iter().map(|(key, field)| self.field(key, field, role)).collect()
    }
}

fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

fn has_type(schema: &Value, name: &str) -> bool {
    schema["type"] == name || list(&schema["type"]).any(|each| each == name)
}

fn format(schema: &Value) -> Format {
    let takes = |kind: &MediaKind| list(&schema["x-media"]).any(|name| name == kind.name());
    let media = MediaKind::ALL.into_iter().filter(takes).map(|kind| kind as u8).sum();
    match schema["format"].as_str() {
        _ if media != 0 => Format::Media(media),
        _ if schema["writeOnly"] == true => Format::Secret,
        Some("password") => Format::Secret,
        Some("color") => Format::Colour,
        Some("css") => Format::Code,
        _ => Format::Plain,
    }
}

fn choices(schema: &Value) -> Vec<Choice> {
    let plain = list(&schema["enum"]).map(|value| (value, &Value::Null));
    let described = list(&schema["oneOf"]).map(|variant| (&variant["const"], variant));
    let own = plain.chain(described).filter_map(|(value, variant)| {
        let value = value.as_str()?;
        let title = variant["title"].as_str().map_or_else(|| titled(value), String::from);
        Some(Choice { value: value.into(), title, help: words(&variant["description"]) })
    });
    list(&schema["oneOf"]).flat_map(choices).chain(own).collect()
}

/// A text or a list of texts, on one line.
fn words(text: &Value) -> String {
    let texts = list(text).chain([text]).filter_map(Value::as_str);
    texts.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ")
}

/// `Sugar keep` for `sugar_keep`.
fn titled(name: &str) -> String {
    let mut letters = name.chars().map(|letter| if letter == '_' { ' ' } else { letter });
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
