//! One commit's worth of work: played, stored, and only then let out.

use std::sync::Arc;
use std::time::Instant;

use anyhow::Result;
use foldhash::HashSet;
use rampart_engine::event::{Event, ReplyRoute};
use rampart_engine::outcome::{Need, Outcome, Status};
use rampart_engine::{Engine, Key};
use rampart_shared::Cues;

use super::parked::Parked;
use super::{Call, Delivery, Happening, Queued, Shared, Submission};
use crate::store::Store;

/// Remembers, across reloads, which events and timers made a game panic.
#[derive(Default)]
pub(super) struct Suspects {
    playing: Option<Key>,
    firing: Option<&'static str>,
    guilty: HashSet<Key>,
    guilty_timers: Vec<&'static str>,
}

impl Suspects {
    /// Blames the event that was being played or the timer that was firing, if there was one.
    pub fn convict(&mut self) {
        self.guilty.extend(self.playing.take());
        if let Some(owner) = self.firing.take() {
            tracing::error!("{owner}: a timer failed, so this part stands still until Rampart is restarted");
            self.guilty_timers.push(owner);
        }
    }

    pub fn restrain(&self, engine: &mut Engine) {
        self.guilty_timers.iter().for_each(|owner| engine.stall(owner));
    }
}

pub(super) struct Batch<'a> {
    engine: &'a mut Engine,
    store: &'a mut Store,
    suspects: &'a mut Suspects,
    /// The batch's keys that were stored long ago.
    old: HashSet<Key>,
    cues: Cues,
    happenings: Vec<Arc<Happening>>,
    answered: Vec<Queued>,
    deliveries: Vec<Delivery>,
}

impl<'a> Batch<'a> {
    pub fn new(
        engine: &'a mut Engine,
        store: &'a mut Store,
        suspects: &'a mut Suspects,
        old: HashSet<Key>,
    ) -> Result<Batch<'a>> {
        let (happenings, answered, deliveries) = Default::default();
        let mut batch = Batch { engine, store, suspects, old, cues: Cues::default(), happenings, answered, deliveries };
        batch.fire_due()?;
        Ok(batch)
    }

    /// Plays a submission, and parks what has to wait.
    pub fn play(&mut self, mut queued: Queued, parked: &mut Parked) -> Result<()> {
        if let Some(need) = parked.holding_up(&queued) {
            parked.add(need, queued);
            return Ok(());
        }
        while let Some(event) = queued.events.as_slice().first() {
            let mut outcome = self.handle(event, std::mem::take(&mut queued.backed_up));
            match (outcome.needs, event.origin.replies) {
                (None, _) => {}
                // A chat hears its replies whenever they come, so the tips behind this command need not wait.
                (Some(Need::Rankings), ReplyRoute::Chat | ReplyRoute::Overlay) => {
                    let later = Queued::new(Submission::of(vec![event.clone()])).0;
                    parked.add(Need::Rankings, later);
                    outcome.status = Status::Ignored;
                }
                (Some(need), _) => {
                    parked.add(need, queued);
                    return self.store.add(&outcome);
                }
            }
            queued.answers.push(self.keep(queued.events.next(), outcome)?);
            self.fire_due()?;
        }
        queued.cursor.take().into_iter().for_each(|cursor| self.store.add_cursor(cursor));
        self.answered.push(queued);
        Ok(())
    }

    pub fn call(&mut self, call: Call) -> Result<()> {
        let (outcome, delivery) = call(self.engine);
        if let Some(outcome) = outcome {
            self.keep(None, outcome)?;
            self.fire_due()?;
        }
        self.deliveries.push(delivery);
        Ok(())
    }

    pub async fn commit(self, shared: &Shared) -> Result<()> {
        let started = Instant::now();
        let (wrote, view) = self.store.commit(self.engine, Engine::view).await?;
        if wrote {
            shared.stats.count_commit(started.elapsed());
        }
        shared.stage.publish(self.engine.state().world.seq, self.engine.clock(), view, self.cues);
        // Nobody may be listening, and a sender may have gone away. Neither changes what was stored.
        if !self.happenings.is_empty() {
            let _ = shared.happenings.send(self.happenings.into());
        }
        for Queued { answers, sender, .. } in self.answered {
            answers.iter().for_each(|answer| shared.stats.count_event(answer.outcome.status));
            let _ = sender.send(answers);
        }
        self.deliveries.into_iter().for_each(|deliver| deliver());
        Ok(())
    }

    fn handle(&mut self, event: &Event, backed_up: bool) -> Outcome {
        let key = event.key();
        if self.store.is_recent(key) || self.old.contains(&key) {
            return Outcome { status: Status::Duplicate, seq: self.engine.state().world.seq, ..Outcome::default() };
        }
        if self.suspects.guilty.contains(&key) {
            return self.engine.set_aside(event);
        }
        self.suspects.playing = Some(key);
        let outcome = self.engine.handle(event, backed_up);
        self.suspects.playing = None;
        outcome
    }

    fn fire_due(&mut self) -> Result<()> {
        while let Some(timer) = self.engine.due() {
            self.suspects.firing = Some(timer.owner);
            let outcome = self.engine.fire(timer);
            anyhow::ensure!(outcome.entry.is_some(), "a timer fired without moving its deadline");
            self.suspects.firing = None;
            self.keep(None, outcome)?;
        }
        Ok(())
    }

    fn keep(&mut self, event: Option<Event>, mut outcome: Outcome) -> Result<Arc<Happening>> {
        self.store.add(&outcome)?;
        std::mem::take(&mut outcome.cues).into_iter().for_each(|cue| self.cues.push(cue));
        let happening = Arc::new(Happening { event, outcome });
        if matches!(happening.outcome.status, Status::Applied | Status::Refused) {
            self.happenings.push(happening.clone());
        }
        Ok(happening)
    }
}
