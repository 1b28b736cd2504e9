//! Which replies one connection says, and in which of its channels.

use std::collections::VecDeque;

use rampart_shared::{Role, Text, UtcTime};

use crate::calendar::MINUTE_MS;
use crate::event::{Channel, Event, Origin, ReplyRoute};
use crate::reply::{Audience, Reply, ReplyKind};

/// A chat that has had this many replies in a minute is busy.
const BUSY: usize = 20;

pub struct Voice {
    connection: Text,
    says: Says,
    /// When the latest replies were said, oldest first.
    said: VecDeque<UtcTime>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Says {
    Everything,
    /// What the overlay's cards do not show. While the chat is busy, neither minor replies nor viewers' refusals.
    Highlights,
    /// Only what is private, which the overlay cannot stand in for.
    Nothing,
}

/// One place to say a reply.
#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    /// `None` stands for the connection's only channel, or for wherever it makes announcements.
    pub channel: Option<Channel>,
    /// Whether the reply answers an event from this very place.
    pub is_answer: bool,
}

impl Voice {
    pub fn new(connection: &str, says: Says) -> Voice {
        Voice { connection: connection.into(), says, said: VecDeque::new() }
    }

    /// Where this connection says a reply to `event`, or to a timer.
    pub fn places(&mut self, event: Option<&Event>, reply: &Reply, now: UtcTime) -> Vec<Place> {
        if reply.repeated {
            return Vec::new();
        }
        self.said.retain(|at| (0..MINUTE_MS).contains(&now.ms_since(*at)));
        let is_ours = |origin: &&Origin| origin.connection == self.connection;
        let here = event.map(|event| &event.origin).filter(is_ours);
        let others = reply.also_to.iter().filter(|_| !reply.is_private()).filter(is_ours);
        let origins = here.map(|here| (here, true)).into_iter().chain(others.map(|other| (other, false)));
        let mut places: Vec<_> = origins
            .filter(|(origin, _)| self.is_worth_saying(event, reply, origin))
            .map(|(origin, is_answer)| Place { channel: origin.channel.as_deref().cloned(), is_answer })
            .collect();
        if places.is_empty() && reply.audience == Audience::Announcement && self.says != Says::Nothing {
            places.push(Place { channel: None, is_answer: false });
        }
        if !places.is_empty() {
            self.said.push_back(now);
            self.said.drain(..self.said.len().saturating_sub(BUSY));
        }
        places
    }

    fn is_worth_saying(&self, event: Option<&Event>, reply: &Reply, origin: &Origin) -> bool {
        let is_for_staff = event.is_some_and(|event| event.user.role > Some(Role::Viewer));
        let is_minor = reply.kind == ReplyKind::Minor || (reply.audience == Audience::Refused && !is_for_staff);
        match self.says {
            Says::Everything => true,
            Says::Nothing => reply.audience == Audience::Private,
            // A game with buttons is one message, which its steps edit.
            Says::Highlights if origin.replies == ReplyRoute::Buttons || !origin.on_air => true,
            Says::Highlights => reply.kind != ReplyKind::Step && !(is_minor && self.said.len() >= BUSY),
        }
    }
}
