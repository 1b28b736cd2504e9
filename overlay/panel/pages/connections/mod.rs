//! The chats and tip services that Rampart listens to.

mod card;
mod form;
pub mod obs;

use std::time::Duration;

use leptos::prelude::*;
use rampart_shared::panel::connections::{ConnectionList, Platform, Platforms, Report, State};
use rampart_shared::panel::team::Roster;

use crate::header::PageHeader;
use crate::live::Live;
use crate::ui::{Card, Dialog, Empty, Fetched, Glyph, badge};

const REFRESH_EVERY: Duration = Duration::from_millis(1500);

pub fn page() -> AnyView {
    let connections = Connections::watch();
    let empty = move || {
        connections.list.view(|list| {
            let advice =
                || view! { <Empty title="Nothing is connected yet">"Choose where your viewers chat or tip."</Empty> };
            list.connections.is_empty().then(|| view! { <div class="card">{advice()}</div> }).into_any()
        })
    };
    view! {
        <PageHeader title="Connections" note="Where tips and chat come from"/>
        <div class="columns">
            <div class="stack">{empty()}{connections.cards()}</div>
            <Card title="Add a connection"><div class="card-body">{connections.chooser(|_| true)}</div></Card>
        </div>
        {connections.dialog()}
    }
    .into_any()
}

pub fn trouble_badge(live: Live) -> AnyView {
    let is_troubled = |it: &&Report| !it.health.is_sound() && it.health.state != State::Disabled;
    let count = Memo::new(move |_| live.connections.read().iter().flatten().filter(is_troubled).count());
    badge(count, "badge warning", "in trouble")
}

/// The connections, kept up to date, and the means to change them.
#[derive(Clone, Copy)]
pub struct Connections {
    list: Fetched<ConnectionList>,
    platforms: Fetched<Platforms>,
    /// The roster holds the public address.
    team: Fetched<Roster>,
    /// The platform in the dialog, and the connection to it unless that is new.
    editing: RwSignal<Option<(Platform, Option<Report>)>>,
    is_open: RwSignal<bool>,
}

impl Connections {
    pub fn watch() -> Connections {
        Connections {
            list: Fetched::new(|| "/api/connections".into()).every(REFRESH_EVERY),
            platforms: Fetched::new(|| "/api/connection-kinds".into()),
            team: Fetched::new(|| "/api/team".into()),
            editing: RwSignal::new(None),
            is_open: RwSignal::new(false),
        }
    }

    pub fn reports(self) -> Vec<Report> {
        self.list.get().map(|list| list.connections).unwrap_or_default()
    }

    fn platform(self, kind: &str) -> Option<Platform> {
        self.platforms.get()?.kinds.into_iter().find(|platform| platform.kind == kind)
    }

    fn edit(self, platform: Platform, existing: Option<Report>) {
        self.editing.set(Some((platform, existing)));
        self.is_open.set(true);
    }

    /// A card for each connection.
    pub fn cards(self) -> AnyView {
        view! { <For each=move || self.reports() key=|it| it.name.clone() children=move |it| card::card(self, it)/> }
            .into_any()
    }

    /// A button for each platform that is `wanted`.
    pub fn chooser(self, wanted: fn(&Platform) -> bool) -> AnyView {
        let button = move |platform: Platform| {
            let label = platform.label.clone();
            view! { <button on:click=move |_| self.edit(platform.clone(), None)><Glyph name="plus"/>{label}</button> }
        };
        self.platforms.view(move |all| {
            view! { <div class="platforms">{all.kinds.into_iter().filter(wanted).map(button).collect_view()}</div> }
                .into_any()
        })
    }

    pub fn dialog(self) -> AnyView {
        let title = Signal::derive(move || match &*self.editing.read() {
            Some((platform, None)) => format!("Connect {}", platform.label),
            Some((platform, Some(_))) => format!("Edit {}", platform.label),
            None => String::new(),
        });
        let form =
            move || self.editing.get_untracked().map(|(platform, existing)| form::form(self, platform, existing));
        view! { <Dialog title open=self.is_open>{form()}</Dialog> }.into_any()
    }
}
