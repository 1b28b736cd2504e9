//! Submissions that wait for something slow while the room goes on.

use rampart_core::outcome::Need;

use super::Queued;

/// Submissions are kept in the order they came, with what their lanes have sent since.
#[derive(Default)]
pub(super) struct Parked(Vec<(Need, Queued)>);

impl Parked {
    pub fn add(&mut self, need: Need, queued: Queued) {
        // It gives up its place in the room's queue, or one sender's backlog could fill the queue for everyone.
        self.0.push((need, Queued { in_room: None, ..queued }));
    }

    pub fn waits_for(&self, need: Need) -> bool {
        self.0.iter().any(|(needed, _)| *needed == need)
    }

    /// What an earlier submission in the same lane waits for.
    pub fn holding_up(&self, queued: &Queued) -> Option<Need> {
        let lane = Some(queued.lane.as_ref()?);
        self.0.iter().rfind(|(_, earlier)| earlier.lane.as_ref() == lane).map(|(need, _)| *need)
    }

    pub fn release(&mut self, need: Need) -> Vec<Queued> {
        self.0.extract_if(.., |(needed, _)| *needed == need).map(|(_, queued)| queued).collect()
    }
}
