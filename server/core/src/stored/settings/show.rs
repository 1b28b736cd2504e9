use garde::Validate;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
pub struct ShowSettings {
    /// # Longest break (minutes)
    /// A stream that comes back sooner than this is still the same show.
    #[default = 10]
    #[garde(range(max = 240))]
    pub break_minutes: u32,
    /// # Quiet hours that end a show
    /// Where nothing reports the stream, the next payment or game then starts another.
    #[default = 4]
    #[garde(range(min = 1, max = 168))]
    pub quiet_hours: u32,
    /// # Wait before earlier payments play (minutes)
    /// In a show that started by itself, so that no goal falls on a "starting soon" screen.
    #[default = 10]
    #[garde(range(max = 240))]
    pub opening_minutes: u32,
    /// # Last call (seconds)
    #[default = 300]
    #[garde(range(min = 1, max = 3600))]
    pub last_call_seconds: u32,
}
