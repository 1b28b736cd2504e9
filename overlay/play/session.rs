//! Getting a code, and keeping its token from one visit to the next.

use gloo_net::http::Request;
use js_sys::Date;
use leptos::prelude::*;
use leptos::task::spawn_local;
use rampart_shared::page::NewSession;

use crate::app::{SignInState, Tabs, app};
use crate::browser::{read_json, remember, remembered};
use crate::link;

const TOKEN: &str = "rampart-token";
/// The line to type and when it lapses. A phone may well drop the page while its owner is away in the chat.
const CODE: &str = "rampart-code";

pub fn resume() {
    match remembered(TOKEN).ok().flatten().filter(|token| !token.is_empty()) {
        Some(token) => link::connect(token.into()),
        None => renew(),
    }
}

/// Forgets the session, and asks for a new code.
pub fn renew() {
    let app = app();
    link::disconnect();
    let _ = remember(TOKEN, "");
    app.sign_in.set(SignInState::Starting);
    app.sheet.set(None);
    app.tabs.set(Tabs::default());
    spawn_local(async move {
        let Some(NewSession { token, line, seconds, .. }) = ask_for_code().await else {
            return app.sign_in.set(SignInState::Busy);
        };
        let lapses = Date::now() as u64 + u64::from(seconds) * 1000;
        let _ = remember(TOKEN, &token).and(remember(CODE, &format!("{lapses} {line}")));
        app.sign_in.set(SignInState::Code(line, lapses as f64));
        link::connect(token);
    });
}

async fn ask_for_code() -> Option<NewSession> {
    let response = Request::post("/session").send().await.ok().filter(|response| response.ok())?;
    read_json(&response.text().await.ok()?)
}

/// The server still waits for the code of an earlier visit.
pub fn show_earlier_code() {
    let stored = remembered(CODE).ok().flatten().unwrap_or_default();
    match stored.split_once(' ').and_then(|(lapses, line)| Some((lapses.parse::<u64>().ok()?, line))) {
        Some((lapses, line)) => app().sign_in.set(SignInState::Code(line.into(), lapses as f64)),
        None => renew(),
    }
}

/// Returns whether there was a code, and so whether this is the session's first sight of its name.
pub fn forget_code() -> bool {
    let had_code = remembered(CODE).ok().flatten().is_some_and(|code| !code.is_empty());
    let _ = remember(CODE, "");
    had_code
}

/// Only the demo has this route.
pub fn sign_in_as_guest(line: &str) {
    let body = format!(r#"{{"code":"{}"}}"#, line.rsplit(' ').next().unwrap_or_default());
    if let Ok(request) = Request::post("/demo").body(body) {
        spawn_local(async move { drop(request.send().await) });
    }
}
