//! What a notice of a sub or a gift was paid for. Twitch announces many a month that has been paid before.

use rampart_core::event::{Tip, TipKind};

use super::Twitch;
use crate::platforms::core::irc_line::IrcLine;
use crate::platforms::core::{Context, payment};
use crate::sync::lock;

/// The numbers of months that can be paid at once.
const PLANS: [u32; 3] = [3, 6, 12];

fn number(line: &IrcLine, tag: &str) -> Option<u32> {
    line.tag(tag)?.parse::<u16>().ok().map(u32::from)
}

pub(super) fn read(config: &Twitch, context: &Context, line: &IrcLine) -> Option<Tip> {
    let (notice, at_least_one) = (line.tag("msg-id")?, |tag| number(line, tag).unwrap_or(1).max(1));
    let (kind, count) = match &*notice {
        "sub" | "resub" => (TipKind::Subscription, months_paid(config, context, line)),
        // This pays for the month after the gift or the Prime sub, which may be announced again as a resub.
        "giftpaidupgrade" | "anongiftpaidupgrade" | "primepaidupgrade" => {
            months_so_far(line).into_iter().for_each(|month| config.paid_months.add(context, line, month + 1));
            (TipKind::Subscription, 1)
        }
        "submysterygift" | "anonsubmysterygift" => {
            let size = at_least_one("msg-param-mass-gift-count");
            lock(&config.bundles).open(line, size as usize);
            (TipKind::Gift, size)
        }
        "subgift" | "anonsubgift" if !lock(&config.bundles).covers(line) => {
            (TipKind::Gift, at_least_one("msg-param-gift-months"))
        }
        _ => return None,
    };
    let each = match line.tag("msg-param-sub-plan").as_deref() {
        Some("3000") => config.tier3_tokens,
        Some("2000") => config.tier2_tokens,
        _ => config.tier1_tokens,
    };
    let anonymous = kind == TipKind::Gift && (notice.starts_with("anon") || is_a_sponsors(line));
    Some(Tip { anonymous, ..payment::subs(kind, count.into(), each)? })
}

/// A brand, or Twitch itself, adds bonus gifts to those that viewers buy.
fn is_a_sponsors(line: &IrcLine) -> bool {
    line.tag("msg-param-gift-match").is_some() || line.tag("login").is_some_and(|login| login == "twitch")
}

fn months_paid(config: &Twitch, context: &Context, line: &IrcLine) -> u32 {
    let month = number(line, "msg-param-cumulative-months");
    let is_gifted = line.tag("msg-param-was-gifted").is_some_and(|gifted| gifted == "true");
    let was_paid = month.is_some_and(|month| config.paid_months.has(line, month));
    // A sub that renews each month counts its duration up, so it looks like the last month of a plan.
    let plan = number(line, "msg-param-multimonth-duration").filter(|months| PLANS.contains(months));
    match plan.zip(number(line, "msg-param-multimonth-tenure")) {
        _ if is_gifted => 0,
        Some((months, 0)) => {
            config.paid_months.add(context, line, month.unwrap_or(1) + months - 1);
            months - u32::from(was_paid)
        }
        Some((months, used)) if used + 1 < months => 0,
        _ => u32::from(!was_paid),
    }
}

fn months_so_far(line: &IrcLine) -> Option<u32> {
    let badges = line.tag("badge-info")?;
    let months = badges.split(',').find_map(|it| it.strip_prefix("subscriber/").or(it.strip_prefix("founder/")));
    months?.parse::<u16>().ok().map(u32::from)
}
