//! One open page, as the room and the page's socket both see it.

use std::sync::Mutex;

use rampart_core::page::{Drawn, Section, Tab};
use rampart_core::session::SessionKey;
use rampart_core::words::{Tag, Words};
use rampart_shared::page::{Person, Status};
use rampart_shared::{PlayerId, Text};
use tokio::sync::Notify;

use crate::sync::lock;

pub struct Phone {
    pub session: SessionKey,
    /// `None` where the phone's is not one of ours, and the room's is used.
    pub language: Option<Tag>,
    pub(super) desk: Mutex<Desk>,
    /// Tells the socket that there is something to send.
    pub bell: Notify,
}

/// Pages are drawn in this order of urgency.
#[derive(Default)]
pub(super) struct Queues<T> {
    /// A commit changed them.
    pub changed: T,
    /// They have just come, or opened another tab.
    pub asked: T,
    /// Something changed for everyone.
    pub later: T,
}

#[derive(Default)]
pub(super) struct Desk {
    pub tab: Tab,
    pub wants_people: bool,
    /// Whose it was when it was last drawn.
    pub player: Option<PlayerId>,
    pub is_playing: bool,
    /// Whether it is in each of the queues of pages to draw.
    pub is_queued: Queues<bool>,
    /// They join the mail with the drawing that follows from them.
    pub answers: Vec<Answer>,
    pub mail: Mail,
}

/// What waits to be sent. A newer drawing replaces an older one, so a slow phone holds no more than a quick one.
#[derive(Default)]
pub struct Mail {
    pub visit: Option<Visit>,
    pub answers: Vec<Answer>,
    pub notices: Vec<Words>,
    pub ending: Vec<Section>,
    pub people: Option<Vec<Person>>,
    pub is_replaced: bool,
}

pub enum Visit {
    /// Its code has yet to be typed.
    Waiting,
    Ended,
    /// With the source of the account that signed it in.
    SignedIn(Box<Drawn>, Text),
}

pub struct Answer {
    pub id: Text,
    pub status: Status,
    /// Each with whether it is only a step of a game.
    pub replies: Vec<(Words, bool)>,
}

impl Phone {
    pub(super) fn post(&self, visit: Visit) {
        let Desk { answers, mail, .. } = &mut *lock(&self.desk);
        mail.answers.append(answers);
        mail.visit = Some(visit);
        self.bell.notify_one();
    }

    pub fn take_mail(&self) -> Mail {
        std::mem::take(&mut lock(&self.desk).mail)
    }

    /// A page that has been replaced will get no other.
    pub fn has_answer(&self) -> bool {
        let mail = &lock(&self.desk).mail;
        !mail.answers.is_empty() || mail.is_replaced
    }

    pub fn is_waiting(&self) -> bool {
        matches!(lock(&self.desk).mail.visit, Some(Visit::Waiting))
    }

    /// The tab whose room-wide sections it shows, if it shows any.
    pub fn room_tab(&self) -> Option<Tab> {
        let desk = lock(&self.desk);
        Some(desk.tab).filter(|tab| desk.player.is_some() && !(desk.is_playing && *tab == Tab::Play))
    }
}
