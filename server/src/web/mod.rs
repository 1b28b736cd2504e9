//! The HTTP and WebSocket routes, in a folder for each audience.

mod common;
mod ingest;
mod openapi;
mod overlay;
mod panel;
mod play;
mod tools;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::http::StatusCode;
pub use common::App;
use common::error::{self, ApiError};
pub use common::listen::listen;
use common::route::Route;
use common::{LARGEST_BODY, media, pages};
pub use panel::recovery::Recovery;
pub use play::serve_viewers;

/// Every route but the pages. Both the router and the OpenAPI document are made from this list.
fn routes() -> Vec<Route> {
    let lists = [ingest::routes(), overlay::routes(), panel::routes(), tools::routes(), openapi::routes()];
    lists.into_iter().flatten().collect()
}

pub fn router(app: App) -> Router {
    routes()
        .into_iter()
        .fold(pages::routes().merge(media::routes(app.library())), |router, route| route.mount(router, &app))
        .fallback(async || ApiError::not_found("there is no such route"))
        .method_not_allowed_fallback(async || {
            ApiError::new(StatusCode::METHOD_NOT_ALLOWED, "this route does not take that method")
        })
        .layer(axum::middleware::map_response(error::as_json))
        .layer(DefaultBodyLimit::max(LARGEST_BODY))
        .with_state(app)
}
