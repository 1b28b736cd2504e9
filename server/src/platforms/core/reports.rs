//! What platforms tell of besides chat, tips and bans: follows, the stream's state, and tips that are taken back.

use std::time::{Duration, Instant};

use rampart_core::event::{Event, EventKind, User};
use rampart_core::outcome::Status;
use rampart_core::{show, tips};
use rampart_shared::{Text, UtcTime};

use super::Context;
use super::payload::opaque_id;
use crate::room::{Unavailable, utc_now};
use crate::secret;
use crate::store::journal;
use crate::sync::lock;

/// A platform's list of live streams can be this far behind its own announcements.
const LISTING_LAG: Duration = Duration::from_secs(180);

const LONGEST_BLINK_MS: i64 = 120_000;

/// What a connection has told the room of the stream since it was started.
#[derive(Default)]
pub(super) struct StreamState {
    is_live: Option<bool>,
    announced: Option<Instant>,
}

impl Context {
    /// An account's follow counts once, however often they unfollow and follow again.
    pub fn follow(&self, user: User) -> Event {
        self.event(opaque_id(&format!("follow:{}", user.id)), user, EventKind::Follow, None)
    }

    /// The event for the platform's word that the stream has started or stopped, unless that is known.
    pub fn stream_announced(&self, live: bool) -> Option<Event> {
        lock(&self.health).stream.announced = Some(Instant::now());
        self.stream_change(live)
    }

    /// Tells the room of the stream's state as a platform lists it when asked.
    pub fn stream_listed(&self, live: bool) {
        let is_overtaken = lock(&self.health).stream.announced.is_some_and(|at| at.elapsed() < LISTING_LAG);
        if !is_overtaken && let Some(change) = self.stream_change(live) {
            self.forwarder.send(vec![change], None);
        }
    }

    /// For a platform that tells only of changes. After more than a moment away, it may have missed one.
    pub async fn doubt_stream_after_outage(&self) {
        if lock(&self.health).heard.is_none_or(|heard| utc_now().ms_since(heard) > LONGEST_BLINK_MS) {
            lock(&self.health).stream = StreamState::default();
            let name = self.name.clone();
            let _ =
                self.room.act(Text::default(), move |turn| show::forget_reporters(turn, |other| name == other)).await;
        }
    }

    pub fn last_heard(&self) -> Option<UtcTime> {
        lock(&self.health).last_alive()
    }

    fn stream_change(&self, live: bool) -> Option<Event> {
        let is_news = lock(&self.health).stream.is_live.replace(live) != Some(live);
        is_news.then(|| self.event(secret::generate(), User::default(), EventKind::Stream { live }, None))
    }

    /// Voids the tip with this id, whether it came earlier or has yet to. Doing it again changes nothing.
    pub async fn reverse(&self, id: Text, reason: &'static str) -> Result<(), Unavailable> {
        let reversal = self.event(id.clone(), User::default(), EventKind::Reversal, None);
        if self.ask(reversal).await.ok_or(Unavailable)?.outcome.status != Status::Duplicate {
            return Ok(());
        }
        let entry = journal::entry_of_event(&self.database, self.about.kind, &id).await.map_err(|_| Unavailable)?;
        let Some(seq) = entry.map(|entry| entry.seq) else { return Ok(()) };
        let played_late = self.room.read(move |engine| engine.state().world.played_late.get(&seq).copied()).await?;
        let tip = journal::tip(&self.database, seq, played_late).await.map_err(|_| Unavailable)?;
        let Some(tip) = tip else { return Ok(()) };
        self.room.act(self.about.kind.into(), move |turn| tips::void(turn, &tip, true, reason)).await.map(drop)
    }
}
