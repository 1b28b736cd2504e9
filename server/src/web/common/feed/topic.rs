//! Which of the panel's lists an event goes in.

use rampart_core::arrivals::Arrival;
use rampart_core::event::EventKind;
use rampart_core::fact::Fact;
use rampart_core::outcome::Audience;
use rampart_shared::panel::live::Topic;

use crate::room::Played;

/// Some events are not worth a row, such as the end of a boost. This is asked of every event, so it must be quick.
pub fn of(Played { event, outcome }: &Played) -> Option<Topic> {
    let entry = outcome.entry.as_ref()?;
    match entry.facts.first() {
        Some(Fact::Tip(_)) => Some(Topic::Tips),
        _ if event.is_none() && !outcome.replies.is_empty() && entry.late_payment().is_some() => Some(Topic::Tips),
        Some(Fact::Arrival(Arrival::Flood { is_first: false })) => None,
        None if event.as_ref().is_some_and(|event| event.kind == EventKind::Reversal) => None,
        _ if !outcome.audit.is_empty() => Some(Topic::Staff),
        _ if event.as_ref().is_some_and(|event| matches!(event.kind, EventKind::Stream { .. })) => None,
        _ if event.is_some() => Some(Topic::Games),
        _ => outcome.replies.iter().any(|reply| reply.audience == Audience::Public).then_some(Topic::Games),
    }
}
