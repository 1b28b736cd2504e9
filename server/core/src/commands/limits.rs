//! Rate limits on commands. They guard chat and not scores, so they are not stored and a restart clears them.

use std::collections::VecDeque;

use foldhash::HashMap;
use rampart_shared::{PlayerId, UtcTime};

use super::Registered;
use crate::calendar::MINUTE_MS;
use crate::outcome::{Refusal, Ruling};
use crate::settings::Settings;
use crate::words;
use crate::words::Words;

/// The names that the general limit, a page and refusals are counted under, which no command has.
const GENERAL: &str = "";
const REFUSALS: &str = " ";
const ON_PAGE: &str = ":page";
/// Aiming, choosing and selling cost nothing, and each is stored for good.
const ON_PAGE_A_MINUTE: u32 = 40;
const REFUSALS_A_MINUTE: u32 = 6;

#[derive(Default)]
pub struct Limits {
    /// Each player's uses of a command in the last minute, oldest first.
    uses: HashMap<(PlayerId, &'static str), VecDeque<UtcTime>>,
    /// The refusal that each player was last told, and until when it is not worth repeating.
    told: HashMap<PlayerId, (Refusal, UtcTime)>,
    swept: UtcTime,
}

/// A time in the future is from before the clock stepped back, and no longer holds anyone up.
fn is_recent(at: UtcTime, now: UtcTime) -> bool {
    (0..MINUTE_MS).contains(&now.ms_since(at))
}

fn own_limit(settings: &Settings, entry: Registered) -> u32 {
    settings.commands.get(entry.command.name).map_or(0, |own| own.per_minute)
}

impl Limits {
    /// Counts every attempt, so that a stream of mistakes is limited too.
    pub fn take_general(&mut self, settings: &Settings, player: PlayerId, now: UtcTime) -> Ruling {
        let limit = settings.chat.commands_per_minute;
        self.check(player, GENERAL, limit, now)?;
        self.count(player, GENERAL, limit, now);
        Ok(())
    }

    pub fn give_back_general(&mut self, player: PlayerId) {
        self.uses.get_mut(&(player, GENERAL)).and_then(VecDeque::pop_back);
    }

    pub fn check_page(&mut self, player: PlayerId, now: UtcTime) -> Ruling {
        self.check(player, ON_PAGE, ON_PAGE_A_MINUTE, now)
    }

    pub fn count_page(&mut self, player: PlayerId, now: UtcTime) {
        self.count(player, ON_PAGE, ON_PAGE_A_MINUTE, now);
    }

    pub fn check_own(&mut self, settings: &Settings, entry: Registered, player: PlayerId, now: UtcTime) -> Ruling {
        self.check(player, entry.command.name, own_limit(settings, entry), now)
    }

    pub fn count_use(&mut self, settings: &Settings, entry: Registered, player: PlayerId, now: UtcTime) {
        self.count(player, entry.command.name, own_limit(settings, entry), now);
    }

    /// Notes a refusal, and returns whether a public chat should be spared it: it is the same limit as last time or
    /// the same words again, or the player has had their share. Plays and moves have no general limit to see to that.
    pub fn was_told(&mut self, player: PlayerId, refusal: &Refusal, now: UtcTime) -> bool {
        let is_same = |(last, until): &(Refusal, UtcTime)| match refusal.until {
            Some(_) => last.until == refusal.until,
            None => last == refusal && now < *until,
        };
        if self.told.get(&player).is_some_and(is_same) || self.check(player, REFUSALS, REFUSALS_A_MINUTE, now).is_err()
        {
            return true;
        }
        self.count(player, REFUSALS, REFUSALS_A_MINUTE, now);
        self.told.insert(player, (refusal.clone(), refusal.until.unwrap_or(now.plus_ms(MINUTE_MS / 2))));
        false
    }

    fn check(&mut self, player: PlayerId, name: &'static str, limit: u32, now: UtcTime) -> Ruling {
        let Some(uses) = self.uses.get_mut(&(player, name)).filter(|_| limit > 0) else { return Ok(()) };
        uses.retain(|at| is_recent(*at, now));
        let Some(oldest) = uses.len().checked_sub(limit as usize) else { return Ok(()) };
        let until = uses[oldest].plus_ms(MINUTE_MS);
        Err(Refusal::limit(words!("command-too-fast", wait = Words::duration(until.ms_since(now))), until))
    }

    fn count(&mut self, player: PlayerId, name: &'static str, limit: u32, now: UtcTime) {
        if limit > 0 {
            self.sweep(now);
            self.uses.entry((player, name)).or_default().push_back(now);
        }
    }

    fn sweep(&mut self, now: UtcTime) {
        if !is_recent(self.swept, now) {
            self.uses.retain(|_, uses| uses.back().is_some_and(|at| is_recent(*at, now)));
            self.told.retain(|_, (_, until)| *until > now);
            self.swept = now;
        }
    }
}
