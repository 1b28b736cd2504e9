//! Welcoming raids and followers.
//!
//! Follow bots are named to offend, and come by the thousand. So a follower is named on air only if they have been here
//! before, and a flood of follows is stored without a word.

use std::collections::VecDeque;

use rampart_shared::{RaidCue, Tone, UtcTime};

use crate::calendar::MINUTE_MS;
use crate::event::Event;
use crate::fact::Fact;
use crate::outcome::{Reply, Status};
use crate::players::identify;
pub use crate::stored::arrivals::Arrival;
use crate::view::Cue;
use crate::words::Words;
use crate::{Turn, games, words};

const MOST_FOLLOWS_A_MINUTE: usize = 10;

/// The latest follows, oldest first.
#[derive(Default)]
pub(crate) struct Follows {
    times: VecDeque<UtcTime>,
    is_flood: bool,
}

impl Follows {
    /// Counts a follow, and returns what is stored of it if it is part of a flood.
    pub fn count(&mut self, now: UtcTime) -> Option<Arrival> {
        self.times.retain(|at| (0..MINUTE_MS).contains(&now.ms_since(*at)));
        let was_flood = std::mem::replace(&mut self.is_flood, self.times.len() == MOST_FOLLOWS_A_MINUTE);
        if self.is_flood {
            self.times.pop_front();
        }
        self.times.push_back(now);
        self.is_flood.then_some(Arrival::Flood { is_first: !was_flood })
    }
}

pub(crate) fn raid(turn: &mut Turn, event: &Event, viewers: u32) {
    let (player, _) = identify(turn, &event.source, &event.user);
    turn.record(Fact::Arrival(Arrival::Raid { player, viewers }));
    let welcome = words!("raid-welcome", player = turn.name(player), viewers);
    turn.say(Reply { has_widget: true, ..welcome.into() });
    turn.cue(Cue::Raid(RaidCue { name: turn.shown_name(player), avatar: turn.shown_avatar(player), viewers }));
    turn.milestone("raid", player, "", viewers.into());
    games::list::all().for_each(|game| game.raided(turn, player, viewers));
}

pub(crate) fn follow(turn: &mut Turn, event: &Event, flood: Option<Arrival>) {
    if let Some(flood) = flood {
        return turn.record(Fact::Arrival(flood));
    }
    let is_known = turn.players.by_account(&event.source, &event.user.id).is_some();
    let (player, _) = identify(turn, &event.source, &event.user);
    turn.record(Fact::Arrival(Arrival::Follow { player }));
    let line = match is_known && turn.may_show(player) {
        true => words!("follow-feed", player = turn.name(player)),
        false => words!("follow-feed-stranger"),
    };
    turn.feed("heart", line, Words::default(), Tone::Good);
    turn.milestone("follow", player, "", 1);
}

/// Gives a known account the picture that its platform has since told of.
pub(crate) fn update_profile(turn: &mut Turn, event: &Event) {
    turn.outcome.status = Status::Ignored;
    if turn.players.by_account(&event.source, &event.user.id).is_some() {
        identify(turn, &event.source, &event.user);
    }
}
