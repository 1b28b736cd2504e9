//! Notices that the network dropped. Many networks let a bot without voice write to only ten people in ten minutes.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use rampart_core::words;

use crate::platforms::core::Context;
use crate::platforms::core::outgoing::ChatLine;

const ANSWERED_WITHIN: Duration = Duration::from_secs(30);
const WARNED_FOR: Duration = Duration::from_secs(600);

#[derive(Default)]
pub(super) struct Notices {
    /// Each with its folded nick, oldest first.
    latest: VecDeque<(Instant, String, ChatLine)>,
    dropped_at: Option<Instant>,
}

impl Notices {
    pub fn sent(&mut self, nick: String, line: ChatLine) {
        self.latest.retain(|(at, ..)| at.elapsed() < ANSWERED_WITHIN);
        self.latest.push_back((Instant::now(), nick, line));
    }

    /// Returns what to say in the channel in place of the notice to `nick`.
    pub fn dropped(&mut self, context: &Context, nick: &str) -> Option<ChatLine> {
        let place = self.latest.iter().position(|(at, to, _)| to == nick && at.elapsed() < ANSWERED_WITHIN)?;
        let (.., mut line) = self.latest.remove(place)?;
        self.dropped_at = Some(Instant::now());
        self.report(context);
        let user = line.whisper_to.take()?;
        if line.is_secret {
            line.text =
                format!("» {}", words!("irc-notice-dropped", nick = &user.login).to_text(&context.room.language()));
        }
        Some(line)
    }

    pub fn report(&self, context: &Context) {
        let advice = "The network limits how many people the bot may write to, so some replies go to the channel. \
                      Give the bot voice (+v) there.";
        context.warn("Notices", self.dropped_at.filter(|at| at.elapsed() < WARNED_FOR).map(|_| advice));
    }
}
