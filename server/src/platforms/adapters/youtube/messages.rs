//! From a chat's messages to events.

use rampart_core::event::{Event, EventKind, Tip, TipKind, User};
use rampart_shared::Role;
use rust_decimal::Decimal;
use serde_json::Value;

use super::YouTube;
use crate::platforms::core::Context;
use crate::platforms::core::payload::{count, time, word};
use crate::platforms::core::payment::{money, subs, tokens};

/// How far a combo of gifts can grow from one poll to the next, which is far more than anyone can tap.
const LONGEST_COMBO_STEP: u64 = 1000;

/// `is_backlog` is for a link's first page, which holds the chat's past.
pub(super) fn read(config: &YouTube, context: &Context, message: &Value, is_backlog: bool) -> Vec<Event> {
    let Some(mut event) = event(config, context, message) else { return Vec::new() };
    let sent_at = event.sent_at.filter(|_| is_backlog);
    let is_early = sent_at.is_some_and(|sent| sent < context.made_at() || context.is_before_restore(sent));
    match &mut event.kind {
        EventKind::Tip(tip) => tip.before_connection = is_early,
        EventKind::Chat(_) if is_early || sent_at.is_some_and(|sent| context.is_stale(sent)) => return Vec::new(),
        _ => {}
    }
    // A combo comes again under the same id as it grows, so each gift in it gets an id of its own.
    let combo = count(&gift(&message["snippet"])["comboCount"]).unwrap_or(1).max(1);
    let numbered = |number| match number {
        1 => event.clone(),
        _ => Event { id: format!("{}:{number}", event.id).into(), ..event.clone() },
    };
    (combo.saturating_sub(LONGEST_COMBO_STEP) + 1..=combo).map(numbered).collect()
}

fn event(config: &YouTube, context: &Context, message: &Value) -> Option<Event> {
    let (snippet, ban) = (&message["snippet"], &message["snippet"]["userBannedDetails"]);
    let author = || speaker(&message["authorDetails"]);
    let (user, kind) = match snippet["type"].as_str()? {
        "textMessageEvent" => (author()?, EventKind::Chat(word(&snippet["textMessageDetails"]["messageText"])?.into())),
        "userBannedEvent" if ban["banType"].as_str()?.eq_ignore_ascii_case("permanent") => {
            (user(&ban["bannedUserDetails"])?, EventKind::Ban { banned: true })
        }
        _ => {
            let tip = Tip { anonymous: author().is_none(), ..tip(config, context, snippet)? };
            (author().unwrap_or_default(), EventKind::Tip(tip))
        }
    };
    Some(context.event(word(&message["id"])?, user, kind, snippet["publishedAt"].as_str().and_then(time)))
}

/// A gifted membership counts for its giver, and not again for whoever receives it.
fn tip(config: &YouTube, context: &Context, snippet: &Value) -> Option<Tip> {
    let paid = |details: &Value| {
        let amount = count(&details["amountMicros"]).and_then(|micros| Some(Decimal::new(micros.try_into().ok()?, 6)));
        context.legible(money(amount, &details["currency"], &details["userComment"]))
    };
    match snippet["type"].as_str()? {
        "superChatEvent" => paid(&snippet["superChatDetails"]),
        "superStickerEvent" => paid(&snippet["superStickerDetails"]),
        "newSponsorEvent" => tokens(TipKind::Subscription, 1, config.member_tokens),
        "membershipGiftingEvent" => {
            let given = context.legible(count(&snippet["membershipGiftingDetails"]["giftMembershipsCount"]))?;
            subs(TipKind::Gift, given, config.member_tokens)
        }
        "giftEvent" => {
            tokens(TipKind::Present, context.legible(count(&gift(snippet)["jewelsAmount"]))?, config.jewel_tokens)
        }
        _ => None,
    }
}

/// Google's own documents differ on where a gift of Jewels is described.
fn gift(snippet: &Value) -> &Value {
    let details = snippet.get("giftEventDetails").unwrap_or(&snippet["giftDetails"]);
    details.get("giftMetadata").unwrap_or(details)
}

fn user(details: &Value) -> Option<User> {
    let login = details["displayName"].as_str().unwrap_or_default().trim_start_matches('@').into();
    Some(User { id: word(&details["channelId"])?, login, ..User::default() })
}

fn speaker(author: &Value) -> Option<User> {
    let roles = [("isChatOwner", Role::Admin), ("isChatModerator", Role::Moderator)];
    let role = roles.into_iter().find(|(flag, _)| author[flag] == true).map_or(Role::Viewer, |(_, role)| role);
    Some(User { role: Some(role), ..user(author)? })
}
