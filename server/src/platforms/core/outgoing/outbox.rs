//! Hands an adapter its lines, no faster than its chat allows.

use std::sync::{Arc, Mutex};

use rampart_core::event::Channel;
use rampart_core::outcome::{Audience, Reply};
use rampart_shared::Seq;
use tokio::sync::Notify;
use tokio::time::{Instant, sleep_until};
use tokio_util::task::AbortOnDropHandle;

use super::queue::Queue;
use super::render::render;
use super::{ChatLimits, ChatLine, ReplyStream, RoutedReply};
use crate::platforms::core::Context;
use crate::room::Room;
use crate::sync::lock;

#[derive(Default)]
struct SharedQueue {
    queue: Mutex<Queue>,
    filled: Notify,
}

/// While one exists, the connection's replies go to its chat and not to the overlay.
pub struct Outbox {
    context: Context,
    limits: ChatLimits,
    waiting: Arc<SharedQueue>,
    _filling: AbortOnDropHandle<()>,
}

impl Outbox {
    pub fn new(context: &Context, limits: ChatLimits) -> Outbox {
        let waiting = Arc::<SharedQueue>::default();
        let filling =
            tokio::spawn(fill(ReplyStream::new(context), context.room.clone(), waiting.clone(), limits.clone()));
        lock(&context.output).outboxes += 1;
        Outbox { context: context.clone(), limits, waiting, _filling: AbortOnDropHandle::new(filling) }
    }

    /// Waits for a line and for its turn. It is safe to use in `select!`.
    pub async fn next(&mut self) -> ChatLine {
        loop {
            let free_at = lock(&self.context.output).free_at(&self.limits.rates);
            if let Some(free_at) = free_at {
                sleep_until(free_at).await;
            }
            lock(&self.waiting.queue).forget_before(*self.context.room.erasure().borrow());
            if let Some(line) = lock(&self.waiting.queue).pop(self.limits.longest, Instant::now()) {
                lock(&self.context.output).remember(&line.text, Instant::now());
                return line;
            }
            self.waiting.filled.notified().await;
        }
    }

    /// Queues something of the adapter's own, such as an entry of the audit log, under the same limits.
    pub fn say(&self, channel: Option<Channel>, seq: Seq, reply: &Reply) {
        for text in render(reply, &self.context.room.language(), self.limits.longest) {
            self.waiting.add(
                ChatLine { channel: channel.clone(), whisper_to: None, is_secret: false, text },
                seq,
                false,
            );
        }
    }
}

impl Drop for Outbox {
    fn drop(&mut self) {
        lock(&self.context.output).outboxes -= 1;
    }
}

impl SharedQueue {
    fn add(&self, line: ChatLine, seq: Seq, is_tip: bool) {
        lock(&self.queue).push(line, seq, is_tip, Instant::now());
        self.filled.notify_one();
    }
}

async fn fill(mut replies: ReplyStream, room: Room, waiting: Arc<SharedQueue>, limits: ChatLimits) {
    loop {
        for routed in replies.next().await {
            let RoutedReply { played, reply, channel, .. } = &routed;
            let whisper_to = played.event.as_ref().filter(|_| limits.whispers && reply.is_private());
            if reply.audience == Audience::Private && whisper_to.is_none() {
                continue;
            }
            for text in render(reply, &room.language(), limits.longest) {
                let whisper_to = whisper_to.map(|event| event.user.clone());
                let line = ChatLine {
                    channel: channel.clone(),
                    whisper_to,
                    is_secret: reply.audience == Audience::Private,
                    text,
                };
                waiting.add(line, played.outcome.seq, routed.is_about_a_tip());
            }
        }
    }
}
