//! Starting and ending the show, and blanking the overlay.

use leptos::prelude::*;
use rampart_shared::panel::show::ShowAction;
use rampart_shared::text::counted;
use rampart_shared::view::ShowPhase;
use serde_json::json;

use crate::figures::tokens;
use crate::game::ShowOption;
use crate::games::GAMES;
use crate::live::Live;
use crate::ui::{Dialog, Form, Switch, attempt, confirm, is_repeat};

pub fn summary(live: Live) -> Memo<String> {
    live.select(|room| {
        let show = &room.show;
        let waiting = match show.held_tips {
            0 => String::new(),
            held => format!(" · {} waiting", counted(held as u64, "tip")),
        };
        let minutes = (room.now.0 - show.started).max(0) / 60_000;
        match show.phase {
            ShowPhase::Running if minutes < 60 => format!("Running {minutes} min · {}", counted(show.plays, "play")),
            ShowPhase::Running => {
                format!("Running {} h {} min · {}", minutes / 60, minutes % 60, counted(show.plays, "play"))
            }
            ShowPhase::Paused => format!("Paused{waiting}"),
            ShowPhase::Ended => {
                format!("Ended with {} and {} tokens{waiting}", counted(show.tips, "tip"), tokens(&show.tokens))
            }
        }
    })
}

pub fn controls(live: Live) -> AnyView {
    let (is_blank, has_ended) =
        (live.select(|room| room.show.blank), live.select(|room| room.show.phase == ShowPhase::Ended));
    let is_starting = RwSignal::new(false);
    let options = GAMES.iter().flat_map(|game| game.show_options);
    let options = StoredValue::new(options.map(|option| (option, RwSignal::new(true))).collect::<Vec<_>>());
    let blank = move |click| {
        if !is_repeat(&click) {
            attempt(live.run(ShowAction::Blank { blank: !is_blank.get_untracked() }));
        }
    };
    let start_or_end = move |_| {
        if has_ended.get_untracked() {
            return is_starting.set(true);
        }
        let consequence = "The games stop and chat hears the totals. Tips that come later land in the next show.";
        confirm("End the show?", consequence, "End the show", move || attempt(live.run(ShowAction::End)));
    };
    let start = move || async move {
        let mut request = json!({"action": "start"});
        for (option, is_on) in options.get_value() {
            request[option.field] = if is_on.get_untracked() { option.on } else { option.off }.into();
        }
        live.run(request).await?;
        is_starting.try_set(false);
        Ok(())
    };
    view! {
        <div class="actions">
            <button class:danger=move || is_blank.get() on:click=blank>
                {move || if is_blank.get() { "Show overlay" } else { "Blank overlay" }}
            </button>
            <button class:primary=move || has_ended.get() on:click=start_or_end>
                {move || if has_ended.get() { "Start show" } else { "End show" }}
            </button>
        </div>
        <Dialog title="Start a new show" open=is_starting>
            <Form submit="Start the show" action=start>
                {options.get_value().into_iter().map(switch).collect_view()}
            </Form>
        </Dialog>
    }
    .into_any()
}

fn switch((option, on): (&'static ShowOption, RwSignal<bool>)) -> impl IntoView {
    view! { <Switch label=option.label help=option.help on on_change=move |is_on| on.set(is_on)/> }
}
