//! One player's past, read from the journal without an index.

use std::collections::BinaryHeap;

use anyhow::Result;
use rampart_core::fact::{Entry, Fact};
use rampart_core::players::Change;
use rampart_shared::{PlayerId, Seq};

use super::{Database, journal};

/// Walks back through the entries that changed one player, and those of anyone merged into them.
pub struct History(BinaryHeap<(Seq, PlayerId)>);

impl History {
    pub fn of(player: PlayerId, last_seq: Seq) -> History {
        History([(last_seq, player)].into())
    }

    /// Also visits entries that changed everyone, which name no player.
    pub fn with(mut self, player: PlayerId, entries: impl Iterator<Item = Seq>) -> History {
        self.0.extend(entries.map(|seq| (seq, player)));
        self
    }

    /// Where to [`History::resume`] from, unless there is no more.
    pub fn bookmark(&self) -> Option<String> {
        let places: Vec<_> = self.0.iter().map(|(seq, player)| format!("{seq}.{}", player.0)).collect();
        (!places.is_empty()).then(|| places.join("-"))
    }

    pub fn resume(bookmark: &str) -> Option<History> {
        let place = |text: &str| {
            let (seq, player) = text.split_once('.')?;
            Some((seq.parse().ok()?, PlayerId(player.parse().ok()?)))
        };
        bookmark.split('-').map(place).collect::<Option<_>>().map(History)
    }

    /// The next older entry, with the number that the player had in it.
    pub async fn next(&mut self, database: &Database) -> Result<Option<(PlayerId, Entry)>> {
        while let Some((seq, player)) = self.0.pop() {
            // A link that was made twice reaches the same entries by two ways.
            while self.0.peek() == Some(&(seq, player)) {
                self.0.pop();
            }
            let Some(row) = journal::row_of(database, seq).await? else { continue };
            if row.is_lost() {
                self.0.extend(latest_change(database, player, row.after).await?.map(|seq| (seq, player)));
            } else if let Some(line) = row.lines().find(|line| line.0 == seq) {
                let entry = journal::decode(line)?;
                self.follow(player, &entry);
                return Ok(Some((player, entry)));
            }
        }
        Ok(None)
    }

    fn follow(&mut self, player: PlayerId, entry: &Entry) {
        self.0.extend(entry.earlier.iter().filter(|(whose, _)| *whose == player).map(|&(_, seq)| (seq, player)));
        for fact in &entry.facts {
            if let Fact::Player(into, Change::Absorbed { from, their_last_seq, .. }) = fact
                && *into == player
            {
                self.0.push((*their_last_seq, *from));
            }
        }
    }
}

/// The last entry up to `seq` that changed a player. It is searched for, since the link to it was in a lost entry.
async fn latest_change(database: &Database, player: PlayerId, mut seq: Seq) -> Result<Option<Seq>> {
    let mark = format!(r#"{{"player":[{},"#, player.0);
    let is_theirs = |fact: &Fact| matches!(fact, Fact::Player(whose, _) if *whose == player);
    while let Some(row) = journal::row_of(database, seq).await? {
        for line in row.lines().rev().filter(|line| memchr::memmem::find(line.1, mark.as_bytes()).is_some()) {
            if journal::decode(line)?.facts.iter().any(is_theirs) {
                return Ok(Some(line.0));
            }
        }
        seq = row.after;
    }
    Ok(None)
}
