//! A run as its player may see it. Cards, replies, buttons and pretend viewers all start from this, and from nothing
//! more secret.

use rampart_gathering_view::{Beat, Countdown, Field, Loot, Mood, RunCard, Tile, tile_name};
use rampart_shared::UtcTime;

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
use rampart_core::words;
use rampart_core::words::{Select, Words};

/// An idle run shows its clock only once that is this short.
const IDLE_CLOCK_MS: i64 = 30_000;
/// B3.
const EXAMPLE_TILE: usize = 9;

/// The part of a card that depends on the minigame.
pub struct Face {
    pub field: Field,
    pub progress: Words,
    pub status: (Words, Mood),
    pub prompt: Words,
    pub countdown: Option<Countdown>,
}

struct Painter<'a> {
    state: &'a State,
    site: Site<'a>,
    wording: &'a Wording,
    run: &'a Run,
}

pub fn main_command(play: &Play) -> &'static str {
    if matches!(play, Play::Timing(_)) { "now" } else { "pick B3" }
}

pub fn live(state: &State, site: Site, run: &Run, now: UtcTime) -> RunCard {
    let mut face = face(state, site, run);
    if run.ticket.origin.is_page() {
        face.prompt = words!("gathering-page-prompt", page = state.command("page"));
    }
    card(state, site, run, face, now)
}

pub fn finished(state: &State, site: Site, finished: &Finished, now: UtcTime) -> RunCard {
    let run = &finished.run;
    let face = Face {
        progress: if finished.skill > run.skill {
            words!("gathering-progress-skill", level = finished.skill)
        } else {
            words!("gathering-xp", xp = run.xp)
        },
        status: ending(state, site, finished),
        prompt: words!(
            "gathering-prompt-play",
            command = state.command(&format!("gather {}", site.activity.name.to_lowercase()))
        ),
        countdown: None,
        ..face(state, site, run)
    };
    RunCard { haul: Some(catalog::haul(state, &run.haul)), target: None, ..card(state, site, run, face, now) }
}

pub fn face(state: &State, site: Site, run: &Run) -> Face {
    let painter = Painter { state, site, wording: &site.activity.wording, run };
    match &run.play {
        Play::Grid(grid) => painter.grid(grid),
        Play::Timing(timing) => painter.timing(timing),
        Play::FindIt(search) => painter.find_it(search),
    }
}

/// The status of a run that is over.
pub fn ending(state: &State, site: Site, Finished { run, ending, .. }: &Finished) -> (Words, Mood) {
    let wording = &site.activity.wording;
    match *ending {
        Ending::Hazard(0) => (strong(wording.hazard()), Mood::Bad),
        Ending::Hazard(found) => {
            (words!("gathering-status-hazard", wording = wording.hazard(), kept = run.haul.len(), found), Mood::Bad)
        }
        Ending::PlayedOut => Painter { state, site, wording, run }.news_or(Words::default()),
        Ending::Left => (words!("gathering-status-left"), Mood::Calm),
        Ending::Idle => (words!("gathering-status-idle"), Mood::Calm),
        Ending::CalledOff => (words!("gathering-status-called-off"), Mood::Calm),
    }
}

/// The new level, and the locations that it opens.
pub fn growth(state: &State, site: Site, Finished { run, skill, .. }: &Finished) -> Vec<Words> {
    let (held_tier, _) = catalog::tool_power(state, run.ticket.player, site.activity);
    let opened = site.activity.locations.iter().filter(|it| (run.skill + 1..=*skill).contains(&it.skill));
    let opened = opened.map(|location| match location.tool_tier {
        tier if tier > held_tier => words!("gathering-location-opened-with-tool", location = &location.name, tier),
        _ => words!("gathering-location-opened", location = &location.name),
    });
    let raised = words!("gathering-skill-raised", skill = site.activity.skill_name(), level = *skill);
    [raised].into_iter().chain(opened).collect()
}

/// The run's traits and condition, and what they do.
pub fn notes(run: &Run) -> impl Iterator<Item = Words> {
    run.modifiers.iter().map(|modifier| modifier.words()).chain(run.effects.explained(run.play.minigame()))
}

fn card(state: &State, site: Site, run: &Run, face: Face, now: UtcTime) -> RunCard {
    let Face { field, progress, status: (status, mood), prompt, countdown } = face;
    let player = state.players.current(run.ticket.player);
    let target = match &run.play {
        Play::FindIt(FindIt { searching: true, patch: Some(patch), .. }) => Some(patch.emoji.clone()),
        _ => None,
    };
    RunCard {
        id: run.ticket.id,
        player: state.shown_name(player),
        activity: site.activity.name.as_str().into(),
        doing: state.text(&site.activity.wording.doing()),
        icon: site.activity.icon(),
        location: site.location.name.as_str().into(),
        skill: run.skill,
        notes: notes(run).map(|note| state.text(&note)).collect(),
        energy: Skills::of(state, player).energy(site.activity, now).left(site.activity),
        max_energy: site.activity.energy,
        field,
        progress: state.text(&progress),
        status: state.line(&status),
        mood,
        prompt: state.line(&prompt),
        target,
        countdown,
        haul: None,
    }
}

fn strong(wording: Words) -> Words {
    words!("gathering-status-strong", wording)
}

impl Painter<'_> {
    fn news(&self) -> Option<(Words, Mood)> {
        let wording = self.wording;
        let mishap = match &self.run.news {
            News::None => return None,
            News::Found(find) => {
                let loot = mention(&catalog::loot(self.state, find)?);
                return Some((words!("gathering-status-found", wording = wording.found(), loot), Mood::Good));
            }
            News::Nothing => return Some((wording.nothing(), Mood::Calm)),
            News::Early => wording.early(),
            News::Late => wording.late(),
            News::Lost => wording.lost(),
            News::Wrong => wording.wrong(),
            News::TimeUp => wording.time_up(),
        };
        Some((strong(mishap), Mood::Bad))
    }

    fn news_or(&self, calm: Words) -> (Words, Mood) {
        self.news().unwrap_or((calm, Mood::Calm))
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
        let tiles: Vec<Tile> = (0..TILES).map(tile).collect();
        // The example is one that works, since some viewers type just what they see.
        let example = (EXAMPLE_TILE..TILES).chain(0..EXAMPLE_TILE).find(|index| matches!(tiles[*index], Tile::Hidden));
        let pick = format!("pick {}", tile_name(example.unwrap_or(EXAMPLE_TILE)));
        Face {
            field: Field::Tiles(tiles),
            progress: words!("gathering-progress-tries", tries = grid.tries_left),
            status: self.news_or(self.wording.choose()),
            prompt: Words::or([self.state.command(&pick), self.state.command("leave")]),
            countdown: Some(Countdown { until: idle_at.plus_ms(-self.run.delay_ms()), length_ms: IDLE_CLOCK_MS }),
        }
    }

    fn timing(&self, timing: &Timing) -> Face {
        let wording = self.wording;
        let urgent = |wording| (strong(wording), Mood::Urgent);
        let (beat, status, command, countdown) = match &timing.phase {
            Phase::Rest => {
                let landed =
                    if let News::Found(find) = &self.run.news { catalog::loot(self.state, find) } else { None };
                (Beat::Rest(landed), self.news_or(words!("gathering-status-ready")), None, None)
            }
            Phase::Waiting { .. } if timing.halfway => {
                (Beat::Waiting, (words!("gathering-status-halfway"), Mood::Good), None, None)
            }
            Phase::Waiting { .. } => (Beat::Waiting, (wording.waiting(), Mood::Calm), None, None),
            Phase::Decoy => (Beat::Decoy, urgent(wording.decoy()), None, None),
            Phase::Signal(window) => (Beat::Signal, urgent(wording.signal()), Some("now"), Some(*window)),
            &Phase::Pull { side, pulls_left, window, .. } => {
                let status = words!("gathering-status-pull", wording = wording.pull(), side = Select(side.name()));
                (Beat::Pull { side, pulls_left }, (status, Mood::Urgent), Some(side.name()), Some(window))
            }
        };
        Face {
            field: Field::Timing(beat),
            progress: words!(
                "gathering-progress-attempt",
                attempt = timing.attempts_made.max(1),
                attempts = timing.attempts
            ),
            status,
            prompt: match command {
                Some(command) => words!("gathering-prompt-type", command = self.state.command(command)),
                None => words!("gathering-prompt-signal", command = self.state.command("now")),
            },
            countdown,
        }
    }

    fn find_it(&self, search: &FindIt) -> Face {
        let mut face = Face {
            field: Field::Tiles(vec![Tile::Hidden; TILES]),
            progress: words!("gathering-progress-round", round = search.rounds_begun.max(1), rounds = search.rounds),
            status: self.news_or(words!("gathering-status-ready")),
            prompt: words!("gathering-prompt-type", command = self.state.command("pick B3")),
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
    fn searching_for(&self, target: &Loot, left: usize) -> (Words, Mood) {
        let (search, emoji, item) = (self.wording.search(), &target.emoji, &target.name);
        match self.run.news {
            News::Wrong => {
                (words!("gathering-status-search-wrong", wording = self.wording.wrong(), search, emoji), Mood::Bad)
            }
            News::Found(_) => (words!("gathering-status-search-again", search, emoji), Mood::Good),
            _ => (words!("gathering-status-search", search, emoji = emoji.repeat(left), item), Mood::Urgent),
        }
    }
}
