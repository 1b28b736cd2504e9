//! The public address of the viewer's page.

use axum::extract::State;
use axum::{Extension, Json};
use rampart_shared::Role;
use rampart_shared::panel::viewers_page::{PageChange, PageStatus};
use serde_json::json;

use super::reach;
use crate::page_address::PROBE;
use crate::team::Caller;
use crate::web::common::App;
use crate::web::common::error::{ApiError, ApiResult, Body};
use crate::web::common::route::Route;

pub fn routes() -> Vec<Route> {
    vec![
        Route::new("GET /api/page", Role::Admin, "Where viewers reach their page.", read).answer::<PageStatus>(),
        Route::new(
            "PATCH /api/page",
            Role::Admin,
            "Sets the page's title or public address, or starts or stops a quick tunnel.",
            change,
        )
        .body::<PageChange>()
        .answer::<PageStatus>(),
        Route::new(
            "POST /api/page/check",
            Role::Admin,
            "Goes out to the page's address, and says what is wrong unless it leads back to the page.",
            check,
        ),
    ]
}

async fn read(State(app): State<App>) -> Json<PageStatus> {
    Json(app.page_address.status())
}

async fn change(
    State(app): State<App>,
    Extension(caller): Extension<Caller>,
    Body(change): Body<PageChange>,
) -> ApiResult<Json<PageStatus>> {
    let logged =
        |status: PageStatus| json!({"title": status.title, "address": status.address, "tunnel": status.tunnel.is_on});
    let before = logged(app.page_address.status());
    app.page_address.change(change).await?;
    let after = logged(app.page_address.status());
    if before != after {
        let log = move |turn: &mut rampart_core::Turn| {
            let line = turn.audit("viewer's page");
            (line.before, line.after) = (Some(before), Some(after));
        };
        app.room.act(caller.name, log).await?;
    }
    Ok(Json(app.page_address.status()))
}

async fn check(State(app): State<App>) -> ApiResult<()> {
    let status = app.page_address.status();
    let url =
        status.tunnel.url.or(status.address).ok_or_else(|| ApiError::bad_request("the page has no address yet"))?;
    let (greeting, answer) = (json!({"token": *PROBE}).to_string(), json!({"type": "pong"}).to_string());
    let port = format!("the page's own port, {}", status.local_url);
    let fault =
        reach::fault_of(&url, reach::Probe { path: "/socket", greeting: Some(greeting), answer: &answer, port: &port })
            .await;
    app.page_address.note_check(&url, fault.clone()).await?;
    fault.map_or(Ok(()), |fault| Err(ApiError::bad_request(fault)))
}
