//! A run as its player may see it. Cards, replies, buttons and pretend viewers all start from this, and from nothing
//! more secret.

use rampart_gathering_view::{Beat, Countdown, Field, Loot, Mood, RunCard, Tile};
use rampart_shared::{Line, Part, UtcTime, phrase};

use super::catalog::{self, mention};
use super::minigames::find_it::{Cell, Cover, FindIt};
use super::minigames::grid::Grid;
use super::minigames::timing::{Phase, Timing};
use super::minigames::{Play, TILES};
use super::run::{Ending, Finished, News, Run};
use super::settings::{Site, Wording};
use super::skills::Skills;
use super::state::Camp;
use rampart_core::State;
use rampart_core::text::counted;

/// An idle run shows its clock only once that is this short.
const IDLE_CLOCK_MS: i64 = 30_000;

/// The part of a card that depends on the minigame.
struct Face {
    field: Field,
    progress: String,
    status: (Line, Mood),
    prompt: Line,
    countdown: Option<Countdown>,
}

struct Painter<'a> {
    state: &'a State,
    site: Site<'a>,
    words: &'a Wording,
    run: &'a Run,
}

pub fn main_command(play: &Play) -> &'static str {
    if matches!(play, Play::Timing(_)) { "now" } else { "pick B3" }
}

pub fn live(state: &State, site: Site, run: &Run, now: UtcTime) -> RunCard {
    let painter = Painter { state, site, words: &site.activity.wording, run };
    let Face { field, progress, status: (status, mood), prompt, countdown } = match &run.play {
        Play::Grid(grid) => painter.grid(grid),
        Play::Timing(timing) => painter.timing(timing),
        Play::FindIt(search) => painter.find_it(search),
    };
    let player = state.players.current(run.ticket.player);
    RunCard {
        id: run.ticket.id,
        player: state.shown_name(player),
        doing: painter.words.doing().into(),
        icon: site.activity.icon(),
        location: site.location.name.as_str().into(),
        skill: run.skill,
        notes: run.modifiers.iter().cloned().chain(run.effects.explained(run.play.minigame())).collect(),
        energy: Skills::of(state, player).energy(site.activity, now).left(site.activity),
        max_energy: site.activity.energy,
        field,
        progress: progress.into(),
        status,
        mood,
        prompt,
        countdown,
        haul: None,
    }
}

pub fn finished(state: &State, site: Site, finished: &Finished, now: UtcTime) -> RunCard {
    let (run, words) = (&finished.run, &site.activity.wording);
    let painter = Painter { state, site, words, run };
    let kept = run.haul.len();
    let (status, mood) = match finished.ending {
        Ending::Hazard(0) => (phrase![Part::strong(words.hazard())], Mood::Bad),
        Ending::Hazard(found) => {
            let keeps = format!(" Keeps {kept} of {}", counted(found as u64, "find"));
            (phrase![Part::strong(words.hazard()), keeps], Mood::Bad)
        }
        Ending::PlayedOut => painter.news().unwrap_or((Line::default(), Mood::Calm)),
        Ending::Left => ("Heads home".into(), Mood::Calm),
        Ending::Idle => ("Wandered off".into(), Mood::Calm),
        Ending::CalledOff => ("Called off, energy returned".into(), Mood::Calm),
    };
    let progress =
        if finished.skill > run.skill { format!("Skill {}!", finished.skill) } else { format!("+{} XP", run.xp) };
    RunCard {
        status,
        mood,
        progress: progress.into(),
        prompt: phrase![state.command("gather"), " to play"],
        countdown: None,
        haul: Some(catalog::haul(state, &run.haul)),
        ..live(state, site, run, now)
    }
}

impl Painter<'_> {
    fn news(&self) -> Option<(Line, Mood)> {
        let words = self.words;
        let mishap = match &self.run.news {
            News::None => return None,
            News::Found(find) => {
                let mut line = phrase![words.found(), " "];
                line.append(mention(&catalog::loot(self.state, find)?));
                return Some((line, Mood::Good));
            }
            News::Nothing => return Some((words.nothing().into(), Mood::Calm)),
            News::Early => words.early(),
            News::Late => words.late(),
            News::Lost => words.lost(),
            News::Wrong => words.wrong(),
            News::TimeUp => words.time_up(),
        };
        Some((phrase![Part::strong(mishap)], Mood::Bad))
    }

    fn news_or(&self, calm: &str) -> (Line, Mood) {
        self.news().unwrap_or_else(|| (calm.into(), Mood::Calm))
    }

    fn grid(&self, grid: &Grid) -> Face {
        let tile = |index| match grid.opened.iter().find(|(opened, _)| *opened == index) {
            None if grid.is_in_reach(index, &self.run.effects) => Tile::Hidden,
            None => Tile::OutOfReach,
            Some(_) if grid.hazards.contains(&index) => Tile::Hazard,
            Some((_, find)) => {
                find.as_ref().and_then(|find| catalog::loot(self.state, find)).map_or(Tile::Empty, Tile::Found)
            }
        };
        let idle_at = self.run.idle_at(self.site.settings, Camp::of(self.state).others_wait());
        Face {
            field: Field::Tiles((0..TILES).map(tile).collect()),
            progress: format!("{} {} left", grid.tries_left, if grid.tries_left == 1 { "try" } else { "tries" }),
            status: self.news_or(self.words.choose()),
            prompt: phrase![self.state.command("pick B3"), " or ", self.state.command("leave")],
            countdown: Some(Countdown {
                until: idle_at.plus_ms(-self.run.ticket.delay_ms()),
                length_ms: IDLE_CLOCK_MS,
            }),
        }
    }

    fn timing(&self, timing: &Timing) -> Face {
        let words = self.words;
        let urgent = |text: String| (phrase![Part::strong(text)], Mood::Urgent);
        let (beat, status, command, countdown) = match &timing.phase {
            Phase::Rest => {
                let landed =
                    if let News::Found(find) = &self.run.news { catalog::loot(self.state, find) } else { None };
                (Beat::Rest(landed), self.news_or("Get ready"), None, None)
            }
            Phase::Waiting { .. } if timing.halfway => {
                (Beat::Waiting, ("Good! Once more…".into(), Mood::Good), None, None)
            }
            Phase::Waiting { .. } => (Beat::Waiting, (words.waiting().into(), Mood::Calm), None, None),
            Phase::Decoy => (Beat::Decoy, urgent(words.decoy().into()), None, None),
            Phase::Signal(window) => (Beat::Signal, urgent(words.signal().into()), Some("now"), Some(*window)),
            &Phase::Pull { side, pulls_left, window, .. } => {
                let status = urgent(format!("{} {}!", words.pull(), side.name()));
                (Beat::Pull { side, pulls_left }, status, Some(side.name()), Some(window))
            }
        };
        Face {
            field: Field::Timing(beat),
            progress: format!("Attempt {} of {}", timing.attempts_made.max(1), timing.attempts),
            status,
            prompt: match command {
                Some(command) => phrase!["Type ", self.state.command(command)],
                None => phrase![self.state.command("now"), " at the signal"],
            },
            countdown,
        }
    }

    fn find_it(&self, search: &FindIt) -> Face {
        let mut face = Face {
            field: Field::Tiles(vec![Tile::Hidden; TILES]),
            progress: format!("Round {} of {}", search.rounds_begun.max(1), search.rounds),
            status: self.news_or("Get ready"),
            prompt: phrase!["Type ", self.state.command("pick B3")],
            countdown: None,
        };
        let Some((patch, loot)) =
            search.patch.as_ref().and_then(|it| Some((it, catalog::loot(self.state, &it.target)?)))
        else {
            return face;
        };
        let target = Loot { emoji: patch.emoji.clone(), icon: patch.emoji.clone(), ..loot };
        let tile = |cell: &Cell| match cell {
            Cell::Spotted => Tile::Found(target.clone()),
            Cell::Wrong(emoji) => Tile::Wrong(emoji.clone()),
            _ if patch.cover == Cover::Down => Tile::Hidden,
            Cell::Target => Tile::Face(patch.emoji.clone()),
            Cell::LookAlike(emoji) => Tile::Face(emoji.clone()),
        };
        face.field = Field::Tiles(patch.cells.iter().map(tile).collect());
        if search.searching {
            face.countdown = Some(patch.window);
            face.status = self.searching_for(&target, patch.cells.iter().filter(|cell| **cell == Cell::Target).count());
        }
        face
    }

    /// The target stays in view whatever has just happened.
    fn searching_for(&self, target: &Loot, left: usize) -> (Line, Mood) {
        let (search, emoji) = (self.words.search(), &target.emoji);
        match self.run.news {
            News::Wrong => (phrase![Part::strong(self.words.wrong()), " ", search, " ", emoji], Mood::Bad),
            News::Found(_) => (phrase!["One more! ", search, " ", emoji], Mood::Good),
            _ => (phrase![search, " ", emoji.repeat(left), " ", Part::Strong(target.name.clone())], Mood::Urgent),
        }
    }
}
