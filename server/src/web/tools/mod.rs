//! The routes that bots, scripts and monitors read.

mod metrics;
mod scores;
mod state;

use crate::web::common::route::Route;

pub fn routes() -> Vec<Route> {
    let lists = [metrics::routes(), scores::routes(), state::routes()];
    lists.into_iter().flatten().collect()
}
