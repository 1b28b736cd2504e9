//! Starting and ending the show, and blanking the overlay.

use leptos::prelude::*;
use rampart_kit::figures::tokens;
use rampart_shared::panel::show::{ShowAction, StartWith};
use rampart_shared::text::counted;
use rampart_shared::view::ShowPhase;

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
    let (is_starting, resets) = (RwSignal::new(false), RwSignal::new(true));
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
        let barriers = if resets.get_untracked() { StartWith::Reset } else { StartWith::CarryOver };
        live.run(ShowAction::Start { barriers }).await?;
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
                <Switch
                    label="Reset the barriers"
                    help="Off, they keep their damage from the last show."
                    on=resets
                    on_change=move |on| resets.set(on)
                />
            </Form>
        </Dialog>
    }
    .into_any()
}
