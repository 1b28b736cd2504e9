//! The HTTP and WebSocket routes.

mod auth;
mod backups;
mod connections;
mod data;
mod erase;
mod error;
mod event;
mod files;
mod hold;
mod ingest;
mod limits;
mod listen;
mod live;
mod metrics;
mod openapi;
mod overlay;
mod packs;
mod pages;
mod players;
mod reach;
mod reader;
mod recovery;
mod rehearsal;
mod route;
mod scores;
mod session;
mod settings;
mod show;
mod site;
mod state;
mod team;
mod tips;
mod warnings;

use std::net::SocketAddr;
use std::ops::Deref;
use std::sync::Arc;

use anyhow::Result;
use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::http::StatusCode;
use error::ApiError;
pub use listen::listen;
pub use recovery::Recovery;
use route::Route;
use tokio::sync::watch;
use tokio_util::sync::CancellationToken;

use crate::data::{BackupFault, Interruptions};
use crate::platforms::Connections;
use crate::rehearsal::Rehearsals;
use crate::room::Room;
use crate::store::Database;
use crate::team::Team;

/// The most that a request or an ingest frame may hold: room for a full batch of long events.
const LARGEST_BODY: usize = 4 << 20;

/// What every handler can reach.
#[derive(Clone)]
pub struct App(Arc<Parts>);

pub struct Parts {
    room: Room,
    database: Database,
    pub connections: Connections,
    address: SocketAddr,
    pub team: Team,
    overlay_key: watch::Sender<String>,
    limits: limits::Limits,
    feed: live::Feed,
    pub rehearsals: Rehearsals,
    stopping: CancellationToken,
    pub interruptions: Interruptions,
    pub warnings: watch::Sender<Vec<String>>,
    pub backup_fault: BackupFault,
}

impl Deref for App {
    type Target = Parts;

    fn deref(&self) -> &Parts {
        &self.0
    }
}

impl App {
    pub async fn new(room: Room, database: Database, address: SocketAddr, stopping: CancellationToken) -> Result<App> {
        let feed = live::Feed::follow(&room);
        let rehearsals = Rehearsals::new(room.clone(), database.folder().join("rehearsal")).await;
        let team = Team::load(database.clone(), address).await?;
        let overlay_key = watch::Sender::new(database.secret(overlay::KEY).await?);
        let connections = Connections::start(room.clone(), database.clone()).await?;
        let warnings = watch::Sender::new(database.warnings().await?);
        let limits = limits::Limits::new();
        Ok(App(Arc::new(Parts {
            room,
            database,
            connections,
            address,
            team,
            overlay_key,
            limits,
            feed,
            rehearsals,
            stopping,
            interruptions: Interruptions::new(),
            warnings,
            backup_fault: BackupFault::default(),
        })))
    }
}

/// Every route but the pages. Both the router and the OpenAPI document are made from this list.
fn routes() -> Vec<Route> {
    let lists = [
        ingest::routes(),
        state::routes(),
        scores::routes(),
        show::routes(),
        live::routes(),
        tips::routes(),
        players::routes(),
        rehearsal::routes(),
        settings::routes(),
        connections::routes(),
        packs::routes(),
        data::routes(),
        backups::routes(),
        erase::routes(),
        warnings::routes(),
        overlay::routes(),
        session::routes(),
        team::routes(),
        reach::routes(),
        metrics::routes(),
        openapi::routes(),
    ];
    lists.into_iter().flatten().collect()
}

pub fn router(app: App) -> Router {
    routes()
        .into_iter()
        .fold(pages::routes(), |router, route| route.mount(router, &app))
        .fallback(async || ApiError::not_found("there is no such route"))
        .method_not_allowed_fallback(async || {
            ApiError::new(StatusCode::METHOD_NOT_ALLOWED, "this route does not take that method")
        })
        .layer(axum::middleware::map_response(error::as_json))
        .layer(DefaultBodyLimit::max(LARGEST_BODY))
        .with_state(app)
}
