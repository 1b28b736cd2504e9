//! Where each show starts and ends in the journal.
//!
//! Version 1 ended a show only by hand, so one of its shows may last for months. Those are split where all was quiet
//! for as long as ends a show today.

use std::collections::BTreeMap;

use rampart_core::show::ShowFact;
use rampart_shared::view::ShowPhase;
use rampart_shared::{Seq, UtcTime};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Span {
    pub id: Seq,
    pub started: UtcTime,
    pub ended: Option<UtcTime>,
    /// When it last had a payment or a play, if it has had any.
    active: Option<UtcTime>,
    is_paused: bool,
    /// The room was itself watching for this show's end, so a quiet spell is not one.
    is_watched: bool,
}

impl Span {
    fn quiet_since(&self) -> UtcTime {
        self.active.unwrap_or(self.started)
    }
}

/// Shows are numbered from 0. What comes between two of them has the number of the later.
#[derive(Default, Serialize, Deserialize)]
pub struct Timeline {
    /// The last entry of each show that has ended.
    ends: Vec<Seq>,
    latest: Option<Span>,
    /// Something has been paid since the latest show ended.
    has_waiting: bool,
    pub quiet_ms: i64,
    /// The shows that have changed since it was loaded, by number.
    #[serde(skip)]
    pub changed: BTreeMap<usize, Span>,
}

impl Timeline {
    pub fn number_of(&self, seq: Seq) -> usize {
        self.ends.partition_point(|end| *end < seq)
    }

    /// The number of the show that is on, or else of the next.
    pub fn current(&self) -> usize {
        self.ends.len()
    }

    pub fn apply(&mut self, fact: &ShowFact, seq: Seq, at: UtcTime) {
        match *fact {
            ShowFact::Started(started) => {
                // Version 1 could start a show without ending the last.
                if let Some(quiet_since) = self.running().map(|show| show.quiet_since()) {
                    self.end(seq - 1, quiet_since);
                }
                self.start(seq, started);
            }
            ShowFact::Ended(ended) => self.finish(seq, ended),
            ShowFact::Phase(ShowPhase::Ended) => self.finish(seq, at),
            ShowFact::Phase(phase) => {
                self.reopen(seq, at);
                self.running().into_iter().for_each(|show| show.is_paused = phase == ShowPhase::Paused);
                if phase == ShowPhase::Running {
                    self.split_if_rested(seq, at);
                }
            }
            ShowFact::Active(..) | ShowFact::Opening(_) => {
                // The room takes a show that version 1 left paused to be still on, however long ago that was.
                if self.running().is_some_and(|show| show.is_paused) {
                    self.split_if_rested(seq, at);
                }
                if self.running().is_none() {
                    self.start(seq, at);
                }
                self.running().into_iter().for_each(|show| show.is_watched = true);
            }
            _ => {}
        }
    }

    /// Notes a payment or a play, and returns whether a show is on.
    pub fn note(&mut self, seq: Seq, at: UtcTime, is_payment: bool) -> bool {
        self.split_if_rested(seq, at);
        match self.running() {
            Some(show) => show.active = show.active.max(Some(at)),
            None => self.has_waiting |= is_payment,
        }
        self.running().is_some()
    }

    fn running(&mut self) -> Option<&mut Span> {
        self.latest.as_mut().filter(|show| show.ended.is_none())
    }

    /// The running show, if it has been quiet for so long that it must have been over.
    fn rested(&self, at: UtcTime) -> Option<Span> {
        let is_quiet = |show: &Span| !show.is_watched && at.ms_since(show.quiet_since()) >= self.quiet_ms;
        self.latest.filter(|show| show.ended.is_none() && is_quiet(show))
    }

    fn split_if_rested(&mut self, seq: Seq, at: UtcTime) {
        match self.rested(at) {
            Some(show @ Span { active: None, .. }) => self.set(Span { started: at, ..show }),
            Some(show) => {
                self.end(seq - 1, show.quiet_since());
                // A streamer who paused between streams had payments wait for the next.
                if !show.is_paused {
                    self.start(seq, at);
                }
            }
            None => {}
        }
    }

    /// Version 1 could resume a show that had ended.
    fn reopen(&mut self, seq: Seq, at: UtcTime) {
        match self.latest {
            Some(Span { ended: None, .. }) => {}
            Some(show @ Span { ended: Some(ended), .. }) if !self.has_waiting && at.ms_since(ended) < self.quiet_ms => {
                self.ends.pop();
                self.set(Span { ended: None, active: Some(at), ..show });
            }
            _ => self.start(seq, at),
        }
    }

    fn finish(&mut self, seq: Seq, at: UtcTime) {
        if self.running().is_none() && self.has_waiting {
            self.start(seq, at);
        }
        self.end(seq, self.rested(at).map_or(at, |show| show.quiet_since()));
    }

    fn start(&mut self, id: Seq, started: UtcTime) {
        self.has_waiting = false;
        self.set(Span { id, started, ended: None, active: None, is_paused: false, is_watched: false });
    }

    fn end(&mut self, last: Seq, at: UtcTime) {
        if let Some(show) = self.running().copied() {
            // The computer's clock may have been set back meanwhile.
            self.set(Span { started: show.started.min(at), ended: Some(at), ..show });
            self.ends.push(last);
        }
    }

    fn set(&mut self, show: Span) {
        self.latest = Some(show);
        self.changed.insert(self.current(), show);
    }
}

#[cfg(test)]
mod tests {
    use rampart_core::calendar::HOUR_MS;
    use rampart_shared::ShowTime;

    use super::*;

    /// Reads entries such as `tip@2`, at that hour, and gives each show's hours and the shows that the tips are in.
    fn read(entries: &str) -> (String, Vec<usize>) {
        let (mut timeline, mut tips) = (Timeline { quiet_ms: 4 * HOUR_MS, ..Timeline::default() }, Vec::new());
        for (seq, entry) in (1..).zip(entries.split(' ')) {
            let (what, hour) = entry.split_once('@').unwrap();
            let at = UtcTime(hour.parse::<i64>().unwrap() * HOUR_MS);
            let fact = match what {
                "start" => ShowFact::Started(at),
                "pause" => ShowFact::Phase(ShowPhase::Paused),
                "resume" => ShowFact::Phase(ShowPhase::Running),
                "end" => ShowFact::Phase(ShowPhase::Ended),
                "live" => ShowFact::Active(at, ShowTime(0)),
                _ => {
                    timeline.note(seq, at, true);
                    tips.push(seq);
                    continue;
                }
            };
            timeline.apply(&fact, seq, at);
        }
        let hour = |at: UtcTime| (at.0 / HOUR_MS).to_string();
        let hours = |show: &Span| format!("{}-{}", hour(show.started), show.ended.map(hour).unwrap_or_default());
        let shows: Vec<_> = timeline.changed.values().map(hours).collect();
        (shows.join(" "), tips.into_iter().map(|seq| timeline.number_of(seq)).collect())
    }

    #[test]
    fn an_endless_show_is_split_into_its_evenings() {
        let evenings = read("start@0 tip@20 tip@23 tip@44 tip@46 end@90");
        assert_eq!(evenings, ("20-23 44-46".into(), vec![0, 0, 1, 1]));
    }

    #[test]
    fn what_was_paid_during_a_pause_between_streams_belongs_to_the_next() {
        let evenings = read("start@0 tip@1 pause@2 tip@12 resume@24 tip@25 pause@26 resume@48");
        assert_eq!(evenings, ("0-1 24-25 48-".into(), vec![0, 1, 1]));
        assert_eq!(read("start@0 tip@1 pause@2 live@24 resume@25 tip@26"), ("0-1 24-".into(), vec![0, 1]));
    }

    #[test]
    fn an_end_that_was_taken_back_is_none_unless_it_stood_for_hours() {
        assert_eq!(
            read("start@0 tip@1 end@1 resume@1 tip@2 end@3 resume@24 tip@25"),
            ("0-3 24-".into(), vec![0, 0, 1])
        );
    }

    #[test]
    fn a_live_stream_may_be_quiet_for_as_long_as_it_likes() {
        assert_eq!(read("start@0 live@0 tip@1 tip@9 end@20"), ("0-20".into(), vec![0, 0]));
    }
}
