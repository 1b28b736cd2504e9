//! The computer's clock.

use rampart_shared::UtcTime;

pub fn utc_now() -> UtcTime {
    UtcTime(jiff::Timestamp::now().as_millisecond())
}
