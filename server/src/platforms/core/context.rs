//! What the core does for a running adapter.

use std::net::SocketAddr;
use std::ops::Deref;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use rampart_core::event::{Event, EventKind, Origin, ReplyRoute, User};
use rampart_shared::{Text, UtcTime};
use tokio::sync::{Notify, watch};
use tokio_util::sync::CancellationToken;

use super::chat_output::ChatOutput;
use super::forwarder::Forwarder;
use super::health::{HealthTracker, State};
use super::sharing::Sharing;
use super::traffic::Traffic;
use super::{About, Failure, Options, Prompt, spoken, storage};
use crate::room::{Played, Room, Unavailable, utc_now};
use crate::shows::Shows;
use crate::store::{Database, cursor};
use crate::sync::lock;

/// Anything shorter would blank out ordinary words.
const SHORTEST_SECRET: usize = 6;

/// The server that the connections run in.
#[derive(Clone)]
pub struct Host {
    /// Where this computer reaches it.
    pub address: SocketAddr,
    pub overlay_key: watch::Receiver<String>,
    /// The demo's reactions reach no real chat, and it leaves OBS alone.
    pub is_demo: bool,
}

/// One connection's handle on the room, its own storage and its health.
#[derive(Clone)]
pub struct Context(pub(super) Arc<ContextInner>);

pub struct ContextInner {
    pub name: Text,
    pub about: About,
    pub options: Options,
    pub room: Room,
    pub shows: Shows,
    pub host: Host,
    /// This is cancelled when the connection is changed, removed or shut down. Tasks that an adapter spawns end with
    /// it.
    pub stopping: CancellationToken,
    pub(super) database: Database,
    pub(super) forwarder: Forwarder,
    pub sharing: Arc<Sharing>,
    pub(super) output: Mutex<ChatOutput>,
    pub(super) secrets: Mutex<Vec<String>>,
    pub(super) health: Arc<Mutex<HealthTracker>>,
    pub(super) history_changed: Notify,
    pub(super) traffic: Mutex<Traffic>,
}

impl Deref for Context {
    type Target = ContextInner;

    fn deref(&self) -> &ContextInner {
        &self.0
    }
}

/// These methods bring events in.
impl Context {
    /// An event from this connection. Replies to it go to chat while there is an outbox, and else to the overlay.
    pub fn event(&self, id: impl Into<Text>, user: User, kind: EventKind, sent_at: Option<UtcTime>) -> Event {
        let speaks = lock(&self.output).has_outbox() && !self.options.quiet;
        let origin = Origin {
            stream_delay_ms: self.options.stream_delay_seconds * 1000,
            free_play: self.options.free_play,
            every_step: speaks && self.options.every_step,
            ..Origin::new(&self.name, if speaks { ReplyRoute::Chat } else { ReplyRoute::Overlay })
        };
        Event { id: id.into(), source: self.about.kind.into(), user, kind, origin, sent_at }
    }

    /// Delivers an event without waiting. A tip or a ban is kept until it is stored; chat is dropped under overload.
    pub fn deliver(&self, event: Event) {
        drop(self.ask(event));
    }

    /// Delivers at once, and resolves with what came of it: `None` for a command that could not be taken.
    pub fn ask(&self, event: Event) -> impl Future<Output = Option<Arc<Played>>> + use<> {
        let answered = self.forwarder.send(self.admit(vec![event]), None);
        async { answered.await.ok()?.pop() }
    }

    /// Delivers events with the cursor that follows them, and waits until they are stored. Polls and webhooks use this.
    pub async fn commit(&self, events: Vec<Event>, cursor: Option<String>) -> Result<(), Unavailable> {
        self.forwarder.send(self.admit(events), cursor).await.map(drop).map_err(|_| Unavailable)
    }

    /// Answers a genuine webhook: 200 once its event, if it has one, is stored, and else 503 so that it comes again.
    pub async fn acknowledge(&self, event: Option<Event>) -> Response {
        self.saw_event();
        let is_kept = match event {
            Some(event) => self.commit(vec![event], None).await.is_ok(),
            None => true,
        };
        if is_kept { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE }.into_response()
    }

    /// Stores a cursor without waiting, even while the connection is stopping.
    pub fn keep_cursor(&self, cursor: String) {
        self.forwarder.send(Vec::new(), Some(cursor));
    }

    /// The cursor that was stored last.
    pub async fn cursor(&self) -> Result<Option<String>, Failure> {
        let key = lock(&self.health).history.cursor_key(&self.name);
        cursor::position(&self.database, &key).await.map_err(Failure::storage)
    }

    /// Names the account that replies. Unless it is the channel's own, nothing that it types is read.
    pub fn speaks_as(&self, account: &str, channel: &str) {
        lock(&self.output).account = (account != channel).then(|| account.into());
    }

    /// Drops the bot's own lines, which many chats send back. Adds the unbans that the rest show, and what tips say.
    fn admit(&self, mut events: Vec<Event>) -> Vec<Event> {
        events = events.into_iter().flat_map(|event| spoken::with_tip(&event).into_iter().chain([event])).collect();
        events.retain(|event| {
            let EventKind::Chat(text) = &event.kind else { return true };
            let output = lock(&self.output);
            output.account.as_deref() != Some(&*event.user.id) && !output.has_said(text)
        });
        if !events.is_empty() {
            self.saw_event();
        }
        events.into_iter().flat_map(|event| self.unban_shown_by(&event).into_iter().chain([event])).collect()
    }
}

/// These methods report the connection's health.
impl Context {
    /// The link works. Calling it again changes nothing.
    pub fn connected(&self) {
        let mut health = lock(&self.health);
        if health.state != State::Connected {
            tracing::info!("{}: connected to {}", self.name, self.about.label);
            health.enter(State::Connected, String::new());
            if self.about.misses_tips {
                health.close_gap();
            }
            self.history_changed.notify_one();
        }
    }

    /// The service sent something, so a later gap begins no earlier than now. [`super::net::Socket`] calls it itself.
    pub fn heard(&self) {
        lock(&self.health).heard = Some(utc_now());
    }

    /// Sets the time of the last event, for one that is not delivered: a test alert, or an event sent out.
    pub fn saw_event(&self) {
        lock(&self.health).history.last_event = Some(utc_now());
    }

    /// Records a gap up to now, from `from` or else from when the service was last heard. Outages of an adapter that
    /// `misses_tips` are recorded without this.
    pub fn may_have_missed_tips(&self, from: Option<UtcTime>) {
        let mut health = lock(&self.health);
        if let Some(from) = from.or(health.last_alive()) {
            health.add_gap(from);
            self.history_changed.notify_one();
        }
    }

    /// Shows what an admin has to do, or takes it down.
    pub fn prompt(&self, prompt: Option<Prompt>) {
        lock(&self.health).prompt = prompt;
    }

    /// Says what is wrong with one part of a connection that otherwise works, or that it is well again.
    pub fn warn(&self, part: &'static str, problem: Option<&str>) {
        let Some(problem) = problem else { return drop(lock(&self.health).warnings.remove(part)) };
        let warning = format!("{part}: {}", self.scrub(problem));
        if lock(&self.health).warnings.insert(part, warning.clone()).as_ref() != Some(&warning) {
            tracing::warn!("{}: {warning}", self.name);
        }
    }

    pub fn stall_limit(&self) -> Duration {
        Duration::from_secs(self.options.stall_seconds.into())
    }
}

/// These methods keep secrets that the adapter obtains, such as refresh tokens. They are cleared when an address
/// changes.
impl Context {
    pub async fn secret(&self, key: &str) -> Result<Option<String>, Failure> {
        let value = storage::secret(&self.database, &self.name, key).await?;
        value.iter().for_each(|value| self.hide(value));
        Ok(value)
    }

    /// `None` removes it.
    pub async fn store_secret(&self, key: &str, value: Option<&str>) -> Result<(), Failure> {
        value.into_iter().for_each(|value| self.hide(value));
        storage::set_secret(&self.database, &self.name, key, value).await.map_err(Failure::storage)
    }

    fn hide(&self, secret: &str) {
        let mut secrets = lock(&self.secrets);
        if !secrets.iter().any(|known| known == secret) {
            secrets.push(secret.into());
        }
    }

    /// A message that is fit for the log and the panel, even if it quotes the service.
    pub(super) fn scrub(&self, message: &str) -> String {
        let secrets = lock(&self.secrets);
        let long = secrets.iter().filter(|secret| secret.len() >= SHORTEST_SECRET);
        let message = long.fold(message.to_owned(), |message, secret| message.replace(secret, "(secret)"));
        rampart_core::text::clean(&message).chars().take(400).collect()
    }
}
