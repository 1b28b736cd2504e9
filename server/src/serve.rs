//! Starting and stopping the whole server.

use std::io::ErrorKind;
use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::pin::pin;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;

use crate::platforms::twitch;
use crate::room::Room;
use crate::store::{Database, FolderLock, Store, backup};
use crate::web::App;
use crate::{crowd, data, team, web};

/// How long requests in flight get to finish.
const GRACE: Duration = Duration::from_secs(3);

pub struct Options {
    pub listen: SocketAddr,
    pub folder: PathBuf,
    /// Whether a pretend crowd plays.
    pub crowd: bool,
    /// A Twitch channel to read.
    pub twitch: Option<String>,
    pub public_url: Option<String>,
    /// Whether to open the panel in a browser.
    pub open_panel: bool,
}

pub async fn serve(options: Options) -> Result<()> {
    let mut stop_asked = pin!(stop_signal()?);
    let _lock = FolderLock::take(&options.folder)?;
    // It stays open through a restore, so that callers wait instead of being turned away.
    let mut listener = bind(options.listen).await?.into_std()?;
    let database = Database::open(&options.folder).await?;
    backup::remove_unfinished(&options.folder);
    let mut is_first = true;
    while let Some((restore, kept)) = run(&options, listener, &database, is_first, stop_asked.as_mut()).await? {
        restore.carry_out(&database).await;
        (listener, is_first) = (kept, false);
    }
    database.close().await;
    Ok(())
}

/// Runs every part until it is time to stop, or until a restore needs the database to itself.
async fn run(
    options: &Options,
    listener: std::net::TcpListener,
    database: &Database,
    is_first: bool,
    stop_asked: impl Future<Output = ()>,
) -> Result<Option<(data::Restore, std::net::TcpListener)>> {
    let (spare, listener) = (listener.try_clone()?, TcpListener::from_std(listener)?);
    let mut address = listener.local_addr()?;
    if address.ip().is_unspecified() {
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    let room = Room::start(database.clone(), Store::CHECKPOINT_EVERY).await?;
    let stopping = CancellationToken::new();
    let app = App::new(room.clone(), database.clone(), address, stopping.clone()).await?;
    let (connections, restores) = (app.connections.clone(), app.restores.clone());
    if is_first {
        introduce(options, &app, address).await?;
    }
    if options.crowd {
        tokio::spawn(stopping.clone().run_until_cancelled_owned(crowd::play(room.clone())));
    }
    let upkeep = data::upkeep(room.clone(), database.clone(), app.backup_fault.clone());
    tokio::spawn(stopping.clone().run_until_cancelled_owned(upkeep));

    let server = tokio::spawn(web::listen(listener, web::router(app.clone()), stopping.clone()));
    let restore = tokio::select! {
        () = stop_asked => None,
        restore = restores.next() => restore,
    };
    // On a stop the port closes now, so that senders are refused and do not hang.
    let restore = restore.zip(Some(spare));
    stopping.cancel();
    // Whatever is still unanswered after this was not acknowledged, so its sender will try again. The request for a
    // restore is itself in flight.
    if restore.is_none() {
        let _ = tokio::time::timeout(GRACE, server).await;
    }
    connections.stop().await;
    app.rehearsals.end().await;
    room.stop().await;
    Ok(restore)
}

/// Acts on the command line's options, and says where everything is.
async fn introduce(options: &Options, app: &App, address: SocketAddr) -> Result<()> {
    if let Some(url) = &options.public_url {
        app.team.set_public_url(team::COMMAND_LINE, url).await?;
    }
    if let Some(channel) = &options.twitch {
        twitch::follow(&app.connections, channel).await.context("cannot add the Twitch connection")?;
    }
    println!("Rampart is running on http://{address}, with its data in {}", options.folder.display());
    team::console::welcome(&app.team, options.open_panel).await;
    println!("Overlay (add it to OBS as a 1920 x 1080 browser source): {}", app.overlay_links(None).url);
    if options.open_panel {
        println!("Keep this window open while you stream. Closing it stops Rampart, and loses nothing.");
    }
    Ok(())
}

async fn bind(address: SocketAddr) -> Result<TcpListener> {
    TcpListener::bind(address).await.map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => {
            anyhow!("{address} is already in use; stop the program that has it, or choose another port with --listen")
        }
        _ => anyhow!("cannot listen on {address}: {error}"),
    })
}

/// Listens from the moment it is called, so that no signal finds the default handler.
fn stop_signal() -> Result<impl Future<Output = ()>> {
    #[cfg(unix)]
    let signals = {
        use tokio::signal::unix::{SignalKind, signal};
        (signal(SignalKind::interrupt()), signal(SignalKind::terminate()))
    };
    #[cfg(windows)]
    let signals = (tokio::signal::windows::ctrl_c(), tokio::signal::windows::ctrl_close());
    let (mut interrupt, mut terminate) = (signals.0.context("cannot listen for Ctrl-C")?, signals.1?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}
