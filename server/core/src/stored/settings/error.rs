//! Why settings were refused.

use crate::reply::Refusal;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{path}: {reason}")]
pub struct SettingsError {
    /// Such as `barrier.goals[1].trigger`.
    pub path: String,
    pub reason: String,
}

impl SettingsError {
    pub fn new(path: impl Into<String>, reason: impl Into<String>) -> SettingsError {
        SettingsError { path: path.into(), reason: reason.into() }
    }
}

impl From<SettingsError> for Refusal {
    fn from(error: SettingsError) -> Refusal {
        Refusal::for_staff(error.to_string())
    }
}
