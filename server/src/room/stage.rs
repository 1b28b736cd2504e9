//! The frames for overlays. Each is serialised at most once for all of them, and the room never waits for any.

use std::sync::{Arc, Mutex, OnceLock};
use std::time::{Duration, Instant};

use axum::extract::ws::Utf8Bytes;
use rampart_core::view::View;
use rampart_core::view::{Cues, Frame, Update};
use rampart_shared::{Seq, ShowClock};
use tokio::sync::{broadcast, mpsc};

use crate::sync::lock;

/// How long the next frame waits for each open socket. A write costs about 10 µs, so fan-out stays under a third of a core.
const REST_PER_SOCKET: Duration = Duration::from_micros(35);
/// A socket that falls this many frames behind gets a fresh snapshot.
const BACKLOG: usize = 64;

#[derive(Default)]
struct Scene {
    seq: Seq,
    clock: ShowClock,
    view: View,
}

struct Inner {
    /// What the latest frame brought overlays up to.
    sent: Scene,
    /// When `sent.clock` was read.
    sent_at: Instant,
    /// What has been committed since, with when.
    pending: Option<(Scene, Instant)>,
    cues: Cues,
    frames: broadcast::Sender<Arc<Broadcast>>,
}

pub struct Stage {
    inner: Arc<Mutex<Inner>>,
    wake: mpsc::Sender<()>,
}

/// An update for every socket.
pub struct Broadcast {
    pub update: Update,
    text: OnceLock<Utf8Bytes>,
}

impl Broadcast {
    pub fn of(update: Update) -> Broadcast {
        Broadcast { update, text: OnceLock::new() }
    }

    /// The update as a frame. It is serialised on first use, since a socket that holds its updates never asks for it.
    pub fn text(&self) -> Utf8Bytes {
        self.text.get_or_init(|| encode(&Frame::Update(self.update.clone()))).clone()
    }
}

pub fn encode(frame: &Frame) -> Utf8Bytes {
    serde_json::to_string(frame).expect("a frame has only string keys").into()
}

impl Stage {
    pub(super) fn start() -> Stage {
        let frames = broadcast::Sender::new(BACKLOG);
        let inner =
            Inner { sent: Scene::default(), sent_at: Instant::now(), pending: None, cues: Cues::default(), frames };
        let inner = Arc::new(Mutex::new(inner));
        let (wake, mut woken) = mpsc::channel(1);
        let stage = Stage { inner: inner.clone(), wake };
        tokio::spawn(async move {
            while woken.recv().await.is_some() {
                let rest = REST_PER_SOCKET * lock(&inner).send_pending() as u32;
                if rest >= Duration::from_millis(1) {
                    tokio::time::sleep(rest).await;
                }
            }
        });
        stage
    }

    pub(super) fn publish(&self, seq: Seq, clock: ShowClock, view: View, cues: Cues) {
        let mut inner = lock(&self.inner);
        inner.pending = Some((Scene { seq, clock, view }, Instant::now()));
        inner.cues.append(cues);
        if inner.frames.receiver_count() == 0 {
            inner.send_pending();
        } else {
            // A full channel means that the task is awake already.
            let _ = self.wake.try_send(());
        }
    }

    /// A snapshot, and the updates that follow it without a gap.
    pub fn join(&self, build: &str) -> (Utf8Bytes, broadcast::Receiver<Arc<Broadcast>>) {
        let mut inner = lock(&self.inner);
        // The snapshot must hold everything that has been acknowledged.
        inner.send_pending();
        let Scene { seq, clock, ref view } = inner.sent;
        let clock = clock.after_ms(inner.sent_at.elapsed().as_millis() as i64);
        let snapshot = Frame::Snapshot { seq, build: build.into(), clock, view: Box::new(view.clone()) };
        let updates = inner.frames.subscribe();
        // The room needs the lock for each commit.
        drop(inner);
        (encode(&snapshot), updates)
    }

    /// The latest committed entry.
    pub fn seq(&self) -> Seq {
        let inner = lock(&self.inner);
        inner.pending.as_ref().map_or(inner.sent.seq, |(scene, _)| scene.seq)
    }

    pub fn sockets(&self) -> usize {
        lock(&self.inner).frames.receiver_count()
    }

    /// A frame that only shows the link to be alive. There is none while `updates` has frames to pass on first.
    pub fn ping(&self, updates: &broadcast::Receiver<Arc<Broadcast>>) -> Option<Utf8Bytes> {
        let inner = lock(&self.inner);
        updates.is_empty().then(|| encode(&Frame::Ping { seq: inner.sent.seq }))
    }
}

impl Inner {
    /// Returns how many sockets a frame went to.
    fn send_pending(&mut self) -> usize {
        let Some((scene, at)) = self.pending.take() else { return 0 };
        let cues = std::mem::take(&mut self.cues);
        let is_news = scene.seq != self.sent.seq || !cues.is_empty() || scene.view != self.sent.view;
        let update = (is_news && self.frames.receiver_count() > 0).then(|| {
            let view = Box::new(scene.view.changes_since(&self.sent.view));
            Arc::new(Broadcast::of(Update { seq: scene.seq, clock: scene.clock, view, cues }))
        });
        (self.sent, self.sent_at) = (scene, at);
        update.and_then(|update| self.frames.send(update).ok()).unwrap_or(0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn an_update_is_serialised_only_when_a_socket_asks_and_then_shared() {
        let stage = Stage::start();
        let (_, mut updates) = stage.join("");
        stage.publish(1, ShowClock::default(), View::default(), Cues::default());
        let broadcast = updates.recv().await.unwrap();
        assert!(broadcast.text.get().is_none());

        let (first, second) = (broadcast.text(), broadcast.text());
        assert_eq!(serde_json::from_str::<serde_json::Value>(&first).unwrap()["seq"], 1);
        assert_eq!(first.as_ptr(), second.as_ptr());
    }
}
