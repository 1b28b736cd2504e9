//! Noticing that the computer's clock has been set back.

use rampart_shared::UtcTime;

use crate::World;
use crate::calendar::MINUTE_MS;

/// A clock that is merely kept in time steps back by less.
const SLACK_MS: i64 = MINUTE_MS;

pub struct Watch {
    /// The latest time since the last step.
    latest: UtcTime,
    /// The steps that have not been followed yet.
    pub stepped_back_ms: i64,
}

impl Watch {
    pub fn new(world: &World) -> Watch {
        // The first release saved only the day.
        let latest = Some(world.dates.latest).filter(|at| *at != UtcTime::default()).unwrap_or(world.day.start());
        Watch { latest, stepped_back_ms: 0 }
    }

    pub fn read(&mut self, now: UtcTime) {
        let behind_ms = self.latest.ms_since(now);
        if behind_ms > SLACK_MS {
            self.stepped_back_ms = self.stepped_back_ms.saturating_add(behind_ms);
        } else if behind_ms > 0 {
            return;
        }
        self.latest = now;
    }
}
