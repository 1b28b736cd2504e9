//! The days and the shows that a player has turned up on.

use rampart_shared::Period;
use serde::{Deserialize, Serialize};

use crate::calendar::{Day, Mend};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(default)]
pub struct Attendance {
    /// How many days they have been seen on, and the latest of them.
    pub days: u16,
    pub day: Day,
    /// The number of the latest show that they came to, and how many in a row that made.
    pub show: u32,
    pub streak: u16,
}

impl Attendance {
    /// The days are left out, or a throwaway account could keep those of an account that it was once linked to.
    pub(super) fn combine(&mut self, other: Attendance) {
        (self.show, self.streak) = (self.show, self.streak).max((other.show, other.streak));
    }

    /// Both have been to the show that they came to as one, so unlinking is no second welcome.
    pub(super) fn separate(self, brought: Attendance) -> Attendance {
        Attendance { show: self.show, ..brought }
    }

    pub(super) fn mend(&mut self, mend: &Mend) {
        if self.days > 0 {
            self.day = mend.moved(Period::Day, self.day);
        }
    }
}
