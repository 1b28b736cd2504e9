//! One payment can fell several goals at once. On screen each has its moment in turn, and until the last is over the
//! battle is shown as it was partway through.

use std::collections::VecDeque;

use rampart_shared::{GameCue, Text};

use crate::{BarrierCue, BarrierStyle, BarrierView, CITADEL, CitadelView};

const FALL_MS: u32 = 3000;
const RISE_MS: u32 = 1500;
const CROWN_MS: u32 = 1000;
/// With more moments than this waiting, each is cut to `HURRIED_MS` at most.
const UNHURRIED: usize = 8;
const HURRIED_MS: u32 = 1500;
/// Past this moments are dropped, so that the screen is never more than a minute behind.
const MOST_WAITING: usize = 32;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Battle {
    /// The goals, and then the Citadel if it stands.
    pub targets: Vec<BarrierView>,
    pub crown: Option<Text>,
    pub left: Text,
    /// The fall that is having its moment.
    pub fall: Option<Fall>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Fall {
    pub goal: u32,
    pub by: Text,
    pub paid: Text,
}

impl Battle {
    pub fn new(mut goals: Vec<BarrierView>, citadel: Option<CitadelView>, crown: Option<Text>, left: Text) -> Battle {
        goals.extend(citadel.map(BarrierView::from));
        Battle { targets: goals, crown, left, fall: None }
    }

    pub fn target(&self, id: u32) -> Option<&BarrierView> {
        self.targets.iter().find(|target| target.id == id)
    }
}

impl From<CitadelView> for BarrierView {
    fn from(CitadelView { level, pictures, health, max_health, left }: CitadelView) -> BarrierView {
        let (name, price, style) = (Text::default(), Text::default(), BarrierStyle::Wall);
        let (revive_price, next, aim) = (None, None, None);
        let round = level.saturating_sub(1);
        BarrierView {
            id: CITADEL,
            name,
            style,
            pictures,
            health,
            max_health,
            price,
            left,
            revive_price,
            round,
            next,
            aim,
        }
    }
}

impl BarrierCue {
    /// The barrier that this happens to.
    pub fn goal(&self) -> Option<u32> {
        use BarrierCue::{Boosted, Crowned, Healed, Hit, Revived, Rose, Shattered};
        match *self {
            Hit { goal, .. } | Healed { goal, .. } | Shattered { goal, .. } | Revived { goal } | Rose { goal, .. } => {
                Some(goal)
            }
            Crowned { .. } => Some(CITADEL),
            Boosted { .. } => None,
        }
    }

    /// How long this has the screen to itself, if it is a moment.
    pub fn moment_ms(&self) -> Option<u32> {
        match self {
            BarrierCue::Shattered { .. } => Some(FALL_MS),
            BarrierCue::Rose { .. } | BarrierCue::Revived { .. } => Some(RISE_MS),
            BarrierCue::Crowned { .. } => Some(CROWN_MS),
            _ => None,
        }
    }
}

#[derive(Default)]
pub struct Moments {
    pub shown: Battle,
    waiting: VecDeque<BarrierCue>,
}

impl Moments {
    pub fn push(&mut self, cue: BarrierCue) {
        let mut since_last_moment = self.waiting.iter_mut().rev().take_while(|earlier| earlier.moment_ms().is_none());
        if !since_last_moment.any(|earlier| earlier.absorb(&cue)) {
            self.waiting.push_back(cue);
        }
        // The Citadel's lower levels go first, since a goal is a promise and they are not.
        while self.count() > MOST_WAITING {
            self.waiting.remove(self.waiting.iter().position(|cue| cue.goal() == Some(CITADEL)).unwrap_or(0));
        }
    }

    fn count(&self) -> usize {
        self.waiting.iter().filter_map(BarrierCue::moment_ms).count()
    }

    /// Takes off the screen, and out of what is to come, every name that `latest` does not vouch for.
    pub fn forget_names(&mut self, latest: &Battle) {
        self.shown.crown.clone_from(&latest.crown);
        self.shown.fall = None;
        for cue in &mut self.waiting {
            match cue {
                BarrierCue::Hit { by, .. } | BarrierCue::Shattered { by, .. } => by.clear(),
                BarrierCue::Crowned { name } => *name = latest.crown.clone().unwrap_or_default(),
                _ => {}
            }
        }
    }

    /// Moves on to the next moment. Returns the cues to play, which are that moment and the blows that lead to it, and
    /// how long it lasts. With no moment left there is no length, and the screen has caught up with `latest`.
    pub fn advance(&mut self, latest: &Battle) -> (Vec<BarrierCue>, Option<u32>) {
        self.announce_citadel(latest);
        let Some(place) = self.waiting.iter().position(|cue| cue.moment_ms().is_some()) else {
            self.shown = latest.clone();
            return (self.waiting.drain(..).collect(), None);
        };
        let longest = if self.count() > UNHURRIED { HURRIED_MS } else { FALL_MS };
        let cues: Vec<_> = self.waiting.drain(..=place).collect();
        cues.iter().for_each(|cue| self.show(cue, latest));

        let moment = &cues[place];
        for target in &mut self.shown.targets {
            let is_settled = self.waiting.iter().chain([moment]).all(|cue| cue.goal() != Some(target.id));
            if let Some(latest) = latest.target(target.id).filter(|_| is_settled) {
                target.clone_from(latest);
            }
        }
        let length_ms = moment.moment_ms().map(|ms| ms.min(longest));
        (cues, length_ms)
    }

    /// The Citadel comes with no cue of its own when the last goal falls, and must rise before anything strikes it.
    fn announce_citadel(&mut self, latest: &Battle) {
        let first_moment = self.waiting.iter().position(|cue| cue.moment_ms().is_some());
        let first_of_citadel = self.waiting.iter().position(|cue| cue.goal() == Some(CITADEL));
        let is_due = first_moment.is_none_or(|moment| first_of_citadel.is_some_and(|first| first <= moment));
        let is_announced = first_of_citadel.is_some_and(|first| matches!(self.waiting[first], BarrierCue::Rose { .. }));
        if let (Some(citadel), None, true) =
            (latest.target(CITADEL), self.shown.target(CITADEL), is_due && !is_announced)
        {
            let falls = self.waiting.iter().filter(|cue| matches!(cue, BarrierCue::Shattered { goal: CITADEL, .. }));
            let round = citadel.round.saturating_sub(falls.count() as u32);
            self.waiting.push_front(BarrierCue::Rose { goal: CITADEL, round });
        }
    }

    fn show(&mut self, cue: &BarrierCue, latest: &Battle) {
        let target = self.shown.targets.iter_mut().find(|target| Some(target.id) == cue.goal());
        match (cue, target) {
            (BarrierCue::Hit { damage, .. }, Some(target)) => {
                target.health = u64::from(target.health).saturating_sub(*damage).max(1) as u32;
            }
            (BarrierCue::Shattered { goal, name, by, paid }, Some(target)) => {
                (target.health, target.name) = (0, name.clone());
                self.shown.fall = Some(Fall { goal: *goal, by: by.clone(), paid: paid.clone() });
            }
            (BarrierCue::Crowned { name }, _) => self.shown.crown = Some(name.clone()).filter(|name| !name.is_empty()),
            (&BarrierCue::Rose { goal, round }, _) => _ = self.raise(goal, Some(round), latest),
            (&BarrierCue::Revived { goal }, _) => _ = self.raise(goal, None, latest),
            _ => {}
        }
    }

    /// A goal that rose and fell within one payment is in no view. Its fall gives its name, and its blows its health.
    fn raise(&mut self, id: u32, round: Option<u32>, latest: &Battle) -> Option<()> {
        let mut risen = latest.target(id).or(self.shown.target(id))?.clone();
        let (mut damage_to_come, mut falls_as) = (0u32, None);
        for cue in self.waiting.iter().filter(|cue| cue.goal() == Some(id)) {
            match cue {
                BarrierCue::Hit { damage, .. } => {
                    damage_to_come = damage_to_come.saturating_add(u32::try_from(*damage).unwrap_or(u32::MAX));
                }
                BarrierCue::Shattered { name, .. } => {
                    falls_as = Some(name.clone());
                    break;
                }
                _ => {}
            }
        }
        if let Some(name) = falls_as {
            (risen.name, risen.next, risen.health, risen.max_health) = (name, None, 1, damage_to_come.max(1));
        }
        if damage_to_come > 0 {
            risen.health = risen.health.saturating_add(damage_to_come).min(risen.max_health);
            risen.left.clear();
        }
        risen.round = round.unwrap_or(risen.round);

        self.shown.fall = None;
        self.shown.targets.retain(|target| target.id != CITADEL);
        match self.shown.targets.iter_mut().find(|target| target.id == id) {
            Some(target) => *target = risen,
            None => self.shown.targets.push(risen),
        }
        Some(())
    }
}
