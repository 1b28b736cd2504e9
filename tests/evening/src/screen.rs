//! The overlay's own stack of replies, driven as the page drives it, and how soon it shows each answer.

use rampart_core::view::Cue;
use rampart_shared::reply_stack::{Banner, ReplyStack};

use crate::Share;

/// The page wakes only on this beat, and the server may hold a frame for as long.
const BEAT_MS: i64 = 500;
const IN_TIME_MS: i64 = 5000;

#[derive(Default)]
pub struct Screen {
    stack: ReplyStack,
    pub wakes_at: Option<i64>,
    last_key: u32,
    /// Each with the time of its command.
    unseen: Vec<(i64, Banner)>,
    /// The answers that were shown in time, of those that their player did not overtake first.
    pub answers: Share,
    pub latest_ms: i64,
}

impl Screen {
    /// Plays the cues, and returns the replies that come on screen.
    pub fn show(&mut self, cues: &[Cue], now: i64) -> Vec<Banner> {
        let mut is_due = self.wakes_at.is_some_and(|at| at <= now);
        for cue in cues {
            is_due |= self.stack.hear(cue, now as f64);
            if let Cue::MovedOn(player) = cue {
                self.answers.whole -= self.unseen.extract_if(.., |(_, it)| it.awaits == Some(*player)).count();
            } else if let Some(answer) = Banner::of(cue).filter(|banner| !banner.is_news()) {
                self.answers.whole += 1;
                self.unseen.push((now, answer));
            }
        }
        if !is_due {
            return Vec::new();
        }
        self.wakes_at = self.stack.advance(now as f64).map(|at| (at / BEAT_MS as f64).ceil() as i64 * BEAT_MS);
        self.unseen.retain(|(asked, _)| now - asked + BEAT_MS <= IN_TIME_MS);
        for (asked, _) in self.unseen.extract_if(.., |(_, answer)| self.stack.rows().any(|(_, row)| row == answer)) {
            self.answers.part += 1;
            self.latest_ms = self.latest_ms.max(now - asked + BEAT_MS);
        }
        let new: Vec<_> = self.stack.rows().filter(|(key, _)| *key > self.last_key).collect();
        self.last_key = new.last().map_or(self.last_key, |(key, _)| *key);
        new.into_iter().map(|(_, banner)| banner.clone()).collect()
    }
}
