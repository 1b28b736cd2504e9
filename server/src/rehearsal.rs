//! A second room, with the real one's settings and data that is thrown away.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use base64::Engine as _;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use rampart_core::settings::{self, Settings};
use rampart_core::{attendance, prices};
use tokio::sync::{Mutex, watch};
use tokio::time::{Instant, sleep};
use tokio_util::sync::{CancellationToken, DropGuard};

use crate::crowd;
use crate::room::{Room, Unavailable};
use crate::secret;
use crate::store::{Database, Store};

const STAFF: &str = "rehearsal";
const FOLLOW_EVERY: Duration = Duration::from_secs(1);
/// A rehearsal that nobody has touched for this long was forgotten.
const LONGEST_IDLE: Duration = Duration::from_secs(3600);

/// The server's one rehearsal, which the whole team shares.
#[derive(Clone)]
pub struct Rehearsals {
    real: Room,
    folder: Arc<PathBuf>,
    current: Arc<Mutex<Option<Rehearsal>>>,
    /// This is kept apart, so that a panel never waits for a rehearsal to start or end.
    has_crowd: watch::Sender<Option<bool>>,
}

struct Rehearsal {
    room: Room,
    database: Database,
    /// The real room's, as they were last copied.
    settings: Arc<Settings>,
    crowd: Option<DropGuard>,
    touched: Instant,
    ended: CancellationToken,
}

impl Rehearsals {
    /// Clears away whatever a rehearsal left in `folder` when the server was killed.
    pub async fn new(real: Room, folder: PathBuf) -> Rehearsals {
        let rehearsals =
            Rehearsals { real, folder: folder.into(), current: Arc::default(), has_crowd: watch::Sender::new(None) };
        rehearsals.end().await;
        rehearsals
    }

    /// Starts a rehearsal unless one is running, and sends the crowd in or out.
    pub async fn run(&self, with_crowd: bool) -> Result<()> {
        let mut current = self.current.lock().await;
        let rehearsal = match current.take() {
            Some(running) => current.insert(running),
            None => current.insert(self.open().await?),
        };
        rehearsal.touched = Instant::now();
        rehearsal.crowd = with_crowd.then(|| {
            let leave = rehearsal.ended.child_token();
            tokio::spawn(leave.clone().run_until_cancelled_owned(crowd::play(rehearsal.room.clone())));
            leave.drop_guard()
        });
        self.has_crowd.send_replace(Some(with_crowd));
        Ok(())
    }

    pub async fn end(&self) {
        let mut current = self.current.lock().await;
        self.has_crowd.send_replace(None);
        if let Some(rehearsal) = current.take() {
            rehearsal.ended.cancel();
            rehearsal.room.stop().await;
            rehearsal.database.close().await;
        }
        match tokio::fs::remove_dir_all(&*self.folder).await {
            Err(error) if error.kind() != std::io::ErrorKind::NotFound => {
                tracing::warn!("cannot remove {}: {error}", self.folder.display());
            }
            _ => {}
        }
    }

    /// Whether the crowd is playing, or `None` with no rehearsal.
    pub fn has_crowd(&self) -> Option<bool> {
        *self.has_crowd.borrow()
    }

    /// The room to watch, and what tells that it has ended.
    pub async fn watch(&self) -> Option<(Room, CancellationToken)> {
        self.current.lock().await.as_ref().map(|rehearsal| (rehearsal.room.clone(), rehearsal.ended.clone()))
    }

    /// The room to send pretend events to, with the settings of this very moment.
    pub async fn enter(&self) -> Result<Option<Room>, Unavailable> {
        let mut current = self.current.lock().await;
        let Some(rehearsal) = current.as_mut() else { return Ok(None) };
        rehearsal.touched = Instant::now();
        rehearsal.follow(&self.real).await?;
        Ok(Some(rehearsal.room.clone()))
    }

    async fn open(&self) -> Result<Rehearsal> {
        let database = Database::open(&self.folder).await.context("cannot start a rehearsal")?;
        let room = Room::start(database.clone(), Store::CHECKPOINT_EVERY).await?;
        let (touched, ended) = (Instant::now(), CancellationToken::new());
        let mut rehearsal = Rehearsal { room, database, settings: Arc::default(), crowd: None, touched, ended };
        rehearsal.follow(&self.real).await?;
        let forms = self.real.read(|engine| engine.state().world.pay_forms.clone()).await?;
        rehearsal.room.act(STAFF.into(), |turn| prices::set_forms(turn, forms)).await?;
        rehearsal.room.act(STAFF.into(), attendance::trust_everyone).await?;
        tokio::spawn(self.clone().tend(rehearsal.ended.clone()));
        Ok(rehearsal)
    }

    /// Keeps the settings up to date, and ends a rehearsal that was forgotten.
    async fn tend(self, ended: CancellationToken) {
        loop {
            sleep(FOLLOW_EVERY).await;
            let mut current = self.current.lock().await;
            let Some(rehearsal) = current.as_mut().filter(|_| !ended.is_cancelled()) else { return };
            if rehearsal.touched.elapsed() > LONGEST_IDLE {
                break;
            }
            // A room that is unavailable now is asked again next time.
            let _ = rehearsal.follow(&self.real).await;
        }
        self.end().await;
    }
}

impl Rehearsal {
    async fn follow(&mut self, real: &Room) -> Result<(), Unavailable> {
        let latest = real.settings().await?;
        self.room.phones().set_join(real.phones().join());
        if !Arc::ptr_eq(&latest, &self.settings) {
            let copy = Settings::clone(&latest);
            self.room.act(STAFF.into(), move |turn| settings::adopt(turn, copy)).await?;
            self.settings = latest;
        }
        Ok(())
    }
}

/// A rehearsal's key is made from the overlay's, so that it is rotated with it and gives nothing of it away.
pub fn key_from(overlay_key: &str) -> String {
    format!("{}{}", secret::REHEARSAL_PREFIX, BASE64_URL_SAFE_NO_PAD.encode(&secret::digest(overlay_key)[..24]))
}
