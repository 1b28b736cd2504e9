//! The socket: what is sent, what is heard, and getting back after a locked screen or a change of network.

use std::cell::{OnceCell, RefCell};
use std::time::Duration;

use leptos::prelude::*;
use rampart_kit::{Alarm, RetryPolicy, Socket, SocketEvent, now_ms};
use rampart_shared::Text;
use rampart_shared::page::{self, Request, Tab};

use crate::app::{Section, app};
use crate::browser::read_json;

pub type Frame = page::Frame<Section>;

/// The page asks for a sign of life, which spares the server a timer for every phone.
const PING_EVERY: Duration = Duration::from_secs(25);
/// A crowd that has lost its server must not come back all at once.
const RETRY_POLICY: RetryPolicy =
    RetryPolicy { silence_ms: 60_000.0, first_retry_ms: 3000.0, slowest_retry_ms: 15_000.0 };
/// With no answer for this long the link is taken for dead, as it is after a change of network.
const ANSWER_WITHIN_MS: f64 = 5000.0;
/// An older press that got no answer is no longer what its viewer wants.
const RESEND_WITHIN_MS: f64 = 20_000.0;

#[derive(Default)]
struct Link {
    token: Option<Text>,
    unanswered: Vec<Press>,
}

#[derive(Clone)]
struct Press {
    id: Text,
    command: Text,
    at: f64,
}

thread_local! {
    static LINK: RefCell<Link> = RefCell::default();
    static SOCKET: OnceCell<(Socket, Alarm)> = const { OnceCell::new() };
}

/// `hear` is given every frame.
pub fn start(hear: fn(Frame)) {
    let socket = Socket::closed("/socket", RETRY_POLICY, move |_, event| match event {
        SocketEvent::Opened => greet(),
        SocketEvent::Lost => app().is_connected.set(false),
        SocketEvent::Message(text) => {
            with_socket(|_, watchdog| watchdog.cancel());
            read_json(&String::from(text)).into_iter().for_each(hear);
        }
    });
    SOCKET.with(|cell| _ = cell.set((socket, Alarm::default())));
    set_interval(|| _ = (!document().hidden()).then(check), PING_EVERY);
    // A change of visibility bubbles up to the window.
    for event in ["visibilitychange", "online", "pageshow"] {
        window_event_listener_untyped(event, |_| wake());
    }
}

fn with_socket(act: impl FnOnce(Socket, Alarm)) {
    if let Some((socket, watchdog)) = SOCKET.with(|cell| cell.get().copied()) {
        act(socket, watchdog);
    }
}

pub fn connect(token: Text) {
    LINK.with_borrow_mut(|link| *link = Link { token: Some(token), unanswered: Vec::new() });
    with_socket(|socket, _| socket.connect());
}

/// Returns the token that it had.
pub fn disconnect() -> Option<Text> {
    with_socket(|socket, watchdog| {
        socket.close();
        watchdog.cancel();
    });
    app().is_connected.set(false);
    LINK.with_borrow_mut(|link| link.token.take())
}

fn wake() {
    if document().hidden() || LINK.with_borrow(|link| link.token.is_none()) {
        return;
    }
    if app().is_connected.get_untracked() { check() } else { with_socket(|socket, _| socket.connect()) }
}

fn check() {
    if app().is_connected.get_untracked() {
        ask(&Request::default());
    }
}

fn greet() {
    let language = document().document_element().and_then(|html| html.get_attribute("lang")).map(Text::from);
    let (token, tab) = (LINK.with_borrow(|link| link.token.clone()), Some(app().tab.get_untracked()));
    ask(&Request { token, language, tab, ..Request::default() });
}

/// Sends something that is answered.
fn ask(request: &Request) {
    let text = serde_wasm_bindgen::to_value(request).ok().and_then(|value| js_sys::JSON::stringify(&value).ok());
    with_socket(|socket, watchdog| {
        socket.send(&text.map(String::from).unwrap_or_default());
        if !watchdog.is_set() {
            watchdog.set(ANSWER_WITHIN_MS, move || socket.restart());
        }
    });
}

/// While the link is down, the next greeting names the tab.
pub fn open_tab(tab: Tab) {
    app().tab.set(tab);
    if app().is_connected.get_untracked() {
        ask(&Request { tab: Some(tab), ..Request::default() });
    }
}

pub fn ask_for_people() {
    ask(&Request { people: true, ..Request::default() });
}

/// A second tap, while the first is on its way, is the same press.
pub fn press(command: Text) {
    if LINK.with_borrow(|link| link.unanswered.iter().any(|press| press.command == command)) {
        return;
    }
    let id = ((js_sys::Math::random() * 2f64.powi(53)) as u64).to_string().into();
    let press = Press { id, command, at: now_ms() };
    LINK.with_borrow_mut(|link| link.unanswered.push(press.clone()));
    send(press);
}

fn send(Press { id, command, .. }: Press) {
    ask(&Request { id: Some(id), command: Some(command), ..Request::default() });
}

/// A press keeps its id, so one that did arrive counts once.
pub fn resend() {
    let recent = LINK.with_borrow_mut(|link| {
        link.unanswered.retain(|press| now_ms() - press.at < RESEND_WITHIN_MS);
        link.unanswered.clone()
    });
    recent.into_iter().for_each(send);
}

/// Gives the command of the press that has been answered.
pub fn answered(id: &str) -> Option<Text> {
    LINK.with_borrow_mut(|link| {
        let place = link.unanswered.iter().position(|press| press.id == id)?;
        Some(link.unanswered.remove(place).command)
    })
}
