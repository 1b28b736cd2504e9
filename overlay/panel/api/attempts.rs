//! The key that makes an action count once, however often it has to be sent.

use std::cell::RefCell;
use std::collections::BTreeMap;

use js_sys::{Date, Math};
use serde_json::Value;

/// The same request after this long is meant as a new action.
const RETRIED_WITHIN_MS: f64 = 10.0 * 60_000.0;

struct Attempt {
    body: Value,
    key: String,
    sent_at: f64,
}

thread_local! {
    /// The latest request to each route, until it is answered.
    static UNANSWERED: RefCell<BTreeMap<String, Attempt>> = RefCell::default();
}

/// A request that is still on its way, or whose answer was lost, has the same key when it is made again.
/// Pausing and the like have none: they are harmless to repeat, and must never be taken for a repeat.
pub fn key_for(line: &str, body: &Value) -> Option<String> {
    if line.starts_with("GET ") || line == "POST /api/show" {
        return None;
    }
    // Rewording its reason does not make it another action.
    let mut body = body.clone();
    body.as_object_mut().and_then(|fields| fields.remove("reason"));
    UNANSWERED.with_borrow_mut(|unanswered| {
        let now = Date::now();
        unanswered.retain(|its_line, it| now - it.sent_at < RETRIED_WITHIN_MS && (its_line != line || it.body == body));
        let fresh = || Attempt { body, key: format!("{now}-{}", Math::random()), sent_at: now };
        Some(unanswered.entry(line.into()).or_insert_with(fresh).key.clone())
    })
}

pub fn answered(key: &str) {
    UNANSWERED.with_borrow_mut(|unanswered| unanswered.retain(|_, attempt| attempt.key != key));
}
