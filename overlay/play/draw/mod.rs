//! The page's frame: the header, the open tab, and the tabs. Its styles are in `assets/css/play`.

mod button;
mod card;
mod parts;
mod section;
mod sheet;
mod sign_in;

use leptos::html::Main;
use leptos::prelude::*;
use rampart_kit::{Icon, Once, each, line_view, words};
use rampart_shared::Text;
use rampart_shared::page::{Action, Colour, Layout, Tab};
use rampart_shared::view::ShowPhase;

use self::parts::plain_button;
use crate::app::{Button, Section, SignInState, app, is_in_play, place_of};
use crate::browser::grouped;
use crate::link;

pub fn page() -> AnyView {
    let app = app();
    let is_signed_in = Memo::new(move |_| *app.sign_in.read() == SignInState::SignedIn);
    let shown = Memo::new(move |_| if is_signed_in.get() { app.shown() } else { Vec::new() });
    let (main, screen) = (NodeRef::<Main>::new(), Memo::new(move |_| (app.tab.get(), is_in_play(&shown.read()))));
    Effect::new(move || {
        let look = app.look.read();
        document().document_element().map(|html| html.set_attribute("data-theme", look.theme.name()));
        document().set_title(&title());
    });
    // A new screen starts at its top, and takes the focus if whatever had it has gone.
    Effect::new(move || {
        screen.with(|_| ());
        request_animation_frame(move || {
            let has_no_focus = document().active_element().is_none_or(|element| element.tag_name() == "BODY");
            main.get_untracked()
                .inspect(|main| main.set_scroll_top(0))
                .filter(|_| has_no_focus)
                .map(|main| main.focus());
        });
    });
    let content = move || match is_signed_in.get() {
        true => (section::list(shown, |layout| !matches!(layout, Layout::Pinned | Layout::Title)), nothing_here(shown))
            .once(),
        false => sign_in::draw(),
    };
    let in_play = move || if screen.get().1 { "in-play" } else { "" };
    let css = move || app.look.read().css.to_string();
    view! {
        <style>{css}</style>
        {header(shown, is_signed_in)}
        <main node_ref=main tabindex="-1" class=in_play>{content}</main>
        <div class="above-tabs">
            {toast()}
            {move || (is_signed_in.get() && app.is_new.get()).then(is_it_you)}
            {section::list(shown, |layout| layout == Layout::Pinned)}
        </div>
        <nav>{Tab::ALL.into_iter().map(|it| tab(it, is_signed_in)).collect_view()}</nav>
        {sheet::draw()}
    }
    .once()
}

fn title() -> String {
    let title = app().look.read().title.to_string();
    if title.is_empty() { "Rampart".into() } else { title }
}

fn header(shown: Memo<Vec<Section>>, is_signed_in: Memo<bool>) -> AnyView {
    let app = app();
    let game = Memo::new(move |_| shown.read().iter().find(|section| section.layout == Layout::Title).cloned());
    let left = move || {
        let Some(Section { title, cards, .. }) = game.get() else {
            return (view! { <Icon name="logo"/> }, view! { <h1>{self::title}</h1> }).once();
        };
        let close = || Button::new(words!("page-back").line(), Action::Close);
        let leave = cards.into_iter().flat_map(|card| card.buttons).next().unwrap_or_else(close);
        let label: String = leave.label.0.iter().map(|part| part.as_str()).collect();
        let act = move |_| button::act(leave.clone(), Default::default());
        view! { <button class="back" aria-label=label on:click=act></button><h1>{line_view(&title)}</h1> }.once()
    };
    let trouble = Memo::new(move |_| match app.standing.read().0.phase {
        _ if !is_signed_in.get() => String::new(),
        _ if !app.is_connected.get() => words!("page-reconnecting").text(),
        ShowPhase::Paused => words!("page-paused").text(),
        ShowPhase::Ended => words!("page-offline").text(),
        ShowPhase::Running => String::new(),
    });
    let coins = move || (is_signed_in.get() && trouble.read().is_empty()).then(|| app.coins.get());
    let purse = |coins: u64| {
        let label = words!("page-coins", coins = &Text::from(grouped(coins))).text();
        view! { <p class="purse" role="img" aria-label=label><Icon name="coin"/><b>{grouped(coins)}</b></p> }
    };
    view! {
        <header>
            {left}
            <p class="trouble" role="status">{move || trouble.get()}</p>
            {each(coins, |coins| *coins, purse)}
        </header>
    }
    .once()
}

fn tab(tab: Tab, is_signed_in: Memo<bool>) -> AnyView {
    let (name, icon) = match tab {
        Tab::Play => (words!("page-tab-play"), "sword"),
        Tab::Hero => (words!("page-tab-hero"), "helm"),
        Tab::Bag => (words!("page-tab-bag"), "bag"),
        Tab::Rewards => (words!("page-tab-rewards"), "chest"),
        Tab::Boards => (words!("page-tab-boards"), "trophy"),
    };
    let app = app();
    let current = move || if is_signed_in.get() && app.tab.get() == tab { "page" } else { "false" };
    let news = move || if tab == Tab::Play && app.standing.read().0.is_playing { "playing" } else { "" };
    view! {
        <button class=news aria-current=current disabled=move || !is_signed_in.get() on:click=move |_| link::open_tab(tab)>
            <Icon name=icon/>
            {name.text()}
        </button>
    }
    .once()
}

/// A tab that has been drawn, and has at most its header.
fn nothing_here(shown: Memo<Vec<Section>>) -> AnyView {
    let is_drawn = move || !app().tabs.read().own[place_of(app().tab.get())].is_empty();
    let is_bare = move || shown.read().iter().all(|section| matches!(section.layout, Layout::Header | Layout::Pinned));
    let note = move || if is_bare() && is_drawn() { words!("page-nothing-here").text() } else { String::new() };
    view! { <p class="nothing">{note}</p> }.once()
}

fn toast() -> AnyView {
    let toast = move || {
        let toast = app().toast.get();
        let class = if toast.refused.is_some() { "refusal" } else { "" };
        (!toast.line.is_empty()).then(|| view! { <p class=class>{line_view(&toast.line)}</p> }.once())
    };
    view! { <div class="toast" role="status">{toast}</div> }.once()
}

/// Someone else may have typed the code, by mistake or to have this viewer play for them.
fn is_it_you() -> AnyView {
    let app = app();
    let greeting = move || line_view(&words!("page-signed-in-as", name = words::Arg::name(&app.name.read())).line());
    view! {
        <div class="welcome plate" role="status">
            <p>{greeting}</p>
            {plain_button(words!("page-not-me"), Colour::Quiet, || link::press("play off".into()))}
            {plain_button(words!("page-thats-me"), Colour::Plain, move || app.is_new.set(false))}
        </div>
    }
    .once()
}
