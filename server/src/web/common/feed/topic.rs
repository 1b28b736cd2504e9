//! Which of the panel's lists an event goes in.

use rampart_core::fact::Fact;
use rampart_core::outcome::Audience;
use rampart_core::show::ShowFact;
use rampart_shared::panel::live::Topic;

use crate::room::Played;

/// Some events are not worth a row, such as the end of a boost. This is asked of every event, so it must be quick.
pub fn of(Played { event, outcome }: &Played) -> Option<Topic> {
    let entry = outcome.entry.as_ref()?;
    match entry.facts.first() {
        Some(Fact::Tip(_)) => Some(Topic::Tips),
        Some(Fact::Show(ShowFact::Landed)) => (!outcome.replies.is_empty()).then_some(Topic::Tips),
        _ if !outcome.audit.is_empty() => Some(Topic::Staff),
        _ if event.is_some() => Some(Topic::Games),
        _ => outcome.replies.iter().any(|reply| reply.audience == Audience::Public).then_some(Topic::Games),
    }
}
