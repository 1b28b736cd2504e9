//! The routes by which events come in, from tools and from platforms.

mod events;
mod hooks;

use crate::web::common::route::Route;

pub fn routes() -> Vec<Route> {
    [events::routes(), hooks::routes()].into_iter().flatten().collect()
}
