//! The real engine and store, driven from one number through tips, commands, repeats, edits, clock jumps and restarts,
//! and through imports, erasures, restores, upgrades and damage. One seed in three starts from the first release's data.
//!
//! `RAMPART_SEEDS=17..18` repeats a failure, and a wide range makes a long run.

mod auditor;
mod books;
mod mischief;
mod upheavals;

use std::panic::AssertUnwindSafe;
use std::path::PathBuf;
use std::sync::Arc;

use auditor::Auditor;
use futures_util::FutureExt;
use mischief::Mischief;
use rampart_core::dice::Dice;
use rampart_core::event::Event;
use rampart_core::outcome::Need;
use rampart_core::view::View;
use rampart_core::{Engine, Turn, settings, show};
use rampart_shared::{Seq, UtcTime};
use serde_json::{Value, json};
use tokio::sync::broadcast;

use super::batch::{Batch, PanicTracker};
use super::parked::Parked;
use super::{Broadcast, Queued, Shared, Submission};
use crate::store::{Database, Store, testing};

/// A frame as a page reads it.
type Frame = rampart_shared::Frame<Value>;

const STEPS: usize = 400;
/// Small enough that restarts keep landing in the middle of a checkpoint.
const CHECKPOINT_EVERY: usize = 30_000;
/// Two days before a New Year.
const START: UtcTime = UtcTime(1_830_124_800_000);

#[tokio::test]
async fn nothing_is_lost_or_doubled_whatever_happens() {
    for seed in testing::seeds("RAMPART_SEEDS", 3) {
        let folder = tempfile::tempdir().unwrap();
        if seed % 3 == 1 {
            testing::copy_version_1(folder.path());
        }
        let run = async { Simulation::start(Database::open(folder.path()).await.unwrap(), seed).await.run().await };
        let passed = AssertUnwindSafe(Box::pin(run)).catch_unwind().await.is_ok();
        assert!(passed, "repeat this with RAMPART_SEEDS={seed}..{}", seed + 1);
    }
}

struct Simulation {
    database: Database,
    /// `None` while the database is closed.
    store: Option<Store>,
    engine: Engine,
    shared: Shared,
    mischief: Mischief,
    auditor: Auditor,
    utc: UtcTime,
    /// Each with its last entry.
    backups: Vec<(PathBuf, Seq)>,
    /// An overlay that took one snapshot, and has applied every update since.
    watched: View,
    updates: broadcast::Receiver<Arc<Broadcast>>,
}

fn snapshot(shared: &Shared) -> (View, broadcast::Receiver<Arc<Broadcast>>) {
    let (frame, updates) = shared.stage.join("");
    let Frame::Snapshot { view, .. } = serde_json::from_str(&frame).unwrap() else { panic!("not a snapshot") };
    (*view, updates)
}

impl Simulation {
    async fn start(database: Database, seed: u64) -> Simulation {
        let (store, mut engine) = Store::load(&database, CHECKPOINT_EVERY).await.unwrap();
        *engine.dice() = Dice::seeded(seed);
        let shared = Shared::new();
        let (watched, updates) = snapshot(&shared);
        let (mischief, auditor) = (Mischief::seeded(seed), Auditor::of(&database).await);
        let (store, backups) = (Some(store), Vec::new());
        Simulation { database, store, engine, shared, mischief, auditor, utc: START, backups, watched, updates }
    }

    async fn run(mut self) {
        let song = json!({"name": "Song", "coins": 20, "per_player": 2});
        let rewards = json!({"rewards": {"items": [song, {"name": "Kiss", "tokens": 7, "stock": 9}]}});
        self.step(0, Vec::new(), move |turn| settings::patch(turn, &rewards).unwrap()).await;
        self.back_up().await;
        for _ in 0..STEPS {
            let dice = &mut self.mischief.dice;
            let elapsed_ms = if dice.chance(3) { dice.between(0, 400_000) } else { dice.between(0, 2000) };
            let roll = dice.below(100);
            match roll {
                0..3 => self.restart().await,
                14..17 => self.upheaval().await,
                3..6 => self.utc = self.utc.plus_ms(self.mischief.clock_jump_ms()),
                _ => {}
            }
            let events = self.mischief.events(&mut self.engine);
            let patch = (6..12).contains(&roll).then(|| self.mischief.settings_edit(self.engine.state()));
            let is_running = self.engine.state().world.show.is_running();
            let action = move |turn: &mut Turn| match (patch, roll) {
                // Many edits are refused, which must change nothing.
                (Some(patch), _) => drop(settings::patch(turn, &patch)),
                (_, 12) => show::end(turn),
                (_, 13) => show::start(turn, show::StartWith::Reset),
                (_, 17..25) => mischief::settle_an_order(turn, roll),
                (_, 60..) if turn.world.show.has_ended() => show::start(turn, show::StartWith::CarryOver),
                (_, 60..) if !is_running => show::resume(turn),
                _ => {}
            };
            self.step(elapsed_ms.into(), events, action).await;
        }
        self.restart().await;
        self.auditor.check_record(&self.database, self.engine.state(), false).await;
    }

    /// One commit, as the room's task makes it.
    async fn step(&mut self, elapsed_ms: i64, events: Vec<Event>, action: impl FnOnce(&mut Turn) + Send + 'static) {
        self.utc = self.utc.plus_ms(elapsed_ms);
        self.engine.advance(self.utc, elapsed_ms);
        let store = self.store.as_mut().unwrap();
        let old = store.find_old(events.iter().map(Event::key)).await.unwrap();
        let (mut queued, receipt) = Queued::new(Submission::of(events));
        let mut panics = PanicTracker::default();
        let mut batch = Batch::new(&mut self.engine, store, &mut panics, old).unwrap();
        let mut parked = Parked::default();
        loop {
            batch.play(queued, &mut parked).unwrap();
            // A command that was split off from its chat has no answer for the auditor, so it is lost as in a crash.
            let Some(waiting) = parked.release(Need::Backup).into_iter().find(|it| !it.sender.is_closed()) else {
                break;
            };
            queued = Queued { backed_up: true, ..waiting };
        }
        batch.call(Box::new(|engine| (Some(engine.act("staff".into(), true, action).1), Box::new(|| ())))).unwrap();
        batch.commit(&self.shared).await.unwrap();
        receipt.answers().await.unwrap().iter().for_each(|answer| self.auditor.hear(answer));
        self.auditor.see_date(self.engine.state());

        let (fresh, _) = snapshot(&self.shared);
        while let Ok(broadcast) = self.updates.try_recv() {
            let frame = &broadcast.text();
            assert!(!frame.contains(mischief::MADE_UP), "something that a viewer made up went on air: {frame}");
            let Frame::Update(update) = serde_json::from_str(frame).unwrap() else { panic!("not an update") };
            self.watched.apply(*update.view);
        }
        assert!(self.watched == fresh, "updates do not add up to a fresh snapshot");
        assert_eq!(self.engine.stalled(), [""; 0]);
    }

    /// Drops the store wherever it is, as a crash does.
    async fn restart(&mut self) {
        let (store, engine) = Store::load(&self.database, CHECKPOINT_EVERY).await.unwrap();
        assert!(engine.state().world == self.engine.state().world, "the stored world is not the one in memory");
        assert!(engine.state().players == self.engine.state().players, "the stored players are not those in memory");
        self.auditor.check_totals(&self.database, engine.state(), engine.state().world.day).await;
        self.go_on_with(store, engine);
    }

    /// Returns the engine that it replaces.
    fn go_on_with(&mut self, store: Store, mut engine: Engine) -> Engine {
        *engine.dice() = Dice::seeded(engine.state().world.seq);
        engine.advance(self.utc, 0);
        self.store = Some(store);
        std::mem::replace(&mut self.engine, engine)
    }
}
