use garde::Validate;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use rampart_shared::UtcTime;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::calendar::{Day, HOUR_MS};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct TimeSettings {
    /// # Time zone
    /// Days, weeks and months on the boards follow it. It is a name such as `America/New_York`.
    #[schemars(with = "String")]
    pub zone: Zone,
    /// # The day starts at (hour)
    /// At 5, a stream that runs past midnight is all on one day.
    #[garde(range(max = 23))]
    pub day_starts_at: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Zone(pub TimeZone);

impl Default for Zone {
    fn default() -> Zone {
        Zone(TimeZone::UTC)
    }
}

impl TryFrom<String> for Zone {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Zone, Self::Error> {
        let known = TimeZone::get(&name.trim().replace(' ', "_")).ok().filter(|zone| zone.iana_name().is_some());
        known.map(Zone).ok_or("is not the name of a time zone, such as America/New_York or UTC")
    }
}

impl From<Zone> for String {
    fn from(Zone(zone): Zone) -> String {
        zone.iana_name().unwrap_or("UTC").into()
    }
}

impl TimeSettings {
    /// The time that the streamer's wall clock shows, as if that were UTC.
    pub fn local(&self, time: UtcTime) -> UtcTime {
        let offset = Timestamp::from_millisecond(time.0).map_or(0, |time| self.zone.0.to_offset(time).seconds());
        time.plus_ms(i64::from(offset) * 1000)
    }

    pub fn day_at(&self, time: UtcTime) -> Day {
        Day::of(self.local(time).plus_ms(-i64::from(self.day_starts_at) * HOUR_MS))
    }
}
