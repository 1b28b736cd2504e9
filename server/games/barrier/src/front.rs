//! A barrier together with what the settings say of it, and which one a payment goes to.

use rampart_barrier_view::CITADEL;
use rampart_barrier_view::pricing::{grown, health_for, price_of, usual_damage};
use rampart_core::words;
use rampart_core::words::Words;

use crate::settings::{BarrierSettings, Class, Goal};
use crate::state::{Battle, Standing};

#[derive(Clone, Copy)]
pub(super) struct Front<'s> {
    /// The Citadel has none.
    pub goal: Option<&'s Goal>,
    pub barrier: Standing,
    /// The present goal's name, which is empty for the Citadel.
    pub name: &'s str,
    pub full: u32,
    /// What an attack on it costs.
    pub trigger: u32,
}

impl Front<'_> {
    pub fn id(&self) -> u32 {
        self.barrier.goal
    }

    /// The id of the present goal of its list.
    pub fn goal_id(&self) -> Option<u32> {
        self.goal?.id_at(self.barrier.round)
    }

    pub fn stands(&self) -> bool {
        self.barrier.health > 0
    }

    pub fn is_hurt(&self) -> bool {
        (1..self.full).contains(&self.barrier.health)
    }

    pub fn revive(&self) -> u32 {
        self.goal.map_or(0, |goal| goal.revive)
    }
}

impl BarrierSettings {
    pub(super) fn usual_damage(&self) -> f64 {
        usual_damage(self.classes.iter().map(Class::mean_damage))
    }

    /// The name and the full health of a barrier's goal after `round` falls, if it has one then.
    pub(super) fn at(&self, id: u32, round: u32) -> Option<(&str, u32)> {
        if id != CITADEL {
            return self.goal(id)?.at(round);
        }
        let price = f64::from(self.expected_earnings) * f64::from(self.citadel.first_percent) / 100.0;
        let first = health_for(price, self.citadel.attack_price, self.usual_damage());
        Some(("", grown(first, self.citadel.growth_percent, round)))
    }

    /// What viewers call a barrier's goal.
    pub(super) fn title(&self, id: u32, round: u32) -> Option<Words> {
        if id == CITADEL { Some(words!("barrier-citadel")) } else { Some(Words::own(self.goal(id)?.at(round)?.0)) }
    }

    pub(super) fn front(&self, barrier: Standing) -> Option<Front<'_>> {
        let (goal, (name, full)) = (self.goal(barrier.goal), self.at(barrier.goal, barrier.round)?);
        Some(Front { goal, barrier, name, full, trigger: goal.map_or(self.citadel.attack_price, |goal| goal.trigger) })
    }

    /// The goals' barriers, in order.
    pub(super) fn fronts<'s>(&'s self, battle: &Battle) -> impl Iterator<Item = Front<'s>> {
        battle.barriers.iter().filter_map(|barrier| self.front(*barrier))
    }

    /// The Citadel, while it stands.
    pub(super) fn citadel(&self, battle: &Battle) -> Option<Front<'_>> {
        battle.barriers.iter().all(|barrier| barrier.health == 0).then(|| self.front(battle.citadel))?
    }

    /// The barrier that was aimed at if it stands, else the cheapest to finish, with looping ones last.
    pub(super) fn target(&self, battle: &Battle, aimed: Option<u32>) -> Option<Front<'_>> {
        let order = |front: &Front| {
            let loops = front.goal.is_some_and(|goal| goal.repeat.is_some());
            (Some(front.id()) != aimed, loops, u64::from(front.barrier.health) * u64::from(front.trigger))
        };
        self.fronts(battle).filter(Front::stands).min_by_key(order).or_else(|| self.citadel(battle))
    }

    /// About how many tokens it takes to finish a barrier's present goal.
    pub(super) fn left_to_pay(&self, front: &Front) -> f64 {
        price_of(front.barrier.health, front.trigger, self.usual_damage())
    }

    /// The barrier with the next goal of its list whole, if it has one.
    pub(super) fn risen(&self, barrier: Standing) -> Option<Standing> {
        let round = barrier.round.checked_add(1)?;
        Some(barrier.whole(round, self.at(barrier.goal, round)?.1))
    }
}
