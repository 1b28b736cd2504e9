//! The sections that every viewer is sent. They are drawn once for each language, and all sockets share the bytes.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::extract::ws::Utf8Bytes;
use rampart_core::Engine;
use rampart_core::page::{Onlooker, Section, Tab};
use rampart_core::words::{Language, Tag};
use rampart_shared::page::FrameKind;
use tokio::sync::Notify;
use tokio::time::{Instant, sleep, timeout};

use super::render::{self, Frame};
use crate::room::{Room, language_of};
use crate::sync::lock;

const DRAWN_EVERY: Duration = Duration::from_millis(250);
/// With no commit they are drawn only this often, for a board that was still being built.
const IDLE: Duration = Duration::from_secs(2);
/// A change goes to this many phones at a time, with a rest in between. That is about 4,000 writes a second, among
/// which a press waits for a fraction of a millisecond.
const PHONES_AT_ONCE: usize = 16;
const REST: Duration = Duration::from_millis(3);

type Key = (Option<Tag>, Tab);

pub struct SharedFrames {
    room: Room,
    inner: Mutex<Inner>,
    /// A phone has come with a language that is not being drawn.
    wanted: Notify,
    changed: Notify,
}

#[derive(Default)]
struct Inner {
    languages: Vec<Option<Tag>>,
    frames: Vec<(Key, Utf8Bytes)>,
    /// Those whose phones have yet to be told.
    changed: Vec<Key>,
}

impl SharedFrames {
    pub fn new(room: Room) -> SharedFrames {
        SharedFrames { room, inner: Mutex::default(), wanted: Notify::new(), changed: Notify::new() }
    }

    /// If there is none yet, the phone's bell is rung once there is.
    pub fn get(&self, language: Option<Tag>, tab: Tab) -> Option<Utf8Bytes> {
        let mut inner = lock(&self.inner);
        if !inner.languages.contains(&language) {
            inner.languages.push(language);
            self.wanted.notify_one();
        }
        inner.frames.iter().find(|(key, _)| *key == (language, tab)).map(|(_, frame)| frame.clone())
    }

    pub async fn keep_current(self: Arc<Self>) {
        tokio::join!(self.keep_drawing(), self.keep_telling());
    }

    async fn keep_drawing(&self) {
        let mut drawn = None;
        loop {
            if self.room.phones().count() == 0 {
                *lock(&self.inner) = Inner::default();
                self.wanted.notified().await;
                drawn = None;
            }
            let (seq, languages) = (self.room.stage().seq(), lock(&self.inner).languages.clone());
            if drawn.is_none_or(|(was, count, at): (_, _, Instant)| {
                (was, count) != (seq, languages.len()) || at.elapsed() > IDLE
            }) {
                drawn = Some((seq, languages.len(), Instant::now()));
                for language in languages {
                    self.draw(language).await;
                }
            }
            let _ = timeout(DRAWN_EVERY, self.wanted.notified()).await;
        }
    }

    async fn draw(&self, tag: Option<Tag>) {
        let phones = self.room.phones();
        let (language, unshared) = (language_of(&phones.settings(), tag), phones.unshared());
        let own: Arc<Language> = language.clone();
        let draw = move |engine: &mut Engine| -> [Vec<Section>; Tab::ALL.len()] {
            Tab::ALL.map(|tab| engine.room_page(Onlooker { language: &own, unshared: &unshared }, tab))
        };
        // A room that is unavailable now is asked again soon.
        let Ok(tabs) = self.room.read(draw).await else { return };
        for (tab, sections) in Tab::ALL.into_iter().zip(tabs) {
            let sections = render::sections(sections, &language);
            let frame = render::encode(&Frame { tab: Some(tab), sections, ..Frame::new(FrameKind::Room) });
            let (mut inner, key) = (lock(&self.inner), (tag, tab));
            if !inner.frames.iter().any(|(held, same)| *held == key && *same == frame) {
                inner.frames.retain(|(held, _)| *held != key);
                inner.frames.push((key, frame));
                inner.changed.retain(|held| *held != key);
                inner.changed.push(key);
                self.changed.notify_one();
            }
        }
    }

    /// Each socket takes the latest frame when its turn comes, so in a crowd it skips those in between.
    async fn keep_telling(&self) {
        loop {
            self.changed.notified().await;
            let changed = std::mem::take(&mut lock(&self.inner).changed);
            let is_changed = |language, tab| changed.contains(&(language, tab));
            let phones = self.room.phones().signed_in().into_iter();
            let concerned = phones.filter(|phone| phone.room_tab().is_some_and(|tab| is_changed(phone.language, tab)));
            for (phone, count) in concerned.zip(1usize..) {
                phone.bell.notify_one();
                if count.is_multiple_of(PHONES_AT_ONCE) {
                    sleep(REST).await;
                }
            }
        }
    }
}
