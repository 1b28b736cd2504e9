//! Hands an adapter its lines, no faster than its chat allows.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use rampart_engine::Key;
use rampart_engine::event::Channel;
use rampart_engine::outcome::{Audience, Reply};
use rampart_engine::text::clean;
use rampart_shared::Seq;
use tokio::sync::Notify;
use tokio::time::{Instant, sleep_until};
use tokio_util::task::AbortOnDropHandle;

use super::queue::Queue;
use super::render::render;
use super::{ChatLimits, ChatLine, ReplyStream, RoutedReply};
use crate::platforms::core::Context;
use crate::sync::lock;

/// More than any platform's rate counts.
const LINES_REMEMBERED: usize = 200;

/// What a connection has said lately. It outlasts a link, as the platform's own count does.
#[derive(Default)]
pub(in crate::platforms::core) struct ChatOutput {
    outboxes: usize,
    /// Newest first. A line is kept as a hash, so that no name outlasts its erasure here.
    said: VecDeque<(Instant, Key)>,
}

fn hash(line: &str) -> Key {
    Key::new("", line)
}

impl ChatOutput {
    pub fn has_outbox(&self) -> bool {
        self.outboxes > 0
    }

    pub fn has_said(&self, text: &str) -> bool {
        !self.said.is_empty() && {
            let line = hash(&clean(text));
            self.said.iter().any(|(_, said)| *said == line)
        }
    }

    fn free_at(&self, rates: &[(usize, Duration)]) -> Option<Instant> {
        let free_at =
            |&(most, span): &(usize, Duration)| Some(self.said.get(most.clamp(1, LINES_REMEMBERED) - 1)?.0 + span);
        rates.iter().filter_map(free_at).max()
    }
}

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
        let filling = tokio::spawn(fill(ReplyStream::new(context), waiting.clone(), limits.clone()));
        lock(&context.output).outboxes += 1;
        Outbox { context: context.clone(), limits, waiting, _filling: AbortOnDropHandle::new(filling) }
    }

    /// Waits for a line and for its turn. Safe to use in `select!`.
    pub async fn next(&mut self) -> ChatLine {
        loop {
            let free_at = lock(&self.context.output).free_at(&self.limits.rates);
            if let Some(free_at) = free_at {
                sleep_until(free_at).await;
            }
            lock(&self.waiting.queue).forget_before(*self.context.room.erasure().borrow());
            if let Some(line) = lock(&self.waiting.queue).pop(self.limits.longest, Instant::now()) {
                let said = &mut lock(&self.context.output).said;
                said.push_front((Instant::now(), hash(&line.text)));
                said.truncate(LINES_REMEMBERED);
                return line;
            }
            self.waiting.filled.notified().await;
        }
    }

    /// Queues something of the adapter's own, such as an entry of the audit log, under the same limits.
    pub fn say(&self, channel: Option<Channel>, seq: Seq, reply: &Reply) {
        for text in render(reply, self.limits.longest) {
            self.waiting.add(ChatLine { channel: channel.clone(), whisper_to: None, text }, seq, false);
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

async fn fill(mut replies: ReplyStream, waiting: Arc<SharedQueue>, limits: ChatLimits) {
    loop {
        for routed in replies.next().await {
            let RoutedReply { played, reply, channel, .. } = &routed;
            let whisper_to = played.event.as_ref().filter(|_| limits.whispers && reply.is_private());
            if reply.repeated || (reply.audience == Audience::Private && whisper_to.is_none()) {
                continue;
            }
            for text in render(reply, limits.longest) {
                let whisper_to = whisper_to.map(|event| event.user.clone());
                let line = ChatLine { channel: channel.clone(), whisper_to, text };
                waiting.add(line, played.outcome.seq, routed.is_about_a_tip());
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_strictest_rate_sets_the_pace() {
        let (mut output, start, second) = (ChatOutput::default(), Instant::now(), Duration::from_secs(1));
        let mut seconds = Vec::new();
        for _ in 0..7 {
            let at = output.free_at(&[(1, second), (3, 30 * second)]).unwrap_or(start);
            output.said.push_front((at, hash("")));
            seconds.push((at - start).as_secs());
        }
        assert_eq!(seconds, [0, 1, 2, 30, 31, 32, 60]);
    }
}
