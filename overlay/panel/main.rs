//! The control panel. To add a page, see [`pages`], and to add a game, [`games`].

mod api;
mod figures;
mod form;
mod game;
mod games;
mod header;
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

#[component]
fn Panel() -> impl IntoView {
    router::start();
    session::start();
    let screen = move || match (router::invite_code(), session::current()) {
        (Some(code), _) => view! { <sign_in::Join code/> }.into_any(),
        (None, Session::Unknown) => ().into_any(),
        (None, Session::SignedOut(reason)) => view! { <sign_in::SignIn reason/> }.into_any(),
        (None, Session::SignedIn(me)) => view! { <shell::Shell me/> }.into_any(),
    };
    view! { {screen} <ui::Toasts/> }
}
