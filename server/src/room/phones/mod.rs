//! The open pages. After each commit the room draws only those that it changed, and a few at a time, so that a tip
//! never waits for a crowd. Rendering and writing are left to each page's own socket.

mod news;
mod phone;
mod queue;

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use foldhash::HashMap;
use phone::Desk;
pub use phone::{Answer, Mail, Phone, Visit};
use queue::{Urgency, Waiting};
use rampart_core::Engine;
use rampart_core::page::{self, Onlooker, Tab};
use rampart_core::session::SessionKey;
use rampart_core::settings::Settings;
use rampart_core::words::{Language, Tag};
use rampart_shared::PlayerId;
use rampart_shared::view::join::JoinView;
use tokio::sync::Notify;

use super::played::Played;
use crate::sync::lock;

/// How many presses may be in the room at once. It is enough for 2,000 a second on a disk that takes 10 ms a commit.
pub const MOST_PRESSES: usize = 96;
/// After this the room looks for tips again, once it has drawn the few pages that make a commit worth its cost.
const LONGEST_DRAWING: Duration = Duration::from_micros(500);
const LEAST_DRAWN: usize = 4;
const MOST_ENDINGS: usize = 256;

type Unshared = Arc<dyn Fn() -> Vec<&'static str> + Send + Sync>;

#[derive(Default)]
pub struct Phones {
    inner: Mutex<Inner>,
    /// Tells the room's task that a page waits to be drawn.
    pub(super) wanted: Notify,
}

#[derive(Default)]
struct Inner {
    by_session: HashMap<SessionKey, Arc<Phone>>,
    by_player: HashMap<PlayerId, Arc<Phone>>,
    waiting: Waiting,
    /// What lately ended a game, for a page that was cut off at that moment.
    endings: VecDeque<Arc<Played>>,
    /// As of the latest commit.
    settings: Arc<Settings>,
    join: Arc<JoinView>,
    unshared: Option<Unshared>,
}

/// What a phone that asks for `language` is told things in.
pub fn language_of(settings: &Settings, language: Option<Tag>) -> Arc<Language> {
    settings.language_for(language.unwrap_or(settings.language))
}

impl Phones {
    /// Opens a page, in place of any other that has its session.
    pub fn open(&self, session: SessionKey, language: Option<Tag>, tab: Tab) -> Arc<Phone> {
        let desk = Mutex::new(Desk { tab, ..Desk::default() });
        let phone = Arc::new(Phone { session, language, desk, bell: Notify::new() });
        let replaced = lock(&self.inner).by_session.insert(session, phone.clone());
        if let Some(replaced) = replaced {
            lock(&replaced.desk).mail.is_replaced = true;
            replaced.bell.notify_one();
        }
        self.ask(&phone, None, false);
        phone
    }

    pub fn close(&self, phone: &Arc<Phone>) {
        let mut inner = lock(&self.inner);
        if inner.is_open(phone) {
            inner.by_session.remove(&phone.session);
        }
        let player = lock(&phone.desk).player;
        if let Some(player) = player.filter(|it| inner.by_player.get(it).is_some_and(|held| Arc::ptr_eq(held, phone))) {
            inner.by_player.remove(&player);
        }
    }

    /// Has a page drawn, on another tab if one is given.
    pub fn ask(&self, phone: &Arc<Phone>, tab: Option<Tab>, wants_people: bool) {
        let mut desk = lock(&phone.desk);
        (desk.tab, desk.wants_people) = (tab.unwrap_or(desk.tab), desk.wants_people || wants_people);
        drop(desk);
        lock(&self.inner).waiting.add(phone, Urgency::Asked);
        self.wanted.notify_one();
    }

    pub fn redraw_all(&self) {
        lock(&self.inner).redraw_all();
        self.wanted.notify_one();
    }

    pub fn signed_in(&self) -> Vec<Arc<Phone>> {
        lock(&self.inner).by_player.values().cloned().collect()
    }

    pub fn count(&self) -> usize {
        lock(&self.inner).by_player.len()
    }

    pub fn settings(&self) -> Arc<Settings> {
        lock(&self.inner).settings.clone()
    }

    /// The page's public address, which the next commit puts on the overlay.
    pub fn set_join(&self, join: Arc<JoinView>) {
        lock(&self.inner).join = join;
        self.wanted.notify_one();
    }

    pub fn join(&self) -> Arc<JoinView> {
        lock(&self.inner).join.clone()
    }

    /// Says how to find the sources whose names stay on their own platform.
    pub fn follow_sharing(&self, unshared: impl Fn() -> Vec<&'static str> + Send + Sync + 'static) {
        lock(&self.inner).unshared = Some(Arc::new(unshared));
    }

    /// Whatever [`Phones::follow_sharing`] was given may hold the room, which could then never be dropped.
    pub fn forget_sharing(&self) {
        lock(&self.inner).unshared = None;
    }

    pub fn unshared(&self) -> Vec<&'static str> {
        let ask = lock(&self.inner).unshared.clone();
        ask.map(|ask| ask()).unwrap_or_default()
    }

    /// How soon the room should come back to draw more.
    pub(super) fn next_drawing(&self) -> Option<Duration> {
        lock(&self.inner).waiting.next_due()
    }

    /// Takes in a commit, and draws some of the pages that are out of date.
    pub(super) async fn follow<'c>(&self, engine: &mut Engine, commit: impl Iterator<Item = &'c Arc<Played>>) {
        let settings = engine.state().world.settings.clone();
        let (news, is_due) = {
            let mut inner = lock(&self.inner);
            if !Arc::ptr_eq(&inner.settings, &settings) {
                inner.settings = settings.clone();
                inner.redraw_all();
            }
            (inner.find_news(commit), inner.waiting.next_due().is_some())
        };
        if !is_due {
            return;
        }
        // The overlay's frame and the senders' answers go first.
        tokio::task::yield_now().await;
        let unshared = self.unshared();
        for (phone, played) in news {
            let language = language_of(&settings, phone.language);
            news::deliver(engine.state(), &Onlooker { language: &language, unshared: &unshared }, &phone, played);
        }
        let started = Instant::now();
        for drawn in (0..).take_while(|drawn| *drawn < LEAST_DRAWN || started.elapsed() < LONGEST_DRAWING) {
            let Some(phone) = lock(&self.inner).waiting.next(drawn) else { break };
            let language = language_of(&settings, phone.language);
            self.draw(engine, Onlooker { language: &language, unshared: &unshared }, &phone);
        }
    }

    fn draw(&self, engine: &mut Engine, onlooker: Onlooker, phone: &Arc<Phone>) {
        let (tab, wants_people) = {
            let mut desk = lock(&phone.desk);
            (desk.tab, std::mem::take(&mut desk.wants_people))
        };
        let Some((player, account)) = engine.state().players.by_session(phone.session) else {
            let now = engine.now().utc;
            let visit = if engine.entrance.is_waiting(phone.session, now) { Visit::Waiting } else { Visit::Ended };
            return phone.post(visit);
        };
        let drawn = Box::new(engine.own_page(onlooker, tab, player));
        let people = wants_people.then(|| page::people(engine.state(), &onlooker, player));
        let source = engine.state().players[player].accounts[account].source.clone();
        let mut inner = lock(&self.inner);
        let mut desk = lock(&phone.desk);
        if desk.player.replace(player).is_none() && inner.is_open(phone) {
            inner.by_player.insert(player, phone.clone());
            let missed = inner.endings.iter().rev().find_map(|it| news::ending(engine.state(), &onlooker, player, it));
            desk.mail.ending = missed.unwrap_or_default();
        }
        drop(inner);
        desk.is_playing = drawn.standing.is_playing;
        desk.mail.people = people.or(desk.mail.people.take());
        drop(desk);
        phone.post(Visit::SignedIn(drawn, source));
    }
}

impl Inner {
    fn is_open(&self, phone: &Arc<Phone>) -> bool {
        self.by_session.get(&phone.session).is_some_and(|held| Arc::ptr_eq(held, phone))
    }

    fn redraw_all(&mut self) {
        self.by_player.values().for_each(|phone| self.waiting.add(phone, Urgency::Later));
    }

    fn keep_if_ending(&mut self, played: &Arc<Played>) {
        if played.is_erasure() {
            self.endings.clear();
        } else if !played.outcome.pages.endings.is_empty() {
            self.endings.push_back(played.clone());
            self.endings.drain(..self.endings.len().saturating_sub(MOST_ENDINGS));
        }
    }

    /// Marks the pages that a commit changed, and returns those that have something to be told of it.
    fn find_news<'c>(&mut self, commit: impl Iterator<Item = &'c Arc<Played>>) -> Vec<(Arc<Phone>, &'c Played)> {
        let (mut told, mut is_for_everyone) = (Vec::new(), false);
        for played in commit {
            self.keep_if_ending(played);
            if self.by_session.is_empty() {
                continue;
            }
            let by_session = news::sessions(played).filter_map(|session| self.by_session.get(&session));
            let by_player = news::players(played).filter_map(|player| self.by_player.get(&player));
            let mut phones: Vec<_> = by_session.chain(by_player).cloned().collect();
            phones.sort_unstable_by_key(Arc::as_ptr);
            phones.dedup_by(|one, other| Arc::ptr_eq(one, other));
            for phone in phones {
                self.waiting.add(&phone, Urgency::Changed);
                told.push((phone, &**played));
            }
            is_for_everyone |= news::is_for_everyone(played);
        }
        if is_for_everyone {
            self.redraw_all();
        }
        told
    }
}
