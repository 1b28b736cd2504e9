pub use crate::games::hooks::Timer;
use rampart_shared::view::ShowView;
use rampart_shared::{PlayerId, Seq, ShowClock, ShowTime, Text, UtcTime};

use crate::arrivals::{self, Follows};
use crate::boards::{Boards, Standings};
use crate::calendar::Now;
use crate::commands::{self, ChoiceCache, CommandTable, Limits};
use crate::dice::Dice;
use crate::event::{Event, EventKind, Origin};
use crate::fact::{Actor, Entry};
use crate::games::entrance::Entrance;
use crate::games::{self, Game, Scene};
use crate::outcome::{Outcome, Status};
use crate::page::{self, Onlooker, Page, Tab};
use crate::report::FailedReports;
use crate::show::{Credits, automatic};
use crate::tips::waiting;
use crate::view::View;
use crate::watch::Watch;
use crate::{State, Turn, clock, moderation, points, set_up, tips, words};

/// One room's games. Feed it the time and events; store each outcome's entry before showing anything.
pub struct Engine {
    state: State,
    now: Now,
    watch: Watch,
    dice: Dice,
    boards: Boards,
    commands: CommandTable,
    limits: Limits,
    choices: ChoiceCache,
    follows: Follows,
    /// The owners of timers, views or reports that have panicked. They are left out, so that the other games go on.
    stalled: Vec<&'static str>,
    pub(crate) failed_reports: FailedReports,
    needs_set_up: bool,
    credits: Option<Credits>,
    pub entrance: Entrance,
}

const FOLLOW_CLOCK: Timer = Timer { owner: "calendar", fire: clock::follow_clock };
const SET_UP: Timer = Timer { owner: "set-up", fire: set_up::set_up };
const END_SHOW: Timer = Timer { owner: "shows", fire: automatic::end_if_over };
const PLAY_WAITING: Timer = Timer { owner: "waiting payments", fire: waiting::play_next };

impl Engine {
    /// `state` has had its journal replayed, and `clock` is the last stored reading of the show clock.
    pub fn new(mut state: State, clock: ShowTime, dice: Dice) -> Engine {
        state.players.finish_loading();
        let now = Now { utc: state.world.day.start(), day: state.world.day, show: clock.max(state.world.clock) };
        let commands = CommandTable::new(commands::all().collect(), &state.world.settings);
        let (watch, needs_set_up) = (Watch::new(&state.world), set_up::is_needed(&state.world, &commands));
        let (boards, limits, choices, follows, stalled, failed_reports, credits, entrance) = Default::default();
        Engine {
            state,
            now,
            watch,
            dice,
            boards,
            commands,
            limits,
            choices,
            follows,
            stalled,
            failed_reports,
            needs_set_up,
            credits,
            entrance,
        }
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn now(&self) -> Now {
        self.now
    }

    pub fn dice(&mut self) -> &mut Dice {
        &mut self.dice
    }

    pub fn boards(&mut self) -> Standings<'_> {
        self.boards.of(&self.state.players, self.now.day)
    }

    /// What `look` finds, unless a board that it reads is still being built.
    pub fn if_ranked<T>(&mut self, look: impl FnOnce(&mut Engine) -> T) -> Option<T> {
        self.boards.unfinished = false;
        Some(look(self)).filter(|_| !self.boards.unfinished)
    }

    /// Whether a board that was asked for is still being built. Each [`Engine::advance`] builds more of it.
    pub fn is_ranking(&self) -> bool {
        self.boards.is_building()
    }

    /// The pages of players that have changed since this was last called.
    pub fn take_changed_pages(&mut self) -> Vec<usize> {
        self.state.players.take_changed_pages()
    }

    /// Moves both clocks. Follow it by firing whatever is [`Engine::due`] until nothing is.
    pub fn advance(&mut self, utc: UtcTime, elapsed_ms: i64) {
        let elapsed_ms = if self.state.world.show.is_paused() { 0 } else { elapsed_ms };
        self.watch.read(utc);
        let day = self.state.world.day.advanced_to(self.state.world.settings.time.day_at(utc));
        self.now = Now { utc, day, show: self.now.show.plus_ms(elapsed_ms) };
        self.boards.next_step(&self.state.players, self.now.day);
    }

    pub fn clock(&self) -> ShowClock {
        ShowClock { now: self.now.show, running: !self.state.world.show.is_paused() }
    }

    /// How long until the next deadline, if the show clock is running toward one.
    pub fn ms_to_next_deadline(&self) -> Option<i64> {
        let world = &self.state.world;
        let of_games = games::next_deadline(&self.state, &self.stalled).map(|(at, _)| at);
        let of_payments = waiting::next_deadline(world).filter(|_| !self.stalled.contains(&PLAY_WAITING.owner));
        let of_show = world.show.last_call_ends.filter(|_| !self.stalled.contains(&END_SHOW.owner));
        let at = [of_games, of_payments, of_show].into_iter().flatten().min().filter(|_| !world.show.is_paused())?;
        Some(at.ms_since(self.now.show).max(0))
    }

    /// The next thing that is due: the room's set-up, a change of date, the show's end, a deadline, or a payment that
    /// has waited.
    pub fn due(&self) -> Option<Timer> {
        let world = &self.state.world;
        let timer = match games::next_deadline(&self.state, &self.stalled) {
            _ if self.needs_set_up => SET_UP,
            _ if self.is_off_clock() => FOLLOW_CLOCK,
            _ if automatic::is_over(world, self.now) && !self.stalled.contains(&END_SHOW.owner) => END_SHOW,
            _ if world.show.is_paused() => return None,
            Some((at, timer)) if at <= self.now.show => timer,
            _ if waiting::next_due(world, self.now).is_some() => PLAY_WAITING,
            _ => return None,
        };
        Some(timer).filter(|timer| !self.stalled.contains(&timer.owner))
    }

    /// Fires the next of what must come before any other entry, the set-up and a change of date, but no game's timer.
    pub fn prepare(&mut self) -> Option<Outcome> {
        let timer = self.due().filter(|timer| [SET_UP.owner, FOLLOW_CLOCK.owner].contains(&timer.owner))?;
        Some(self.fire(timer))
    }

    /// Numbers the next entry after `seq`, so that no number is used twice when entries were undone or lost.
    pub fn skip_to(&mut self, seq: Seq) {
        self.state.world.seq = self.state.world.seq.max(seq);
    }

    pub fn fire(&mut self, timer: Timer) -> Outcome {
        self.needs_set_up &= timer.owner != SET_UP.owner;
        let outcome = self.turn(&Origin::room(), false, |turn, _| (timer.fire)(turn)).1;
        if timer.owner == FOLLOW_CLOCK.owner && std::mem::take(&mut self.watch.stepped_back_ms) > 0 {
            self.limits = Limits::default();
        }
        outcome
    }

    fn is_off_clock(&self) -> bool {
        let has_moved = self.watch.stepped_back_ms > 0 || clock::needs_following(&self.state.world, self.now.day);
        has_moved && !self.stalled.contains(&FOLLOW_CLOCK.owner)
    }

    /// Leaves out the timers and views of an `owner` that has failed.
    pub fn stall(&mut self, owner: &'static str) {
        self.stalled.push(owner);
    }

    pub fn stalled(&self) -> &[&'static str] {
        &self.stalled
    }

    /// Plays an event that is not a repeat. See [`Turn::is_backed_up`] for `backed_up`.
    pub fn handle(&mut self, event: &Event, backed_up: bool) -> Outcome {
        let flood = matches!(event.kind, EventKind::Follow).then(|| self.follows.count(self.now.utc)).flatten();
        self.event_turn(event, backed_up, |turn, limits| match &event.kind {
            EventKind::Tip(tip) => tips::receive(turn, event, tip, None),
            EventKind::Stream { live } => automatic::follow_stream(turn, event, *live),
            EventKind::Reversal => {}
            EventKind::Raid { viewers } => arrivals::raid(turn, event, *viewers),
            EventKind::Follow => arrivals::follow(turn, event, flood),
            EventKind::Profile => arrivals::update_profile(turn, event),
            EventKind::Ban { banned } => moderation::follow_platform_ban(turn, event, *banned),
            EventKind::Chat(_) | EventKind::Command { .. } | EventKind::Press(_) => {
                commands::dispatch(turn, limits, event)
            }
        })
    }

    /// Takes in an event that made [`Engine::handle`] panic. A tip is recorded and flagged; nothing is played.
    pub fn set_aside(&mut self, event: &Event) -> Outcome {
        self.event_turn(event, false, |turn, _| match &event.kind {
            EventKind::Tip(tip) => tips::receive(turn, event, tip, Some(tips::Flag::Fault)),
            _ => commands::refuse(turn, words!("command-failed"), false),
        })
    }

    /// Does something on behalf of a panel user or an API token.
    pub fn act<T>(&mut self, staff: Text, backed_up: bool, action: impl FnOnce(&mut Turn) -> T) -> (T, Outcome) {
        self.turn(&Origin::room(), backed_up, |turn, _| {
            turn.entry.by = Some(Actor::Staff(staff));
            action(turn)
        })
    }

    /// Credits are not stored, since the server works them out from the journal. They are shown while they are due.
    pub fn set_credits(&mut self, credits: Option<Credits>) {
        self.credits = credits;
    }

    pub fn view(&mut self) -> View {
        self.failed_reports.add_games_to(&mut self.stalled);
        let world = &self.state.world;
        let mut view = View {
            show: ShowView { phase: world.show.phase, blank: world.show.blank, last_call: world.show.last_call_ends },
            look: world.settings.overlay.look(world.settings.language()),
            join: self.entrance.join.clone(),
            ..View::default()
        };
        if world.settings.commands.get("help").is_some_and(|help| help.enabled) {
            view.look.help = self.state.command("help").as_str().into();
        }
        view.credits.roll = self.credits.as_ref().and_then(|credits| credits.roll(&self.state, self.now));
        let boards = self.boards.of(&self.state.players, self.now.day);
        let mut scene = Scene { state: &self.state, now: self.now, boards };
        view.leaderboard =
            games::unless_stalled("points", &mut self.stalled, || points::draw(&mut scene)).unwrap_or_default();
        games::draw(&mut scene, &mut view, &mut self.stalled);
        let hint = self.entrance.address().map(|_| words!("phone-hint", page = self.state.command("page")));
        view.hints.extend(hint.map(|hint| self.state.line(&hint)));
        view
    }

    /// A viewer's own part of a tab of their page.
    pub fn own_page(&mut self, onlooker: Onlooker, tab: Tab, player: PlayerId) -> page::Drawn {
        let clock = self.clock();
        let (page, stalled) = self.page(onlooker, tab);
        page::draw_own(page, player, clock, stalled)
    }

    /// The part of a tab that every viewer is sent.
    pub fn room_page(&mut self, onlooker: Onlooker, tab: Tab) -> Vec<page::Section> {
        let (page, stalled) = self.page(onlooker, tab);
        page::draw_room(page, stalled)
    }

    fn page<'a>(&'a mut self, onlooker: Onlooker<'a>, tab: Tab) -> (Page<'a>, &'a mut Vec<&'static str>) {
        let (state, boards) = (&self.state, self.boards.of(&self.state.players, self.now.day));
        let (sections, marks, redraw_at) = Default::default();
        (Page { state, now: self.now, tab, boards, onlooker, sections, marks, redraw_at }, &mut self.stalled)
    }

    /// One game's sections of [`Engine::view`], in its own types.
    pub fn view_of<G: Game>(&mut self) -> G::View {
        let boards = self.boards.of(&self.state.players, self.now.day);
        let is_on = G::is_on(&self.state.world.settings);
        if is_on { G::draw(&mut Scene { state: &self.state, now: self.now, boards }) } else { G::View::default() }
    }

    /// What some of the pretend viewers in `crowd` would do about now.
    pub fn pretend(&mut self, crowd: &[PlayerId]) -> Vec<games::CrowdMove> {
        let mut moves = games::pretend(&self.state, self.now, crowd, &mut self.dice);
        for (_, act) in &mut moves {
            if let games::Act::Type(typed) | games::Act::Moderate(typed) = act {
                *typed = commands::spell(&self.state.world.settings, typed).into();
            }
        }
        moves
    }

    fn event_turn(&mut self, event: &Event, backed_up: bool, play: impl FnOnce(&mut Turn, &mut Limits)) -> Outcome {
        let ((), outcome) = self.turn(&event.origin, backed_up, |turn, limits| {
            play(turn, limits);
            // Anyone can press, so a press that did nothing must take no room.
            let is_idle_press = event.origin.is_page() && (turn.outcome.status != Status::Applied || turn.is_idle());
            if turn.outcome.status != Status::Ignored && !is_idle_press && turn.outcome.needs.is_none() {
                turn.entry.event = Some((event.source.clone(), event.id.clone()));
            }
        });
        outcome
    }

    fn turn<T>(
        &mut self,
        origin: &Origin,
        backed_up: bool,
        play: impl FnOnce(&mut Turn, &mut Limits) -> T,
    ) -> (T, Outcome) {
        let Now { utc: at, show, .. } = self.now;
        let seq = self.state.world.seq + 1;
        self.boards.unfinished = false;
        self.commands.follow(&self.state.world.settings);
        let mut turn = Turn {
            now: self.now,
            dice: &mut self.dice,
            origin,
            state: &mut self.state,
            boards: &mut self.boards,
            commands: &self.commands,
            choices: &self.choices,
            entrance: &mut self.entrance,
            entry: Entry {
                seq,
                at,
                show,
                event: None,
                by: None,
                facts: Vec::new(),
                happenings: Vec::new(),
                earlier: Vec::new(),
            },
            outcome: Outcome::default(),
            account: 0,
            payment: None,
            late_plays: Vec::new(),
            is_command: false,
            backed_up,
            stepped_back_ms: self.watch.stepped_back_ms,
        };
        let result = play(&mut turn, &mut self.limits);
        turn.pass_on_happenings();
        let Turn { entry, mut outcome, .. } = turn;
        if entry.event.is_some() || !entry.facts.is_empty() || !entry.happenings.is_empty() || !outcome.audit.is_empty()
        {
            self.state.close_entry(&entry);
            outcome.entry = Some(entry);
        }
        outcome.seq = self.state.world.seq;
        (result, outcome)
    }
}
