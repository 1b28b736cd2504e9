//! One commit's worth of work: played, stored, and only then let out.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;
use foldhash::HashSet;
use rampart_core::event::{Event, ReplyRoute};
use rampart_core::games::{ObsAction, ObsOrder};
use rampart_core::outcome::{Outcome, Status};
use rampart_core::view::Cues;
use rampart_core::{Engine, Key};

use super::parked::Parked;
use super::{Call, Delivery, Played, Queued, Shared, Submission};
use crate::store::Store;
use crate::sync::lock;

/// A tip that arrives during a batch waits for it, however dear the batch's events are.
const LONGEST_PLAY: Duration = Duration::from_millis(4);
/// A submission with a tip in it gets longer, since more commits would only hold that tip up.
const LONGEST_PLAY_OF_TIPS: Duration = Duration::from_millis(20);
/// The time is read after each submission, and within one after this many turns, which keeps a small one in one commit.
const TURNS_PER_READING: usize = 16;

/// Remembers, across reloads, which events and timers made a game panic or cannot be played for another reason.
#[derive(Default)]
pub(super) struct PanicTracker {
    playing: Option<Key>,
    firing: Option<&'static str>,
    failed_events: HashSet<Key>,
    failed_timers: Vec<&'static str>,
}

impl PanicTracker {
    /// Blames the event that was being played or the timer that was firing, if there was one.
    pub fn blame_current(&mut self) {
        self.failed_events.extend(self.playing.take());
        if let Some(owner) = self.firing.take() {
            tracing::error!("{owner}: a timer failed, so this part stands still until Rampart is restarted");
            self.failed_timers.push(owner);
        }
    }

    /// The event is answered as a failure when it next comes up.
    pub fn give_up_on(&mut self, event: &Event) {
        self.failed_events.insert(event.key());
    }

    pub fn stall_failed_timers(&self, engine: &mut Engine) {
        self.failed_timers.iter().for_each(|owner| engine.stall(owner));
    }
}

pub(super) struct Batch<'a> {
    engine: &'a mut Engine,
    store: &'a mut Store,
    panics: &'a mut PanicTracker,
    /// The batch's keys that were stored long ago.
    old: HashSet<Key>,
    cues: Cues,
    orders: Vec<ObsOrder>,
    published: Vec<Arc<Played>>,
    /// Presses that did nothing, which only their own pages hear of.
    idle_presses: Vec<Arc<Played>>,
    answered: Vec<Queued>,
    deliveries: Vec<Delivery>,
    began: Instant,
    /// Whether it has had its time. Nothing more may be played then, or a sender's order would break.
    pub is_full: bool,
}

impl<'a> Batch<'a> {
    pub fn new(
        engine: &'a mut Engine,
        store: &'a mut Store,
        panics: &'a mut PanicTracker,
        old: HashSet<Key>,
    ) -> Result<Batch<'a>> {
        let (cues, orders, published, idle_presses, answered, deliveries, is_full) = Default::default();
        let began = Instant::now();
        let mut batch = Batch {
            engine,
            store,
            panics,
            old,
            cues,
            orders,
            published,
            idle_presses,
            answered,
            deliveries,
            began,
            is_full,
        };
        batch.fire_due()?;
        Ok(batch)
    }

    /// Plays a submission, and parks what has to wait. Returns what there was no time for.
    pub fn play(&mut self, mut queued: Queued, parked: &mut Parked) -> Result<Option<Queued>> {
        if let Some(need) = parked.holding_up(&queued) {
            parked.add(need, queued);
            return Ok(None);
        }
        let has_tip = queued.events.as_slice().iter().any(Event::is_tip);
        let longest = if has_tip { LONGEST_PLAY_OF_TIPS } else { LONGEST_PLAY };
        while let Some(event) = queued.events.as_slice().first() {
            if self.is_full {
                return Ok(Some(queued));
            }
            let mut outcome = self.handle(event, std::mem::take(&mut queued.backed_up));
            match (outcome.needs, event.origin.replies) {
                (None, _) => {}
                // A chat hears its replies whenever they come, so the tips behind this command need not wait.
                (Some(need), ReplyRoute::Chat | ReplyRoute::Overlay) => {
                    let later = Queued::new(Submission::of(vec![event.clone()])).0;
                    parked.add(need, later);
                    outcome.status = Status::Ignored;
                }
                (Some(need), _) => {
                    parked.add(need, queued);
                    return self.store.add(&outcome).map(|()| None);
                }
            }
            queued.answers.push(self.keep(queued.events.next(), outcome)?);
            self.fire_due()?;
            if queued.answers.len().is_multiple_of(TURNS_PER_READING) || queued.events.as_slice().is_empty() {
                self.close_after(longest);
            }
        }
        queued.cursor.take().into_iter().for_each(|cursor| self.store.add_cursor(cursor));
        self.answered.push(queued);
        Ok(None)
    }

    pub fn call(&mut self, call: Call) -> Result<()> {
        let (outcome, delivery) = call(self.engine);
        if let Some(outcome) = outcome {
            self.keep(None, outcome)?;
            self.fire_due()?;
        }
        self.deliveries.push(delivery);
        self.close_after(LONGEST_PLAY);
        Ok(())
    }

    pub fn call_once(&mut self, key: Key, call: Call, if_repeated: Delivery) -> Result<()> {
        self.call(if self.has_counted(key) { Box::new(|_| (None, if_repeated)) } else { call })
    }

    fn has_counted(&self, key: Key) -> bool {
        self.store.is_recent(key) || self.old.contains(&key)
    }

    pub async fn commit(self, shared: &Shared) -> Result<()> {
        let started = Instant::now();
        let (wrote, view) = self.store.commit(self.engine, Engine::view).await?;
        if wrote {
            shared.stats.count_commit(started.elapsed());
        }
        *lock(&shared.language) = self.engine.state().language().clone();
        shared.stage.publish(self.engine.state().world.seq, self.engine.clock(), view, self.cues);
        if let Some(erasure) = self.published.iter().rfind(|played| played.is_erasure()) {
            shared.erasure.send_replace(erasure.outcome.seq);
        }
        shared.commits.publish(&self.published);
        // Nobody may be listening, and a sender may have gone away. Neither changes what was stored.
        self.orders.into_iter().for_each(|order| drop(shared.orders.send((started, order))));
        for Queued { answers, sender, .. } in self.answered {
            answers.iter().for_each(|answer| shared.stats.count_event(answer.outcome.status));
            let _ = sender.send(answers);
        }
        self.deliveries.into_iter().for_each(|deliver| deliver());
        shared.phones.follow(self.engine, self.published.iter().chain(&self.idle_presses)).await;
        Ok(())
    }

    fn handle(&mut self, event: &Event, backed_up: bool) -> Outcome {
        let key = event.key();
        if self.has_counted(key) {
            return Outcome { status: Status::Duplicate, seq: self.engine.state().world.seq, ..Outcome::default() };
        }
        if self.panics.failed_events.contains(&key) {
            return self.engine.set_aside(event);
        }
        self.panics.playing = Some(key);
        let outcome = self.engine.handle(event, backed_up);
        self.panics.playing = None;
        outcome
    }

    fn close_after(&mut self, longest: Duration) {
        self.is_full |= self.began.elapsed() >= longest;
    }

    fn fire_due(&mut self) -> Result<()> {
        while let Some(timer) = self.engine.due() {
            self.panics.firing = Some(timer.owner);
            let outcome = self.engine.fire(timer);
            anyhow::ensure!(outcome.entry.is_some(), "a timer fired without moving its deadline");
            self.panics.firing = None;
            self.keep(None, outcome)?;
        }
        Ok(())
    }

    fn keep(&mut self, event: Option<Event>, mut outcome: Outcome) -> Result<Arc<Played>> {
        self.store.add(&outcome)?;
        let language = self.engine.state().language();
        std::mem::take(&mut outcome.cues).into_iter().for_each(|cue| cue.add_to(&mut self.cues, language));
        for order in std::mem::take(&mut outcome.orders) {
            // A flood of tips asks for one replay, and pushes out nobody's scene.
            if order.action != ObsAction::SaveReplay || !self.orders.contains(&order) {
                self.orders.push(order);
            }
        }
        let played = Arc::new(Played { event, outcome });
        if played.is_press() && (played.outcome.entry.is_none() || played.outcome.status == Status::Ignored) {
            self.idle_presses.push(played.clone());
        } else if matches!(played.outcome.status, Status::Applied | Status::Refused) {
            self.published.push(played.clone());
        }
        Ok(played)
    }
}
