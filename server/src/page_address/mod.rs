//! Where viewers reach their page: an address of the streamer's own, or a quick tunnel's. It belongs to this computer
//! and not to the games, so it has a file of its own, which a restore writes only where there is none.

mod qr;
mod tunnel;

use std::net::{IpAddr, SocketAddr};
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use anyhow::{Context, Result};
use rampart_core::text::clean;
use rampart_shared::panel::viewers_page::{PageChange, PageStatus, TunnelStatus};
use serde::{Deserialize, Serialize};
use tokio::sync::{Mutex, watch};
use tokio_util::sync::{CancellationToken, DropGuard};
use url::{Host, Url};

use crate::room::Room;
use crate::store::backup::PAGE_FILE;
use crate::team::{TeamError, parse_origin};
use crate::{disk, secret};

const LONGEST_TITLE: usize = 30;

/// A token that the page's socket answers and that opens nothing. It tells this process from any other.
pub static PROBE: LazyLock<String> = LazyLock::new(secret::generate);

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
struct Saved {
    title: String,
    address: Option<String>,
    fault: Option<String>,
    /// Where the page was listening when the address passed its check.
    checked_for: Option<String>,
    tunnel: bool,
}

impl Saved {
    /// Why viewers must not be sent to the address.
    fn fault(&self, local_url: &str) -> Option<String> {
        let address = self.address.as_ref()?;
        match (&self.fault, &self.checked_for) {
            (Some(fault), _) => Some(fault.clone()),
            (None, None) => Some(format!("the address {address} has not been checked")),
            (None, Some(then)) => (then != local_url).then(|| format!("the page has moved from {then} to {local_url}")),
        }
    }
}

#[derive(Clone)]
pub struct PageAddress(Arc<Inner>);

struct Inner {
    room: Room,
    file: PathBuf,
    status: watch::Sender<PageStatus>,
    /// Dropping the guard stops the tunnel.
    saved: Mutex<(Saved, Option<DropGuard>)>,
    stopping: CancellationToken,
}

impl PageAddress {
    pub async fn start(room: Room, folder: &Path, local: SocketAddr, stopping: CancellationToken) -> PageAddress {
        let file = folder.join(PAGE_FILE);
        let read = tokio::fs::read(&file).await.ok().map(|bytes| serde_json::from_slice(&bytes));
        let saved = read.transpose().unwrap_or_else(|error| {
            tracing::warn!("{} cannot be read, so the viewer's page has no address: {error}", file.display());
            None
        });
        let status = watch::Sender::new(PageStatus { local_url: format!("http://{local}"), ..PageStatus::default() });
        let page = PageAddress(Arc::new(Inner { room, file, status, saved: Mutex::default(), stopping }));
        page.adopt(&mut *page.0.saved.lock().await, saved.unwrap_or_default());
        page
    }

    pub fn watch(&self) -> watch::Receiver<PageStatus> {
        self.0.status.subscribe()
    }

    pub fn status(&self) -> PageStatus {
        let status = self.0.status.borrow().clone();
        let tunnel = TunnelStatus { is_installed: tunnel::program().is_some(), ..status.tunnel };
        PageStatus { tunnel, phones: self.0.room.phones().count(), ..status }
    }

    pub async fn change(&self, PageChange { title, address, tunnel }: PageChange) -> Result<(), TeamError> {
        let mut held = self.0.saved.lock().await;
        let mut saved = held.0.clone();
        if let Some(title) = title {
            saved.title = clean(&title).into();
            if saved.title.chars().count() > LONGEST_TITLE {
                return Err(TeamError::Invalid(format!("the title can have at most {LONGEST_TITLE} characters")));
            }
        }
        if let Some(typed) = address {
            let address = (!typed.trim().is_empty()).then(|| read_address(typed.trim())).transpose()?;
            if address != saved.address {
                saved = Saved { address, fault: None, checked_for: None, ..saved };
            }
        }
        if tunnel == Some(true) && tunnel::program().is_none() {
            return Err(TeamError::Invalid(
                "cloudflared is not installed; put it on the PATH, or beside Rampart".into(),
            ));
        }
        saved.tunnel = tunnel.unwrap_or(saved.tunnel);
        Ok(self.save(&mut held, saved).await?)
    }

    /// Keeps the result of a check of the streamer's own address, unless that has been changed meanwhile.
    pub async fn note_check(&self, url: &str, fault: Option<String>) -> Result<()> {
        let mut held = self.0.saved.lock().await;
        let checked_for = fault.is_none().then(|| self.0.status.borrow().local_url.clone());
        let saved = Saved { fault, checked_for, ..held.0.clone() };
        if saved.address.as_deref() == Some(url) { self.save(&mut held, saved).await } else { Ok(()) }
    }

    async fn save(&self, held: &mut (Saved, Option<DropGuard>), saved: Saved) -> Result<()> {
        let (file, json) = (self.0.file.clone(), serde_json::to_vec_pretty(&saved)?);
        let written = tokio::task::spawn_blocking(move || disk::replace(&file, &json)).await?;
        written.context("cannot save the page's address")?;
        self.adopt(held, saved);
        Ok(())
    }

    fn adopt(&self, (held, running): &mut (Saved, Option<DropGuard>), saved: Saved) {
        if saved.title != held.title {
            self.0.room.phones().redraw_all();
        }
        *running = saved.tunnel.then(|| running.take().unwrap_or_else(|| self.open_tunnel()));
        self.update(|status| {
            (status.title, status.address, status.fault) =
                (saved.title.clone(), saved.address.clone(), saved.fault(&status.local_url));
            status.tunnel = if saved.tunnel {
                TunnelStatus { is_on: true, ..status.tunnel.clone() }
            } else {
                TunnelStatus::default()
            };
        });
        *held = saved;
    }

    fn open_tunnel(&self) -> DropGuard {
        let (page, closing) = (self.clone(), self.0.stopping.child_token());
        let (local_url, closed) = (self.0.status.borrow().local_url.clone(), closing.clone());
        let tell = move |news: Result<String, String>| {
            if !closed.is_cancelled() {
                page.update(|status| (status.tunnel.url, status.tunnel.fault) = (news.clone().ok(), news.err()));
            }
        };
        tokio::spawn(closing.clone().run_until_cancelled_owned(tunnel::keep_open(local_url, tell)));
        closing.drop_guard()
    }

    /// The QR code and the bot follow every change.
    fn update(&self, change: impl FnOnce(&mut PageStatus)) {
        self.0.status.send_modify(|status| {
            change(status);
            let url = status.tunnel.url.clone().or(status.address.clone().filter(|_| status.fault.is_none()));
            if url != status.url {
                self.0.room.phones().set_join(Arc::new(url.as_deref().map(qr::join_view).unwrap_or_default()));
                status.url = url;
            }
        });
    }
}

/// The address goes on stream, so it must not be a number that says where the streamer lives.
fn read_address(typed: &str) -> Result<String, TeamError> {
    let origin = parse_origin(typed)?;
    let number = match Url::parse(&origin).ok().as_ref().and_then(Url::host) {
        Some(Host::Ipv4(number)) => Some(IpAddr::from(number)),
        Some(Host::Ipv6(number)) => Some(IpAddr::from(number)),
        _ => None,
    };
    let is_at_home = |number: IpAddr| match number {
        IpAddr::V4(number) => number.is_private() || number.is_loopback(),
        IpAddr::V6(number) => number.is_unique_local() || number.is_loopback(),
    };
    if number.is_some_and(|number| !is_at_home(number)) {
        let reason = "an IP address on stream can give away where you live; use the name that a tunnel gives";
        return Err(TeamError::Invalid(reason.into()));
    }
    Ok(origin)
}
