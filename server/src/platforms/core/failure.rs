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
    /// Nothing helps until someone saves the connection again.
    #[error("{0}")]
    Fatal(String),
}

impl Failure {
    pub fn retry(message: impl Into<String>) -> Failure {
        Failure::Retry { message: message.into(), after: Duration::ZERO }
    }

    pub fn fatal(message: impl Into<String>) -> Failure {
        Failure::Fatal(message.into())
    }

    pub fn stalled() -> Failure {
        Failure::retry("The service stopped answering.")
    }

    pub fn closed() -> Failure {
        Failure::retry("The service closed the link.")
    }

    /// Only the innermost cause is told, since the outer ones repeat the address, which may hold a secret.
    fn broken(mut error: &dyn Error) -> Failure {
        while let Some(cause) = error.source() {
            error = cause;
        }
        Failure::retry(format!("The link to the service failed: {error}."))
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
            tungstenite::Error::Url(_) => Failure::retry("The service's address cannot be used."),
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
        Failure::retry(format!("The database could not be used: {error}."))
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

    pub fn next(&mut self) -> Duration {
        let wait = Self::FIRST.saturating_mul(2u32.saturating_pow(self.failures)).min(Self::LONGEST);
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
