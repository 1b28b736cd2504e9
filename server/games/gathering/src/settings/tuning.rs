use garde::Validate;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
pub struct Tuning {
    /// # Hours a condition lasts
    /// Counted in UTC, so at 6 they change at 00:00, 06:00, 12:00 and 18:00.
    #[default = 6]
    #[garde(range(min = 1, max = 24))]
    pub condition_hours: u32,
    /// # One step harder: more hazards
    #[default = 1]
    #[garde(range(max = 5))]
    pub step_hazards: u32,
    /// # One step harder: fewer tries
    #[default = 1]
    #[garde(range(max = 5))]
    pub step_tries: u32,
    /// # One step harder: shorter reaction window (ms)
    #[default = 400]
    #[garde(range(max = 5000))]
    pub step_window_ms: u32,
    /// # One step harder: shorter round (ms)
    #[default = 1500]
    #[garde(range(max = 10_000))]
    pub step_round_ms: u32,
    /// # One step harder: more kinds of look-alike
    #[default = 1]
    #[garde(range(max = 5))]
    pub step_look_alikes: u32,
    /// # Clustered finds (%)
    /// How often a find lies next to an earlier one.
    #[default = 85]
    #[garde(range(max = 100))]
    pub clustered_percent: u32,
    /// # False alarms (%)
    /// How often a wait shows a decoy first.
    #[default = 45]
    #[garde(range(max = 100))]
    pub false_alarm_percent: u32,
    /// # Glimpse (ms)
    /// How long tiles show before they are covered.
    #[default = 2500]
    #[garde(range(min = 500, max = 30_000))]
    pub glimpse_ms: u32,
    /// # Cost of a wrong pick (ms)
    #[default = 2000]
    #[garde(range(max = 30_000))]
    pub wrong_pick_ms: u32,
    /// # Seconds to answer a pull
    #[default = 6]
    #[garde(range(min = 3, max = 60))]
    pub pull_seconds: u32,
    /// # Grace for slow delivery (ms)
    /// How late a move may arrive and still be timed by the platform's own timestamp.
    #[default = 2000]
    #[garde(range(max = 10_000))]
    pub grace_ms: u32,
}
