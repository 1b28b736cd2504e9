//! A few bytes beside the database that say how far it had got. SQLite takes a damaged or missing log for one that
//! was never written, so only something outside it can tell that acknowledged events are gone.

use std::fs::File;
use std::io::{Seek, Write};
use std::path::Path;

use anyhow::Result;
use rampart_core::Engine;
use rampart_core::amount::Tokens;
use rampart_shared::text::counted;
use rampart_shared::{Seq, UtcTime};

use super::create_private;

const FILE_NAME: &str = "rampart.mark";
pub(super) const ENTER_BY_HAND: &str = "Once the connections have caught up, compare the tips on the Live page with \
    your platforms, and enter what is missing by hand.";

#[derive(Clone, Copy, Default)]
pub(super) struct Mark {
    pub seq: Seq,
    pub at: UtcTime,
    /// The show's start and totals, from which a loss is put in tips.
    pub show_started: UtcTime,
    pub tips: u64,
    pub tokens: Tokens,
}

impl Mark {
    pub fn of(engine: &Engine) -> Mark {
        let (world, at) = (&engine.state().world, engine.now().utc);
        Mark { seq: world.seq, at, show_started: world.show.started, tips: world.show.tips, tokens: world.show.tokens }
    }

    /// `3 tips, worth 75 tokens`, if this show had got further than `kept` has.
    pub fn tips_beyond(&self, kept: &Mark) -> Option<String> {
        let kept = Some(*kept).filter(|kept| kept.show_started == self.show_started).unwrap_or_default();
        let (tips, tokens) = (self.tips.saturating_sub(kept.tips), self.tokens.0.saturating_sub(kept.tokens.0).max(0));
        (tips > 0).then(|| format!("{}, worth {} tokens", counted(tips, "tip"), Tokens(tokens)))
    }

    /// A mark that is missing or torn says nothing, as that of a new room does.
    pub fn read(folder: &Path) -> Mark {
        let bytes = std::fs::read(folder.join(FILE_NAME)).unwrap_or_default();
        let numbers: Vec<_> = bytes.as_chunks().0.iter().map(|number| i64::from_le_bytes(*number)).collect();
        match numbers[..] {
            [seq, at, started, tips, tokens, checksum] if checksum == i64::from(crc32fast::hash(&bytes[..40])) => {
                let (at, show_started) = (UtcTime(at), UtcTime(started));
                Mark { seq: seq as Seq, at, show_started, tips: tips as u64, tokens: Tokens(tokens) }
            }
            _ => Mark::default(),
        }
    }

    pub fn open(folder: &Path) -> Result<File> {
        create_private(&folder.join(FILE_NAME))
    }

    /// It follows the commit and is not flushed, so after a power cut it can be behind the database but never ahead.
    pub fn write(&self, mut file: &File) -> Result<()> {
        let numbers = [self.seq as i64, self.at.0, self.show_started.0, self.tips as i64, self.tokens.0];
        let mut bytes = numbers.map(i64::to_le_bytes).concat();
        bytes.extend(i64::from(crc32fast::hash(&bytes)).to_le_bytes());
        file.rewind()?;
        Ok(file.write_all(&bytes)?)
    }
}
