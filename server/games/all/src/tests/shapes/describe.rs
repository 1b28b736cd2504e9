//! Every place in the stored JSON, found by walking the types' schemas.
//!
//! A place is known by its path alone, so a Rust type can be renamed or moved without changing any shape.

use rampart_shared::panel::audit::AuditEntry;
use schemars::SchemaGenerator;
use serde_json::Value;

use rampart_core::World;
use rampart_core::fact::Entry;
use rampart_core::players::Player;
use rampart_core::settings::Settings;

/// The shape of an enum without variants.
pub const NOTHING: &str = "nothing";

pub struct Place {
    /// Such as `Entry/facts/*/player/0`, where `*` is any item of a list or a map.
    pub path: String,
    /// Such as `optional uint32`.
    pub shape: String,
    /// For a variant, its enum, which is the same wherever that enum is stored.
    pub variant_of: Option<String>,
}

pub fn places() -> Vec<Place> {
    let mut generator = SchemaGenerator::default();
    let roots = [
        ("AuditEntry", generator.subschema_for::<AuditEntry>()),
        ("Entry", generator.subschema_for::<Entry>()),
        ("Player", generator.subschema_for::<Player>()),
        ("Settings", generator.subschema_for::<Settings>()),
        ("World", generator.subschema_for::<World>()),
    ];
    let definitions = Value::Object(generator.take_definitions(false));
    let open: Vec<_> = roots.iter().map(|(path, root)| (type_name(root.as_value()).unwrap(), (*path).into())).collect();
    let mut walk = Walk { definitions: &definitions, open: open.clone(), places: Vec::new() };
    for (name, path) in open {
        walk.place(path, "", &definitions[name], None);
    }
    walk.places.sort_by(|a, b| a.path.split('/').cmp(b.path.split('/')));
    walk.places
}

struct Walk<'a> {
    definitions: &'a Value,
    /// The roots and the types being walked, with their paths. Referring to these ends recursion.
    open: Vec<(&'a str, String)>,
    places: Vec<Place>,
}

impl<'a> Walk<'a> {
    fn place(&mut self, path: String, prefix: &str, schema: &'a Value, variant_of: Option<String>) {
        let shape = format!("{prefix}{}", self.shape(&path, schema));
        self.places.push(Place { path, shape, variant_of });
    }

    /// Names what is at `path`, and adds the places inside it.
    fn shape(&mut self, path: &str, schema: &'a Value) -> String {
        if let Some(name) = type_name(schema) {
            if let Some((_, first)) = self.open.iter().find(|(open, _)| *open == name) {
                return format!("as {first}");
            }
            self.open.push((name, path.into()));
            let shape = self.shape(path, &self.definitions[name]);
            self.open.pop();
            return shape;
        }
        if *schema == false || schema.get("not").is_some() {
            return NOTHING.into();
        }
        if let Some(alternatives) = schema["anyOf"].as_array() {
            return alternatives.iter().map(|one| self.shape(path, one)).collect::<Vec<_>>().join(" or ");
        }
        assert!(schema.get("allOf").is_none(), "{path} has a shape that cannot be described: {schema}");
        if ["oneOf", "enum", "const"].iter().any(|keyword| schema.get(keyword).is_some()) {
            self.variants(path, schema);
            return "enum".into();
        }
        let types =
            schema.get("type").map_or(&[][..], |one| one.as_array().map_or(std::slice::from_ref(one), |all| all));
        let shapes = types.iter().map(|name| match name.as_str().unwrap() {
            "object" => self.object(path, schema),
            "array" => self.array(path, schema),
            name @ ("integer" | "number") => schema["format"].as_str().unwrap_or(name).into(),
            name => name.into(),
        });
        shapes.reduce(|a, b| format!("{a} or {b}")).unwrap_or_else(|| "any".into())
    }

    fn variants(&mut self, path: &str, schema: &'a Value) {
        let variant_of = self.open.last().map(|(name, _)| name.to_string());
        for name in items(&schema["enum"]).chain(schema.get("const")).filter_map(Value::as_str) {
            let (path, shape) = (format!("{path}/{name}"), "variant".into());
            self.places.push(Place { path, shape, variant_of: variant_of.clone() });
        }
        for (name, content) in schema["properties"].as_object().into_iter().flatten() {
            self.place(format!("{path}/{name}"), "variant with ", content, variant_of.clone());
        }
        items(&schema["oneOf"]).for_each(|variant| self.variants(path, variant));
    }

    fn object(&mut self, path: &str, schema: &'a Value) -> String {
        for (name, field) in schema["properties"].as_object().into_iter().flatten() {
            let is_required = items(&schema["required"]).any(|required| required == name);
            self.place(format!("{path}/{name}"), if is_required { "required " } else { "optional " }, field, None);
        }
        let by_number = schema["patternProperties"].as_object().and_then(|patterns| patterns.values().next());
        let by_name = schema.get("additionalProperties").filter(|values| **values != false);
        let Some(values) = by_number.or(by_name) else { return "object".into() };
        self.place(format!("{path}/*"), "", values, None);
        if by_number.is_some() { "map by number" } else { "map" }.into()
    }

    fn array(&mut self, path: &str, schema: &'a Value) -> String {
        let least = schema["minItems"].as_u64();
        for (index, item) in (0..).zip(items(&schema["prefixItems"])) {
            self.place(format!("{path}/{index}"), if Some(index) < least { "" } else { "optional " }, item, None);
        }
        let Some(item) = schema.get("items") else { return "tuple".into() };
        self.place(format!("{path}/*"), "", item, None);
        match least {
            // Any other limit on the length is a range, which is no part of a shape.
            Some(length) if schema["maxItems"] == length => format!("list of {length}"),
            _ if schema["uniqueItems"] == true => "set".into(),
            _ => "list".into(),
        }
    }
}

fn type_name(schema: &Value) -> Option<&str> {
    schema["$ref"].as_str()?.strip_prefix("#/$defs/")
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}
