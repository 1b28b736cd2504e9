//! The sheet that rises from the bottom to ask one thing.

use leptos::ev::{MouseEvent, SubmitEvent};
use leptos::html::{Dialog, Input};
use leptos::prelude::*;
use rampart_kit::{Once, each, line_view, words};
use rampart_shared::page::{Action, Colour, Layout, Person};
use rampart_shared::{Line, Text};

use super::parts::{colour_name, line_to_type, plain_button};
use super::{button, section};
use crate::app::{Button, Section, Sheet, app};

pub fn draw() -> AnyView {
    let (sheet, dialog) = (app().sheet, NodeRef::<Dialog>::new());
    let close = move || sheet.set(None);
    Effect::new(move |_: Option<Option<()>>| {
        let (is_wanted, dialog) = (sheet.read().is_some(), dialog.get()?);
        // Its content is drawn first, so that the focus has somewhere to go.
        request_animation_frame(move || if is_wanted { _ = dialog.show_modal() } else { dialog.close() });
        Some(())
    });
    let content = move || {
        sheet.get().map(|sheet| {
            let (title, body) = match sheet {
                Sheet::Menu(title, cards) => {
                    let rows = Memo::new(move |_| Section { cards: cards.clone(), ..Section::default() });
                    (title, section::draw("menu".into(), Layout::Rows, rows))
                }
                Sheet::Confirm(mut button) => (std::mem::take(&mut button.question), confirm(button)),
                Sheet::Person(title, command) => (title, choose_person(command)),
                Sheet::Type(line) => (words!("page-only-in-chat").line(), line_to_type(&line).once()),
            };
            let cancel = plain_button(words!("page-close"), Colour::Quiet, close);
            view! { <div class="sheet"><h2 id="sheet-title" tabindex="-1">{line_view(&title)}</h2>{body}{cancel}</div> }
                .once()
        })
    };
    // Only the backdrop is the dialog itself, since the sheet fills it.
    let close_if_outside = move |event: MouseEvent| _ = (event.target() == event.current_target()).then(close);
    view! {
        <dialog node_ref=dialog aria-labelledby="sheet-title" on:click=close_if_outside on:cancel=move |_: leptos::ev::Event| close()>
            {content}
        </dialog>
    }
    .once()
}

fn confirm(mut button: Button) -> AnyView {
    if button.label.is_empty() {
        button.label = words!("page-yes").line();
    }
    let colour = if button.colour == Colour::Quiet { Colour::Plain } else { button.colour };
    let (class, label) = (format!("button large {}", colour_name(colour)), button::label(&button));
    view! { <button class=class on:click=move |_| button::act(button.clone(), Line::default())>{label}</button> }.once()
}

fn choose_person(command: Text) -> AnyView {
    let (command, input) = (StoredValue::new(command), NodeRef::<Input>::new());
    let choose = move |handle: &str| {
        let action = Action::Press(format!("{} {handle}", command.read_value().as_str()).into());
        button::act(Button { action, ..Button::default() }, Line::default());
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        choose(input.get_untracked().map(|input| input.value()).unwrap_or_default().trim());
    };
    let person = move |Person { name, handle }: Person| {
        view! { <button class="button quiet" on:click=move |_| choose(&handle)><bdi>{name.to_string()}</bdi></button> }
    };
    view! {
        <div class="people">{each(|| app().people.get(), |person| person.handle.clone(), person)}</div>
        <form on:submit=submit>
            <label>
                {words!("page-type-a-name").text()}
                <input node_ref=input required maxlength="60" autocomplete="off" autocapitalize="none" spellcheck="false"/>
            </label>
            <button class="button plain">{words!("page-go").text()}</button>
        </form>
    }
    .once()
}
