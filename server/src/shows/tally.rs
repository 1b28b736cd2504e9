//! Adding up a stretch of the journal, with no I/O.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use foldhash::HashMap;
use rampart_core::calendar::{HOUR_MS, MINUTE_MS};
use rampart_core::event::{BITS, TipKind};
use rampart_core::fact::{Actor, Entry, Fact};
use rampart_core::games::Feat;
use rampart_core::players::Change;
use rampart_core::settings::Settings;
use rampart_core::tips::{Amendment, TipRecord};
use rampart_shared::money::Currency;
use rampart_shared::{PlayerId, Seq, Text, UtcTime};
use rust_decimal::prelude::ToPrimitive;
use serde::{Deserialize, Serialize};

use super::timeline::Timeline;

/// All that has to be remembered from one stretch to the next.
#[derive(Default, Serialize, Deserialize)]
pub struct Tally {
    pub read_to: Seq,
    /// The last entry that was read, by which another journal is told from this one.
    pub last_entry: Option<(Seq, UtcTime)>,
    pub currency: Currency,
    pub timeline: Timeline,
    settings: Arc<Settings>,
    /// The tokens that one of the currency was worth from each entry on, so that a new rate leaves the past alone.
    rates: Vec<(Seq, f64)>,
    /// Whose each amended tip is.
    owners: BTreeMap<Seq, PlayerId>,
}

#[derive(Clone, Copy, Default)]
pub struct Sum {
    pub tips: i64,
    pub tokens: i64,
    pub earned: f64,
    pub plays: i64,
}

impl Sum {
    fn add(&mut self, more: Sum) {
        (self.tips, self.tokens) = (self.tips + more.tips, self.tokens.saturating_add(more.tokens));
        (self.earned, self.plays) = (self.earned + more.earned, self.plays + more.plays);
    }
}

/// A change to the tables that is not a sum.
pub enum Edit {
    /// `tip` is the payment that was being played or given back.
    Feat {
        feat: Feat,
        show: usize,
        at: UtcTime,
        tip: Option<Seq>,
    },
    /// The goals that a tip broke are now this player's, or nobody's.
    Credited(Seq, Option<PlayerId>),
    Merged {
        player: PlayerId,
        target: PlayerId,
    },
    Parted(PlayerId),
}

/// What a stretch adds to the tables. Each key starts with a show's number.
#[derive(Default)]
pub struct Batch {
    /// By source and kind.
    pub takings: HashMap<(usize, Text, &'static str), Sum>,
    pub minutes: HashMap<(usize, i64), Sum>,
    pub visits: HashMap<(usize, PlayerId), Sum>,
    pub edits: Vec<Edit>,
    /// Those whose past has changed.
    pub to_recount: BTreeSet<PlayerId>,
}

impl Tally {
    pub fn new(currency: Currency) -> Tally {
        let mut tally = Tally { currency, ..Tally::default() };
        tally.adopt(0, Arc::default());
        tally
    }

    /// `sources` has the source of each tip that the entries amend, unless its own entry is lost.
    pub fn add(&mut self, entries: &[Entry], sources: &HashMap<Seq, Text>) -> Batch {
        let mut batch = Batch::default();
        for entry in entries {
            // A tip comes first in its entry, ahead of the start of the show that it belongs to.
            for fact in &entry.facts {
                if let Fact::Show(fact) = fact {
                    self.timeline.apply(fact, entry.seq, entry.at);
                }
            }
            self.count_event(&mut batch, entry);
            self.follow_facts(&mut batch, entry, sources);
            self.last_entry = Some((entry.seq, entry.at));
        }
        batch
    }

    fn count_event(&mut self, batch: &mut Batch, entry: &Entry) {
        let (seq, at, play) = (entry.seq, entry.time(), Sum { plays: 1, ..Sum::default() });
        match (entry.tip(), &entry.by) {
            (Some(tip), _) if tip.is_tonights_money() => {
                self.timeline.note(seq, at, true);
                let source = entry.event.as_ref().map(|(source, _)| source.clone()).unwrap_or_default();
                self.count_tip(batch, (seq, at, source), tip, tip.player, 1);
            }
            // Channel points are no payment, but whoever spends them is there.
            (Some(tip), _) if tip.kind == TipKind::Reward && self.timeline.note(seq, at, false) => {
                batch.visits.entry((self.timeline.number_of(seq), tip.player)).or_default().add(play);
            }
            (None, Some(Actor::Player(player))) if entry.is_play() && self.timeline.note(seq, at, false) => {
                let show = self.timeline.number_of(seq);
                batch.visits.entry((show, *player)).or_default().add(play);
                batch.minutes.entry((show, minute_of(at))).or_default().add(play);
            }
            _ => {}
        }
    }

    fn follow_facts(&mut self, batch: &mut Batch, entry: &Entry, sources: &HashMap<Seq, Text>) {
        let mut tip = entry.tip().map(|_| entry.seq);
        for fact in &entry.facts {
            match fact {
                Fact::Game(fact) => {
                    let show = || self.timeline.number_of(entry.seq);
                    batch.edits.extend(fact.game().feat(fact).map(|feat| Edit::Feat {
                        feat,
                        show: show(),
                        at: entry.at,
                        tip,
                    }));
                }
                Fact::PlayedLate(payment) => tip = Some(payment.tip),
                Fact::TipAmended(amendment) => {
                    tip = Some(amendment.tip);
                    sources.get(&amendment.tip).into_iter().for_each(|source| self.amend(batch, amendment, source));
                }
                Fact::Player(player, Change::MergedInto(target)) => {
                    batch.edits.push(Edit::Merged { player: *player, target: *target });
                    batch.to_recount.insert(*player);
                }
                Fact::Player(player, Change::Parted { .. }) => {
                    batch.edits.push(Edit::Parted(*player));
                    batch.to_recount.insert(*player);
                }
                Fact::Settings(settings) => self.adopt(entry.seq, settings.clone()),
                // A change may not fit if an earlier one is lost.
                Fact::SettingsChanged(change) => {
                    change.applied_to(&self.settings).into_iter().for_each(|it| self.adopt(entry.seq, it.into()));
                }
                _ => {}
            }
        }
    }

    fn adopt(&mut self, seq: Seq, settings: Arc<Settings>) {
        let rate = settings.money.rate(&self.currency.code).and_then(|rate| rate.to_f64());
        let rate = rate.unwrap_or(self.currency.tokens);
        if self.rates.last().is_none_or(|(_, last)| *last != rate) {
            self.rates.push((seq, rate));
        }
        self.timeline.quiet_ms = i64::from(settings.show.quiet_hours) * HOUR_MS;
        self.settings = settings;
    }

    fn amend(&mut self, batch: &mut Batch, Amendment { tip, at, record, was_void, now }: &Amendment, source: &Text) {
        let owner = self.owners.insert(*tip, now.player).unwrap_or(record.player);
        let amended = now.applied_to(record);
        for (record, player, is_void, sign) in [(record, owner, *was_void, -1), (&amended, now.player, now.void, 1)] {
            if !is_void && record.is_tonights_money() {
                self.count_tip(batch, (*tip, *at, source.clone()), record, player, sign);
            }
        }
        batch.edits.push(Edit::Credited(*tip, (!now.void).then_some(now.player)));
        batch.to_recount.insert(owner);
    }

    /// `sign` is -1 to take a tip back out.
    fn count_tip(&self, batch: &mut Batch, came: (Seq, UtcTime, Text), tip: &TipRecord, player: PlayerId, sign: i64) {
        let (seq, at, source) = came;
        let earned = match tip.amount.to_f64() {
            Some(exact) if tip.currency == self.currency.code && !tip.tokens.is_zero() => exact,
            _ => tip.tokens.to_f64() / self.rates[self.rates.partition_point(|(from, _)| *from <= seq) - 1].1,
        };
        let sum = Sum { tips: sign, tokens: sign * tip.tokens.0, earned: sign as f64 * earned, plays: 0 };
        let show = self.timeline.number_of(seq);
        batch.takings.entry((show, source, kind_of(tip))).or_default().add(sum);
        batch.minutes.entry((show, minute_of(at))).or_default().add(sum);
        batch.visits.entry((show, player)).or_default().add(sum);
    }
}

pub fn minute_of(time: UtcTime) -> i64 {
    time.0.div_euclid(MINUTE_MS)
}

fn kind_of(tip: &TipRecord) -> &'static str {
    match tip.kind {
        TipKind::Tip if tip.currency == BITS => "bits",
        TipKind::Tip | TipKind::Reward => "tip",
        TipKind::Subscription => "subscription",
        TipKind::Gift => "gift",
        TipKind::Present => "present",
        TipKind::Charity => "charity",
        TipKind::FanClub => "fan_club",
    }
}
