//! What the simulation throws at the room. Commands and edits come from the declarations, so a new game is covered too.

use rampart_core::commands::{self, Command, Opt, OptKind};
use rampart_core::dice::Dice;
use rampart_core::event::{Event, EventKind, Origin, ReplyRoute, Tip, User};
use rampart_core::games::{Act, list};
use rampart_core::imports::Balance;
use rampart_core::{Engine, State, Turn, settings};
use rampart_shared::{PlayerId, Role};
use serde_json::{Value, json};

/// Typed into commands and notes, and never to be seen on air.
pub const MADE_UP: &str = "xyzzy";
const VIEWERS: usize = 70;
/// The first few do most of the playing, so that they run into each other.
const REGULARS: usize = 8;
const SOURCES: [&str; 2] = ["twitch", "discord"];
const ODD_WORDS: [&str; 16] = [
    "",
    "0",
    "1",
    "-50",
    "1,000",
    "4294967296",
    "all",
    "b3",
    "3",
    "@everyone",
    ":",
    "a:b",
    "\u{E0000}",
    "é\u{301}İß",
    "🐟",
    MADE_UP,
];

pub struct Mischief {
    pub dice: Dice,
    /// Those that may be sent again.
    sent: Vec<Event>,
    next_id: usize,
    /// How often each viewer has been erased. They come back under a new name, so the old one must be nowhere.
    lives: [u8; VIEWERS + 1],
}

pub fn player_of(viewer: usize, state: &State) -> Option<PlayerId> {
    Some(state.players.by_account(SOURCES[viewer % 2], &viewer.to_string())?.0)
}

/// Ticks off, puts back or declines one of the first rewards that were bought, if it is still there to be.
pub fn settle_an_order(turn: &mut Turn, roll: usize) {
    let controls: Vec<_> =
        list::all().filter(|game| game.name() == "rewards").flat_map(|game| game.controls()).collect();
    let id = controls[0].first_id + turn.dice.between(1, 12) as u64;
    let _ = (controls[roll % controls.len()].run)(turn, id, json!({"times": 1}));
}

impl Mischief {
    pub fn seeded(seed: u64) -> Mischief {
        Mischief { dice: Dice::seeded(!seed), sent: Vec::new(), next_id: 0, lives: [0; _] }
    }

    /// Mostly forward, by up to 40 days; sometimes back, by up to an hour or ten days.
    pub fn clock_jump_ms(&mut self) -> i64 {
        let seconds = i64::from(self.dice.between(0, 3600));
        1000 * seconds * *self.dice.pick(&[-10 * 24, -1, 1, 24, 40 * 24]).unwrap()
    }

    pub fn events(&mut self, engine: &mut Engine) -> Vec<Event> {
        let mut events = self.sensible_play(engine);
        for _ in 0..self.dice.between(0, 8) {
            let viewer = self.viewer();
            let event = match self.dice.below(10) {
                0 if !self.sent.is_empty() => self.dice.pick(&self.sent).unwrap().clone(),
                0..4 => self.tip(viewer),
                _ => self.command(viewer, engine.state()),
            };
            events.push(event);
        }
        events
    }

    /// The demo crowd's moves, which carry duels and runs through to their ends.
    fn sensible_play(&mut self, engine: &mut Engine) -> Vec<Event> {
        let known: Vec<(usize, PlayerId)> =
            (0..REGULARS).filter_map(|viewer| Some((viewer, player_of(viewer, engine.state())?))).collect();
        let mut crowd: Vec<_> = known.iter().map(|(_, player)| *player).collect();
        crowd.sort();
        crowd.dedup();
        let typed = engine.pretend(&crowd).into_iter().filter_map(|(player, act)| match act {
            Act::Type(command) => Some((known.iter().find(|(_, known)| *known == player)?.0, command)),
            _ => None,
        });
        typed.map(|(viewer, command)| self.event(viewer, EventKind::Chat(format!("/{command}")))).collect()
    }

    /// No login is a part of another.
    fn login(&self, viewer: usize) -> String {
        format!("viewer{viewer}{}", char::from(b'a' + self.lives[viewer]))
    }

    /// Gives up a login for good, and returns it, if it is that of one of these viewers.
    pub fn rename(&mut self, login: &str) -> Option<String> {
        let viewer = (0..=VIEWERS).find(|viewer| self.login(*viewer) == login)?;
        self.lives[viewer] += 1;
        self.sent.retain(|event| !format!("{event:?}").contains(login));
        Some(login.into())
    }

    /// A file of points from another bot, with its platform.
    pub fn balances(&mut self) -> (&'static str, Vec<Balance>) {
        let (platform, has_ids) = (self.dice.below(2), self.dice.chance(50));
        let balance = |viewer: usize| Balance {
            name: self.login(viewer).into(),
            id: has_ids.then(|| viewer.to_string().into()),
            points: 0,
        };
        let mut balances: Vec<_> = (platform..VIEWERS).step_by(2).map(balance).collect();
        balances.retain(|_| self.dice.chance(40));
        balances.iter_mut().for_each(|balance| balance.points = self.dice.between(1, 5000));
        (SOURCES[platform], balances)
    }

    pub fn viewer(&mut self) -> usize {
        let among = if self.dice.chance(60) { REGULARS } else { VIEWERS };
        self.dice.below(among)
    }

    fn event(&mut self, viewer: usize, kind: EventKind) -> Event {
        let role = if viewer == VIEWERS { Role::Admin } else { Role::Viewer };
        let login = self.login(viewer);
        let name = if self.dice.chance(2) { "Namesake".into() } else { login.replace("viewer", "Viewer") };
        let user = User {
            id: viewer.to_string().into(),
            login: login.into(),
            name: name.into(),
            role: Some(role),
            ..User::default()
        };
        let source = SOURCES[viewer % 2];
        // The admin has buttons, so that a reset is answered in its place.
        let has_buttons = viewer % 2 == 1 || viewer == VIEWERS;
        let origin = Origin::new(source, if has_buttons { ReplyRoute::Buttons } else { ReplyRoute::Overlay });
        self.next_id += 1;
        let event =
            Event { id: self.next_id.to_string().into(), source: source.into(), user, kind, origin, sent_at: None };
        self.sent.push_mut(event).clone()
    }

    fn tip(&mut self, viewer: usize) -> Event {
        let amount = *self.dice.pick(&["25", "50", "75", "100", "200", "300", "7", "0.10", "5.92", "99999"]).unwrap();
        let currency = *self.dice.pick(&["TOKEN", "TOKEN", "TOKEN", "BITS", "USD", "JPY", "XTS"]).unwrap();
        let (amount, anonymous) = (amount.parse().unwrap(), self.dice.chance(10));
        self.event(
            viewer,
            EventKind::Tip(Tip {
                amount,
                currency: currency.into(),
                note: MADE_UP.into(),
                anonymous,
                ..Tip::default()
            }),
        )
    }

    fn command(&mut self, viewer: usize, state: &State) -> Event {
        let all: Vec<_> = commands::all().map(|entry| entry.command).collect();
        let command: &Command = self.dice.pick(&all).unwrap();
        // Staff commands are mostly tried by viewers, or bans and resets would leave nothing to play.
        let speaker = if command.role > Role::Viewer && self.dice.chance(25) { VIEWERS } else { viewer };
        let mut text = format!("/{}", command.name);
        for option in command.options {
            if option.required || self.dice.chance(50) {
                let key =
                    if option.keyed || self.dice.chance(15) { format!("{}:", option.name) } else { String::new() };
                text += &format!(" {key}{}", self.value(option, state, speaker == VIEWERS));
            }
        }
        self.event(speaker, EventKind::Chat(text))
    }

    /// What staff type, such as a channel or a reason, may be repeated.
    fn value(&mut self, option: &Opt, state: &State, is_staff: bool) -> String {
        let odd = self.dice.pick(&ODD_WORDS[..ODD_WORDS.len() - usize::from(is_staff)]).unwrap().to_string();
        match option.kind {
            _ if self.dice.chance(15) => odd,
            OptKind::Player | OptKind::Target => {
                let viewer = self.viewer();
                self.login(viewer)
            }
            OptKind::Choice(choices) => self.dice.pick(&choices(state)).map_or(odd, |choice| choice.value.to_string()),
            OptKind::Number { min, max } => self.dice.between(min, max.min(min + 200)).to_string(),
            OptKind::Flag => "yes".into(),
            OptKind::Channel | OptKind::Word | OptKind::Rest => odd,
        }
    }

    /// A patch that changes one thing somewhere in one game's settings, or puts them back to their defaults.
    pub fn settings_edit(&mut self, state: &State) -> Value {
        let section = *self
            .dice
            .pick(&["barrier", "social", "leaderboard", "duel", "gathering", "commands", "rewards", "quests"])
            .unwrap();
        let mut edited = settings::to_json(&state.world.settings)[section].take();
        match self.dice.chance(15) {
            true => edited = Value::Null,
            false => self.change_something(&mut edited),
        }
        json!({section: edited})
    }

    fn change_something(&mut self, value: &mut Value) {
        match value {
            Value::Object(fields) => {
                let place = self.dice.below(fields.len());
                fields.values_mut().nth(place).into_iter().for_each(|field| self.change_something(field));
            }
            Value::Array(items) if !items.is_empty() => {
                let place = self.dice.below(items.len());
                match self.dice.below(5) {
                    0 => drop(items.remove(place)),
                    1 => self.dice.shuffle(items),
                    _ => self.change_something(&mut items[place]),
                }
            }
            Value::Number(_) => *value = json!(self.dice.pick(&[0, 1, 2, 3, 16, 50, 100, 1000, 1_000_000])),
            Value::Bool(on) => *on = !*on,
            Value::String(text) => text.push('s'),
            Value::Array(_) | Value::Null => {}
        }
    }
}
