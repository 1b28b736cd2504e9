//! The OpenAPI document, made from the routes' own declarations.

use axum::Json;
use rampart_shared::Role;
use schemars::SchemaGenerator;
use schemars::generate::SchemaSettings;
use serde_json::{Value, json};

use super::common::error::ApiError;
use super::common::route::{Access, Route};

pub fn routes() -> Vec<Route> {
    vec![Route::new("GET /api/openapi.json", Role::Viewer, "This document.", async || Json(document()))]
}

fn document() -> Value {
    let settings =
        SchemaSettings::draft2020_12().with(|settings| settings.definitions_path = "/components/schemas".into());
    let mut schemas = settings.into_generator();
    let mut paths = json!({});
    for route in super::routes() {
        paths[route.path][route.method.as_str().to_lowercase()] = operation(&route, &mut schemas);
    }
    json!({
        "openapi": "3.1.0",
        "info": {"title": "Rampart", "version": env!("CARGO_PKG_VERSION")},
        "paths": paths,
        "components": {
            "schemas": schemas.take_definitions(true),
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
        },
    })
}

fn operation(route: &Route, schemas: &mut SchemaGenerator) -> Value {
    let content = |schema| json!({"application/json": {"schema": schema}});
    let mut operation = json!({
        "summary": route.summary,
        "parameters": parameters(route, schemas),
        "responses": {
            "200": {"description": "Done."},
            "default": {"description": "Refused, with the reason.", "content": content(schemas.subschema_for::<ApiError>())},
        },
    });
    if let Access::Needs(role) = route.access {
        operation["security"] = json!([{"token": []}]);
        operation["x-role"] = json!(role);
    }
    if let Some(body) = route.body {
        operation["requestBody"] = json!({"required": true, "content": content(body(schemas))});
    }
    if let Some(answer) = route.answer {
        operation["responses"]["200"]["content"] = content(answer(schemas));
    }
    operation
}

fn parameters(route: &Route, schemas: &mut SchemaGenerator) -> Vec<Value> {
    let names = route.path.split('/').filter_map(|segment| segment.strip_prefix('{')?.strip_suffix('}'));
    let in_path = names.map(|name| json!({"name": name, "in": "path", "required": true, "schema": {"type": "string"}}));
    let query = route.query.map(|query| query(schemas).to_value()).unwrap_or_default();
    let fields = query["properties"].as_object().into_iter().flatten();
    let in_query = fields.map(|(name, schema)| json!({"name": name, "in": "query", "schema": schema}));
    let key = json!({
        "name": "Idempotency-Key",
        "in": "header",
        "description": "Names the action, so that sending it again is safe.",
        "schema": {"type": "string"},
    });
    let takes_key = route.access != Access::Open && !route.method.is_safe();
    in_path.chain(in_query).chain(takes_key.then_some(key)).collect()
}
