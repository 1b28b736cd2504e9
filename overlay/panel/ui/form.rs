//! Labelled controls, and the form that sends them.

use leptos::html::Input;
use leptos::prelude::*;

use super::focus::focus_next_frame;
use super::{Problem, attempt};
use crate::api::ApiResult;

/// Runs `action` on Enter or its button, once at a time, and shows the server's refusal.
#[component]
pub fn Form<Sending: Future<Output = ApiResult<()>> + 'static>(
    submit: &'static str,
    action: impl Fn() -> Sending + 'static,
    children: Children,
) -> impl IntoView {
    form_view(submit, Box::new(move || Box::pin(action())), children)
}

type Action = Box<dyn Fn() -> std::pin::Pin<Box<dyn Future<Output = ApiResult<()>>>>>;

fn form_view(submit: &'static str, action: Action, children: Children) -> AnyView {
    let (is_busy, problem) = (RwSignal::new(false), RwSignal::new(None::<String>));
    let send = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        if is_busy.get_untracked() {
            return;
        }
        is_busy.set(true);
        problem.set(None);
        let sending = action();
        attempt(async move {
            let sent = sending.await;
            // A form that was closed meanwhile cannot show a refusal, so a toast does.
            if problem.is_disposed() {
                return sent;
            }
            problem.set(sent.err().map(|error| error.error));
            is_busy.set(false);
            Ok(())
        });
    };
    view! {
        <form class="stack" on:submit=send>
            {children()}
            <Problem text=problem/>
            <div class="actions">
                <button class="primary" aria-busy=move || is_busy.get().to_string()>{submit}</button>
            </div>
        </form>
    }
    .into_any()
}

#[component]
pub fn TextField(
    #[prop(into)] label: String,
    value: RwSignal<String>,
    #[prop(optional, into)] help: Option<String>,
    #[prop(default = "text")] kind: &'static str,
    #[prop(default = "off")] autocomplete: &'static str,
    #[prop(optional)] placeholder: Option<&'static str>,
    #[prop(optional)] autofocus: bool,
) -> impl IntoView {
    let input = NodeRef::<Input>::new();
    if autofocus {
        input.on_load(|input| focus_next_frame(move || Some(input.into())));
    }
    view! {
        <label class="field">
            <span>{label}</span>
            <input node_ref=input type=kind autocomplete=autocomplete placeholder=placeholder bind:value=value/>
            {help.map(|help| view! { <small>{help}</small> })}
        </label>
    }
    .into_any()
}

/// `options` are pairs of a value and its label.
#[component]
pub fn Select(
    #[prop(into)] label: String,
    options: Vec<(String, String)>,
    #[prop(into)] value: Signal<String>,
    #[prop(into)] on_change: Callback<String>,
    #[prop(optional, into)] help: MaybeProp<String>,
    /// Set this where the row makes the meaning plain to the eye.
    #[prop(optional)]
    hide_label: bool,
) -> impl IntoView {
    let option = move |(key, text): (String, String)| {
        let own = key.clone();
        view! { <option value=key prop:selected=move || *value.read() == own>{text}</option> }
    };
    view! {
        <label class="field">
            <span class:visually-hidden=hide_label>{label}</span>
            <select on:change=move |event| on_change.run(event_target_value(&event))>
                {options.into_iter().map(option).collect_view()}
            </select>
            {move || help.get().map(|help| view! { <small>{help}</small> })}
        </label>
    }
    .into_any()
}

#[component]
pub fn Switch(
    #[prop(into)] label: String,
    #[prop(into)] on: Signal<bool>,
    #[prop(into)] on_change: Callback<bool>,
    #[prop(optional, into)] help: MaybeProp<String>,
) -> impl IntoView {
    view! {
        <label class="switch">
            <input
                type="checkbox"
                role="switch"
                prop:checked=move || on.get()
                on:change=move |event| on_change.run(event_target_checked(&event))
            />
            <span>{label}{move || help.get().map(|help| view! { <small>{help}</small> })}</span>
        </label>
    }
    .into_any()
}
