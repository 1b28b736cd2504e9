//! Submissions that wait for something slow while the room goes on.

use rampart_engine::outcome::Need;

use super::Queued;

/// In the order they came, with what their lanes have sent since.
#[derive(Default)]
pub(super) struct Parked(Vec<(Need, Queued)>);

impl Parked {
    pub fn extend(&mut self, waiting: Option<(Need, Queued)>) {
        self.0.extend(waiting);
    }

    pub fn waits_for(&self, need: Need) -> bool {
        self.0.iter().any(|(needed, _)| *needed == need)
    }

    /// What an earlier submission in the same lane waits for.
    pub fn holding_up(&self, queued: &Queued) -> Option<Need> {
        let lane = Some(queued.lane?);
        self.0.iter().rfind(|(_, earlier)| earlier.lane == lane).map(|(need, _)| *need)
    }

    pub fn release(&mut self, need: Need) -> Vec<Queued> {
        self.0.extract_if(.., |(needed, _)| *needed == need).map(|(_, queued)| queued).collect()
    }
}
