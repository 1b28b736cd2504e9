//! The control panel. To add a page, see [`pages`], and to add a game, [`games`].

mod api;
mod figures;
mod form;
mod game;
mod games;
mod header;
mod library;
mod live;
mod page;
mod pages;
mod router;
mod settings;
mod shell;
mod sign_in;
mod ui;

use leptos::prelude::*;

use crate::api::session::{self, Session};

fn main() {
    leptos::mount::mount_to_body(Panel);
}

/// A screen is drawn afresh only when this changes, so nothing else may be in it: a redraw loses what has been typed.
#[derive(Clone, PartialEq)]
enum Screen {
    Invite(String),
    Session(Session),
}

#[component]
fn Panel() -> impl IntoView {
    router::start();
    session::start();
    ui::ignore_stray_taps();
    let wanted =
        Memo::new(|_| router::invite_code().map_or_else(|| Screen::Session(session::current()), Screen::Invite));
    let screen = move || match wanted.get() {
        Screen::Invite(code) => view! { <sign_in::Join code/> }.into_any(),
        Screen::Session(Session::Unknown) => ().into_any(),
        Screen::Session(Session::SignedOut(reason)) => view! { <sign_in::SignIn reason/> }.into_any(),
        Screen::Session(Session::SignedIn(me)) => view! { <shell::Shell me/> }.into_any(),
    };
    view! { {screen} <ui::Toasts/> }
}
