//! Taking in what the server sends.

use std::cell::RefCell;

use leptos::prelude::*;
use rampart_kit::{Alarm, now_ms, reload_if_upgraded};
use rampart_shared::page::{FrameKind, Standing, Status, Tab};
use rampart_shared::{Line, Part, Text};

use crate::app::{Section, SignInState, Toast, app, is_in_play, place_of};
use crate::link::{self, Frame};
use crate::session;

/// Redrawing waits up to this much longer, since a change with the time often comes for everyone at once.
const REDRAW_SPREAD_MS: f64 = 1500.0;

thread_local! {
    /// The viewer's own sections as of the last frame, which the next leaves out if they are the same.
    static LAST: RefCell<Vec<Section>> = RefCell::default();
    static REDRAW: Alarm = Alarm::default();
}

pub fn hear(mut frame: Frame) {
    let app = app();
    match (frame.kind, app.sign_in.get_untracked()) {
        (FrameKind::Waiting, sign_in) => {
            app.is_connected.set(true);
            if sign_in == SignInState::Starting {
                session::show_earlier_code();
            }
        }
        (FrameKind::Ended, SignInState::Code(..) | SignInState::Lapsed) => {
            link::disconnect();
            app.sign_in.set(SignInState::Lapsed);
        }
        (FrameKind::Ended, _) => session::renew(),
        (FrameKind::Replaced, _) => {
            link::disconnect();
            app.sign_in.set(SignInState::Replaced);
        }
        (FrameKind::State, sign_in) => {
            // It comes with the last ending, which is news only to a page that was cut off in the middle of a game.
            if !app.standing.read_untracked().0.is_playing {
                frame.ending.clear();
            }
            if session::forget_code() || matches!(sign_in, SignInState::Code(..)) {
                app.is_new.set(true);
            }
            take_own(frame);
            app.sign_in.set(SignInState::SignedIn);
            app.is_connected.set(true);
            link::resend();
        }
        (FrameKind::Changes, _) => take_own(frame),
        (FrameKind::Room, _) => {
            app.tabs.update(|tabs| tabs.room[place_of(frame.tab.unwrap_or_default())] = frame.sections)
        }
        (FrameKind::Result, _) => take_result(frame),
        (FrameKind::Pong, _) => {}
    }
}

fn take_own(Frame { name, coins, tab, standing, look, sections, ending, notices, people, .. }: Frame) {
    let app = app();
    if let Some(look) = look.filter(|look| !reload_if_upgraded(&look.build)) {
        app.look.set(look);
    }
    people.into_iter().for_each(|people| app.people.set(people));
    if !ending.is_empty() {
        app.tabs.update(|tabs| tabs.ending = ending);
        turn_to_game();
    } else if let Some(line) = notices.into_iter().next_back() {
        app.tell(Toast { line, refused: None });
    }
    if let Some((tab, standing)) = tab.zip(standing) {
        app.name.set(name);
        app.coins.set(coins.unwrap_or_default());
        take_sections(tab, &standing.ids, sections);
        take_standing(standing);
    }
}

fn take_sections(tab: Tab, ids: &[Text], changed: Vec<Section>) {
    let last = LAST.take();
    let find = |id: &Text| changed.iter().chain(&last).find(|section| section.id == *id).cloned();
    let own: Vec<_> = ids.iter().filter_map(find).collect();
    LAST.set(own.clone());
    app().tabs.update(|tabs| {
        if is_in_play(&own) {
            tabs.ending.clear();
        }
        tabs.own[place_of(tab)] = own;
    });
}

fn take_standing(standing: Standing) {
    let (app, redraw) = (app(), REDRAW.with(|alarm| *alarm));
    if standing.is_playing && !app.standing.read_untracked().0.is_playing {
        turn_to_game();
    }
    match standing.redraw_at {
        Some(at) => {
            let wait_ms =
                at.ms_since(standing.utc).clamp(0, 3_600_000) as f64 + js_sys::Math::random() * REDRAW_SPREAD_MS;
            redraw.set(wait_ms, move || link::open_tab(app.tab.get_untracked()));
        }
        None => redraw.cancel(),
    }
    app.standing.set((standing, now_ms()));
}

/// A game that begins or ends comes before whatever else was open.
fn turn_to_game() {
    app().sheet.set(None);
    app().toast.set(Toast::default());
    if app().tab.get_untracked() != Tab::Play {
        link::open_tab(Tab::Play);
    }
}

fn take_result(Frame { id, status, replies, .. }: Frame) {
    let (app, command) = (app(), link::answered(&id));
    let is_refused = !matches!(status, Some(Status::Applied | Status::Duplicate));
    // A game's own screen has shown what came of it.
    let is_shown = app.standing.read_untracked().0.is_playing || !app.tabs.read_untracked().ending.is_empty();
    let is_shown = is_shown && app.tab.get_untracked() == Tab::Play;
    let reply = replies.into_iter().flatten().find(|reply| is_refused || !(reply.step || is_shown));
    if let Some(reply) = reply {
        app.tell(Toast { line: Line(vec![Part::Text(reply.text)]), refused: command.filter(|_| is_refused) });
    }
}
