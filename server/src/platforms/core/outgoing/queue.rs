//! Lines waiting for their turn. Under load they are merged, and the stale are dropped, tips' lines last.

use std::collections::VecDeque;
use std::time::Duration;

use rampart_shared::Seq;
use tokio::time::Instant;

use super::render::append;
use super::{ChatLine, Length};

const MOST_WAITING: usize = 200;
const FRESH_FOR: Duration = Duration::from_secs(20);
const TIP_FRESH_FOR: Duration = Duration::from_secs(120);

struct Waiting {
    line: ChatLine,
    /// The entry that it tells of.
    seq: Seq,
    is_tip: bool,
    stale_at: Instant,
}

#[derive(Default)]
pub(super) struct Queue(VecDeque<Waiting>);

impl Queue {
    pub fn push(&mut self, line: ChatLine, seq: Seq, is_tip: bool, now: Instant) {
        self.0.push_back(Waiting { line, seq, is_tip, stale_at: now + if is_tip { TIP_FRESH_FOR } else { FRESH_FOR } });
        if self.0.len() > MOST_WAITING {
            self.0.remove(self.0.iter().position(|waiting| !waiting.is_tip).unwrap_or(0));
        }
    }

    pub fn forget_before(&mut self, seq: Seq) {
        self.0.retain(|waiting| waiting.seq >= seq);
    }

    /// The oldest fresh line, with as many of the next ones for the same place as fit.
    pub fn pop(&mut self, longest: Length, now: Instant) -> Option<ChatLine> {
        self.0.retain(|waiting| waiting.stale_at > now);
        let mut first = self.0.pop_front()?.line;
        let mut has_room = true;
        self.0.retain(|Waiting { line, .. }| {
            if line.channel != first.channel || line.whisper_to != first.whisper_to || line.is_secret != first.is_secret
            {
                return true;
            }
            has_room = has_room && append(&mut first.text, " | ", &line.text, longest);
            !has_room
        });
        Some(first)
    }
}

#[cfg(test)]
mod tests {
    use rampart_core::event::User;

    use super::*;

    fn line(text: &str) -> ChatLine {
        ChatLine { channel: None, whisper_to: None, is_secret: false, text: text.into() }
    }

    fn drain(mut queue: Queue, longest: usize, now: Instant) -> Vec<String> {
        std::iter::from_fn(|| queue.pop(Length::Chars(longest), now)).map(|line| line.text).collect()
    }

    #[test]
    fn waiting_lines_are_merged_in_order_and_never_with_a_whisper() {
        let (mut queue, now) = (Queue::default(), Instant::now());
        let whisper = ChatLine { whisper_to: Some(User::default()), ..line("psst") };
        for line in [line("one"), whisper, line("two"), line("seventeen"), line("x")] {
            queue.push(line, 1, false, now);
        }
        assert_eq!(drain(queue, 14, now), ["one | two", "psst", "seventeen | x"]);
    }

    #[test]
    fn a_tips_line_outlasts_the_others() {
        for (waited, flood) in [(FRESH_FOR, 1), (Duration::ZERO, 10 * MOST_WAITING)] {
            let (mut queue, now) = (Queue::default(), Instant::now());
            queue.push(line("tip"), 1, true, now);
            (0..flood).for_each(|_| queue.push(line("chat"), 1, false, now));
            let lines = drain(queue, 4, now + waited);
            assert_eq!((lines[0].as_str(), lines.len()), ("tip", flood.min(MOST_WAITING)));
        }
    }
}
