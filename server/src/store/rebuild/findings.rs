//! What was wrong with a file, and how to tell a person.

use std::cmp::Reverse;

use anyhow::Result;
use rampart_shared::text::counted;
use rampart_shared::{Seq, UtcTime};

use crate::store::Database;
use crate::store::journal::{self, Writer};

#[derive(Debug, Default)]
pub struct Findings {
    /// It is of an earlier data version.
    pub(super) is_older: bool,
    /// Something had to be mended or worked out again.
    pub(in crate::store) was_damaged: bool,
    /// Part of the journal could not be read, which may have been its end.
    pub(in crate::store) is_journal_damaged: bool,
    /// Newly lost entries, each stretch as the one before its first, and its last.
    pub(in crate::store) lost: Vec<(Seq, Seq)>,
    pub(in crate::store) lost_audit_lines: bool,
    pub(in crate::store) lost_tables: Vec<&'static str>,
    /// If the games cannot be worked out to the journal's end, the last entry that they can be.
    pub(in crate::store) games_until: Option<Seq>,
    pub(in crate::store) last_seq: Seq,
}

impl Findings {
    pub(super) fn lose(&mut self, writer: &mut Writer, last: Seq) -> Result<()> {
        match self.lost.last_mut() {
            Some(earlier) if earlier.1 == writer.last() => earlier.1 = last,
            _ => self.lost.push((writer.last(), last)),
        }
        writer.add_lost(last)
    }

    pub(in crate::store) fn has_losses(&self) -> bool {
        !self.lost.is_empty() || self.lost_audit_lines || !self.lost_tables.is_empty() || self.games_until.is_some()
    }

    pub(in crate::store) fn is_clean(&self) -> bool {
        !self.was_damaged && !self.is_journal_damaged && !self.has_losses()
    }

    /// Less is better.
    pub(super) fn extent(&self) -> impl Ord + use<> {
        let entries: Seq = self.lost.iter().map(|(after, last)| last - after).sum();
        (self.games_until.is_some(), Reverse(self.last_seq), entries, self.lost_tables.len(), self.lost_audit_lines)
    }

    /// What is gone, a sentence for each kind. `copy` is what could be read.
    pub(in crate::store) async fn losses(&self, copy: &Database) -> Result<Vec<String>> {
        if self.last_seq == 0 && self.games_until.is_some() {
            return Ok(vec!["None of its players, points or tips can be read.".into()]);
        }
        let mut told = Vec::new();
        if let (Some((first, _)), Some((_, last))) = (self.lost.iter().min(), self.lost.iter().max()) {
            let count: Seq = self.lost.iter().map(|(after, last)| last - after).sum();
            let (from, to) =
                (entry_time(copy, *first).await?, journal::after(copy, *last).await?.first().map(|it| it.at));
            told.push(format!("The record of {}{} cannot be read.", counted(count, "event"), between(from, to)));
            if self.games_until.is_none() {
                told.push("That changes no total, but leaves a gap in the lists of tips and points.".into());
            }
        }
        if self.games_until.is_some() {
            told.push("The state of the games and the players' points cannot be worked out in full.".into());
        }
        if self.lost_audit_lines {
            told.push("Some lines of the audit log may be missing.".into());
        }
        told.extend(self.lost_tables.iter().filter_map(|table| table_loss(table)).map(Into::into));
        Ok(told)
    }
}

fn table_loss(table: &str) -> Option<&'static str> {
    Some(match table {
        "members" => "The list of team members cannot be read.",
        "sessions" => "Everyone has to sign in again.",
        "invites" => "Invites that were not used yet have to be made again.",
        "tokens" => "The list of API tokens cannot be read.",
        "addresses" => "The public address has to be entered again.",
        "secrets" => "The overlay's key cannot be read, so check its address in OBS.",
        "connections" => "The list of connections cannot be read.",
        "connection_secrets" => "The connections' secrets cannot be read, so check the Connections page.",
        "cursors" => "How far the connections had read is lost, so check for tips that came while Rampart was off.",
        "warnings" => "Any earlier warnings cannot be read.",
        _ => return None,
    })
}

pub(in crate::store) async fn entry_time(database: &Database, seq: Seq) -> Result<Option<UtcTime>> {
    Ok(journal::entry(database, seq).await?.map(|entry| entry.at))
}

/// When something happened, as words to put after it.
pub(in crate::store) fn between(from: Option<UtcTime>, to: Option<UtcTime>) -> String {
    match (from.map(in_words), to.map(in_words)) {
        (Some(from), Some(to)) if from == to => format!(" from {from}"),
        (Some(from), Some(to)) => format!(" from between {from} and {to}"),
        (Some(from), None) => format!(" from after {from}"),
        (None, Some(to)) => format!(" from before {to}"),
        (None, None) => String::new(),
    }
}

/// `2 January 2027, 14:03 UTC`
pub(in crate::store) fn in_words(at: UtcTime) -> String {
    jiff::Timestamp::from_millisecond(at.0).unwrap_or_default().strftime("%-d %B %Y, %H:%M UTC").to_string()
}
