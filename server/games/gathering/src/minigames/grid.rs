//! Grid: open hidden tiles, and stop before a hazard.

use rampart_gathering_view::SIDE;
use serde::{Deserialize, Serialize};

use super::{Edge, Next, Step, TILES};
use crate::moves::{Ending, Find, News};
use crate::settings::{Effects, Rule, Site};
use rampart_core::dice::Dice;
use rampart_core::outcome::Ruling;
use rampart_core::words;

const LEVELS_PER_TRY: i64 = 12;
const LEVELS_PER_HAZARD: i64 = 15;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Grid {
    pub tries_left: u32,
    pub finds: Vec<usize>,
    pub hazards: Vec<usize>,
    /// Each opened tile, with what it gave.
    pub opened: Vec<(usize, Option<Find>)>,
}

pub fn share_an_edge(one: usize, other: usize) -> bool {
    (one % SIDE).abs_diff(other % SIDE) + (one / SIDE).abs_diff(other / SIDE) == 1
}

impl Grid {
    pub fn new(site: Site, effects: &Effects, edge: Edge, dice: &mut Dice) -> Grid {
        let (own, tuning) = (&site.location.grid, &site.settings.tuning);
        let tries = i64::from(own.tries) + edge.skill / LEVELS_PER_TRY + edge.tool_bonus
            - edge.harder * i64::from(tuning.step_tries);
        let hazards =
            i64::from(own.hazards) - edge.skill / LEVELS_PER_HAZARD + edge.harder * i64::from(tuning.step_hazards);

        let mut free: Vec<_> = (0..TILES).collect();
        dice.shuffle(&mut free);
        let mut finds: Vec<usize> = Vec::new();
        for _ in 0..own.finds {
            let clings = effects.has(Rule::ClusteredFinds) && dice.chance(tuning.clustered_percent);
            let beside = |tile: &usize| clings && finds.iter().any(|find| share_an_edge(*find, *tile));
            finds.push(free.remove(free.iter().position(beside).unwrap_or(0)));
        }
        free.truncate(hazards.max(1) as usize);
        Grid { tries_left: tries.clamp(1, TILES as i64) as u32, finds, hazards: free, opened: Vec::new() }
    }

    pub fn is_in_reach(&self, tile: usize, effects: &Effects) -> bool {
        !effects.has(Rule::OnlyNextToOpened)
            || self.opened.is_empty()
            || self.opened.iter().any(|(opened, _)| share_an_edge(*opened, tile))
    }

    pub fn pick(&mut self, step: &mut Step, tile: usize) -> Ruling<Next> {
        if self.opened.iter().any(|(opened, _)| *opened == tile) {
            return Err(words!("gathering-tile-open").into());
        }
        if !self.is_in_reach(tile, step.effects) {
            return Err(words!("gathering-tile-out-of-reach").into());
        }
        self.tries_left -= 1;
        let find = self.finds.contains(&tile).then(|| step.roll());
        self.opened.push((tile, find.clone()));
        match find {
            Some(find) => step.keep(find),
            None => *step.news = News::Nothing,
        }
        let found = step.haul.len();
        Ok(if self.hazards.contains(&tile) {
            step.haul.truncate(if step.effects.has(Rule::Unstable) { 0 } else { found.div_ceil(2) });
            Next::End(Ending::Hazard(found))
        } else if self.tries_left == 0 || found == self.finds.len() {
            Next::End(Ending::PlayedOut)
        } else {
            Next::Player
        })
    }
}
