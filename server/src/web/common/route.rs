//! A route is declared once, with the role that it needs and the types that it speaks.

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::handler::Handler;
use axum::http::Method;
use axum::middleware::from_fn_with_state;
use axum::routing::{MethodFilter, MethodRouter, on};
use rampart_shared::Role;
use schemars::{JsonSchema, Schema, SchemaGenerator};

use super::{App, auth};

/// Anyone can send a body to a route that takes no token, so it must cost little to hold.
const LARGEST_OPEN_BODY: usize = 16 << 10;

type Describe = fn(&mut SchemaGenerator) -> Schema;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// It takes no token or sign-in. The handler checks any key of its own.
    Open,
    Needs(Role),
}

impl From<Role> for Access {
    fn from(role: Role) -> Access {
        Access::Needs(role)
    }
}

pub struct Route {
    pub method: Method,
    pub path: &'static str,
    pub access: Access,
    pub summary: &'static str,
    pub query: Option<Describe>,
    pub body: Option<Describe>,
    pub answer: Option<Describe>,
    handler: MethodRouter<App>,
}

impl Route {
    /// `line` is a method and a path: `GET /api/state`.
    pub fn new<T: 'static>(
        line: &'static str,
        access: impl Into<Access>,
        summary: &'static str,
        handler: impl Handler<T, App>,
    ) -> Route {
        let (method, path) = line.split_once(' ').expect("a route starts with its method");
        let method: Method = method.parse().expect("a route's method is valid");
        let handler = on(MethodFilter::try_from(method.clone()).expect("axum routes every common method"), handler);
        Route { method, path, access: access.into(), summary, query: None, body: None, answer: None, handler }
    }

    pub fn query<T: JsonSchema>(self) -> Route {
        Route { query: Some(T::json_schema), ..self }
    }

    pub fn body<T: JsonSchema>(self) -> Route {
        Route { body: Some(SchemaGenerator::subschema_for::<T>), ..self }
    }

    pub fn answer<T: JsonSchema>(self) -> Route {
        Route { answer: Some(SchemaGenerator::subschema_for::<T>), ..self }
    }

    /// Replaces the limit that goes with the route's access.
    pub fn largest_body(self, bytes: usize) -> Route {
        Route { handler: self.handler.route_layer(DefaultBodyLimit::max(bytes)), ..self }
    }

    pub fn mount(self, router: Router<App>, app: &App) -> Router<App> {
        let handler = match self.access {
            Access::Open => self.handler.route_layer(DefaultBodyLimit::max(LARGEST_OPEN_BODY)),
            Access::Needs(role) => self.handler.route_layer(from_fn_with_state((app.clone(), role), auth::guard)),
        };
        router.route(self.path, handler)
    }
}
