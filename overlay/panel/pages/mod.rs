//! Every page. A new one is a module here, a style sheet in `assets/panel`, and a line in [`PAGES`].
//!
//! A page is drawn inside `div.page.page-PATH`, starts with a `PageHeader`, and has the glyph named by its path.

mod account;
mod audit;
mod connections;
mod data;
mod live;
mod players;
mod settings;
mod start;
mod team;

use leptos::prelude::AnyView;
use rampart_shared::Role;

use crate::badge;
use crate::live::Live;

/// The sidebar lists them in this order. The first that someone may see is their home.
pub const PAGES: &[Page] = &[
    // The show.
    page("live", "Live", Group::Show, Role::Moderator, live::page),
    page("players", "Players", Group::Show, Role::Moderator, players::page),
    // Games.
    page("barrier", "Barrier", Group::Games, Role::Moderator, settings::barrier::page),
    page("social", "Social games", Group::Games, Role::Moderator, settings::social),
    page("duels", "Duels", Group::Games, Role::Moderator, settings::duels).badge(badge::duels),
    page("gathering", "Gathering", Group::Games, Role::Moderator, settings::gathering::page).badge(badge::runs),
    page("items", "Items", Group::Games, Role::Moderator, settings::gathering::items),
    // Setup.
    page("overlay", "Overlay", Group::Setup, Role::Moderator, settings::overlay::page),
    page("chat", "Chat and money", Group::Setup, Role::Moderator, settings::chat::page),
    page("connections", "Connections", Group::Setup, Role::Admin, connections::page).badge(badge::connections),
    page("team", "Team", Group::Setup, Role::Admin, team::page),
    page("data", "Data", Group::Setup, Role::Admin, data::page),
    page("audit", "Audit", Group::Setup, Role::Moderator, audit::page),
    // Reached by links.
    page("start", "Set up", Group::Unlisted, Role::Admin, start::page),
    page("account", "Your account", Group::Unlisted, Role::Moderator, account::page),
];

pub struct Page {
    /// What follows `/panel/`.
    pub path: &'static str,
    pub title: &'static str,
    pub group: Group,
    /// The lowest role that sees it. The server checks each route for itself.
    pub role: Role,
    pub view: fn() -> AnyView,
    /// What stands beside its title in the menu.
    pub badge: Option<fn(Live) -> AnyView>,
}

impl Page {
    const fn badge(self, badge: fn(Live) -> AnyView) -> Page {
        Page { badge: Some(badge), ..self }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Group {
    Show,
    Games,
    Setup,
    Unlisted,
}

const fn page(path: &'static str, title: &'static str, group: Group, role: Role, view: fn() -> AnyView) -> Page {
    Page { path, title, group, role, view, badge: None }
}
