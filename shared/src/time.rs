use serde::{Deserialize, Serialize};

macro_rules! instant {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        pub struct $name(pub i64);

        impl $name {
            pub fn plus_ms(self, ms: i64) -> Self {
                Self(self.0.saturating_add(ms))
            }

            pub fn plus_seconds(self, seconds: u32) -> Self {
                self.plus_ms(i64::from(seconds) * 1000)
            }

            /// Negative when `earlier` is in fact later.
            pub fn ms_since(self, earlier: Self) -> i64 {
                self.0.saturating_sub(earlier.0)
            }
        }
    };
}

instant!(
    /// Milliseconds since 1970 in UTC.
    UtcTime
);
instant!(
    /// Milliseconds on the show clock, which stands still while the server is off, asleep or paused.
    ShowTime
);

/// A span of the calendar that scores are kept for, in the streamer's time zone. Weeks start on Monday.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Period {
    Day,
    Week,
    Month,
    Year,
    /// # All time
    #[default]
    All,
}

impl Period {
    pub const EACH: [Period; 5] = [Period::Day, Period::Week, Period::Month, Period::Year, Period::All];

    pub fn name(self) -> &'static str {
        match self {
            Period::Day => "day",
            Period::Week => "week",
            Period::Month => "month",
            Period::Year => "year",
            Period::All => "all",
        }
    }

    /// The period as it reads in a sentence.
    pub fn phrase(self) -> &'static str {
        match self {
            Period::Day => "today",
            Period::Week => "this week",
            Period::Month => "this month",
            Period::Year => "this year",
            Period::All => "all time",
        }
    }
}
