//! The state that the routes share.

use std::net::SocketAddr;
use std::ops::Deref;
use std::sync::Arc;

use anyhow::Result;
use rampart_core::Turn;
use tokio::sync::watch;
use tokio_util::sync::CancellationToken;

use super::error::{ApiError, ApiResult};
use super::feed::Feed;
use super::limits::ApiLimits;
use super::repeats::Repeats;
use crate::data::{BackupFault, Interruptions};
use crate::media::Library;
use crate::page_address::PageAddress;
use crate::platforms::{Connections, Host, KINDS};
use crate::rehearsal::Rehearsals;
use crate::room::Room;
use crate::shows::Shows;
use crate::store::Database;
use crate::team::{Caller, Team};

/// The most that a request or an ingest frame may hold: room for a full batch of long events.
pub const LARGEST_BODY: usize = 4 << 20;

/// The overlay's key is stored as a secret of this name.
pub const OVERLAY_KEY: &str = "overlay key";

/// What every handler can reach.
#[derive(Clone)]
pub struct App(Arc<AppState>);

pub struct AppState {
    pub room: Room,
    pub database: Database,
    pub connections: Connections,
    pub address: SocketAddr,
    pub page_address: PageAddress,
    pub team: Team,
    pub overlay_key: watch::Sender<String>,
    pub limits: ApiLimits,
    pub(super) repeats: Repeats,
    pub feed: Feed,
    pub shows: Shows,
    pub rehearsals: Rehearsals,
    pub stopping: CancellationToken,
    pub interruptions: Interruptions,
    pub warnings: watch::Sender<Vec<String>>,
    pub backup_fault: BackupFault,
}

impl Deref for App {
    type Target = AppState;

    fn deref(&self) -> &AppState {
        &self.0
    }
}

impl App {
    /// The addresses are those of the panel's listener and of the viewer's page.
    pub async fn new(
        room: Room,
        database: Database,
        [address, play_address]: [SocketAddr; 2],
        is_demo: bool,
        stopping: CancellationToken,
    ) -> Result<App> {
        let feed = Feed::follow(&room);
        let rehearsals = Rehearsals::new(room.clone(), database.folder().join("rehearsal")).await;
        let team = Team::load(database.clone(), address).await?;
        let overlay_key = watch::Sender::new(database.secret(OVERLAY_KEY).await?);
        let shows = Shows::new(room.clone(), database.clone(), stopping.clone());
        let host = Host { address, overlay_key: overlay_key.subscribe(), is_demo };
        let connections = Connections::start(&KINDS, room.clone(), database.clone(), shows.clone(), host).await?;
        let warnings = watch::Sender::new(database.warnings().await?);
        let page_address = PageAddress::start(room.clone(), database.folder(), play_address, stopping.clone()).await;
        let limits = ApiLimits::new();
        Ok(App(Arc::new(AppState {
            room,
            database,
            connections,
            address,
            page_address,
            team,
            overlay_key,
            limits,
            repeats: Repeats::default(),
            feed,
            shows,
            rehearsals,
            stopping,
            interruptions: Interruptions::new(),
            warnings,
            backup_fault: BackupFault::default(),
        })))
    }

    pub fn library(&self) -> Library {
        Library::of(self.database.folder())
    }

    /// Takes a turn in the room for a request. If the request has a key, the turn counts once, across restarts too.
    pub async fn act<T: Send + 'static>(
        &self,
        caller: &Caller,
        action: impl FnOnce(&mut Turn) -> T + Send + 'static,
    ) -> ApiResult<T> {
        let staff = caller.name.clone();
        match caller.action {
            Some(key) => self.room.act_once(staff, key, action).await?.ok_or_else(ApiError::already_done),
            None => Ok(self.room.act(staff, action).await?),
        }
    }
}
