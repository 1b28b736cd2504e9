//! The open pages. After each commit the room draws only those that it changed, and a few at a time, so that a tip
//! never waits for a crowd. Rendering and writing are left to each page's own socket.

mod news;
mod phone;

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use foldhash::HashMap;
use phone::Desk;
pub use phone::{Answer, Mail, Phone, Visit};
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

/// How many presses may be in the room at once. A tip waits for at most these.
pub const MOST_PRESSES: usize = 32;
/// It is more than a commit's presses can ask for, so that the line never grows because of them.
const DRAWN_AT_ONCE: usize = 2 * MOST_PRESSES + 8;
/// A change for everyone is drawn this many pages at a time, with a rest in between.
const DRAWN_AT_LEISURE: usize = 8;
const REST: Duration = Duration::from_millis(2);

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
    due: VecDeque<Arc<Phone>>,
    due_later: VecDeque<Arc<Phone>>,
    /// As of the latest commit.
    settings: Arc<Settings>,
    join: Arc<JoinView>,
    unshared: Option<Unshared>,
}

/// What a phone that asks for `language` is told things in.
pub fn language_of(settings: &Settings, language: Option<Tag>) -> Arc<Language> {
    let _ = settings;
    language.unwrap_or(Tag).language().clone()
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
        lock(&self.inner).redraw(phone.clone());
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
        let inner = lock(&self.inner);
        (!inner.due.is_empty()).then_some(Duration::ZERO).or((!inner.due_later.is_empty()).then_some(REST))
    }

    /// Takes in a commit, and draws some of the pages that are out of date.
    pub(super) async fn follow<'c>(&self, engine: &mut Engine, commit: impl Iterator<Item = &'c Arc<Played>>) {
        let settings = engine.state().world.settings.clone();
        let (news, due) = {
            let mut inner = lock(&self.inner);
            if !Arc::ptr_eq(&inner.settings, &settings) {
                inner.settings = settings.clone();
                inner.redraw_all();
            }
            (inner.find_news(commit), inner.take_due())
        };
        if news.is_empty() && due.is_empty() {
            return;
        }
        // The overlay's frame and the senders' answers go first.
        tokio::task::yield_now().await;
        let unshared = self.unshared();
        for (phone, played) in news {
            let language = language_of(&settings, phone.language);
            news::deliver(engine.state(), &Onlooker { language: &language, unshared: &unshared }, &phone, played);
        }
        for phone in due {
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
            lock(&phone.desk).mail.visit = Some(visit);
            return phone.bell.notify_one();
        };
        let drawn = Box::new(engine.own_page(onlooker, tab, player));
        let people = wants_people.then(|| page::people(engine.state(), &onlooker, player));
        let source = engine.state().players[player].accounts[account].source.clone();
        let mut inner = lock(&self.inner);
        let mut desk = lock(&phone.desk);
        if desk.player.replace(player).is_none() && inner.is_open(phone) {
            inner.by_player.insert(player, phone.clone());
        }
        drop(inner);
        desk.is_playing = drawn.standing.is_playing;
        desk.mail.people = people.or(desk.mail.people.take());
        desk.mail.visit = Some(Visit::SignedIn(drawn, source));
        drop(desk);
        phone.bell.notify_one();
    }
}

impl Inner {
    fn is_open(&self, phone: &Arc<Phone>) -> bool {
        self.by_session.get(&phone.session).is_some_and(|held| Arc::ptr_eq(held, phone))
    }

    fn redraw(&mut self, phone: Arc<Phone>) {
        let was_due = std::mem::replace(&mut lock(&phone.desk).is_due, true);
        if !was_due {
            self.due.push_back(phone);
        }
    }

    fn redraw_all(&mut self) {
        let is_new = |phone: &&Arc<Phone>| !std::mem::replace(&mut lock(&phone.desk).is_due_later, true);
        self.due_later.extend(self.by_player.values().filter(is_new).cloned());
    }

    /// Marks the pages that a commit changed, and returns those that have something to be told of it.
    fn find_news<'c>(&mut self, commit: impl Iterator<Item = &'c Arc<Played>>) -> Vec<(Arc<Phone>, &'c Played)> {
        let (mut told, mut is_for_everyone) = (Vec::new(), false);
        if self.by_session.is_empty() {
            return told;
        }
        for played in commit {
            let by_session = news::sessions(played).filter_map(|session| self.by_session.get(&session));
            let by_player = news::players(played).filter_map(|player| self.by_player.get(&player));
            let mut phones: Vec<_> = by_session.chain(by_player).cloned().collect();
            phones.sort_unstable_by_key(Arc::as_ptr);
            phones.dedup_by(|one, other| Arc::ptr_eq(one, other));
            for phone in phones {
                self.redraw(phone.clone());
                told.push((phone, &**played));
            }
            is_for_everyone |= news::is_for_everyone(played);
        }
        if is_for_everyone {
            self.redraw_all();
        }
        told
    }

    fn take_due(&mut self) -> Vec<Arc<Phone>> {
        let mut due: Vec<_> = self.due.drain(..self.due.len().min(DRAWN_AT_ONCE)).collect();
        due.iter().for_each(|phone| lock(&phone.desk).is_due = false);
        let later = self.due_later.drain(..self.due_later.len().min(DRAWN_AT_LEISURE));
        due.extend(later.inspect(|phone| lock(&phone.desk).is_due_later = false));
        due
    }
}
