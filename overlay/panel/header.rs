//! The top of every page: its title, the Pause button, and any trouble.

use leptos::prelude::*;
use rampart_kit::Icon;
use rampart_shared::Role;
use rampart_shared::panel::show::ShowAction;
use rampart_shared::text::grouped;

use crate::api::{self, session};
use crate::live::Live;
use crate::ui::{Glyph, Problem, attempt, is_repeat, set_title};

/// Its children and the Pause button stay in reach at the foot of a phone's screen.
#[component]
pub fn PageHeader(
    #[prop(into)] title: String,
    #[prop(optional, into)] note: MaybeProp<String>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    set_title(&title);
    let live = use_context::<Live>();
    view! {
        <header class="page-header">
            <Icon name="logo"/>
            <h1>{title}</h1>
            <p>{move || note.get()}</p>
            {live.map(waiting)}
            <div class="master">{children.map(|children| children())}{live.map(pause_button)}</div>
        </header>
        {live.map(|live| view! { <Problem text=live.trouble/> {data_warnings(live)} })}
    }
    .into_any()
}

fn waiting(live: Live) -> AnyView {
    let count = live.select(|room| room.show.waiting);
    view! {
        <a class="chip warning waiting-count" href="/panel/live#waiting" hidden=move || count.get() == 0>
            <Icon name="coin"/>{move || grouped(count.get() as u64)}" waiting"
        </a>
    }
    .into_any()
}

fn data_warnings(live: Live) -> AnyView {
    let notice = |warnings: Vec<String>| {
        let actions = session::has_role(Role::Admin).then(|| {
            view! {
                <div class="actions">
                    <a class="button" href="/panel/data">"See the backups"</a>
                    <button on:click=|_| attempt(api::send("DELETE /api/warnings", &()))>"Dismiss"</button>
                </div>
            }
        });
        let texts = warnings.into_iter().map(|text| view! { <p>{text}</p> }).collect_view();
        view! { <div class="problem data-warning" role="alert">{texts}{actions}</div> }
    };
    (move || Some(live.warnings.get()).filter(|warnings| !warnings.is_empty()).map(notice)).into_any()
}

fn pause_button(live: Live) -> AnyView {
    let is_paused = live.select(|room| room.show.paused);
    let is_running = move || !is_paused.get();
    let press = move |click| {
        if !is_repeat(&click) {
            attempt(live.run(if untrack(is_running) { ShowAction::Pause } else { ShowAction::Resume }));
        }
    };
    let label = move || match is_running() {
        true => view! { <Glyph name="pause"/>"Pause all games" }.into_any(),
        false => view! { <Glyph name="play"/>"Resume games" }.into_any(),
    };
    view! { <button class="pause" class:paused=move || !is_running() on:click=press>{label}</button> }.into_any()
}
