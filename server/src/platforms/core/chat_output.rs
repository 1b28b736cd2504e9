//! What a connection has said lately, which paces its next line and tells its own lines from its viewers'.

use std::collections::VecDeque;
use std::time::Duration;

use rampart_core::Key;
use rampart_core::text::clean;
use tokio::time::Instant;

/// No platform's rate limit counts more lines than this.
const LINES_REMEMBERED: usize = 200;

/// It outlasts a link, as the platform's own count does.
#[derive(Default)]
pub(super) struct ChatOutput {
    pub outboxes: usize,
    /// The id of the account that speaks, where that is not the streamer's.
    pub account: Option<String>,
    /// The newest comes first. A line is kept as a hash, so that no name outlasts its erasure here.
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

    pub fn remember(&mut self, line: &str, at: Instant) {
        self.said.push_front((at, hash(line)));
        self.said.truncate(LINES_REMEMBERED);
    }

    /// When the next line may be said, if any of `rates` has been reached.
    pub fn free_at(&self, rates: &[(usize, Duration)]) -> Option<Instant> {
        let free_at =
            |&(most, span): &(usize, Duration)| Some(self.said.get(most.clamp(1, LINES_REMEMBERED) - 1)?.0 + span);
        rates.iter().filter_map(free_at).max()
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
            output.remember("", at);
            seconds.push((at - start).as_secs());
        }
        assert_eq!(seconds, [0, 1, 2, 30, 31, 32, 60]);
    }
}
