//! What a page shows until it is a viewer's. None of it is of the room.

use js_sys::Date;
use leptos::prelude::*;
use rampart_kit::words::Words;
use rampart_kit::{Icon, Once, words};
use rampart_shared::Text;
use rampart_shared::page::Colour;

use super::parts::{backdrop, clock_time, line_to_type, plain_button};
use crate::app::{SignInState, app};
use crate::browser::page_data;
use crate::session;

pub fn draw() -> AnyView {
    let sign_in = Memo::new(|_| app().sign_in.get());
    let step = move || match sign_in.get() {
        SignInState::Code(line, lapses) => code(line, lapses),
        SignInState::Lapsed => stuck(words!("page-code-lapsed"), words!("page-new-code"), session::renew),
        SignInState::Busy => stuck(words!("page-no-code"), words!("page-try-again"), session::renew),
        SignInState::Replaced => stuck(words!("page-open-elsewhere"), words!("page-play-here"), session::resume),
        SignInState::Starting | SignInState::SignedIn => {
            view! { <p class="waiting">{words!("page-connecting").text()}</p> }.once()
        }
    };
    view! {
        <div class="sign-in">
            <div class="picture" style=backdrop("page/keep")></div>
            <h2>{words!("page-join").text()}</h2>
            <p>{words!("page-join-how").text()}</p>
            {step}
        </div>
    }
    .once()
}

fn code(line: Text, lapses: f64) -> AnyView {
    let app = app();
    let left_ms = move || {
        app.tick.track();
        (lapses - Date::now()).max(0.0) as i64
    };
    // The link stays up, since the code may have been typed in its last moment.
    Effect::new(move || _ = (left_ms() == 0).then(|| app.sign_in.set(SignInState::Lapsed)));
    let (plate, copy) = line_to_type(&line);
    let guest = (page_data("demo") == "yes")
        .then(|| plain_button(words!("page-try-without-chat"), Colour::Gold, move || session::sign_in_as_guest(&line)));
    view! {
        {plate}
        <p class="waiting"><Icon name="glass"/>{move || words!("page-waiting", time = &clock_time(left_ms())).text()}</p>
        {copy}
        {guest}
        <small>{words!("page-own-code-only").text()}</small>
    }
    .once()
}

fn stuck(reason: Words, label: Words, go_on: fn()) -> AnyView {
    view! { <p class="stuck plate" role="alert">{reason.text()}</p>{plain_button(label, Colour::Plain, go_on)} }.once()
}
