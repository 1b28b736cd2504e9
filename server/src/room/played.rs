//! What the room has committed, as its listeners get it.

use rampart_core::event::{Event, Origin};
use rampart_core::fact::Fact;
use rampart_core::outcome::Outcome;
use rampart_core::points;

/// What one event, timer or action came to, once committed. Its cues have gone to the stage.
#[derive(Debug)]
pub struct Played {
    /// A timer or an action has no event. An event holds an anonymous tipper's name, so show what the outcome says
    /// instead.
    pub event: Option<Event>,
    pub outcome: Outcome,
}

impl Played {
    pub fn facts(&self) -> impl Iterator<Item = &Fact> {
        self.outcome.entry.iter().flat_map(|entry| &entry.facts)
    }

    pub(super) fn is_press(&self) -> bool {
        self.event.as_ref().is_some_and(|event| event.origin.is_page())
    }

    /// Whether it is a press, or a timer that speaks to nothing but a page.
    pub(super) fn is_of_pages(&self) -> bool {
        let mut places = self.outcome.replies.iter().flat_map(|reply| &reply.also_to).peekable();
        self.is_press() || (self.event.is_none() && places.peek().is_some() && places.all(Origin::is_page))
    }

    pub(super) fn is_erasure(&self) -> bool {
        self.event.is_none() && self.facts().any(|fact| matches!(fact, Fact::Points(points::Fact::Erased(_))))
    }
}
