//! A socket to the server that notices when it has died, even silently, and reconnects for ever.

use std::rc::Rc;

use js_sys::JsString;
use leptos::prelude::*;
use rampart_shared::PING_EVERY_MS;
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, WebSocket};

use crate::{Alarm, now_ms};

/// Two pings have been missed.
const SILENCE_MS: f64 = PING_EVERY_MS as f64 * 2.4;
const FIRST_RETRY_MS: f64 = 250.0;
const SLOWEST_RETRY_MS: f64 = 3000.0;

pub enum SocketEvent {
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
        self.inner.set_onmessage(None);
        self.inner.set_onclose(None);
        self.inner.close().ok();
    }
}

impl Socket {
    /// Connects to `path` on the server that this page came from.
    pub fn open(path: &str, listener: impl Fn(Socket, SocketEvent) + 'static) -> Socket {
        let url = location().origin().unwrap_or_default().replacen("http", "ws", 1) + path;
        let state =
            State { url, listener: Rc::new(listener), connection: None, heard_at: 0.0, retry_ms: FIRST_RETRY_MS };
        let socket = Socket { state: StoredValue::new_local(state), alarm: Alarm::default() };
        socket.connect();
        socket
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
            wait_ms = state.retry_ms;
            state.retry_ms = (wait_ms * 2.0).min(SLOWEST_RETRY_MS);
        });
        self.alarm.set(wait_ms, move || self.connect());
        self.tell(SocketEvent::Lost);
    }

    fn connect(self) {
        let Ok(inner) = self.state.with_value(|state| WebSocket::new(&state.url)) else {
            return self.restart();
        };
        let handler = Closure::<dyn Fn(Event)>::new(move |event: Event| match event.dyn_ref::<MessageEvent>() {
            Some(message) => self.hear(message.data().unchecked_into()),
            None => self.restart(),
        });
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
        self.state.update_value(|state| (state.heard_at, state.retry_ms) = (now_ms(), FIRST_RETRY_MS));
        self.tell(SocketEvent::Message(text));
    }

    fn watch(self) {
        let left_ms = self.patience_ms();
        if left_ms > 0.0 { self.alarm.set(left_ms, move || self.watch()) } else { self.restart() }
    }

    /// Says how much more silence it takes to give up.
    fn patience_ms(self) -> f64 {
        self.state.with_value(|state| state.heard_at) + SILENCE_MS - now_ms()
    }

    fn tell(self, event: SocketEvent) {
        if let Some(listener) = self.state.try_with_value(|state| state.listener.clone()) {
            listener(self, event);
        }
    }
}
