//! The latest of what a service has sent, for a bug report. It stays in memory, and leaves only [redacted](Redactor).

use std::collections::VecDeque;

use rampart_shared::UtcTime;
use serde_json::{Value, json};

use super::Context;
use super::redact::Redactor;
use crate::room::utc_now;
use crate::sync::lock;

/// Each of the two lists holds this much.
const MOST_BYTES: usize = 512 << 10;
const MOST_RECORDS: usize = 300;
/// These mark what is probably a payment or a notice, which a busy chat must not push out.
const NOTABLE: [&str; 8] = ["bits", "NOTICE", "mount", "\"tip\"", "anclub", "gift", "ponsor", "\"subscriber\":"];

struct Record {
    at: UtcTime,
    way: String,
    bytes: usize,
    /// It is empty if it was too large to keep.
    text: String,
}

#[derive(Default)]
struct Records {
    all: VecDeque<Record>,
    bytes: usize,
}

#[derive(Default)]
pub(super) struct Traffic {
    notable: Records,
    routine: Records,
}

impl Records {
    fn add(&mut self, record: Record) {
        self.bytes += record.text.len();
        self.all.push_back(record);
        while self.bytes > MOST_BYTES || self.all.len() > MOST_RECORDS {
            self.bytes -= self.all.pop_front().map_or(0, |oldest| oldest.text.len());
        }
    }
}

impl Traffic {
    fn add(&mut self, way: String, sent: &[u8], is_trusted: bool) {
        let text = if sent.len() > MOST_BYTES / 2 { "".into() } else { String::from_utf8_lossy(sent) };
        let is_notable = is_trusted && NOTABLE.iter().any(|mark| text.contains(mark));
        let records = if is_notable { &mut self.notable } else { &mut self.routine };
        records.add(Record { at: utc_now(), way, bytes: sent.len(), text: text.into_owned() });
    }

    /// Oldest first.
    fn copy(&self) -> Vec<(UtcTime, String, usize, String)> {
        let all = self.notable.all.iter().chain(&self.routine.all);
        let mut all: Vec<_> = all.map(|it| (it.at, it.way.clone(), it.bytes, it.text.clone())).collect();
        all.sort_by_key(|(at, ..)| *at);
        all
    }
}

impl Context {
    /// Keeps what came from the service. `way` says how it came, and is not redacted.
    pub fn note_traffic(&self, way: impl Into<String>, sent: &[u8]) {
        lock(&self.traffic).add(way.into(), sent, true);
    }

    /// Anyone can send a webhook, so one that was not taken cannot push out a payment.
    pub(super) fn note_webhook(&self, status: axum::http::StatusCode, sent: &[u8]) {
        lock(&self.traffic).add(format!("webhook, answered {}", status.as_u16()), sent, status.is_success());
    }

    pub(super) fn redacted_traffic(&self) -> Vec<Value> {
        let records = lock(&self.traffic).copy();
        let mut redactor = Redactor::new(lock(&self.secrets).clone());
        let told = |(at, way, bytes, text): (UtcTime, String, usize, String)| json!({"at": at, "way": way, "bytes": bytes, "content": redactor.redact(&text)});
        records.into_iter().map(told).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flood_of_chat_is_bounded_and_leaves_a_payment() {
        let mut traffic = Traffic::default();
        traffic.add("socket".into(), b"@bits=25 PRIVMSG", true);
        for size in [10, 20_000, MOST_BYTES].into_iter().cycle().take(1500) {
            traffic.add("socket".into(), &vec![b'x'; size], true);
        }
        let kept = traffic.copy();
        assert_eq!(kept[0].3, "@bits=25 PRIVMSG");
        assert!(kept.len() <= MOST_RECORDS && kept.iter().map(|it| it.3.len()).sum::<usize>() <= MOST_BYTES + 16);
    }
}
