//! What is going on, from the panel's one socket. Every page has it, for its Pause button and the sidebar.

pub mod cards;
mod changes;
pub mod owed;
mod report;

use std::time::Duration;

use leptos::prelude::*;
use rampart_kit::{Socket, SocketEvent};
use rampart_shared::Seq;
use rampart_shared::money::Currency;
use rampart_shared::panel::connections::{ConnectionList, Report};
use rampart_shared::panel::live::{EVENTS_KEPT, EventRow, LiveFrame, RoomNow, Topic};
use rampart_shared::panel::rehearsal::RehearsalStatus;
use rampart_shared::panel::state::ShowReport;
use serde::{Deserialize, Serialize};

use crate::api::{self, session};
use crate::figures::money;
use crate::ui::Fetched;

pub use self::report::{GameReport, Reports};

const CONNECTIONS_EVERY: Duration = Duration::from_secs(3);

#[derive(Clone, Copy)]
pub struct Live {
    pub room: RwSignal<Option<RoomNow<Reports>>>,
    /// What is wrong with the server or the link to it, while that is so.
    pub trouble: RwSignal<Option<String>>,
    /// What was found damaged or missing in the database.
    pub warnings: RwSignal<Vec<String>>,
    pub overlays: RwSignal<usize>,
    pub rehearsal: RwSignal<RehearsalStatus>,
    /// The newest comes first.
    pub events: RwSignal<Vec<EventRow>>,
    /// It changes when a player is erased. Whatever was on show before may name them.
    pub erasure: RwSignal<Seq>,
    /// These are asked for, and do not come on the socket.
    pub connections: Memo<Option<Vec<Report>>>,
    pub currency: Memo<Currency>,
}

#[derive(Deserialize)]
struct Answer {
    seq: Seq,
    show: ShowReport,
}

fn set_if_new<T: PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, value: T) {
    signal.maybe_update(|current| std::mem::replace(current, value) != *current);
}

fn currency_of(room: RwSignal<Option<RoomNow<Reports>>>) -> Currency {
    room.read().as_ref().map(|room| room.show.currency.clone()).unwrap_or_default()
}

impl Live {
    /// `check` is shown the games' reports each time that the socket opens.
    pub fn start(check: fn(&Reports)) {
        let (room, trouble, warnings, overlays, rehearsal, events, erasure) = Default::default();
        let list = Fetched::<ConnectionList>::new(|| "/api/connections".into()).every(CONNECTIONS_EVERY);
        let connections = Memo::new(move |_| list.get().map(|list| list.connections));
        let currency = Memo::new(move |_| currency_of(room));
        let live = Live { currency, room, trouble, warnings, overlays, rehearsal, events, erasure, connections };
        provide_context(live);
        let is_first = StoredValue::new(true);
        Socket::open("/ws/live", move |_, event| match event {
            SocketEvent::Message(text) => match serde_json::from_str::<LiveFrame<Reports>>(&String::from(text)) {
                Ok(frame) => {
                    let starts_over = is_first.get_value() && frame.room.is_some();
                    is_first.update_value(|is_first| *is_first &= !starts_over);
                    frame.room.iter().filter(|_| starts_over).for_each(|room| check(&room.games));
                    live.take(frame, starts_over);
                }
                Err(_) => set_if_new(trouble, Some("Rampart has been upgraded. Reload this page.".into())),
            },
            SocketEvent::Opened => {}
            SocketEvent::Lost => {
                is_first.set_value(true);
                set_if_new(trouble, Some("The link to Rampart is down, so this page is behind. Trying again…".into()));
                session::refresh();
            }
        });
    }

    pub fn here() -> Live {
        expect_context()
    }

    fn take(self, frame: LiveFrame<Reports>, starts_over: bool) {
        let fault = frame.fault.map(|fault| format!("Nothing can be saved, so the games have stopped: {fault}"));
        let backup = frame.backup_fault.map(|fault| format!("Today's backup failed, and will be tried again: {fault}"));
        set_if_new(self.trouble, fault.or(backup));
        set_if_new(self.warnings, frame.warnings);
        set_if_new(self.overlays, frame.overlays);
        set_if_new(self.rehearsal, frame.rehearsal);
        // A frame that was on its way while a button was pressed would undo the press for a moment.
        let known = self.room.with_untracked(|room| room.as_ref().map_or(0, |room| room.seq));
        if let Some(room) = frame.room.filter(|room| starts_over || room.seq >= known) {
            self.room.set(Some(room));
        }
        if starts_over || frame.erasure != self.erasure.get_untracked() {
            self.events.set(frame.events);
            set_if_new(self.erasure, frame.erasure);
        } else if !frame.events.is_empty() {
            let mut events = self.events.write();
            events.splice(..0, frame.events);
            let (mut tips, mut games, mut staff) = (0, 0, 0);
            events.retain(|event| {
                let count = match event.topic {
                    Topic::Tips => &mut tips,
                    Topic::Games => &mut games,
                    Topic::Staff => &mut staff,
                };
                *count += 1;
                *count <= EVENTS_KEPT
            });
        }
    }

    /// Writes tokens in the streamer's currency.
    pub fn money(self, tokens: &serde_json::Number) -> String {
        money(&self.currency.read(), tokens)
    }

    /// One part of the room, which wakes its readers only when it changes.
    pub fn select<T: Default + PartialEq + Send + Sync + 'static>(self, part: fn(&RoomNow<Reports>) -> T) -> Memo<T> {
        Memo::new(move |_| self.room.read().as_ref().map(part).unwrap_or_default())
    }

    /// Goes by its own request, and shows the answer without waiting for a frame.
    pub async fn run(self, action: impl Serialize) -> api::ApiResult<()> {
        let Answer { seq, show } = api::ask("POST /api/show", &action).await?;
        self.room.try_update(|room| {
            if let Some(room) = room.as_mut().filter(|room| room.seq <= seq) {
                (room.seq, room.show) = (seq, show);
            }
        });
        Ok(())
    }
}
