//! A socket to the server that notices when it has died, even silently, and reconnects for ever.

use std::rc::Rc;

use js_sys::JsString;
use leptos::prelude::*;
use rampart_shared::PING_EVERY_MS;
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, WebSocket};

use crate::{Alarm, now_ms};

#[derive(Clone, Copy)]
pub struct RetryPolicy {
    /// A connection that has been silent for this long is given up.
    pub silence_ms: f64,
    /// Each wait is between a half of its length and the whole, by chance.
    pub first_retry_ms: f64,
    pub slowest_retry_ms: f64,
}

/// For a socket that the server pings. Its silence is two pings missed.
const PINGED: RetryPolicy =
    RetryPolicy { silence_ms: PING_EVERY_MS as f64 * 2.4, first_retry_ms: 250.0, slowest_retry_ms: 3000.0 };

pub enum SocketEvent {
    Opened,
    Message(JsString),
    /// The socket closed, fell silent or could not be opened. Another is on its way.
    Lost,
}

/// A socket lasts as long as the component that opened it.
#[derive(Clone, Copy)]
pub struct Socket {
    state: StoredValue<State, LocalStorage>,
    /// This watches for silence while there is a connection, and times the next attempt while there is none.
    alarm: Alarm,
}

struct State {
    url: String,
    policy: RetryPolicy,
    listener: Rc<dyn Fn(Socket, SocketEvent)>,
    connection: Option<Connection>,
    heard_at: f64,
    retry_ms: f64,
}

struct Connection {
    inner: WebSocket,
    _handler: Closure<dyn Fn(Event)>,
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.inner.set_onopen(None);
        self.inner.set_onmessage(None);
        self.inner.set_onclose(None);
        self.inner.close().ok();
    }
}

impl Socket {
    /// Connects to `path` on the server that this page came from.
    pub fn open(path: &str, listener: impl Fn(Socket, SocketEvent) + 'static) -> Socket {
        let socket = Socket::closed(path, PINGED, listener);
        socket.connect();
        socket
    }

    /// A socket that waits for [`Socket::connect`].
    pub fn closed(path: &str, policy: RetryPolicy, listener: impl Fn(Socket, SocketEvent) + 'static) -> Socket {
        let url = location().origin().unwrap_or_default().replacen("http", "ws", 1) + path;
        let (listener, retry_ms) = (Rc::new(listener), policy.first_retry_ms);
        let state = State { url, policy, listener, connection: None, heard_at: 0.0, retry_ms };
        Socket { state: StoredValue::new_local(state), alarm: Alarm::default() }
    }

    /// Hangs up, and does not try again.
    pub fn close(self) {
        self.alarm.cancel();
        self.state.update_value(|state| state.connection = None);
    }

    /// Sends nothing while the socket is down.
    pub fn send(self, text: &str) {
        self.state.with_value(|state| state.connection.as_ref().map(|connection| connection.inner.send_with_str(text)));
    }

    /// Gives up on the connection and opens another.
    pub fn restart(self) {
        let mut wait_ms = 0.0;
        self.state.update_value(|state| {
            state.connection = None;
            wait_ms = state.retry_ms * (1.0 + js_sys::Math::random()) / 2.0;
            state.retry_ms = (state.retry_ms * 2.0).min(state.policy.slowest_retry_ms);
        });
        self.alarm.set(wait_ms, move || self.connect());
        self.tell(SocketEvent::Lost);
    }

    /// Connects at once, in place of any connection or wait.
    pub fn connect(self) {
        let Ok(inner) = self.state.with_value(|state| WebSocket::new(&state.url)) else {
            return self.restart();
        };
        let handler = Closure::<dyn Fn(Event)>::new(move |event: Event| match event.dyn_ref::<MessageEvent>() {
            Some(message) => self.hear(message.data().unchecked_into()),
            None if event.type_() == "open" => self.tell(SocketEvent::Opened),
            None => self.restart(),
        });
        inner.set_onopen(Some(handler.as_ref().unchecked_ref()));
        inner.set_onmessage(Some(handler.as_ref().unchecked_ref()));
        inner.set_onclose(Some(handler.as_ref().unchecked_ref()));
        self.state.update_value(|state| {
            state.connection = Some(Connection { inner, _handler: handler });
            state.heard_at = now_ms();
        });
        self.watch();
    }

    fn hear(self, text: JsString) {
        // A page that was frozen wakes to a backlog. A new socket starts from the present.
        if self.patience_ms() <= 0.0 {
            return self.restart();
        }
        self.state.update_value(|state| (state.heard_at, state.retry_ms) = (now_ms(), state.policy.first_retry_ms));
        self.tell(SocketEvent::Message(text));
    }

    fn watch(self) {
        let left_ms = self.patience_ms();
        if left_ms > 0.0 { self.alarm.set(left_ms, move || self.watch()) } else { self.restart() }
    }

    /// Says how much more silence it takes to give up.
    fn patience_ms(self) -> f64 {
        self.state.with_value(|state| state.heard_at + state.policy.silence_ms) - now_ms()
    }

    fn tell(self, event: SocketEvent) {
        if let Some(listener) = self.state.try_with_value(|state| state.listener.clone()) {
            listener(self, event);
        }
    }
}
