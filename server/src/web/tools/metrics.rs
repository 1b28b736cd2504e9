//! Health and Prometheus metrics.

use std::sync::atomic::Ordering::Relaxed;

use axum::extract::State;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use rampart_core::outcome::Status;
use rampart_shared::Role;

use crate::room::Unavailable;
use crate::web::common::App;
use crate::web::common::error::ApiResult;
use crate::web::common::route::{Access, Route};

pub fn routes() -> Vec<Route> {
    vec![
        Route::new("GET /healthz", Access::Open, "200 while the server takes events.", health),
        Route::new("GET /metrics", Role::Moderator, "Counters in Prometheus text.", metrics),
    ]
}

async fn health(State(app): State<App>) -> ApiResult<&'static str> {
    if app.room.fault().borrow().is_some() { Err(Unavailable.into()) } else { Ok("ok\n") }
}

async fn metrics(State(app): State<App>) -> impl IntoResponse {
    let (stats, stage) = (app.room.stats(), app.room.stage());
    let statuses = [Status::Applied, Status::Refused, Status::Ignored, Status::Duplicate, Status::Invalid];
    let by_status =
        statuses.map(|status| (format!("{{status={}}}", serde_json::json!(status)), stats.events(status) as f64));
    let one = |value: u64| vec![(String::new(), value as f64)];
    let families = [
        ("events_total", "Events answered.", by_status.into()),
        ("chat_shed_total", "Lines of platform chat dropped under overload.", one(stats.shed.load(Relaxed))),
        ("commits_total", "Transactions committed.", one(stats.commits.load(Relaxed))),
        (
            "commit_seconds_total",
            "Time spent committing.",
            vec![(String::new(), stats.commit_micros.load(Relaxed) as f64 / 1e6)],
        ),
        ("reloads_total", "Reloads after a failed commit or a panic.", one(stats.reloads.load(Relaxed))),
        ("seq", "The latest journal entry.", one(stage.seq())),
        ("overlays", "Open overlay sockets.", one(stage.sockets() as u64)),
        ("data_warnings", "Warnings of damaged or missing data.", one(app.warnings.borrow().len() as u64)),
        ("backup_failing", "1 while the daily backup fails.", one(app.backup_fault.borrow().is_some().into())),
    ];
    let text = families.map(|(name, help, samples)| {
        let kind = if name.ends_with("_total") { "counter" } else { "gauge" };
        let samples = samples.iter().map(|(labels, value)| format!("rampart_{name}{labels} {value}\n"));
        format!("# HELP rampart_{name} {help}\n# TYPE rampart_{name} {kind}\n{}", samples.collect::<Vec<_>>().concat())
    });
    ([(CONTENT_TYPE, "text/plain; version=0.0.4")], text.concat())
}
