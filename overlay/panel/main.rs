//! The control panel. To add a page, see [`pages`].

mod api;
mod badge;
mod door;
mod form;
mod kit;
mod live;
mod pages;
mod router;
mod session;
mod shell;

use leptos::prelude::*;
use session::Standing;

fn main() {
    leptos::mount::mount_to_body(Panel);
}

#[component]
fn Panel() -> impl IntoView {
    router::start();
    session::start();
    let screen = move || match (router::invite_code(), session::standing()) {
        (Some(code), _) => view! { <door::Join code/> }.into_any(),
        (None, Standing::Unknown) => ().into_any(),
        (None, Standing::Out(reason)) => view! { <door::SignIn reason/> }.into_any(),
        (None, Standing::In(me)) => view! { <shell::Shell me/> }.into_any(),
    };
    view! { {screen} <kit::Toasts/> }
}
