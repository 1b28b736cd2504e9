//! What happens to stored times and days when the computer's clock has been set.

use rampart_shared::{Period, UtcTime};
use serde::{Deserialize, Serialize};

use super::{Day, HOUR_MS};

/// It is applied to the world and to every player, and holds all that they need to know.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Mend {
    Time(StepBack),
    /// The date went back. What was counted after `to` goes back as far, though not to before `earliest`.
    Back {
        from: Day,
        to: Day,
        earliest: Day,
        /// Whether to keep what [`Mend::Forward`] would need.
        undoable: bool,
    },
    /// The date was behind, and has been put right. The step back is undone, and what was counted since, up to `from`,
    /// moves on by `days`.
    Forward {
        from: Day,
        days: i32,
    },
    /// The latest step back will not be undone.
    Stands,
}

/// The clock went back by `ms`, to `to`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct StepBack {
    pub to: UtcTime,
    pub ms: i64,
}

impl StepBack {
    /// Where a stored time now lies, so that no wait gets longer and nothing that has ended comes back. After a long
    /// step there is no telling how much time has passed, and it is `None`: whatever ran from that time is over.
    pub fn carry(self, time: UtcTime) -> Option<UtcTime> {
        (self.ms < HOUR_MS && time != UtcTime::default()).then(|| time.plus_ms(-self.ms))
    }
}

impl Mend {
    /// The day that now stands for what was counted toward `period` on `day`.
    pub fn moved(&self, period: Period, day: Day) -> Day {
        match *self {
            Mend::Back { from, to, earliest, .. } if day > to => {
                let moved = day.plus(to.days_since(from)).max(earliest).min(to);
                // A period that both dates are in also holds what was counted under the right one.
                if day.shares(period, to) && !moved.shares(period, to) { to } else { moved }
            }
            Mend::Forward { from, days } if day <= from => day.plus(days),
            _ => day,
        }
    }
}
