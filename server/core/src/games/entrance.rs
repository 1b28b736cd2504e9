//! The way in to the viewer's page: its address, the codes that wait to be typed, and who is at their page. A restart
//! forgets all of it.

use std::collections::VecDeque;
use std::sync::Arc;

use foldhash::{HashMap, HashSet};
use rampart_shared::view::join::JoinView;
use rampart_shared::{Text, UtcTime};

use crate::session::SessionKey;

pub const CODE_SECONDS: u32 = 120;
pub const CODE_LENGTH: usize = 6;
/// With no vowel a code spells no word that a chat might block, and none of these is taken for another.
pub const CODE_LETTERS: &[u8] = b"23456789BCDFGHJKMNPQRSTVWXZ";
/// A viewer is taken to be at their page for this long after a press.
const PRESENT_MS: i64 = 120_000;

#[derive(Default)]
pub struct Entrance {
    pub join: Arc<JoinView>,
    codes: HashMap<Text, SessionKey>,
    waiting: HashSet<SessionKey>,
    /// Each code with the time that it was given out, oldest first.
    given: VecDeque<(UtcTime, Text, SessionKey)>,
    last_pressed: HashMap<SessionKey, UtcTime>,
}

impl Entrance {
    pub fn address(&self) -> Option<&str> {
        Some(self.join.address.as_str()).filter(|address| !address.is_empty())
    }

    /// Returns whether the code was free.
    pub fn offer(&mut self, code: Text, key: SessionKey, now: UtcTime) -> bool {
        self.forget_lapsed(now);
        if self.codes.contains_key(&code) {
            return false;
        }
        self.codes.insert(code.clone(), key);
        self.waiting.insert(key);
        self.given.push_back((now, code, key));
        true
    }

    pub fn is_waiting(&mut self, key: SessionKey, now: UtcTime) -> bool {
        self.forget_lapsed(now);
        self.waiting.contains(&key)
    }

    /// Uses a code up. It stays taken until it lapses, so that typing it twice cannot sign another page in.
    pub(crate) fn take(&mut self, code: &str, now: UtcTime) -> Option<SessionKey> {
        self.forget_lapsed(now);
        self.codes.get(code).copied().filter(|key| self.waiting.remove(key))
    }

    pub(crate) fn note_press(&mut self, key: SessionKey, now: UtcTime) {
        if self.last_pressed.insert(key, now).is_none() && self.last_pressed.len().is_power_of_two() {
            self.last_pressed.retain(|_, at| now.ms_since(*at) < PRESENT_MS);
        }
    }

    pub(crate) fn is_present(&self, key: SessionKey, now: UtcTime) -> bool {
        self.last_pressed.get(&key).is_some_and(|at| (0..PRESENT_MS).contains(&now.ms_since(*at)))
    }

    /// A code from the future was given out before the clock stepped back.
    fn forget_lapsed(&mut self, now: UtcTime) {
        let life_ms = 0..i64::from(CODE_SECONDS) * 1000;
        while let Some((_, code, key)) = self.given.pop_front_if(|(at, ..)| !life_ms.contains(&now.ms_since(*at))) {
            self.codes.remove(&code);
            self.waiting.remove(&key);
        }
    }
}
