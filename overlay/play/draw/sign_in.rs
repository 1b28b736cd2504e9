//! What a page shows until it is a viewer's. None of it is of the room.

use js_sys::Date;
use leptos::prelude::*;
use rampart_kit::words::Words;
use rampart_kit::{Icon, Once, words};
use rampart_shared::Text;
use rampart_shared::page::Colour;

use super::parts::{backdrop, clock_time, line_to_type, plain_button};
use crate::app::{Stage, app};
use crate::browser::page_data;
use crate::session;

pub fn draw() -> AnyView {
    let stage = Memo::new(|_| app().stage.get());
    let step = move || match stage.get() {
        Stage::Code(line, lapses) => code(line, lapses),
        Stage::Lapsed => stuck(words!("page-code-lapsed"), words!("page-new-code"), session::renew),
        Stage::Busy => stuck(words!("page-no-code"), words!("page-try-again"), session::renew),
        Stage::Replaced => stuck(words!("page-open-elsewhere"), words!("page-play-here"), session::resume),
        Stage::Starting | Stage::SignedIn => view! { <p class="waiting">{words!("page-connecting").text()}</p> }.once(),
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
    Effect::new(move || _ = (left_ms() == 0).then(|| app.stage.set(Stage::Lapsed)));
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
