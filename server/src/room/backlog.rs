//! Work that waits for a commit, and the order in which it is played.

use foldhash::HashMap;
use rampart_core::Key;
use rampart_core::event::Event;

use super::{Lane, Queued, Work};

/// This is enough to spread a commit's cost thin, and few enough that the next batch is read while this one is played.
const MOST_EVENTS_PER_COMMIT: usize = 1000;
/// After this many commits in a row that began with later work, one goes by age, so that tips starve nothing.
const MOST_OVERTAKINGS: u32 = 4;

/// Work is kept in the order of arrival. A place is empty from when its work is taken until the next plan.
#[derive(Default)]
pub(super) struct Backlog {
    places: Vec<Option<Work>>,
    overtakings: u32,
}

impl Backlog {
    pub fn add(&mut self, work: Work) {
        self.places.push(Some(work));
    }

    /// Takes back submissions that were parked, which came before whatever their lanes have here.
    pub fn add_first(&mut self, released: Vec<Queued>) {
        self.places.splice(..0, released.into_iter().map(|queued| Some(Work::Events(queued))));
    }

    pub fn is_empty(&self) -> bool {
        self.places.iter().all(Option::is_none)
    }

    /// The places to play in the next commit. The sender who is nearest to a tip goes first, and each sender's own
    /// order holds wherever the commit stops.
    pub fn plan(&mut self) -> Vec<usize> {
        self.places.retain(Option::is_some);
        let mut plan: Vec<_> = (0..self.places.len()).collect();
        if self.overtakings < MOST_OVERTAKINGS {
            let distances = self.distances();
            plan.sort_by_key(|place| distances[*place]);
        }
        self.overtakings = if plan.first().is_some_and(|place| *place > 0) { self.overtakings + 1 } else { 0 };
        let mut events = 0;
        plan.retain(|place| {
            let fits = events < MOST_EVENTS_PER_COMMIT;
            events += self.events(*place).len().max(1);
            fits
        });
        plan
    }

    /// The keys of what must not count twice.
    pub fn keys(&self, place: usize) -> impl Iterator<Item = Key> {
        let of_action = if let Some(Work::Once(key, ..)) = &self.places[place] { Some(*key) } else { None };
        self.events(place).iter().map(Event::key).chain(of_action)
    }

    pub fn events(&self, place: usize) -> &[Event] {
        self.submission(place).map_or(&[], |queued| queued.events.as_slice())
    }

    /// Whatever is left in it afterwards keeps its turn.
    pub fn place(&mut self, place: usize) -> &mut Option<Work> {
        &mut self.places[place]
    }

    fn submission(&self, place: usize) -> Option<&Queued> {
        if let Some(Work::Events(queued)) = &self.places[place] { Some(queued) } else { None }
    }

    /// Counts, for each place, how many events its sender has ahead of its first tip. With no tip, that is endless.
    #[expect(clippy::mutable_key_type, reason = "a lane is hashed by its address")]
    fn distances(&self) -> Vec<usize> {
        let lane = |place| self.submission(place)?.lane.as_ref();
        let own = |place| self.events(place).iter().position(Event::is_tip).unwrap_or(usize::MAX);
        let mut lanes: HashMap<&Lane, usize> = HashMap::default();
        for place in (0..self.places.len()).rev() {
            if let Some(lane) = lane(place) {
                let later = lanes.entry(lane).or_insert(usize::MAX);
                *later = own(place).min(later.saturating_add(self.events(place).len()));
            }
        }
        (0..self.places.len()).map(|place| lane(place).map_or_else(|| own(place), |lane| lanes[lane])).collect()
    }
}
