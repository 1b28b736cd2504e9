//! A page that redraws on a beat asks for its updates to be held until then. It reads one frame in place of dozens.

use std::time::Duration;

use axum::extract::ws::Utf8Bytes;
use rampart_core::view::{Frame, Update};
use rampart_shared::PING_EVERY_MS;
use tokio::time::{Instant, sleep_until};

use crate::room::{Broadcast, encode};

/// A frame goes early with this many cues, so that none is dropped and no frame grows without bound.
const MOST_CUES: usize = 512;
const LONGEST: Duration = Duration::from_millis(PING_EVERY_MS as u64);
/// How long a page has, after each frame, to ask for its next hold.
const GRACE: Duration = Duration::from_millis(100);

#[derive(Default)]
pub struct Hold {
    /// This is `None` for a client that has never asked.
    until: Option<Instant>,
    held: Option<Held>,
}

struct Held {
    update: Update,
    clock_read_at: Instant,
}

impl Hold {
    /// Takes a number of milliseconds, and ignores anything else.
    pub fn ask(&mut self, text: &str) {
        if let Ok(ms) = text.trim().parse() {
            self.until = Some(Instant::now() + Duration::from_millis(ms).min(LONGEST));
        }
    }

    /// The frame to send now, if there is one.
    pub fn pass(&mut self, broadcast: &Broadcast) -> Option<Utf8Bytes> {
        let Some(until) = self.until else { return Some(broadcast.text()) };
        let (update, now) = (&broadcast.update, Instant::now());
        let merged = match self.held.take() {
            Some(Held { update: mut earlier, .. }) => {
                earlier.merge(update.clone());
                earlier
            }
            None => update.clone(),
        };
        let may_wait = now < until && !update.is_urgent() && merged.cues.list.len() < MOST_CUES;
        self.held = Some(Held { update: merged, clock_read_at: now });
        if may_wait { None } else { self.let_go() }
    }

    /// The held frame, when it is due. Cancelling this loses nothing.
    pub async fn release(&mut self) -> Option<Utf8Bytes> {
        sleep_until(self.held.as_ref().and(self.until)?).await;
        self.let_go()
    }

    /// The held frame, due or not.
    pub fn let_go(&mut self) -> Option<Utf8Bytes> {
        let Held { mut update, clock_read_at } = self.held.take()?;
        update.clock = update.clock.after_ms(clock_read_at.elapsed().as_millis() as i64);
        self.until = self.until.max(Some(Instant::now() + GRACE));
        Some(encode(&Frame::Update(update)))
    }
}

#[cfg(test)]
mod tests {
    use rampart_core::view::{Cue, Cues, ViewPatch};
    use rampart_shared::view::ShowView;
    use rampart_shared::{Line, Seq, ShowClock, ShowTime};
    use serde_json::{Value, json};

    use super::*;

    fn broadcast(seq: Seq, view: ViewPatch, list: Vec<Cue>) -> Broadcast {
        let clock = ShowClock { now: ShowTime::default(), running: true };
        Broadcast::of(Update { seq, clock, view: Box::new(view), cues: Cues { list, more_feed: 1 } })
    }

    fn boosts(more: u32) -> ViewPatch {
        ViewPatch { games: [("boosts".into(), more.into())].into_iter().collect(), ..ViewPatch::default() }
    }

    fn refusals(count: usize) -> Vec<Cue> {
        vec![Cue::Refusal(Line::default()); count]
    }

    fn holding(ms: &str) -> Hold {
        let mut hold = Hold::default();
        hold.ask(ms);
        hold
    }

    fn read(frame: Option<Utf8Bytes>) -> rampart_shared::Update<Value> {
        let frame = serde_json::from_str(&frame.unwrap()).unwrap();
        let rampart_shared::Frame::Update(update) = frame else { panic!("not an update") };
        update
    }

    #[tokio::test(start_paused = true)]
    async fn held_updates_come_as_one_with_the_latest_sections_every_cue_and_the_time_that_has_passed() {
        let mut hold = holding("200");
        for (seq, view) in [(1, boosts(1)), (2, boosts(2)), (3, ViewPatch::default())] {
            assert_eq!(hold.pass(&broadcast(seq, view, refusals(40))), None);
        }
        let rampart_shared::Update { seq, clock, view, cues } = read(hold.release().await);
        assert_eq!((seq, *view), (3, boosts(2)));
        assert_eq!(json!(cues), json!(Cues { list: refusals(120), more_feed: 3 }));
        assert_eq!(clock.now, ShowTime::default().plus_ms(200));
    }

    #[tokio::test(start_paused = true)]
    async fn an_update_that_beats_the_next_request_is_held_too() {
        let mut hold = holding("0");
        assert_eq!(read(hold.pass(&broadcast(1, boosts(1), Vec::new()))).seq, 1);
        assert_eq!(hold.pass(&broadcast(2, boosts(2), Vec::new())), None);
        hold.ask("250");
        assert_eq!(read(hold.release().await).clock.now, ShowTime::default().plus_ms(250));
    }

    #[tokio::test(start_paused = true)]
    async fn a_moderators_change_or_a_full_frame_does_not_wait() {
        let blank = ViewPatch { show: Some(ShowView { blank: true, ..ShowView::default() }), ..ViewPatch::default() };
        for (view, cues) in [(blank, Vec::new()), (boosts(2), vec![Cue::Wipe]), (boosts(2), refusals(MOST_CUES))] {
            let mut hold = holding("200");
            assert_eq!(hold.pass(&broadcast(1, boosts(1), Vec::new())), None);
            assert!(
                read(hold.pass(&broadcast(2, view, cues))).view.games.contains_key("boosts") && hold.let_go().is_none()
            );
        }
    }

    #[tokio::test(start_paused = true)]
    async fn a_hold_lasts_five_seconds_at_most_and_other_text_holds_nothing() {
        for (text, lasts_ms) in [("200", 200), ("999999999999", 5000), ("hello", 0), ("-5", 0)] {
            let (mut hold, sent) = (holding(text), broadcast(1, boosts(1), Vec::new()));
            tokio::time::advance(Duration::from_millis(lasts_ms)).await;
            assert_eq!(hold.pass(&sent), Some(sent.text()), "{text}");
        }
    }
}
