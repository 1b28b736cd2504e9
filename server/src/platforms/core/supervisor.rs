//! Keeps an adapter running.

use std::convert::Infallible;
use std::future::pending;
use std::panic::AssertUnwindSafe;
use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::join;
use tokio::time::{Instant, sleep, timeout};

use super::adapter::AnyAdapter;
use super::failure::BackOff;
use super::health::State;
use super::{Attempt, Context, Failure, storage};
use crate::sync::lock;

/// A link that lasted this long was sound, so the waits start over.
const SOUND_AFTER: Duration = Duration::from_secs(60);
/// After a crash, a gap begins at most this much too early.
const HISTORY_SAVED_EVERY: Duration = Duration::from_secs(15);

/// Returns once the connection is stopped and its history is stored.
pub(super) async fn supervise(adapter: &dyn AnyAdapter, context: &Context) {
    let has_worked = || lock(&context.health).history.has_worked();
    let link = keep_up(|| adapter.run(context), has_worked, |state, message| context.went_down(state, message));
    let beside = AssertUnwindSafe(adapter.run_beside(context)).catch_unwind();
    tokio::select! {
        _ = join(beside, link) => {}
        _ = keep_history(context) => {}
        () = context.stopping.cancelled() => {}
    }
    lock(&context.health).enter(State::Disabled, String::new());
    save_history(context).await;
}

impl Context {
    /// Keeps up a second link beside the main one, whose failures are warnings about `part` and leave the rest alone.
    /// Call [`Context::warn`] with `None` once it works.
    pub async fn keep_up<F: Future<Output = Attempt>>(&self, part: &'static str, run: impl Fn() -> F) -> Infallible {
        keep_up(run, || true, |_, message| self.warn(part, Some(message))).await
    }

    fn went_down(&self, state: State, message: &str) {
        let message = self.scrub(message);
        let mut health = lock(&self.health);
        if health.report(false).message != message {
            let next = if state == State::Failed { "Stopped." } else { "Trying again." };
            tracing::warn!("{}: {message} {next}", self.name);
        }
        health.enter(state, message);
    }
}

/// A link that has ever worked is never given up on: what refuses it now may be a firewall, or a fault at the service.
async fn keep_up<F: Future<Output = Attempt>>(
    run: impl Fn() -> F,
    has_worked: impl Fn() -> bool,
    report: impl Fn(State, &str),
) -> Infallible {
    let mut back_off = BackOff::default();
    loop {
        let started = Instant::now();
        let attempt = AssertUnwindSafe(run()).catch_unwind().await;
        if started.elapsed() > SOUND_AFTER {
            back_off = BackOff::default();
        }
        let (message, wait) = match attempt {
            Ok(Ok(())) => ("The service asked for a new link.".into(), back_off.next()),
            Ok(Err(Failure::Retry { message, after })) => (message, back_off.next().max(after)),
            Ok(Err(Failure::Fatal(message))) if has_worked() => (message, back_off.next_after_refusal()),
            Ok(Err(Failure::Fatal(message))) => {
                report(State::Failed, &message);
                return pending().await;
            }
            Err(_panic) => ("Rampart met a fault of its own; its log has the details.".into(), back_off.next()),
        };
        report(State::Retrying, &message);
        sleep(wait).await;
    }
}

async fn keep_history(context: &Context) -> Infallible {
    loop {
        let changed = timeout(HISTORY_SAVED_EVERY, context.history_changed.notified()).await.is_ok();
        if changed || lock(&context.health).state == State::Connected {
            save_history(context).await;
        }
    }
}

async fn save_history(context: &Context) {
    lock(&context.health).note_life();
    let history = lock(&context.health).history.clone();
    if let Err(error) = storage::save_history(&context.database, &context.name, &history).await {
        tracing::warn!("{}: its health could not be stored: {error}", context.name);
    }
}

#[cfg(test)]
mod tests {
    use std::cell::{Cell, RefCell};

    use super::*;

    #[tokio::test]
    async fn a_panic_is_retried_and_a_fatal_error_is_not() {
        let (runs, states, failed) = (Cell::new(0), RefCell::new(Vec::new()), tokio::sync::Notify::new());
        let run = || async {
            assert!(runs.replace(runs.get() + 1) > 0, "the first run panics");
            failed.notify_one();
            Err(Failure::fatal("Bad token."))
        };
        tokio::select! {
            _ = keep_up(run, || false, |state, _| states.borrow_mut().push(state)) => {}
            () = failed.notified() => {}
        }
        assert_eq!(states.into_inner(), [State::Retrying, State::Failed]);
    }

    #[tokio::test(start_paused = true)]
    async fn a_link_that_has_worked_is_retried_slowly_for_ever() {
        let runs = Cell::new(0);
        let run = || async {
            runs.set(runs.get() + 1);
            Err(Failure::fatal("Bad token."))
        };
        let link = keep_up(run, || true, |state, _| assert_eq!(state, State::Retrying));
        assert!(timeout(Duration::from_secs(24 * 3600), link).await.is_err());
        assert!((288..600).contains(&runs.get()), "{}", runs.get());
    }
}
