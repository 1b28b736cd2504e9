//! Plays one evening: the clock, the engine, the bot's chat and the overlay.

use std::collections::BTreeMap;

use rampart_core::dice::Dice;
use rampart_core::event::{Event, EventKind, Origin, ReplyRoute, User};
use rampart_core::outcome::{Audience as Readers, Outcome};
use rampart_core::testing::START;
use rampart_core::voice::{Says, Voice};
use rampart_core::words::english;
use rampart_core::{Engine, State, bag, settings};
use rampart_gathering::Gathering;
use rampart_shared::ShowTime;
use rampart_siege::Sieges;
use serde_json::{Value, json};

use crate::Share;
use crate::agenda::{Agenda, Deed, Viewer};
use crate::audience::{Audience, EVENING_MS, MINUTE_MS, MISTAKES, QUESTIONS};
use crate::battle::{self, Battle};
use crate::besiegers::Besiegers;
use crate::duellists::Duellists;
use crate::gatherers::Gatherers;
use crate::rooms::Room;
use crate::screen::Screen;

const CONNECTION: &str = "stream";
const QUIZ_QUESTIONS: i64 = 200;
const QUIZ_PACE_MS: i64 = 2500;
/// How many of a room's chatters fight its sieges, and how many hauls are offered to the catapult.
const FIGHTING_PERCENT: usize = 40;
const LOADING_PERCENT: u32 = 10;

#[derive(Clone, Copy)]
pub struct Plan {
    pub room: &'static Room,
    pub seed: u64,
    /// Without this, viewers only pay.
    pub has_chat: bool,
    pub bot_speaks: bool,
    pub keeps_transcript: bool,
}

#[derive(Debug, Default)]
pub struct Tally {
    pub battle: Battle,
    pub talk: usize,
    pub commands: usize,
    /// What the bot had to say in chat, before any merging.
    pub replies: usize,
    /// Those that answered a line of chat, and not a payment or the clock.
    pub replies_to_chat: usize,
    /// The personal answers that the overlay showed within five seconds.
    pub answers: Share,
    /// The same of the questions after the evening, which come every two and a half seconds, with the longest wait.
    pub quiz: (Share, i64),
    /// By stream delay in milliseconds, and leaving out each viewer's first run.
    pub bites: BTreeMap<i64, Share>,
    pub sieges_won: Share,
    pub transcript: Vec<String>,
}

struct Evening {
    plan: Plan,
    engine: Engine,
    /// Milliseconds since the start.
    now: i64,
    events: u64,
    agenda: Agenda,
    /// The viewers' own, apart from the engine's.
    dice: Dice,
    audience: Audience,
    gatherers: Gatherers,
    duellists: Duellists,
    besiegers: Besiegers,
    voice: Voice,
    screen: Screen,
    tally: Tally,
}

impl Plan {
    pub fn new(room: &'static Room, seed: u64) -> Plan {
        Plan { room, seed, has_chat: true, bot_speaks: !room.is_cam, keeps_transcript: false }
    }

    pub fn play(self) -> Tally {
        let mut evening = Evening::set_up(self);
        let Evening { audience, agenda, dice, .. } = &mut evening;
        audience.plan_payments(self.room, agenda, dice);
        (1..=EVENING_MS / MINUTE_MS).for_each(|minute| agenda.add(minute * MINUTE_MS, Deed::Minute));
        if self.has_chat {
            audience.plan_chat(self.room, agenda, dice);
        }
        evening.besiegers.crowd = (self.room.chatters * FIGHTING_PERCENT).div_ceil(100);
        evening.run_to(EVENING_MS);
        evening.tally.sieges_won = evening.besiegers.won;
        evening.tally.battle.close(&evening.engine);
        let mut tally = std::mem::take(&mut evening.tally);
        (tally.answers, tally.bites) = (evening.screen.answers, std::mem::take(&mut evening.gatherers.bites));
        if self.has_chat {
            tally.quiz = evening.quiz();
        }
        tally
    }

    /// Has the whole room fight this many sieges in a row, and do nothing else.
    pub fn fight_sieges(self, count: usize) -> Share {
        let mut evening = Evening::set_up(self);
        evening.besiegers.crowd = self.room.chatters;
        for _ in 0..count {
            let (started, outcome) = evening.engine.act("Streamer".into(), true, rampart_siege::start);
            started.expect("the last siege is over");
            evening.follow(None, &outcome);
            evening.run_to(evening.now + 2 * MINUTE_MS);
        }
        evening.besiegers.won
    }
}

impl Evening {
    fn set_up(plan: Plan) -> Evening {
        let mut dice = Dice::seeded(!plan.seed);
        let says = if plan.bot_speaks { Says::Highlights } else { Says::Nothing };
        let mut evening = Evening {
            plan,
            engine: Engine::new(State::default(), ShowTime(0), Dice::seeded(plan.seed)),
            now: 0,
            events: 0,
            agenda: Agenda::default(),
            audience: Audience::new(plan.room, &mut dice),
            dice,
            gatherers: Gatherers::default(),
            duellists: Duellists::default(),
            besiegers: Besiegers::default(),
            voice: Voice::new(CONNECTION, says),
            screen: Screen::default(),
            tally: Tally::default(),
        };
        evening.pass_time(0);
        let patch = battle::settings(plan.room, &settings::to_json(&evening.engine.state().world.settings));
        evening.engine.act("Streamer".into(), true, |turn| settings::patch(turn, &patch)).0.expect("setup is valid");
        evening.tally.battle = Battle::new(&settings::to_json(&evening.engine.state().world.settings));
        evening
    }

    /// Asks the room, as the evening left it, a question or a mistake at a steady pace with the bot silent.
    fn quiz(mut self) -> (Share, i64) {
        (self.agenda, self.screen, self.plan.bot_speaks) = (Agenda::default(), Screen::default(), false);
        for number in 0..QUIZ_QUESTIONS {
            let lines = if self.dice.chance(20) { MISTAKES } else { QUESTIONS };
            let typed = lines[self.dice.below(lines.len())].into();
            self.agenda
                .add(self.now + number * QUIZ_PACE_MS, Deed::Type(number as usize % self.plan.room.chatters, typed));
        }
        self.run_to(self.now + QUIZ_QUESTIONS * QUIZ_PACE_MS + MINUTE_MS);
        (self.screen.answers, self.screen.latest_ms)
    }

    fn run_to(&mut self, end: i64) {
        while self.now < end {
            let deadline = self.engine.ms_to_next_deadline().map(|ms| self.now + ms.max(1));
            let next = [self.agenda.next_time(), deadline, self.screen.wakes_at].into_iter().flatten();
            self.pass_time(next.fold(end, i64::min) - self.now);
            self.show(&Outcome::default());
            while let Some(deed) = self.agenda.take_due(self.now) {
                self.act(deed);
            }
        }
    }

    fn pass_time(&mut self, ms: i64) {
        self.now += ms;
        self.engine.advance(START.plus_ms(self.now), ms);
        while let Some(timer) = self.engine.due() {
            let outcome = self.engine.fire(timer);
            self.follow(None, &outcome);
        }
    }

    fn act(&mut self, deed: Deed) {
        match deed {
            Deed::Minute => self.tally.battle.pass_minute(&self.engine),
            Deed::Talk(viewer) => {
                self.tally.talk += 1;
                self.send(viewer, EventKind::Chat("nice one".into()));
            }
            Deed::Type(viewer, typed) => {
                self.tally.commands += 1;
                self.note("chat", |evening| format!("{}: {typed}", evening.audience.name(viewer)));
                self.send(viewer, EventKind::Chat(typed));
            }
            Deed::Fight(viewer, line) => drop(self.send(viewer, EventKind::Chat(line))),
            Deed::Raid(raider) => drop(self.send(raider, EventKind::Raid { viewers: self.plan.room.raiders as u32 })),
            Deed::Pay(viewer, payment) => {
                self.note("PAID", |evening| format!("{}: {payment}", evening.audience.name(viewer)));
                let outcome = self.send(viewer, EventKind::Tip(payment.tip()));
                self.tally.battle.pay(self.plan.room, payment, &outcome);
            }
        }
        self.pass_time(0);
    }

    /// Sends an event as a stream's connection does on its default options.
    fn send(&mut self, viewer: Viewer, kind: EventKind) -> Outcome {
        let route = if self.plan.bot_speaks { ReplyRoute::Chat } else { ReplyRoute::Overlay };
        let stream_delay_ms = Origin::USUAL_STREAM_DELAY_MS;
        let origin = Origin { stream_delay_ms, every_step: false, ..Origin::new(CONNECTION, route) };
        let (name, login) = (self.audience.name(viewer), self.audience.name(viewer).to_lowercase());
        let user = User { id: viewer.to_string().into(), login: login.into(), name: name.into(), ..User::default() };
        self.events += 1;
        let event =
            Event { id: self.events.to_string().into(), source: CONNECTION.into(), user, kind, origin, sent_at: None };
        let mut outcome = self.engine.handle(&event, true);
        while outcome.needs.is_some() {
            self.pass_time(0);
            outcome = self.engine.handle(&event, true);
        }
        self.follow(Some(&event), &outcome);
        outcome
    }

    /// Takes an outcome to chat and to the overlay, where viewers answer it.
    fn follow(&mut self, event: Option<&Event>, outcome: &Outcome) {
        for reply in outcome.replies.iter().filter(|reply| reply.audience != Readers::Private) {
            if !self.voice.places(event, reply, START.plus_ms(self.now)).is_empty() {
                self.tally.replies += 1;
                self.tally.replies_to_chat +=
                    usize::from(event.is_some_and(|it| matches!(it.kind, EventKind::Chat(_))));
                self.note(" bot", |_| reply.text(english()).replace('\n', " · "));
            }
        }
        self.show(outcome);
        let entry = outcome.entry.as_ref().filter(|_| self.plan.has_chat);
        for happening in entry.iter().flat_map(|entry| &entry.happenings) {
            match happening.get::<Sieges>() {
                Some(siege) => self.besiegers.follow(siege, self.now, &self.audience, &mut self.agenda, &mut self.dice),
                None => self.answer(&json!(happening)),
            }
        }
    }

    fn show(&mut self, outcome: &Outcome) {
        if self.plan.has_chat && !self.plan.bot_speaks {
            for banner in self.screen.show(&outcome.shown(), self.now) {
                self.note("seen", |_| format!("{} {}", banner.line, banner.small).trim_end().into());
            }
        }
    }

    fn answer(&mut self, happening: &Value) {
        let Evening { engine, audience, agenda, dice, now, .. } = self;
        let viewer = |player: &Value| {
            let player = serde_json::from_value(player.clone()).ok()?;
            Some(audience.called(engine.state().players.get(player)?.name()))
        };
        if let Some((name, duel)) = happening["duel"].as_object().and_then(|it| it.iter().next()) {
            let named = [&duel["challenger"], &duel["target"], &duel["fighters"][0], &duel["fighters"][1]];
            let fighters: Vec<_> = named.into_iter().filter_map(viewer).collect();
            self.duellists.follow((name, duel), &fighters, *now, audience, agenda, dice);
        } else if let Some(run) = happening.get("gathering") {
            let finished = &run["run_finished"];
            if let Some((viewer, haul)) = viewer(&finished["player"]).zip(finished["haul"].as_array()) {
                self.gatherers.finished(viewer, haul.len(), audience);
                let found = haul.first().and_then(|find| bag::item(engine.state(), find["item"].as_str()?));
                if let Some(item) = found.filter(|_| dice.chance(LOADING_PERCENT)) {
                    let at = audience.reacts(viewer, *now, (2000, 8000), dice);
                    agenda.add(at, Deed::Type(viewer, format!("!load {} all", item.name)));
                }
            } else if run.get("run_started").or(run.get("run_advanced")).is_some() {
                self.gatherers.watch(engine.view_of::<Gathering>().runs.cards, *now, audience, agenda, dice);
            }
        }
    }

    fn note(&mut self, mark: &str, text: impl FnOnce(&Evening) -> String) {
        if self.plan.keeps_transcript {
            let (seconds, text) = (self.now / 1000, text(self));
            let time = format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
            self.tally.transcript.push(format!("{time} {mark}  {text}"));
        }
    }
}
