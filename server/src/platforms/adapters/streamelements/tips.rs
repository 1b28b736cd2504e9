//! Tips, which have one shape on the socket and in the history.

use rampart_core::event::{Event, Tip};
use rampart_shared::UtcTime;
use serde_json::Value;

use super::StreamElements;
use crate::platforms::core::payload::{time, word};
use crate::platforms::core::payment::{decimal, money};
use crate::platforms::core::{Attempt, Context, Failure};

pub(super) const CATCH_UP: &str = "Catching up";

const PAGE: usize = 100;
const MOST_TIPS: usize = 100 * PAGE;
/// The history goes by when a tip was begun, and it may be paid or approved long after.
const OVERLAP_MS: i64 = 24 * 60 * 60 * 1000;

pub(super) fn read(context: &Context, tip: &Value, is_history: bool) -> Option<Event> {
    let is_paid = tip["status"].as_str().is_none_or(|status| status == "success");
    let is_unreal = ["isTest", "isMock", "deleted"].iter().any(|flag| tip[flag] == true);
    if !is_paid || is_unreal || tip["approved"] == "pending" {
        return None;
    }
    // A moderator rejects a tip's name and words. Its money has still been paid.
    let anonymous = tip["approved"] == "rejected";
    let donation = &tip["donation"];
    let note = if anonymous { &Value::Null } else { &donation["message"] };
    let made = tip["createdAt"].as_str().and_then(time);
    // One that was entered or brought from another service was paid at some other time.
    let before_connection = tip["transactionId"] == "IMPORTED"
        || is_history && made.is_some_and(|made| made < context.made_at() || context.is_before_restore(made));
    let paid = money(decimal(&donation["amount"]), &donation["currency"], note);
    let paid = paid.map(|paid| Tip { anonymous, before_connection, ..paid });
    context.typed_tip(word(&tip["_id"]), &donation["user"]["username"], paid)
}

/// Reads the history since the last time that this was done, and then rests for as long as the link lasts.
pub(super) async fn catch_up(config: &StreamElements, context: &Context, channel: &str) -> Attempt {
    let started = context.service_time();
    let last = context.cursor().await?.and_then(|ms| ms.parse().ok()).map(UtcTime);
    // One in the future says nothing of what has been read, and a tip that is read again counts once.
    let last = last.filter(|last| last.ms_since(started) < OVERLAP_MS).unwrap_or_default();
    let after = last.plus_ms(-OVERLAP_MS).max(context.made_at());
    for offset in (0..=MOST_TIPS).step_by(PAGE) {
        let mut url = config.api_url.at(&format!("tips/{channel}"));
        url.set_query(Some(&format!("sort=createdAt&after={}&limit={PAGE}&offset={offset}", after.0)));
        let page = config.get(context, url).await?;
        // Taken for an empty page, an answer of another shape would move the cursor past the tips in it.
        let tips = page["docs"].as_array().ok_or_else(|| {
            Failure::retry(
                "The history of tips could not be read. If that lasts, download the traffic for a bug report.",
            )
        })?;
        let is_last = tips.len() < PAGE;
        let events = tips.iter().filter_map(|tip| read(context, tip, true)).collect();
        let cursor = (is_last || offset == MOST_TIPS).then(|| started.0.to_string());
        // Tips are turned away only by a connection that is stopping, and the cursor then stays.
        if context.commit(events, cursor).await.is_err() || is_last {
            break;
        } else if offset == MOST_TIPS {
            context.may_have_missed_tips(Some(after));
        }
    }
    context.warn(CATCH_UP, None);
    std::future::pending().await
}
