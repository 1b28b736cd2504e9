//! What a button does, and when it cannot.

use leptos::prelude::*;
use rampart_kit::{Icon, Once, line_view, words};
use rampart_shared::Line;
use rampart_shared::page::{Action, Needs};
use rampart_shared::view::ShowPhase;

use super::parts::{clock_time, colour_name};
use crate::app::{Button, Card, Sheet, app};
use crate::browser::grouped;
use crate::link;

/// `title` heads any sheet that it opens.
pub fn act(button: Button, title: Line) {
    let app = app();
    if !button.question.is_empty() {
        return app.sheet.set(Some(Sheet::Confirm(button)));
    }
    app.sheet.set(match button.action {
        Action::Press(command) => {
            link::press(command);
            None
        }
        Action::Person(command) => {
            link::ask_for_people();
            Some(Sheet::Person(title, command))
        }
        Action::Type(line) => Some(Sheet::Type(line)),
        Action::Menu(cards) => Some(Sheet::Menu(title, cards)),
        Action::Close => {
            app.tabs.update(|tabs| tabs.ending.clear());
            None
        }
    });
}

/// One of a card's buttons, as it is now.
#[derive(Clone, Copy)]
pub struct Control {
    card: Memo<Card>,
    place: usize,
    /// Why it cannot be pressed. That is empty where the header says it, or there is no button.
    reason: Memo<Option<Line>>,
}

impl Control {
    pub fn of(card: Memo<Card>, place: usize) -> Control {
        let reason = Memo::new(move |_| {
            let card = card.read();
            card.buttons.get(place).map_or(Some(Line::default()), |button| reason(button, card.is_marked))
        });
        Control { card, place, reason }
    }

    fn button(self) -> Button {
        self.card.read().buttons.get(self.place).cloned().unwrap_or_default()
    }

    /// A button element around `face`. It stays focusable while it is off, so that a keyboard keeps its place.
    pub fn around(self, class: fn(&Button) -> String, face: AnyView) -> AnyView {
        let Control { card, reason, .. } = self;
        let class = move || {
            let button = self.button();
            let is_refused =
                matches!(&button.action, Action::Press(it) if app().toast.read().refused.as_ref() == Some(it));
            class(&button) + if is_refused { " refused" } else { "" }
        };
        let is_off = move || if reason.read().is_some() { "true" } else { "false" };
        let press = move |_| {
            if reason.read_untracked().is_none() {
                act(untrack(|| self.button()), card.read_untracked().title.clone());
            }
        };
        let why = move || {
            reason
                .get()
                .filter(|it| !it.is_empty())
                .map(|it| view! { <span class="why">{line_view(&it)}</span> }.once())
        };
        view! { <button type="button" class=class aria-disabled=is_off on:click=press>{face}{why}</button> }.once()
    }

    /// A button that stands at the end of its card.
    pub fn draw(self) -> AnyView {
        let face = move || {
            let (button, title) = (self.button(), self.card.read().title.clone());
            // A price alone, or the third "Choose" in a list, tells a screen reader nothing.
            view! { {label(&button)}<span class="unseen">" "{line_view(&title)}</span> }.once()
        };
        self.around(|button| format!("button {}", colour_name(button.colour)), face.once())
    }
}

pub fn label(button: &Button) -> AnyView {
    let price =
        button.coins.map(|coins| view! { <span class="price"><Icon name="coin"/>{grouped(coins)}</span> }.once());
    view! { <span class="label">{line_view(&button.label)}</span>{price} }.once()
}

fn reason(button: &Button, is_marked: bool) -> Option<Line> {
    let app = app();
    if is_marked && !button.when_marked.is_empty() {
        return Some(button.when_marked.clone());
    }
    if !button.off.is_empty() {
        return Some(button.off.clone());
    }
    if let Some(ms) = button.ready_at.map(|at| app.ms_until(at)).filter(|ms| *ms > 0) {
        return Some(words!("page-wait", time = &clock_time(ms)).line());
    }
    let is_stopped = match (button.needs, app.standing.read().0.phase) {
        (Needs::Nothing, _) | (_, ShowPhase::Running) | (Needs::NoPause, ShowPhase::Ended) => false,
        (Needs::NoPause | Needs::Show, _) => true,
    };
    let is_cut_off = matches!(button.action, Action::Press(_) | Action::Person(_)) && !app.is_connected.get();
    (is_stopped || is_cut_off).then(Line::default)
}
