//! A room for rule tests: transcripts of chat and tips, on a clock that the test moves.

use std::ops::Deref;

use crate::games::Game;
use crate::view::Cue;
use crate::view::View;
use rampart_shared::page::{Section, Tab};
use rampart_shared::{PlayerId, Role, ShowTime, UtcTime};
use serde_json::Value;

use crate::amount::parse_money;
use crate::dice::Dice;
use crate::event::{Event, EventKind, Origin, Press, ReplyRoute, TOKEN, Tip, User};
use crate::fact::Entry;
use crate::outcome::{Outcome, Status};
use crate::page::Onlooker;
use crate::session::SessionKey;
use crate::settings::{self, SettingsError};
use crate::sign_in::{CODE_LENGTH, CODE_LETTERS};
use crate::words::english;
use crate::{Engine, State, Turn};

/// Wednesday 13 January 2027, noon.
pub const START: UtcTime = UtcTime(1_799_841_600_000);

/// When dropped, it checks that its journal replays to the state that it has in memory.
pub struct Table {
    pub engine: Engine,
    /// Where the next events come from.
    pub origin: Origin,
    /// Every entry so far, as stored.
    journal: Vec<String>,
    /// What timers have said and shown since this was last taken.
    pub fired: Vec<Outcome>,
    events: u64,
}

impl Deref for Table {
    type Target = State;

    fn deref(&self) -> &State {
        self.engine.state()
    }
}

impl Default for Table {
    fn default() -> Table {
        Table::new()
    }
}

impl Table {
    pub fn new() -> Table {
        Table::seeded(1)
    }

    pub fn seeded(seed: u64) -> Table {
        Table::beginning(seed, START)
    }

    pub fn beginning(seed: u64, utc: UtcTime) -> Table {
        let engine = Engine::new(State::default(), ShowTime(0), Dice::seeded(seed));
        let origin = Origin::new("test", ReplyRoute::Overlay);
        let mut table = Table { engine, origin, journal: Vec::new(), fired: Vec::new(), events: 0 };
        table.set_clock(utc);
        table.fired.clear();
        table
    }

    pub fn with(settings: Value) -> Table {
        let mut table = Table::new();
        table.set(settings).unwrap();
        table
    }

    pub fn set(&mut self, patch: Value) -> Result<(), SettingsError> {
        self.act(|turn| settings::patch(turn, &patch))
    }

    pub fn force(&mut self, fractions: impl IntoIterator<Item = f64>) {
        self.engine.dice().force(fractions);
    }

    /// An event from `who`, written `Name` or `source:Name`. The id is the name in lower case, and the names `Mod`,
    /// `Manager` and `Admin` have those roles.
    pub fn event(&mut self, who: &str, kind: EventKind) -> Event {
        let (source, name) = who.split_once(':').unwrap_or(("twitch", who));
        let login = name.to_lowercase();
        let role = if login == "mod" { Role::Moderator } else { Role::named(name).unwrap_or_default() };
        let user = User {
            id: login.as_str().into(),
            login: login.into(),
            name: name.into(),
            role: Some(role),
            ..User::default()
        };
        self.events += 1;
        Event {
            id: self.events.to_string().into(),
            source: source.into(),
            user,
            kind,
            origin: self.origin.clone(),
            sent_at: None,
        }
    }

    pub fn send(&mut self, event: &Event) -> Outcome {
        let mut outcome = self.engine.handle(event, false);
        while outcome.needs.is_some() {
            self.keep(&outcome);
            self.step();
            outcome = self.engine.handle(event, true);
        }
        self.keep(&outcome);
        self.fire_due();
        outcome
    }

    pub fn chat(&mut self, who: &str, text: &str) -> Outcome {
        let event = self.event(who, EventKind::Chat(text.into()));
        self.send(&event)
    }

    /// The replies to a command that must be applied.
    #[track_caller]
    pub fn ok(&mut self, who: &str, text: &str) -> String {
        let outcome = self.chat(who, text);
        outcome.expect(Status::Applied);
        self.told(&outcome)
    }

    /// The reply to a command that must be refused.
    #[track_caller]
    pub fn refused(&mut self, who: &str, text: &str) -> String {
        let outcome = self.chat(who, text);
        outcome.expect(Status::Refused);
        self.told(&outcome)
    }

    /// Every reply in the room's language, a line each.
    pub fn told(&self, outcome: &Outcome) -> String {
        outcome.replies.iter().map(|reply| reply.text(self.language())).collect::<Vec<_>>().join("\n")
    }

    /// `amount` is `25` for tokens, or such as `5.92 USD`.
    pub fn tip_event(&mut self, who: &str, amount: &str) -> Event {
        let (amount, currency) = amount.split_once(' ').unwrap_or((amount, TOKEN));
        let tip = Tip {
            amount: parse_money(amount).unwrap(),
            currency: currency.into(),
            anonymous: who == "Anonymous",
            ..Tip::default()
        };
        self.event(who, EventKind::Tip(tip))
    }

    #[track_caller]
    pub fn tip(&mut self, who: &str, amount: &str) -> String {
        let event = self.tip_event(who, amount);
        let outcome = self.send(&event);
        outcome.expect(Status::Applied);
        self.told(&outcome)
    }

    /// Signs someone in to the viewer's page.
    pub fn sign_in(&mut self, who: &str) -> SessionKey {
        let (key, now) = (SessionKey([self.events, 0]), self.engine.now().utc);
        let letter = |place: u32| char::from(CODE_LETTERS[(self.events >> (4 * place)) as usize % 16]);
        let code: String = (0..CODE_LENGTH as u32).map(letter).collect();
        assert!(self.engine.entrance.offer(code.as_str().into(), key, now));
        self.ok(who, &format!("!play {code}"));
        key
    }

    pub fn press(&mut self, session: SessionKey, command: &str) -> Outcome {
        let press = Press { session, id: "1".into(), command: command.into() };
        let event = self.event("Nobody", EventKind::Press(Box::new(press)));
        self.send(&Event { user: User::default(), origin: Origin::page(), ..event })
    }

    /// All that a tab of someone's page is sent, in English, with the names from Chaturbate kept back.
    pub fn page(&mut self, session: SessionKey, tab: Tab) -> Vec<Section<String>> {
        let (player, _) = self.players.by_session(session).expect("the page is signed in");
        let onlooker = Onlooker { language: english(), unshared: &["chaturbate"] };
        let own = self.engine.own_page(onlooker, tab, player);
        let is_taken_over = own.standing.is_playing && tab == Tab::Play;
        let room = if is_taken_over { Vec::new() } else { self.engine.room_page(onlooker, tab) };
        own.sections.into_iter().chain(room).map(|section| section.map(&mut |words| words.to_text(english()))).collect()
    }

    /// Has someone say hello, and returns their player.
    pub fn join(&mut self, who: &str) -> PlayerId {
        let event = self.event(who, EventKind::Chat("hello".into()));
        self.send(&event);
        self.players.by_account(&event.source, &event.user.id).unwrap().0
    }

    pub fn act<T>(&mut self, action: impl FnOnce(&mut Turn) -> T) -> T {
        let (result, outcome) = self.engine.act("staff".into(), true, action);
        self.keep(&outcome);
        self.fire_due();
        result
    }

    /// Lets time pass on both clocks, stopping at each deadline on the way.
    pub fn wait_ms(&mut self, mut ms: i64) {
        while ms > 0 {
            let step = self.engine.ms_to_next_deadline().map_or(ms, |next| next.clamp(1, ms));
            self.engine.advance(self.engine.now().utc.plus_ms(step), step);
            self.fire_due();
            ms -= step;
        }
    }

    pub fn wait_seconds(&mut self, seconds: i64) {
        self.wait_ms(seconds * 1000);
    }

    /// Begins another commit, with no time passed.
    pub fn step(&mut self) {
        self.set_clock(self.engine.now().utc);
    }

    /// Moves UTC alone, as when the server was off or the host's clock is set.
    pub fn set_clock(&mut self, utc: UtcTime) {
        self.engine.advance(utc, 0);
        self.fire_due();
    }

    pub fn entries(&self) -> impl Iterator<Item = Entry> {
        self.entries_after(0)
    }

    pub fn entries_after(&self, count: usize) -> impl Iterator<Item = Entry> {
        self.journal[count..].iter().map(|line| serde_json::from_str(line).unwrap())
    }

    /// Starts again from the journal alone.
    pub fn restart(&mut self) {
        self.restart_at(self.engine.now().utc);
    }

    pub fn restart_at(&mut self, utc: UtcTime) {
        self.engine = self.replayed(self.engine.now().show);
        self.set_clock(utc);
    }

    pub fn view(&mut self) -> View {
        self.engine.view()
    }

    pub fn view_of<G: Game>(&mut self) -> G::View {
        self.engine.view_of::<G>()
    }

    fn replayed(&self, clock: ShowTime) -> Engine {
        let mut state = State::default();
        self.entries().for_each(|entry| state.replay(&entry));
        let engine = Engine::new(state, clock, Dice::seeded(self.events));
        assert!(engine.state() == self.engine.state(), "the journal replays to another state");
        engine
    }

    fn fire_due(&mut self) {
        while let Some(timer) = self.engine.due() {
            let outcome = self.engine.fire(timer);
            assert!(outcome.entry.is_some(), "a timer fired without moving its deadline");
            self.keep(&outcome);
            self.fired.push(outcome);
        }
    }

    /// Journals an outcome that a test got from the engine itself.
    pub fn keep(&mut self, outcome: &Outcome) {
        self.journal.extend(outcome.entry.iter().map(|entry| serde_json::to_string(entry).unwrap()));
    }
}

impl Drop for Table {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            self.replayed(ShowTime(0));
            let saved = serde_json::to_string(&self.world).unwrap();
            assert!(
                serde_json::from_str::<crate::World>(&saved).unwrap() == self.world,
                "the world does not save whole"
            );
            for (_, player) in self.players.iter() {
                assert_eq!(
                    serde_json::from_str::<crate::players::Player>(&serde_json::to_string(player).unwrap()).unwrap(),
                    *player
                );
            }
        }
    }
}

impl Outcome {
    /// Every reply, a line each.
    pub fn text(&self) -> String {
        self.replies.iter().map(|reply| reply.text(english())).collect::<Vec<_>>().join("\n")
    }

    pub fn cues_of<G: Game>(&self) -> Vec<G::Cue> {
        self.shown()
            .iter()
            .filter_map(|cue| if let Cue::Game(cue) = cue { cue.get::<G>().cloned() } else { None })
            .collect()
    }

    pub fn happenings_of<G: Game>(&self) -> Vec<G::Happening> {
        self.entry.iter().flat_map(|entry| &entry.happenings).filter_map(|it| it.get::<G>().cloned()).collect()
    }

    /// The cues as the overlay is sent them.
    pub fn shown(&self) -> Vec<Cue> {
        self.cues.iter().map(|cue| cue.clone().render(english())).collect()
    }

    /// All the words that the overlay is sent as cues.
    pub fn on_air(&self) -> String {
        let lines = self.shown().into_iter().filter_map(|cue| match cue {
            Cue::Feed(feed) => Some(format!("{} {}", feed.line, feed.value)),
            Cue::Reply { line, .. } | Cue::Refusal(line) => Some(line.to_string()),
            _ => None,
        });
        lines.collect::<Vec<_>>().join("\n")
    }

    #[track_caller]
    pub fn expect(&self, status: Status) -> String {
        assert_eq!(self.status, status, "{}", self.text());
        self.text()
    }
}
