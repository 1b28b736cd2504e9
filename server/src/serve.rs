//! Starting and stopping the whole server.

use std::io::ErrorKind;
use std::net::{Ipv4Addr, SocketAddr};
use std::path::{Path, PathBuf};
use std::pin::pin;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use rampart_core::event::Event;
use rampart_core::words::Tag;
use rampart_shared::panel::viewers_page::PageChange;
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;

use crate::data::Interruption;
use crate::platforms::{obs, twitch};
use crate::room::Room;
use crate::store::{Database, FolderLock, Scratch, Store, Trouble, in_plain_words, may_be_damage};
use crate::web::{App, Recovery};
use crate::{crowd, data, demo, desktop, team, web};

/// How long requests in flight get to finish.
const GRACE: Duration = Duration::from_secs(3);
/// How long a shutdown waits for a database that is not taking the tips already read.
const LAST_DELIVERY: Duration = Duration::from_secs(30);

const USUAL_PLAY_PORT: u16 = 7422;

pub struct Options {
    pub listen: SocketAddr,
    /// Where to serve the viewer's page, if not in the usual place.
    pub play_listen: Option<SocketAddr>,
    pub folder: PathBuf,
    /// For a demo, the language that its pretend crowd plays in.
    pub demo: Option<Tag>,
    /// A Twitch channel to read.
    pub twitch: Option<String>,
    pub public_url: Option<String>,
    /// Whether to open the panel in a browser.
    pub open_panel: bool,
    /// Whether to ask in a browser how to go on when data is gone. Otherwise Rampart says how, and exits.
    pub offers_recovery: bool,
}

/// Why the room is being started.
#[derive(Clone, Copy, PartialEq)]
enum Start {
    First,
    /// The first, after the recovery page, which leads on to the panel by itself.
    Recovered,
    Restored,
    Repair,
}

pub async fn serve(options: Options) -> Result<()> {
    let mut unstored = Vec::new();
    let ended = run_until_stopped(options, &mut unstored).await;
    if !unstored.is_empty() {
        tracing::error!("some tips could not be stored before stopping; check the platforms' own records");
    }
    ended
}

/// `unstored` carries the tips that were read from platforms across a repair, since not every platform sends them again.
async fn run_until_stopped(options: Options, unstored: &mut Vec<Event>) -> Result<()> {
    let mut stop_asked = pin!(stop_signal()?);
    let _lock = FolderLock::take(&options.folder)?;
    // It stays open through a restore or a repair, so that callers wait instead of being turned away.
    let mut listener = bind(options.listen, "--listen").await?.into_std()?;
    let play_listener = bind_for_viewers(options.play_listen).await?.into_std()?;
    Scratch::remove_all(&options.folder);
    let mut start = Start::First;
    loop {
        let (database, room) = match start_room(&options.folder, start == Start::Repair).await {
            Err(error) if options.offers_recovery && error.is::<Trouble>() => {
                tokio::select! {
                    () = stop_asked.as_mut() => return Ok(()),
                    asked = ask_how_to_go_on(error.downcast()?, listener.try_clone()?) => asked?,
                }
                start = Start::Recovered;
                continue;
            }
            started => started?,
        };
        let listeners = [listener, play_listener.try_clone()?];
        let ended = run(&options, listeners, &database, room.clone(), start, unstored, stop_asked.as_mut()).await;
        if ended.is_err() {
            room.stop().await;
        }
        database.close().await;
        let Some((interruption, kept)) = ended? else { return Ok(()) };
        listener = kept;
        start = match interruption {
            Interruption::Repair => Start::Repair,
            Interruption::Restore(restore) => {
                restore.carry_out(&options.folder).await;
                Start::Restored
            }
        };
    }
}

async fn start_room(folder: &Path, is_damaged: bool) -> Result<(Database, Room)> {
    let start_on = async |database: Database| match Room::start(database.clone(), Store::CHECKPOINT_EVERY).await {
        Ok(room) => Ok((database, room)),
        Err(error) => {
            database.close().await;
            Err(error)
        }
    };
    if is_damaged {
        match Database::open_repaired(folder).await {
            Err(error) if !error.is::<Trouble>() => tracing::error!("the repair failed: {}", in_plain_words(&error)),
            repaired => return start_on(repaired?).await,
        }
    }
    match start_on(Database::open(folder).await?).await {
        // A large file is not read whole before its room is loaded.
        Err(error) if may_be_damage(&error) => start_on(Database::open_repaired(folder).await?).await,
        started => started,
    }
}

async fn ask_how_to_go_on(trouble: Trouble, listener: std::net::TcpListener) -> Result<()> {
    println!("{}", trouble.losses.join(" "));
    let recovery = Recovery::new(trouble);
    let link = format!("http://{}{}", local_address(&listener)?, recovery.path());
    println!("Rampart has not started. Choose how to go on at {link}");
    desktop::open_in_browser(&link);
    recovery.serve(TcpListener::from_std(listener)?).await;
    Ok(())
}

fn local_address(listener: &std::net::TcpListener) -> Result<SocketAddr> {
    let mut address = listener.local_addr()?;
    if address.ip().is_unspecified() {
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    Ok(address)
}

/// Runs every part until it is time to stop, or until a restore or a repair needs the database to itself.
async fn run(
    options: &Options,
    [listener, play_listener]: [std::net::TcpListener; 2],
    database: &Database,
    room: Room,
    start: Start,
    unstored: &mut Vec<Event>,
    stop_asked: impl Future<Output = ()>,
) -> Result<Option<(Interruption, std::net::TcpListener)>> {
    let (address, spare) = (local_address(&listener)?, listener.try_clone()?);
    let stopping = CancellationToken::new();
    let addresses = [address, local_address(&play_listener)?];
    let app = App::new(room.clone(), database.clone(), addresses, options.demo.is_some(), stopping.clone()).await?;
    web::serve_viewers(&app, play_listener, options.demo.is_some())?;
    data::console::print_warnings(database).await?;
    if matches!(start, Start::First | Start::Recovered) {
        introduce(options, &app, address, options.open_panel && start == Start::First).await?;
    }
    if let Some(language) = options.demo {
        demo::prepare(&room, language).await;
        tokio::spawn(stopping.clone().run_until_cancelled_owned(crowd::play(room.clone())));
        tokio::spawn(stopping.clone().run_until_cancelled_owned(demo::host(room.clone())));
    } else {
        let orders = obs::carry_out_orders(room.clone(), app.connections.clone());
        tokio::spawn(stopping.clone().run_until_cancelled_owned(orders));
    }
    let upkeep = data::upkeep(room.clone(), database.clone(), app.backup_fault.clone());
    let watch =
        data::watch_for_damage(room.clone(), database.clone(), app.interruptions.clone(), start == Start::Repair);
    tokio::spawn(stopping.clone().run_until_cancelled_owned(upkeep));
    tokio::spawn(stopping.clone().run_until_cancelled_owned(watch));
    tokio::spawn(app.shows.clone().follow());

    app.connections.deliver(std::mem::take(unstored));

    let server =
        tokio::spawn(web::listen(TcpListener::from_std(listener)?, web::router(app.clone()), stopping.clone()));
    let interruption = tokio::select! {
        () = stop_asked => None,
        interruption = app.interruptions.next() => interruption,
    };
    // On a stop the port closes now, so that senders are refused and do not hang.
    let interruption = interruption.zip(Some(spare));
    stopping.cancel();
    // Whatever is still unanswered after this was not acknowledged, so its sender will try again. The request for a
    // restore is itself in flight.
    if !matches!(interruption, Some((Interruption::Restore(_), _))) {
        let _ = tokio::time::timeout(GRACE, server).await;
    }
    *unstored = app.connections.stop(if interruption.is_some() { GRACE } else { LAST_DELIVERY }).await;
    app.rehearsals.end().await;
    app.shows.close().await;
    room.stop().await;
    Ok(interruption)
}

/// Acts on the command line's options, and says where everything is.
async fn introduce(options: &Options, app: &App, address: SocketAddr, open_panel: bool) -> Result<()> {
    if let Some(url) = &options.public_url {
        app.team.set_public_url(team::COMMAND_LINE, url).await?;
    }
    if let Some(channel) = &options.twitch {
        twitch::follow(&app.connections, channel).await.context("cannot add the Twitch connection")?;
    }
    println!("Rampart is running on http://{address}, with its data in {}", options.folder.display());
    let page = app.page_address.status().local_url;
    println!("Viewer's page (the panel gives it a public address): {page}");
    if options.demo.is_some() {
        // The QR code then shows on the demo's overlay.
        app.page_address.change(PageChange { address: Some(page.clone()), ..PageChange::default() }).await?;
        app.page_address.note_check(&page, None).await?;
    }
    team::console::welcome(&app.team, open_panel).await;
    println!("Overlay (add it to OBS as a 1920 x 1080 browser source): {}", app.overlay_links(None).url);
    if options.open_panel {
        println!("Keep this window open while you stream. Closing it stops Rampart, and loses nothing.");
    }
    Ok(())
}

/// The page's usual port may be another Rampart's, which is no reason not to start.
async fn bind_for_viewers(chosen: Option<SocketAddr>) -> Result<TcpListener> {
    let on = |port| SocketAddr::from((Ipv4Addr::LOCALHOST, port));
    match bind(chosen.unwrap_or(on(USUAL_PLAY_PORT)), "--play-listen").await {
        Err(_) if chosen.is_none() => bind(on(0), "--play-listen").await,
        bound => bound,
    }
}

async fn bind(address: SocketAddr, option: &str) -> Result<TcpListener> {
    TcpListener::bind(address).await.map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => {
            anyhow!("{address} is already in use; stop the program that has it, or choose another port with {option}")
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
