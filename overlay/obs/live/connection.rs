//! Listens to the server, and hands its frames to the redraw.

use js_sys::JsString;
use leptos::prelude::*;
use rampart_kit::{Alarm, Socket, SocketEvent, reload_if_upgraded};
use rampart_shared::{Seq, ShowClock};
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use super::cues::Cue;
use super::inbox::{Inbox, field};
use super::live;
use super::redraw::Redraw;

/// The last picture stays up through a restart. After this long, it would invite tips that nothing answers.
const OUTAGE_MS: f64 = 30_000.0;

pub fn connect(key: &str, inbox: Inbox) {
    let (live, redraw, outage) = (live(), Redraw::new(inbox), Alarm::default());
    let path = format!("/ws/overlay?key={}", String::from(js_sys::encode_uri_component(key)));
    Socket::open(&path, move |socket, event| match event {
        SocketEvent::Message(text) => {
            outage.cancel();
            if let Some(hold_ms) = receive(&text, redraw) {
                socket.send(&hold_ms.to_string());
            }
        }
        SocketEvent::Lost if live.connected.get_untracked() => {
            live.connected.set(false);
            live.clock.stop();
            outage.set(OUTAGE_MS, move || live.seq.set(None));
        }
        SocketEvent::Opened | SocketEvent::Lost => {}
    });
}

/// Returns how long the server should hold further news, if this was any.
fn receive(text: &JsString, redraw: Redraw) -> Option<u32> {
    let frame = parse_json(text).ok()?;
    // The build is read on its own, since an upgrade may have changed everything else.
    let (build, sections) = (field(&frame, "build")?.as_string(), field(&frame, "view")?);
    if build.as_deref().is_some_and(reload_if_upgraded) {
        return None;
    }
    let cues = field(&frame, "cues")?;
    let News { seq, clock } = serde_wasm_bindgen::from_value(frame).ok()?;
    let mut cues = redraw.inbox.with_value(|inbox| inbox.read_cues(&cues)).unwrap_or_default();
    if build.is_some() {
        live().connected.set(true);
        redraw.inbox.with_value(|inbox| inbox.check_sections(sections.unchecked_ref()));
        // A name may have been hidden in what this page missed.
        cues.push(Cue::Wipe);
    }
    live().clock.follow(clock);
    Some(redraw.offer(seq, sections.unchecked_ref(), cues))
}

#[wasm_bindgen]
extern "C" {
    /// The one in `js_sys` would copy every frame into WASM and out again.
    #[wasm_bindgen(catch, js_namespace = JSON, js_name = parse)]
    fn parse_json(text: &JsString) -> Result<JsValue, JsValue>;
}

/// Either kind of [`Frame`](rampart_shared::Frame) that has news: a snapshot reads as a change to every section.
/// Reading them as one, from the browser's own parser, keeps a great deal of code out of the bundle.
#[derive(Deserialize)]
struct News {
    seq: Seq,
    clock: ShowClock,
}
