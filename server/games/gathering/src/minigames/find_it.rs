//! Find it: spot an item's emoji among look-alikes before the time runs out.

use rampart_gathering_view::{Countdown, tile_name};
use rampart_shared::{ShowTime, Text};
use serde::{Deserialize, Serialize};

use super::{Edge, Next, REST_MS, Step, TILES, repeated};
use crate::moves::{Ending, Find, News};
use crate::settings::{Rule, Site};
use rampart_core::outcome::Ruling;
use rampart_core::words;

/// A second every eight levels.
const MS_PER_LEVEL: i64 = 125;
const MS_PER_BONUS: i64 = 1000;
const SHORTEST_ROUND_MS: i64 = 3000;
const QUICKEST_SEARCH_MS: i64 = 1500;
const SKILL_FOR_FEWER_KINDS: i64 = 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct FindIt {
    pub rounds: u32,
    pub rounds_begun: u32,
    pub round_ms: i64,
    pub kinds: usize,
    pub searching: bool,
    /// The current round's, or the last one's during a rest.
    pub patch: Option<Patch>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Patch {
    pub target: Find,
    pub emoji: Text,
    pub cells: Vec<Cell>,
    pub window: Countdown,
    pub cover: Cover,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Cell {
    Target,
    Spotted,
    LookAlike(Text),
    Wrong(Text),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Cover {
    Never,
    At(ShowTime),
    Down,
}

impl FindIt {
    pub fn new(site: Site, edge: Edge) -> FindIt {
        let (own, tuning) = (&site.location.find_it, &site.settings.tuning);
        let round_ms = i64::from(own.seconds) * 1000 + edge.skill * MS_PER_LEVEL + edge.tool_bonus * MS_PER_BONUS
            - edge.harder * i64::from(tuning.step_round_ms);
        let kinds = i64::from(own.look_alike_kinds) - i64::from(edge.skill >= SKILL_FOR_FEWER_KINDS)
            + edge.harder * i64::from(tuning.step_look_alikes);
        FindIt {
            rounds: own.rounds,
            rounds_begun: 0,
            round_ms: round_ms.max(SHORTEST_ROUND_MS),
            kinds: kinds.max(1) as usize,
            searching: false,
            patch: None,
        }
    }

    pub fn go_on(&mut self, step: &mut Step) -> Next {
        match self.patch.as_mut().filter(|_| self.searching) {
            None => self.begin_round(step),
            Some(patch) if step.now < step.closing_time(patch.window) => {
                patch.cover = Cover::Down;
                patch.next_timer(step)
            }
            Some(patch) => {
                if *step.news == News::None {
                    step.miss(patch.window);
                }
                self.run_out(step)
            }
        }
    }

    pub fn pick(&mut self, step: &mut Step, tile: usize) -> Ruling<Next> {
        let is_repeat = step.is_repeat(&tile_name(tile));
        let patch = match self.patch.as_mut().filter(|_| self.searching) {
            Some(patch) if patch.cells[tile] == Cell::Target => patch,
            _ if step.answers_too_late(QUICKEST_SEARCH_MS) => return Ok(Next::Same),
            _ if is_repeat => return Err(repeated()),
            patch => patch.ok_or_else(|| words!("gathering-round-not-begun"))?,
        };
        // Only a round's first pick, and a right one, is surely an answer to its start.
        let is_timed = patch.cells[tile] == Cell::Target && *step.news == News::None;
        let is_in_time =
            if is_timed { step.answers(patch.window, QUICKEST_SEARCH_MS) } else { step.is_within(patch.window) };
        match patch.cells[tile].clone() {
            Cell::Spotted | Cell::Wrong(_) => return Err(words!("gathering-tile-picked").into()),
            _ if !is_in_time => return Ok(self.run_out(step)),
            Cell::Target => {
                patch.cells[tile] = Cell::Spotted;
                step.keep(patch.target.clone());
            }
            Cell::LookAlike(emoji) => patch.miss(step, tile, emoji),
        }
        Ok(if !patch.cells.contains(&Cell::Target) {
            self.rest(step)
        } else if step.is_within(patch.window) {
            patch.next_timer(step)
        } else {
            self.run_out(step)
        })
    }

    fn begin_round(&mut self, step: &mut Step) -> Next {
        let target = step.roll();
        let emoji = step.site.settings.item(&target.item).map_or("", |item| &item.emoji).into();
        let mut kinds = step.site.activity.wording.look_alikes();
        step.dice.shuffle(&mut kinds);
        kinds.truncate(self.kinds);
        let targets = std::iter::repeat_n(Cell::Target, if step.effects.has(Rule::Twin) { 2 } else { 1 });
        let cells = targets.chain(kinds.into_iter().map(|kind| Cell::LookAlike(kind.into())).cycle()).take(TILES);
        let window = step.open_window(self.round_ms);
        let patch = self.patch.insert(Patch { target, emoji, cells: cells.collect(), window, cover: Cover::Never });
        patch.lay_out(step);
        self.rounds_begun += 1;
        self.searching = true;
        *step.news = News::None;
        patch.next_timer(step)
    }

    fn run_out(&mut self, step: &mut Step) -> Next {
        *step.news = News::TimeUp;
        self.rest(step)
    }

    fn rest(&mut self, step: &Step) -> Next {
        self.searching = false;
        if self.rounds_begun == self.rounds {
            Next::End(Ending::PlayedOut)
        } else {
            Next::Timer(step.now.plus_ms(REST_MS))
        }
    }
}

impl Patch {
    fn lay_out(&mut self, step: &mut Step) {
        step.dice.shuffle(&mut self.cells);
        if step.effects.has(Rule::Glimpse) {
            self.cover = Cover::At(step.now.plus_ms(step.site.settings.tuning.glimpse_ms.into()));
        }
    }

    fn miss(&mut self, step: &mut Step, tile: usize, emoji: Text) {
        *step.news = News::Wrong;
        self.window.until = self.window.until.plus_ms(-i64::from(step.site.settings.tuning.wrong_pick_ms));
        if step.effects.has(Rule::Reshuffle) {
            self.lay_out(step);
        } else {
            self.cells[tile] = Cell::Wrong(emoji);
        }
    }

    fn next_timer(&self, step: &Step) -> Next {
        let closing = step.closing_time(self.window);
        Next::Timer(if let Cover::At(covered) = self.cover { covered.min(closing) } else { closing })
    }
}
