//! From EventSub's notifications to events.

use rampart_core::amount::parse_money;
use rampart_core::event::{BITS, Event, EventKind, TOKEN, Tip, TipKind, User};
use rampart_shared::Text;
use serde_json::Value;

use super::account::Account;
use super::lines::is_anonymous;
use crate::platforms::core::payment::Reward;

pub(super) const BITS_USED: &str = "channel.bits.use";
pub(super) const REDEEMED: &str = "channel.channel_points_custom_reward_redemption.add";
pub(super) const ONLINE: &str = "stream.online";
pub(super) const OFFLINE: &str = "stream.offline";
pub(super) const FOLLOWED: &str = "channel.follow";
pub(super) const UNBANNED: &str = "channel.unban";

pub(super) fn event(Account { config, context, .. }: &Account, message: &Value) -> Option<Event> {
    let (metadata, event) = (&message["metadata"], &message["payload"]["event"]);
    let text = |value: &Value| Text::from(value.as_str().unwrap_or_default());
    let [user_id, login, name] = ["user_id", "user_login", "user_name"].map(|field| text(&event[field]));
    let user = User { id: user_id, login, name, ..User::default() };
    let (id, tip) = match metadata["subscription_type"].as_str()? {
        kind @ (ONLINE | OFFLINE) => return context.stream_announced(kind == ONLINE),
        FOLLOWED if !user.id.is_empty() => return Some(context.follow(user)),
        UNBANNED => return context.unban(user),
        BITS_USED if event["type"].as_str()?.contains("power_up") => {
            let amount = context.legible(parse_money(&event["bits"].to_string()).ok())?;
            let note = text(&event["message"]["text"]).into();
            (&metadata["message_id"], Tip { amount, currency: BITS.into(), note, ..Tip::default() })
        }
        REDEEMED => {
            let amount = Reward::worth(&config.rewards, event["reward"]["title"].as_str()?)?.into();
            let note = text(&event["user_input"]).into();
            (&event["id"], Tip { amount, currency: TOKEN.into(), kind: TipKind::Reward, note, ..Tip::default() })
        }
        _ => return None,
    };
    let anonymous = user.id.is_empty() || event["is_anonymous"] == true || is_anonymous(&user);
    Some(context.event(id.as_str()?, user, EventKind::Tip(Tip { anonymous, ..tip }), None))
}
