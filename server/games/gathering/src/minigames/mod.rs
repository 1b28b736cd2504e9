//! The three minigames. Each changes only its own state, and says what the run waits for next.

pub mod find_it;
pub mod grid;
pub mod timing;

use rampart_gathering_view::{Countdown, Rarity, SIDE};
use rampart_shared::ShowTime;
use serde::{Deserialize, Serialize};

use super::lag::Lag;
use super::moves::{Ending, Find, News};
use super::settings::{Effects, LootEntry, Minigame, Site};
use super::ticket::Ticket;
use rampart_core::dice::Dice;
use rampart_core::outcome::Refusal;
use rampart_core::words;

pub const TILES: usize = SIDE * SIDE;
/// The pause between attempts or rounds, in which the result shows and a stray move costs nothing.
pub const REST_MS: i64 = 2000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Play {
    Grid(grid::Grid),
    Timing(timing::Timing),
    FindIt(find_it::FindIt),
}

/// What moves a location's numbers for one run.
#[derive(Clone, Copy)]
pub struct Edge {
    pub skill: i64,
    pub tool_bonus: i64,
    pub harder: i64,
}

/// The parts of a run and of the room that one move works with.
pub struct Step<'a> {
    pub site: Site<'a>,
    pub ticket: &'a Ticket,
    pub effects: &'a Effects,
    pub haul: &'a mut Vec<Find>,
    pub news: &'a mut News,
    pub lag: &'a mut Lag,
    pub dice: &'a mut Dice,
    pub now: ShowTime,
    /// When the player made the move, by the platform's timestamp.
    pub made_at: ShowTime,
}

pub enum Next {
    Player,
    Timer(ShowTime),
    /// What it was waiting for already.
    Same,
    End(Ending),
}

impl Play {
    pub fn new(site: Site, effects: &Effects, edge: Edge, dice: &mut Dice) -> Play {
        match site.activity.minigame {
            Minigame::Grid => Play::Grid(grid::Grid::new(site, effects, edge, dice)),
            Minigame::Timing => Play::Timing(timing::Timing::new(site, edge)),
            Minigame::FindIt => Play::FindIt(find_it::FindIt::new(site, edge)),
        }
    }

    pub fn minigame(&self) -> Minigame {
        match self {
            Play::Grid(_) => Minigame::Grid,
            Play::Timing(_) => Minigame::Timing,
            Play::FindIt(_) => Minigame::FindIt,
        }
    }

    /// Whether the player is in the middle of nothing.
    pub fn is_resting(&self) -> bool {
        match self {
            Play::Grid(_) => true,
            Play::Timing(timing) => timing.phase == timing::Phase::Rest,
            Play::FindIt(search) => !search.searching,
        }
    }

    /// Goes on by itself: at the start, and whenever its timer runs out.
    pub fn go_on(&mut self, step: &mut Step) -> Next {
        match self {
            Play::Grid(_) => Next::Player,
            Play::Timing(timing) => timing.go_on(step),
            Play::FindIt(search) => search.go_on(step),
        }
    }
}

/// Turns down a move that was typed twice, at no cost.
pub fn repeated() -> Refusal {
    Refusal::quiet(words!("gathering-move-repeated"))
}

fn opening(window: Countdown) -> ShowTime {
    window.until.plus_ms(-window.length_ms)
}

impl Step<'_> {
    /// Notes a move. See [`Lag::is_repeat`].
    pub fn is_repeat(&mut self, name: &str) -> bool {
        self.lag.is_repeat(&self.ticket.origin, name, self.made_at)
    }

    fn delay_ms(&self) -> i64 {
        self.lag.allowed_ms(&self.ticket.origin)
    }

    /// Whether this move is in time for `window`. It also shows the viewer's delay, less the `quickest_ms` that
    /// anyone needs for such a move.
    fn answers(&mut self, window: Countdown, quickest_ms: i64) -> bool {
        let is_within = self.is_within(window);
        self.lag.learn(&self.ticket.origin, self.made_at.ms_since(opening(window)) - quickest_ms, !is_within);
        is_within
    }

    /// Whether this move was meant for a window that has closed. Later ones then allow for such a delay.
    fn answers_too_late(&mut self, quickest_ms: i64) -> bool {
        let Some(opened) = self.lag.missed(&self.ticket.origin, self.made_at) else { return false };
        self.lag.learn(&self.ticket.origin, self.made_at.ms_since(opened) - quickest_ms, true);
        true
    }

    fn miss(&mut self, window: Countdown) {
        self.lag.miss(opening(window));
    }

    fn rarity(&self, item: &str) -> Rarity {
        self.site.settings.item(item).map(|item| item.rarity).unwrap_or_default()
    }

    /// One draw from the loot table.
    pub fn roll(&mut self) -> Find {
        let (settings, loot) = (self.site.settings, &self.site.location.loot);
        let boost = 1.0 + f64::from(self.effects.rare_loot_percent) / 100.0;
        let is_rare = |entry: &LootEntry| settings.item(&entry.item).is_some_and(|item| item.rarity >= Rarity::Rare);
        let weight = |entry: &LootEntry| entry.weight * if boost > 1.0 && is_rare(entry) { boost } else { 1.0 };
        let entry = self.dice.weighted(loot, weight).expect("a loot table without weight is refused");
        let amount = self.dice.between(entry.min, entry.max) + self.effects.extra_items;
        Find { item: entry.item.as_str().into(), amount }
    }

    fn keep(&mut self, find: Find) {
        *self.news = News::Found(find.clone());
        self.haul.push(find);
    }

    fn open_window(&self, length_ms: i64) -> Countdown {
        Countdown { until: self.now.plus_ms(length_ms), length_ms }
    }

    fn is_within(&self, window: Countdown) -> bool {
        self.made_at <= window.until.plus_ms(self.delay_ms())
    }

    /// When no move made within the window can still be on its way.
    fn closing_time(&self, window: Countdown) -> ShowTime {
        window.until.plus_ms(self.delay_ms() + i64::from(self.site.settings.tuning.grace_ms))
    }
}
