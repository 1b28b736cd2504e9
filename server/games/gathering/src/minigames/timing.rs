//! Timing: wait for the signal, react in time, then follow the pulls.

use rampart_gathering_view::{Countdown, Side};
use serde::{Deserialize, Serialize};

use super::{Edge, Next, REST_MS, Step, repeated};
use crate::moves::{Ending, Find, News};
use crate::settings::{Rule, Site};
use rampart_core::outcome::Ruling;
use rampart_core::words;
use rampart_core::words::Select;

const MS_PER_LEVEL: i64 = 30;
const MS_PER_BONUS: i64 = 300;
const SHORTEST_WINDOW_MS: i64 = 2500;
const SKILL_FOR_FEWER_PULLS: i64 = 25;
const WAIT_MS: (u32, u32) = (2000, 7000);
const DECOY_MS: i64 = 1500;
const QUICKEST_REACTION_MS: i64 = 500;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Timing {
    pub attempts: u32,
    pub attempts_made: u32,
    pub window_ms: i64,
    pub most_pulls: u32,
    /// The attempt has had the first of the two good reactions that it needs.
    pub halfway: bool,
    pub phase: Phase,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Rest,
    Waiting { decoy_first: bool },
    Decoy,
    Signal(Countdown),
    Pull { find: Find, side: Side, pulls_left: u32, window: Countdown },
}

impl Timing {
    pub fn new(site: Site, edge: Edge) -> Timing {
        let own = &site.location.timing;
        let window_ms = i64::from(own.window_ms) + edge.skill * MS_PER_LEVEL + edge.tool_bonus * MS_PER_BONUS
            - edge.harder * i64::from(site.settings.tuning.step_window_ms);
        Timing {
            attempts: own.attempts,
            attempts_made: 0,
            window_ms: window_ms.max(SHORTEST_WINDOW_MS),
            most_pulls: own.most_pulls.saturating_sub((edge.skill >= SKILL_FOR_FEWER_PULLS).into()),
            halfway: false,
            phase: Phase::Rest,
        }
    }

    pub fn go_on(&mut self, step: &mut Step) -> Next {
        match self.phase {
            Phase::Rest if step.ticket.by_buttons() => Next::Player,
            Phase::Rest => self.start_attempt(step),
            Phase::Waiting { decoy_first: true } => {
                self.phase = Phase::Decoy;
                Next::Timer(step.now.plus_ms(DECOY_MS))
            }
            Phase::Decoy => {
                self.phase = Phase::Waiting { decoy_first: false };
                // A viewer's reaction to the decoy arrives a stream delay later, and must not meet the real signal.
                let wait_ms = i64::from(step.dice.between(WAIT_MS.0, WAIT_MS.1)) / 2;
                Next::Timer(step.now.plus_ms(step.delay_ms() + wait_ms))
            }
            Phase::Waiting { decoy_first: false } => {
                let window = step.open_window(self.window_ms);
                self.phase = Phase::Signal(window);
                Next::Timer(step.closing_time(window))
            }
            Phase::Signal(window) => {
                step.miss(window);
                self.fail(step, News::Late)
            }
            Phase::Pull { window, .. } => {
                step.miss(window);
                self.fail(step, News::Lost)
            }
        }
    }

    pub fn cast(&mut self, step: &mut Step) -> Ruling<Next> {
        if self.phase == Phase::Rest {
            Ok(self.start_attempt(step))
        } else {
            Err(words!("gathering-attempt-begun").into())
        }
    }

    /// Earliness goes by arrival and only lateness by the timestamp, so a host's wrong clock costs no player a find.
    pub fn react(&mut self, step: &mut Step) -> Ruling<Next> {
        let is_repeat = step.is_repeat("now");
        Ok(match self.phase {
            Phase::Signal(window) => self.answer_signal(step, window),
            _ if step.answers_too_late(QUICKEST_REACTION_MS) => Next::Same,
            _ if is_repeat => return Err(repeated()),
            Phase::Rest => return Err(words!("gathering-attempt-not-begun").into()),
            Phase::Pull { side, .. } => {
                return Err(words!("gathering-still-pulling", side = Select(side.name())).into());
            }
            Phase::Waiting { .. } | Phase::Decoy => self.fail(step, News::Early),
        })
    }

    pub fn answer_pull(&mut self, step: &mut Step, answer: Side) -> Ruling<Next> {
        let is_repeat = step.is_repeat(answer.name());
        Ok(match self.phase.clone() {
            Phase::Pull { find, side, pulls_left, window } if side == answer => {
                if step.answers(window, QUICKEST_REACTION_MS) {
                    self.pull_or_land(step, find, pulls_left - 1)
                } else {
                    self.fail(step, News::Lost)
                }
            }
            _ if step.answers_too_late(QUICKEST_REACTION_MS) => Next::Same,
            _ if is_repeat => return Err(repeated()),
            Phase::Pull { .. } => self.fail(step, News::Lost),
            _ => return Err(words!("gathering-not-pulling").into()),
        })
    }

    fn answer_signal(&mut self, step: &mut Step, window: Countdown) -> Next {
        if !step.answers(window, QUICKEST_REACTION_MS) {
            self.fail(step, News::Late)
        } else if step.effects.has(Rule::Twice) && !self.halfway {
            self.halfway = true;
            self.wait(step)
        } else {
            let find = step.roll();
            let pulls = (step.rarity(&find.item) as u32).min(self.most_pulls);
            self.pull_or_land(step, find, pulls)
        }
    }

    fn start_attempt(&mut self, step: &mut Step) -> Next {
        self.attempts_made += 1;
        self.halfway = false;
        *step.news = News::None;
        self.wait(step)
    }

    /// The stream delay widens the window, so it widens the wait too: otherwise one fixed moment would always win.
    fn wait(&mut self, step: &mut Step) -> Next {
        let decoy_percent = step.site.settings.tuning.false_alarm_percent;
        self.phase =
            Phase::Waiting { decoy_first: step.effects.has(Rule::FalseAlarms) && step.dice.chance(decoy_percent) };
        let wait_ms = step.dice.between(WAIT_MS.0, WAIT_MS.1.saturating_add(step.ticket.origin.stream_delay_ms));
        Next::Timer(step.now.plus_ms(wait_ms.into()))
    }

    fn pull_or_land(&mut self, step: &mut Step, find: Find, pulls_left: u32) -> Next {
        if pulls_left == 0 {
            step.keep(find);
            return self.rest(step);
        }
        let side = if step.dice.chance(50) { Side::Left } else { Side::Right };
        let window = step.open_window(i64::from(step.site.settings.tuning.pull_seconds) * 1000);
        self.phase = Phase::Pull { find, side, pulls_left, window };
        Next::Timer(step.closing_time(window))
    }

    fn fail(&mut self, step: &mut Step, how: News) -> Next {
        *step.news = how;
        let next = self.rest(step);
        if step.effects.has(Rule::Fragile) { Next::End(Ending::PlayedOut) } else { next }
    }

    /// A button is quick to press, so its player starts each attempt. In chat they start by themselves.
    fn rest(&mut self, step: &Step) -> Next {
        self.phase = Phase::Rest;
        if self.attempts_made == self.attempts {
            Next::End(Ending::PlayedOut)
        } else if step.ticket.by_buttons() {
            Next::Player
        } else {
            Next::Timer(step.now.plus_ms(REST_MS))
        }
    }
}
