//! Starting and ending the show, and blanking the overlay.

use leptos::prelude::*;
use rampart_shared::panel::show::ShowAction;
use rampart_shared::text::counted;
use rampart_shared::view::ShowPhase;
use serde_json::json;

use crate::figures::{duration, money};
use crate::game::ShowOption;
use crate::games::GAMES;
use crate::live::Live;
use crate::ui::{Dialog, Form, Switch, attempt, confirm, is_repeat};

pub fn summary(live: Live) -> Memo<String> {
    live.select(|room| {
        let show = &room.show;
        let minutes = (room.now.0 - show.started).max(0) / 60_000;
        let (tips, plays) = (counted(show.tips, "tip"), counted(show.plays, "play"));
        match show.phase {
            ShowPhase::Running if show.on_break => {
                "The stream has stopped. The show ends unless it comes back soon".into()
            }
            ShowPhase::Running if minutes < 60 => format!("Running {minutes} min · {plays}"),
            ShowPhase::Running => format!("Running {} h {} min · {plays}", minutes / 60, minutes % 60),
            ShowPhase::Paused => "Paused".into(),
            ShowPhase::Ended => format!("Ended with {tips} and {}", money(&show.currency, &show.tokens)),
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
        let consequence = "Chat hears the totals and the credits roll. Tips that come later wait for the next show.";
        confirm("End the show?", consequence, "End the show", move || attempt(live.run(ShowAction::End)));
    };
    // Someone else may start the show while this dialog is open.
    Effect::watch(move || has_ended.get(), move |_, _, _| is_starting.set(false), false);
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
            {last_call(live, has_ended)}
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

fn last_call(live: Live, has_ended: Memo<bool>) -> AnyView {
    let seconds = live.select(|room| room.show.last_call_ms.map(|ms| (ms as u64).div_ceil(1000) as u32));
    let press = move |click| {
        if !is_repeat(&click) {
            let is_counting = seconds.get_untracked().is_some();
            attempt(live.run(if is_counting { ShowAction::CancelLastCall } else { ShowAction::LastCall }));
        }
    };
    let label = move || seconds.get().map_or("Last call".into(), |left| format!("Call off ({})", duration(left)));
    view! { <button class:danger=move || seconds.get().is_some() hidden=move || has_ended.get() on:click=press>{label}</button> }
        .into_any()
}

fn switch((option, on): (&'static ShowOption, RwSignal<bool>)) -> impl IntoView {
    view! { <Switch label=option.label help=option.help on on_change=move |is_on| on.set(is_on)/> }
}
