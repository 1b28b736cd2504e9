//! Following a platform's bans. Few platforms announce an unban, but someone who speaks again has had one.

use std::collections::BTreeMap;

use rampart_core::Key;
use rampart_core::event::{Event, EventKind, User};
use rampart_core::outcome::Status;
use rampart_shared::UtcTime;
use serde::{Deserialize, Serialize};

use super::Context;
use super::payload::opaque_id;
use crate::room::{Played, utc_now};
use crate::sync::lock;

/// Bans older than the latest this many have to be lifted by hand. It leaves room for waves of bots, and is a limit only
/// because all of them are written each time that the connection's history is.
const MOST_REMEMBERED: usize = 20_000;
/// A line may be on its way as the ban falls.
const LAST_WORDS_MS: i64 = 10_000;

/// When each account was banned from the games by this connection. An account is a hash, so that no id is kept.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Bans(BTreeMap<u64, UtcTime>);

fn account(event: &Event) -> u64 {
    Key::new(&event.source, &event.user.id).0 as u64
}

fn time_of(event: &Event) -> UtcTime {
    event.sent_at.unwrap_or_else(utc_now)
}

impl Bans {
    /// A ban that changed nothing is not remembered, so one that the team had made is never lifted.
    pub fn follow(&mut self, Played { event, outcome }: &Played) {
        let Some(event @ Event { kind: EventKind::Ban { banned }, .. }) = event else { return };
        if !banned {
            self.0.remove(&account(event));
        } else if outcome.status == Status::Applied {
            self.remember(account(event), time_of(event));
        }
    }

    fn remember(&mut self, account: u64, at: UtcTime) {
        self.0.insert(account, at);
        if self.0.len() > MOST_REMEMBERED
            && let Some((_, oldest)) = self.0.iter().map(|(account, at)| (*at, *account)).min()
        {
            self.0.remove(&oldest);
        }
    }

    fn is_ended_by(&self, event: &Event) -> bool {
        matches!(event.kind, EventKind::Chat(_) | EventKind::Command { .. })
            && self.0.get(&account(event)).is_some_and(|at| time_of(event).ms_since(*at) > LAST_WORDS_MS)
    }
}

impl Context {
    /// A ban for good, or its end, at the time that the platform gives.
    pub fn ban(&self, user: User, banned: bool, at: Option<UtcTime>) -> Event {
        let id = opaque_id(&format!("ban:{banned}:{}:{}", user.id, at.unwrap_or_else(utc_now).0));
        self.event(id, user, EventKind::Ban { banned }, at)
    }

    /// The end of a ban that this connection made. A platform also calls it an unban when a timeout is lifted.
    pub fn unban(&self, user: User) -> Option<Event> {
        let unban = self.ban(user, false, None);
        let is_ours = lock(&self.health).history.bans.0.contains_key(&account(&unban));
        is_ours.then_some(unban)
    }

    /// The unban that must go before `event`, if it shows that there was one.
    pub(super) fn unban_shown_by(&self, event: &Event) -> Option<Event> {
        let is_ended = lock(&self.health).history.bans.is_ended_by(event);
        is_ended.then(|| self.ban(event.user.clone(), false, event.sent_at))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wave_of_bans_at_one_moment_pushes_out_only_as_many_as_it_must() {
        let mut bans = Bans::default();
        bans.remember(0, UtcTime(0));
        (1..20_000).for_each(|bot| bans.remember(bot, UtcTime(1)));
        assert!(bans.0.contains_key(&0));
        (20_000..20_002).for_each(|bot| bans.remember(bot, UtcTime(1)));
        assert_eq!((bans.0.len(), bans.0.contains_key(&0)), (20_000, false));
    }
}
