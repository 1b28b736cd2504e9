//! How a link ends, and how long to wait before the next.

use std::error::Error;
use std::time::Duration;

use tokio_tungstenite::tungstenite;

/// An attempt is `Ok` when the platform asked for a new link, or the old one simply ran out.
pub type Attempt = Result<(), Failure>;

/// Its message is for the streamer, in whole sentences. Stored secrets are blanked out of it.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// Trying again may help, though not before `after`.
    #[error("{message}")]
    Retry { message: String, after: Duration },
    /// The service says no. A link that has never worked stops, since its settings are wrong. Any other is retried slowly.
    #[error("{0}")]
    Fatal(String),
}

impl Failure {
    pub fn retry(message: impl Into<String>) -> Failure {
        Failure::Retry { message: message.into(), after: Duration::ZERO }
    }

    pub fn wait(message: impl Into<String>, after: Duration) -> Failure {
        Failure::Retry { message: message.into(), after }
    }

    pub fn fatal(message: impl Into<String>) -> Failure {
        Failure::Fatal(message.into())
    }

    pub fn stalled() -> Failure {
        Failure::retry("The service stopped answering. If that lasts, check this computer's internet connection.")
    }

    pub fn closed() -> Failure {
        Failure::retry("The service closed the link. If it keeps doing so, look at its status page.")
    }

    /// Only the innermost cause is told, since the outer ones repeat the address, which may hold a secret.
    fn broken(mut error: &dyn Error) -> Failure {
        while let Some(cause) = error.source() {
            error = cause;
        }
        Failure::retry(advice(&error.to_string()))
    }
}

/// What to do about a fault of the network. Libraries and systems tell these apart only by their wording.
fn advice(cause: &str) -> String {
    let says = |words: &[&str]| words.iter().any(|word| cause.to_lowercase().contains(word));
    if says(&["refused"]) {
        "Nothing is listening at that address. Check the address and its port, and that the service is running.".into()
    } else if says(&["lookup address", "no such host"]) {
        "The service's name could not be found. Check the address, and this computer's internet connection.".into()
    } else if says(&["certificate"]) {
        format!("The service could not be trusted ({cause}). Check the address, and this computer's date.")
    } else {
        let cause = cause.split(" (os error").next().unwrap_or(cause);
        format!("The link failed ({cause}). If that lasts, check this computer's internet connection and firewall.")
    }
}

impl From<reqwest::Error> for Failure {
    fn from(error: reqwest::Error) -> Failure {
        if error.is_timeout() { Failure::stalled() } else { Failure::broken(&error.without_url()) }
    }
}

impl From<tungstenite::Error> for Failure {
    fn from(error: tungstenite::Error) -> Failure {
        match error {
            tungstenite::Error::Http(answer) => super::net::refusal(answer.status(), answer.headers()),
            tungstenite::Error::Url(_) => {
                Failure::retry("The service's address cannot be used. Press Edit and check it.")
            }
            error => Failure::broken(&error),
        }
    }
}

impl From<std::io::Error> for Failure {
    fn from(error: std::io::Error) -> Failure {
        Failure::broken(&error)
    }
}

impl Failure {
    pub(super) fn storage(error: anyhow::Error) -> Failure {
        Failure::retry(format!("The database could not be used: {error}. Check that the disk has room."))
    }
}

impl From<sqlx::Error> for Failure {
    fn from(error: sqlx::Error) -> Failure {
        Failure::storage(error.into())
    }
}

impl From<tokio::time::error::Elapsed> for Failure {
    fn from(_: tokio::time::error::Elapsed) -> Failure {
        Failure::stalled()
    }
}

/// The waits double, with jitter so that a service coming back is not met by everyone at once.
#[derive(Default)]
pub(super) struct BackOff {
    failures: u32,
}

impl BackOff {
    const FIRST: Duration = Duration::from_millis(500);
    const LONGEST: Duration = Duration::from_secs(30);

    /// Some services block those whom they refuse often.
    const LONGEST_AFTER_REFUSAL: Duration = Duration::from_secs(300);

    pub fn next(&mut self) -> Duration {
        self.next_up_to(Self::FIRST, Self::LONGEST)
    }

    pub fn next_after_refusal(&mut self) -> Duration {
        self.next_up_to(2 * Self::FIRST, Self::LONGEST_AFTER_REFUSAL)
    }

    fn next_up_to(&mut self, first: Duration, longest: Duration) -> Duration {
        let wait = first.saturating_mul(2u32.saturating_pow(self.failures)).min(longest);
        self.failures = self.failures.saturating_add(1);
        wait.mul_f64(rand::random_range(0.5..=1.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn waits_double_up_to_a_limit() {
        let mut back_off = BackOff::default();
        for longest_ms in [500, 1000, 2000, 4000, 8000, 16_000].into_iter().chain([30_000; 100]) {
            assert!((longest_ms / 2..=longest_ms).contains(&back_off.next().as_millis()));
        }
    }
}
