//! The set of connections: stored, started, changed and stopped.

use std::any::Any;
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::response::Response;
use rampart_core::event::Event;
use rampart_core::settings::SettingsError;
use rampart_core::{prices, show};
use rampart_shared::Text;
pub use rampart_shared::panel::connections::Report;
use serde_json::{Value, json};
use tokio::task::JoinHandle;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::adapter::AnyAdapter;
use super::config::{Config, Fields, Parsed, Revision};
use super::context::ContextInner;
use super::forwarder::{Forwarder, Leftovers};
use super::health::{HealthTracker, History, State};
use super::sharing::Sharing;
use super::{Adapter, Context, Hook, Host, Kind, storage, supervisor};
use crate::room::{Room, Unavailable};
use crate::shows::Shows;
use crate::store::{Database, audit};
use crate::sync::lock;

const MOST_CONNECTIONS: usize = 32;
const LONGEST_NAME: usize = 40;

#[derive(Debug, thiserror::Error)]
pub enum ChangeError {
    #[error(transparent)]
    Invalid(#[from] SettingsError),
    #[error("there is no connection of that name")]
    Unknown,
    #[error(transparent)]
    Unavailable(#[from] Unavailable),
    #[error(transparent)]
    Storage(#[from] anyhow::Error),
}

struct Connection {
    config: Config,
    health: Arc<Mutex<HealthTracker>>,
    running: Option<Running>,
}

struct Running {
    adapter: Arc<dyn AnyAdapter>,
    context: Context,
    task: JoinHandle<()>,
}

#[derive(Clone)]
pub struct Connections {
    kinds: &'static [Kind],
    room: Room,
    database: Database,
    shows: Shows,
    host: Host,
    all: Arc<Mutex<BTreeMap<String, Connection>>>,
    /// This is held through each change. It is true once the server is stopping.
    changing: Arc<tokio::sync::Mutex<bool>>,
    sharing: Arc<Sharing>,
    forwarders: TaskTracker,
    leftovers: Arc<Leftovers>,
}

impl Connections {
    /// Starts every stored connection. `kinds` are the platforms that one may be made to.
    pub async fn start(
        kinds: &'static [Kind],
        room: Room,
        database: Database,
        shows: Shows,
        host: Host,
    ) -> anyhow::Result<Connections> {
        let (all, changing, forwarders, leftovers) = Default::default();
        let sharing = Arc::new(Sharing::new(kinds));
        let connections =
            Connections { kinds, room, database, shows, host, all, changing, sharing, forwarders, leftovers };
        for (name, mut config, history) in storage::load(&connections.database).await? {
            config.kind(kinds).into_iter().for_each(|kind| (kind.upgrade)(&mut config.open));
            connections.launch(&name, config, history);
        }
        connections.tell_room().await;
        Ok(connections)
    }

    /// The sources whose names stay at home.
    pub fn private_sources(&self) -> Vec<&'static str> {
        self.sharing.private_sources()
    }

    /// The connections of one kind that are switched on.
    pub(in crate::platforms) fn of_kind<A: Adapter>(&self) -> Vec<(Arc<A>, Context)> {
        let own = |Running { adapter, context, .. }: &Running| {
            let adapter: Arc<dyn Any + Send + Sync> = adapter.clone();
            Some((adapter.downcast().ok()?, context.clone()))
        };
        lock(&self.all).values().filter_map(|connection| own(connection.running.as_ref()?)).collect()
    }

    /// Everything that an admin may see.
    pub fn reports(&self) -> Vec<Report> {
        lock(&self.all).iter().map(|(name, connection)| connection.report(name, self.kinds)).collect()
    }

    /// What the connection has been sent since it was last started, with all that is private taken out.
    pub async fn traffic(&self, name: &str) -> Result<Value, ChangeError> {
        let Report { kind, health, .. } = self.report(name)?;
        let context = lock(&self.all).get(name).and_then(|it| Some(it.running.as_ref()?.context.clone()));
        let redacting = tokio::task::spawn_blocking(move || context.map(|context| context.redacted_traffic()));
        let traffic = redacting.await.map_err(anyhow::Error::from)?.unwrap_or_default();
        Ok(json!({"rampart": env!("CARGO_PKG_VERSION"), "kind": kind, "state": health.state, "traffic": traffic}))
    }

    /// Makes or replaces a connection. With `keep_secrets`, a change that would clear a saved secret is refused.
    pub async fn put(
        &self,
        staff: Text,
        name: String,
        sent: Fields,
        keep_secrets: bool,
    ) -> Result<Report, ChangeError> {
        self.change(|this| async move {
            let before = this.config(&name);
            if before.is_none() {
                this.check_new(&name)?;
            }
            let revision = before.clone().unwrap_or_default().revise(this.kinds, sent)?;
            if let Some(secret) = revision.dropped.first().filter(|_| keep_secrets) {
                return Err(SettingsError::new(secret, "must be typed again, since the address has changed").into());
            }
            let is_changed = before.as_ref() != Some(&revision.config);
            if is_changed {
                this.audit(staff, &name, before.as_ref(), Some(&revision.config)).await?;
            }
            // Making a sound link again could miss a tip.
            if is_changed || !this.report(&name)?.health.is_sound() {
                this.replace(&name, before, revision).await?;
            }
            this.tell_room().await;
            this.report(&name)
        })
        .await
    }

    pub async fn remove(&self, staff: Text, name: String) -> Result<(), ChangeError> {
        self.change(|this| async move {
            let before = this.config(&name).ok_or(ChangeError::Unknown)?;
            this.audit(staff, &name, Some(&before), None).await?;
            storage::remove(&this.database, &name).await?;
            this.halt(&name).await;
            lock(&this.all).remove(&name);
            this.sharing.forget(&name);
            this.tell_room().await;
            Ok(())
        })
        .await
    }

    /// Returns `None` when no such connection is running.
    pub async fn hook(&self, name: &str, hook: Hook) -> Option<Response> {
        let (adapter, context) = {
            let all = lock(&self.all);
            let running = all.get(name)?.running.as_ref()?;
            (running.adapter.clone(), running.context.clone())
        };
        let body = hook.body.clone();
        let response = adapter.hook(&context, hook).await;
        if !body.is_empty() {
            context.note_webhook(response.status(), &body);
        }
        Some(response)
    }

    /// Closes every link, and waits for the tips already read to be stored. Returns those that were not in time.
    pub async fn stop(&self, patience: Duration) -> Vec<Event> {
        *self.changing.lock().await = true;
        for report in self.reports() {
            self.halt(&report.name).await;
        }
        self.forwarders.close();
        let _ = tokio::time::timeout(patience, self.forwarders.wait()).await;
        self.leftovers.give_up.cancel();
        self.forwarders.wait().await;
        std::mem::take(&mut lock(&self.leftovers.events))
    }

    /// Forwards what [`Connections::stop`] returned before a repair or a restore. Any that did arrive is a repeat.
    pub fn deliver(&self, events: Vec<Event>) {
        if !events.is_empty() {
            self.start_forwarder("", Arc::default(), CancellationToken::new()).send(events, None);
        }
    }

    fn start_forwarder(&self, name: &str, health: Arc<Mutex<HealthTracker>>, closing: CancellationToken) -> Forwarder {
        let (forwarder, forwarding) = Forwarder::new(self.room.clone(), name, health, closing, self.leftovers.clone());
        self.forwarders.spawn(forwarding);
        forwarder
    }

    /// Makes one change at a time, in a task of its own so that a caller who hangs up cannot leave it half made.
    async fn change<T: Send + 'static, F: Future<Output = Result<T, ChangeError>> + Send + 'static>(
        &self,
        change: impl FnOnce(Connections) -> F,
    ) -> Result<T, ChangeError> {
        let stopping = self.changing.clone().lock_owned().await;
        let change = change(self.clone());
        let task = tokio::spawn(async move { if *stopping { Err(Unavailable.into()) } else { change.await } });
        task.await.map_err(anyhow::Error::from)?
    }

    /// Tells the room which connections run, and what their viewers pay in. One that is unavailable is told at the next change or start.
    async fn tell_room(&self) {
        let pays_in = |connection: &Connection| connection.running.as_ref()?.context.about.pays_in;
        let forms = lock(&self.all).values().filter_map(pays_in).collect();
        let running: Vec<_> =
            lock(&self.all).values().filter_map(|it| Some(it.running.as_ref()?.context.name.clone())).collect();
        let told = self.room.act(Text::default(), move |turn| {
            prices::set_forms(turn, forms);
            show::forget_reporters(turn, |name| running.iter().all(|other| other != name));
        });
        let _ = told.await;
    }

    fn config(&self, name: &str) -> Option<Config> {
        Some(lock(&self.all).get(name)?.config.clone())
    }

    fn report(&self, name: &str) -> Result<Report, ChangeError> {
        Ok(lock(&self.all).get(name).ok_or(ChangeError::Unknown)?.report(name, self.kinds))
    }

    fn check_new(&self, name: &str) -> Result<(), SettingsError> {
        let is_plain = name.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '-' | '_'));
        let reason = if !is_plain || !(1..=LONGEST_NAME).contains(&name.len()) {
            format!("must be 1 to {LONGEST_NAME} letters, digits, - or _")
        } else if lock(&self.all).len() >= MOST_CONNECTIONS {
            format!("there can be at most {MOST_CONNECTIONS} connections")
        } else {
            return Ok(());
        };
        Err(SettingsError::new("name", reason))
    }

    async fn audit(
        &self,
        staff: Text,
        name: &str,
        before: Option<&Config>,
        after: Option<&Config>,
    ) -> Result<(), Unavailable> {
        let shown = |config: &Config| {
            let mut fields = json!(config.open);
            for (field, value) in &config.secrets {
                let is_old = before.is_some_and(|before| before.secrets.get(field) == Some(value));
                fields[field] = json!(if is_old { "(secret)" } else { "(new secret)" });
            }
            fields
        };
        let action = if after.is_some() { audit::CHANGE_CONNECTION } else { audit::REMOVE_CONNECTION };
        let change = (Some(name.to_owned()), before.map(shown), after.map(shown));
        let logged = self.room.act(staff, move |turn| {
            let entry = turn.audit(action);
            (entry.target, entry.before, entry.after) = change;
        });
        logged.await
    }

    async fn replace(&self, name: &str, before: Option<Config>, revision: Revision) -> anyhow::Result<()> {
        let Revision { config, subject, moved, .. } = revision;
        let before = before.zip(self.halt(name).await);
        let history = match &before {
            Some((old, history)) if old.open.get("kind") == config.open.get("kind") && history.subject == subject => {
                history.clone()
            }
            other => History::new(subject, other.as_ref().map(|(_, history)| history.bans.clone()).unwrap_or_default()),
        };
        let saved = storage::save(&self.database, name, &config, &history, moved).await;
        if let Some((config, history)) = if saved.is_ok() { Some((config, history)) } else { before } {
            self.launch(name, config, history);
        }
        saved
    }

    /// Stops a connection's adapter. Its forwarder goes on until it is empty.
    async fn halt(&self, name: &str) -> Option<History> {
        let (running, health) = lock(&self.all).get_mut(name).map(|it| (it.running.take(), it.health.clone()))?;
        if let Some(Running { context, task, .. }) = running {
            context.stopping.cancel();
            let _ = task.await;
        }
        Some(lock(&health).history.clone())
    }

    fn launch(&self, name: &str, config: Config, history: History) {
        let health = Arc::new(Mutex::new(HealthTracker::new(history)));
        let halted = |state, message| {
            lock(&health).enter(state, message);
            None
        };
        if let Ok(kind) = config.kind(self.kinds) {
            self.sharing.set(name, kind.about.kind, json!(config.open));
        }
        let running = match config.parse(self.kinds) {
            _ if config.open.get("enabled") == Some(&Value::Bool(false)) => halted(State::Disabled, String::new()),
            Ok(parsed) => Some(self.run(name, &config, parsed, health.clone())),
            Err(error) => {
                let title =
                    config.kind(self.kinds).ok().and_then(|it| it.schema["properties"][&error.path]["title"].as_str());
                let field = title.unwrap_or(&error.path);
                halted(State::Failed, format!("{field} {}. Press Edit and enter it again.", error.reason))
            }
        };
        lock(&self.all).insert(name.into(), Connection { config, health, running });
    }

    fn run(&self, name: &str, config: &Config, parsed: Parsed, health: Arc<Mutex<HealthTracker>>) -> Running {
        let Parsed { kind, options, adapter } = parsed;
        let link_closed = CancellationToken::new();
        let forwarder = self.start_forwarder(name, health.clone(), link_closed.clone());
        let context = Context(Arc::new(ContextInner {
            name: name.into(),
            about: kind.about,
            options,
            room: self.room.clone(),
            stopping: CancellationToken::new(),
            shows: self.shows.clone(),
            host: self.host.clone(),
            database: self.database.clone(),
            forwarder,
            sharing: self.sharing.clone(),
            output: Mutex::default(),
            secrets: Mutex::new(config.secrets.values().cloned().collect()),
            health,
            history_changed: Default::default(),
            traffic: Mutex::default(),
        }));
        let supervised = (adapter.clone(), context.clone());
        let task = tokio::spawn(async move {
            let _closing = link_closed.drop_guard();
            supervisor::supervise(&*supervised.0, &supervised.1).await;
        });
        Running { adapter, context, task }
    }
}

impl Connection {
    fn report(&self, name: &str, kinds: &'static [Kind]) -> Report {
        let health = lock(&self.health);
        Report {
            name: name.into(),
            kind: self.config.open.get("kind").and_then(Value::as_str).unwrap_or_default().into(),
            subject: health.history.subject.clone(),
            config: Some(json!(self.config.open)),
            secrets: self.config.secrets.keys().cloned().collect(),
            health: health.report(self.config.kind(kinds).is_ok_and(|kind| kind.about.misses_tips)),
        }
    }
}
