//! What surrounds every page: the sidebar, or on a phone the tabs.

use leptos::html::Main;
use leptos::prelude::*;
use rampart_kit::Icon;
use rampart_shared::panel::team::Me;

use crate::api::session;
use crate::header::PageHeader;
use crate::live::Live;
use crate::page::{Group, Page};
use crate::ui::{Confirmation, Dialog, Empty, Glyph};
use crate::{games, pages, router};

/// How many pages have a tab of their own on a phone.
const TABS: usize = 4;

#[component]
pub fn Shell(me: Me) -> impl IntoView {
    let path = Memo::new(|_| match router::segment(0) {
        path if path.is_empty() => listed().next().map_or("account", |page| page.path).into(),
        path => path,
    });
    Live::start(games::check_reports);
    let (main, is_menu_open) = (NodeRef::<Main>::new(), RwSignal::new(false));
    Effect::watch(
        move || path.track(),
        move |(), _, _| {
            is_menu_open.set(false);
            window().scroll_to_with_x_and_y(0.0, 0.0);
            main.get_untracked().map(|main| main.focus());
        },
        false,
    );
    let me = StoredValue::new(me);
    let menu = move || menu(me.get_value(), path);
    view! {
        <a class="skip" href="#page">"Skip the menu"</a>
        <nav class="sidebar" aria-label="Main">
            <p class="brand"><Icon name="logo"/>"Rampart"</p>
            {menu()}
        </nav>
        <main id="page" node_ref=main tabindex="-1">
            // The list is keyed, so that each page is a fresh tree and nothing typed on one is left standing in the next.
            <For each=move || [path.get()] key=String::clone children=|path| page_at(&path)/>
        </main>
        <nav class="tabs" aria-label="Main">
            {listed().take(TABS).map(|page| link(page, path, None)).collect_view()}
            <button on:click=move |_| is_menu_open.set(true)><Glyph name="menu"/>"More"</button>
        </nav>
        <Dialog title="All pages" open=is_menu_open>
            <nav aria-label="All pages" on:click=move |_| is_menu_open.set(false)>{menu()}</nav>
        </Dialog>
        <Confirmation/>
    }
}

fn listed() -> impl Iterator<Item = &'static Page> {
    pages::all().filter(|page| page.group != Group::Unlisted && session::has_role(page.role))
}

fn page_at(path: &str) -> AnyView {
    let refusal = |title: &'static str, reason: String| {
        view! { <PageHeader title/> <Empty title=reason><a href="/panel">"Back to the panel"</a></Empty> }.into_any()
    };
    match pages::all().find(|page| page.path == path) {
        Some(page) if session::has_role(page.role) => {
            view! { <div class=format!("page page-{path}")>{(page.view)()}</div> }.into_any()
        }
        Some(page) => refusal(page.title, format!("This page needs the {} role", page.role)),
        None => refusal("Not found", "There is no page at this address".into()),
    }
}

fn menu(me: Me, path: Memo<String>) -> AnyView {
    let groups = [(Group::Show, None), (Group::Games, Some("Games")), (Group::Setup, Some("Setup"))];
    let groups = groups.into_iter().filter_map(|(group, heading)| {
        let pages = listed().filter(|page| page.group == group);
        let links: Vec<_> = pages.map(|page| link(page, path, page.badge.map(|draw| draw(Live::here())))).collect();
        (!links.is_empty())
            .then(|| view! { {heading.map(|text| view! { <p class="menu-heading">{text}</p> })} {links} })
    });
    let initial: String = me.name.chars().take(1).flat_map(char::to_uppercase).collect();
    view! {
        <div class="menu">{groups.collect_view()}</div>
        <a class="me" href="/panel/account" title="Your account">
            <span class="avatar" aria-hidden="true">{initial}</span>
            <span><b>{me.name}</b><small>{me.role.name()}</small></span>
        </a>
        {about(path)}
    }
    .into_any()
}

/// The manual opens in a tab of its own, so that unsaved settings and the live view stay as they are.
fn about(path: Memo<String>) -> AnyView {
    let help = move || {
        let page = pages::all().find(|page| *path.read() == page.path);
        format!("/manual/{}", page.map_or("", |page| page.help))
    };
    let version = concat!("Version ", env!("CARGO_PKG_VERSION"));
    view! {
        <p class="about">
            <a href="/manual" target="_blank">"Manual"</a>
            <a class="page-help" href=help target="_blank">"Help for this page"</a>
            <small>{version}</small>
        </p>
    }
    .into_any()
}

fn link(page: &'static Page, path: Memo<String>, badge: Option<AnyView>) -> AnyView {
    let current = move || (*path.read() == page.path).then_some("page");
    let href = format!("/panel/{}", page.path);
    view! { <a href=href aria-current=current><Glyph name=page.glyph/>{page.title}{badge}</a> }.into_any()
}
