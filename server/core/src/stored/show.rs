//! The present show, or the last one until the next starts: its phase, what it follows, and its totals.

use std::collections::BTreeSet;
use std::ops::Deref;

use rampart_shared::view::ShowPhase;
use rampart_shared::{Seq, ShowTime, Text, UtcTime};
use serde::{Deserialize, Serialize};

use crate::amount::Tokens;
use crate::calendar::{DAY_MS, Day, Mend};
use crate::fact::{Entry, Fact};
use crate::pulse::Pulse;
use crate::stored::tips::{Amendment, TipRecord};

/// Enough that voiding the largest tips still leaves the next one known.
const LARGEST_KEPT: usize = 64;

/// It reads as its own [`Totals`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(default)]
pub struct Show {
    pub phase: ShowPhase,
    /// The free games have been paused between shows.
    pub paused_between: bool,
    pub blank: bool,
    pub started: UtcTime,
    /// The entry that started it, which is its id.
    pub first_seq: Seq,
    /// Its tips are those after this entry, which ended the show before.
    pub(crate) tips_after: Seq,
    /// The entry that ended it, and when it was over.
    pub ended: Option<(Seq, UtcTime)>,
    /// In a show that started by itself, payments from before it wait until then.
    pub opening_ends: Option<ShowTime>,
    pub last_call_ends: Option<ShowTime>,
    /// When it last had a payment or a game, to the minute, by both clocks.
    pub(crate) active: (UtcTime, ShowTime),
    pub stream: Stream,
    pub plays: u64,
    #[serde(flatten)]
    totals: Totals,
    /// What has come since it ended, which belongs to the next show.
    pub next: Totals,
    pub pulse: Pulse,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(default)]
pub struct Totals {
    pub tips: u64,
    pub tokens: Tokens,
    /// Largest first.
    largest: Vec<Tokens>,
}

/// What the connections say of the stream.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(default)]
pub struct Stream {
    /// Those that can be relied on to say when it next starts.
    pub reporters: BTreeSet<Text>,
    /// Those that say it is live.
    pub live: BTreeSet<Text>,
    /// When the last of them stopped, unless a show has ended since.
    pub stopped: Option<UtcTime>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ShowFact {
    Started(UtcTime),
    /// The show has started by itself, and its opening lasts until then.
    Opening(ShowTime),
    /// Version 1 also ended a show with this, and could reopen one. It counted later tips in the same show.
    Phase(ShowPhase),
    /// The show was over at this time, which may have passed a while ago.
    Ended(UtcTime),
    PausedBetween(bool),
    Blank(bool),
    LastCall(Option<ShowTime>),
    Active(UtcTime, ShowTime),
    Stream(Stream),
}

impl From<ShowFact> for Fact {
    fn from(fact: ShowFact) -> Fact {
        Fact::Show(fact)
    }
}

impl Deref for Show {
    type Target = Totals;

    fn deref(&self) -> &Totals {
        &self.totals
    }
}

impl Show {
    /// Whether payments play.
    pub fn is_running(&self) -> bool {
        self.phase == ShowPhase::Running
    }

    pub fn has_ended(&self) -> bool {
        self.phase == ShowPhase::Ended
    }

    /// Whether everything stands still, the free games and the show clock included.
    pub fn is_paused(&self) -> bool {
        self.phase == ShowPhase::Paused || self.paused_between
    }

    pub fn started_by_itself(&self) -> bool {
        self.opening_ends.is_some()
    }

    pub(crate) fn apply(&mut self, fact: &ShowFact, seq: Seq) {
        match fact {
            ShowFact::Started(at) => {
                let last = std::mem::take(self);
                *self = Show {
                    started: *at,
                    first_seq: seq,
                    tips_after: last.ended.map_or(seq.saturating_sub(1), |(ended, _)| ended),
                    active: (*at, last.active.1),
                    totals: last.next,
                    stream: last.stream,
                    blank: last.blank,
                    ..Show::default()
                }
            }
            ShowFact::Opening(ends) => self.opening_ends = Some(*ends),
            ShowFact::Phase(phase) => self.phase = *phase,
            ShowFact::Ended(at) => {
                (self.phase, self.ended, self.last_call_ends) = (ShowPhase::Ended, Some((seq, *at)), None);
                self.stream.stopped = None;
            }
            ShowFact::PausedBetween(is_paused) => self.paused_between = *is_paused,
            ShowFact::Blank(blank) => self.blank = *blank,
            ShowFact::LastCall(ends) => self.last_call_ends = *ends,
            ShowFact::Active(utc, clock) => self.active = (*utc, *clock),
            ShowFact::Stream(stream) => self.stream.clone_from(stream),
        }
    }

    pub(crate) fn mend(&mut self, mend: &Mend) {
        let ended = self.ended.as_mut().map(|(_, at)| at);
        for time in [&mut self.started, &mut self.active.0].into_iter().chain(ended).chain(&mut self.stream.stopped) {
            match *mend {
                Mend::Time(step) => *time = step.to.min(*time),
                Mend::Forward { from, days } if Day::of(*time) <= from => {
                    *time = time.plus_ms(i64::from(days) * DAY_MS)
                }
                _ => {}
            }
        }
        if let Mend::Time(step) = mend {
            self.pulse.forget_after(step.to);
        }
    }

    /// Adds a finished entry to the totals.
    pub fn count(&mut self, entry: &Entry) {
        if let Some(tip) = entry.tip() {
            self.count_tip(entry.seq, tip, entry.time(), 1);
        } else if entry.is_play() {
            self.plays += u64::from(!self.has_ended());
            self.pulse.at(entry.at).plays += 1;
        }
    }

    pub fn amend(&mut self, Amendment { tip, at, record, was_void, now }: &Amendment) {
        let amended = now.applied_to(record);
        if *was_void == now.void && amended == *record {
            return;
        }
        for (record, is_void, sign) in [(record, *was_void, -1), (&amended, now.void, 1)] {
            if !is_void {
                self.count_tip(*tip, record, *at, sign);
            }
        }
    }

    /// `sign` is -1 to take a tip back out.
    fn count_tip(&mut self, seq: Seq, tip: &TipRecord, at: UtcTime, sign: i64) {
        if !tip.is_tonights_money() || seq <= self.tips_after {
            return;
        }
        let is_for_next = self.ended.is_some_and(|(ended, _)| seq > ended);
        if is_for_next { &mut self.next } else { &mut self.totals }.count(tip.tokens, sign);
        let minute = self.pulse.at(at);
        minute.tokens = minute.tokens.plus(Tokens(sign * tip.tokens.0)).max(Tokens::default());
    }
}

impl Totals {
    pub fn largest_tip(&self) -> Tokens {
        self.largest.first().copied().unwrap_or_default()
    }

    fn count(&mut self, tokens: Tokens, sign: i64) {
        self.tips = self.tips.saturating_add_signed(sign);
        self.tokens = self.tokens.plus(Tokens(sign * tokens.0)).max(Tokens::default());
        let place = self.largest.partition_point(|larger| *larger >= tokens);
        if sign > 0 && place < LARGEST_KEPT {
            self.largest.insert(place, tokens);
            self.largest.truncate(LARGEST_KEPT);
        } else if sign < 0 && self.largest[..place].last() == Some(&tokens) {
            self.largest.remove(place - 1);
        }
    }
}
