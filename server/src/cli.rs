//! The command line.

use std::net::SocketAddr;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::{Args, Parser, Subcommand};
use rampart_core::words::Tag;
use rampart_shared::Role;
use tracing_appender::non_blocking::NonBlockingBuilder;

use crate::data::export::Table;
use crate::data::{console, import};
use crate::platforms::twitch;
use crate::store::FolderLock;
use crate::{desktop, serve, team};

/// A self-hosted stream game server.
#[derive(Parser)]
#[command(name = "rampart", version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: Serve,
}

#[derive(Subcommand)]
enum Command {
    /// Run the server (the default, which on a desktop also opens the panel)
    Serve(Serve),
    /// Run on throwaway data, with a simulated crowd playing every game
    Demo {
        #[command(flatten)]
        listen: Listen,
        /// The room's language, such as es, pt-BR or de
        #[arg(long, value_name = "TAG", default_value_t)]
        language: Tag,
    },
    /// Print a one-use link that signs someone in to the panel; an admin link also resets a forgotten password
    Invite {
        /// moderator, manager or admin
        #[arg(long, value_parser = parse_role)]
        role: Role,
        #[command(flatten)]
        data: Data,
    },
    /// Write a backup that holds no secrets; it works while the server runs
    Backup {
        file: PathBuf,
        #[command(flatten)]
        data: Data,
    },
    /// Put a backup in place of the games' data, keeping a backup of what it replaces
    Restore {
        file: PathBuf,
        #[command(flatten)]
        data: Data,
    },
    /// Go on with whatever can be read of a damaged database, keeping the damaged file
    Repair(Data),
    /// Write players, ledger, tips and audit as CSV, and the settings and the pack as JSON
    Export {
        /// Print only this one
        only: Option<Table>,
        /// The folder to write them all to
        #[arg(long, value_name = "DIR", default_value = "rampart-export", conflicts_with = "only")]
        to: PathBuf,
        #[command(flatten)]
        data: Data,
    },
    /// Preview the points in another bot's file or a spreadsheet, and with --apply bring them in
    Import {
        file: PathBuf,
        #[command(flatten)]
        options: import::Options,
        #[command(flatten)]
        data: Data,
    },
}

#[derive(Args)]
struct Serve {
    #[command(flatten)]
    listen: Listen,
    #[command(flatten)]
    data: Data,
    /// Read this Twitch channel's chat and bits, with no sign-in
    #[arg(long, value_name = "CHANNEL", value_parser = twitch::channel_name)]
    twitch: Option<String>,
    /// Set the address that a tunnel or proxy gives this server, as on the panel's Team page
    #[arg(long, value_name = "URL", value_parser = team::parse_origin)]
    public_url: Option<String>,
}

#[derive(Args)]
struct Listen {
    /// The address and port to serve on
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:7420", value_parser = parse_address)]
    listen: SocketAddr,
    /// The address and port of the viewer's page, which serves nothing else [default: 127.0.0.1:7422]
    #[arg(long, value_name = "ADDR", value_parser = parse_address)]
    play_listen: Option<SocketAddr>,
}

#[derive(Args)]
struct Data {
    /// The folder that holds the database [default: your user's data folder]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
}

impl Data {
    fn folder(self) -> Result<PathBuf> {
        let own = || directories::ProjectDirs::from("", "", "Rampart").map(|dirs| dirs.data_local_dir().to_owned());
        self.data.or_else(own).context("this user has no data folder, so name one with --data")
    }
}

fn parse_address(typed: &str) -> Result<SocketAddr, String> {
    let address = typed.replacen("localhost", "127.0.0.1", 1);
    address.parse().map_err(|_| "expected an address and a port, such as 127.0.0.1:7420".into())
}

fn parse_role(typed: &str) -> Result<Role, &'static str> {
    Role::named(typed).filter(|role| *role > Role::Viewer).ok_or("expected moderator, manager or admin")
}

pub fn run() -> Result<()> {
    let cli = Cli::parse();
    // A Windows console takes no output while text in it is selected, and nothing may wait for that.
    let (log, _flush_on_exit) = NonBlockingBuilder::default().buffered_lines_limit(1000).finish(std::io::stderr());
    tracing_subscriber::fmt().with_writer(log).with_target(false).with_max_level(tracing::Level::INFO).init();
    // A stream's PC has better uses for its other cores.
    let workers = std::thread::available_parallelism().map_or(2, |cores| cores.get().clamp(2, 4));
    let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(workers).enable_all().build()?;
    runtime.block_on(async {
        match cli.command {
            None => launch(cli.serve).await,
            Some(command) => command.run().await,
        }
    })
}

/// No command is what a double-click gives, and whoever does that wants to see the panel.
async fn launch(serve: Serve) -> Result<()> {
    let options = serve::Options { open_panel: desktop::is_attended(), offers_recovery: true, ..serve.options()? };
    let changes_nothing = options.twitch.is_none() && options.public_url.is_none();
    if options.open_panel && changes_nothing && FolderLock::try_take(&options.folder)?.is_none() {
        return team::console::show_running(&options.folder).await;
    }
    serve::serve(options).await
}

impl Serve {
    fn options(self) -> Result<serve::Options> {
        let Serve { listen: Listen { listen, play_listen }, data, twitch, public_url } = self;
        Ok(serve::Options {
            listen,
            play_listen,
            folder: data.folder()?,
            demo: None,
            twitch,
            public_url,
            open_panel: false,
            offers_recovery: false,
        })
    }
}

impl Command {
    async fn run(self) -> Result<()> {
        match self {
            Command::Serve(serve) => serve::serve(serve.options()?).await,
            Command::Demo { listen, language } => {
                let folder = tempfile::Builder::new().prefix("rampart-demo-").tempdir()?;
                let data = Data { data: Some(folder.path().into()) };
                let plain = Serve { listen, data, twitch: None, public_url: None }.options()?;
                serve::serve(serve::Options { demo: Some(language), ..plain }).await
            }
            Command::Invite { role, data } => team::console::print_invite(&data.folder()?, role).await,
            Command::Backup { file, data } => console::back_up(&data.folder()?, &file).await,
            Command::Restore { file, data } => console::restore(&data.folder()?, &file).await,
            Command::Repair(data) => console::repair(&data.folder()?).await,
            Command::Export { only, to, data } => console::export(&data.folder()?, only, &to).await,
            Command::Import { file, options, data } => console::import(&data.folder()?, &file, options).await,
        }
    }
}
