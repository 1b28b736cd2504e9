//! Slows guessing at a name's password. It goes by name, since behind a tunnel everyone has the same address.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use rampart_shared::Text;

use super::{TeamError, TeamResult};
use crate::sync::lock;

const FREE_TRIES: u32 = 5;
/// After the free tries, one more is earned this often.
const TRY_EVERY: Duration = Duration::from_secs(60);

/// For each name, when its tries so far will all have been earned back. Setting the date does not move it.
#[derive(Default)]
pub(super) struct Throttle(Mutex<HashMap<Text, Instant>>);

impl Throttle {
    /// Counts a try before its password is checked, so that guesses sent together count too.
    pub fn attempt(&self, login: &str, now: Instant) -> TeamResult<()> {
        let mut debts = lock(&self.0);
        debts.retain(|_, until| *until > now);
        let until = debts.entry(login.into()).or_insert(now);
        let wait_ms = (*until - now).saturating_sub((FREE_TRIES - 1) * TRY_EVERY).as_millis() as i64;
        if wait_ms > 0 {
            return Err(TeamError::Throttled { wait_ms });
        }
        *until += TRY_EVERY;
        Ok(())
    }

    pub fn forgive(&self, login: &str) {
        lock(&self.0).remove(login);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn five_tries_are_free_and_then_one_a_minute() {
        let (throttle, start) = (Throttle::default(), Instant::now());
        let allowed =
            |login, ms| (0..10).filter(|_| throttle.attempt(login, start + Duration::from_millis(ms)).is_ok()).count();
        assert_eq!(allowed("mira", 0), 5);
        assert_eq!(allowed("ada", 0), 5);
        assert_eq!(allowed("mira", 59_999), 0);
        assert_eq!(allowed("mira", 60_000), 1);
        assert_eq!(allowed("mira", 3_600_000), 5);
    }
}
