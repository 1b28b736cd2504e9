//! The pages that belong to no game. A new one is a module here, a style sheet in `assets/panel`, and a line in
//! [`PAGES`].

mod account;
mod audit;
mod chat;
mod connections;
mod data;
mod live;
mod media;
mod overlay;
mod players;
mod shows;
mod start;
mod team;
mod viewers_page;
mod words;

use rampart_shared::Role;

use crate::games::GAMES;
use crate::page::{Group, Page};

const PAGES: &[Page] = &[
    Page::new("live", "Live", Group::Show, Role::Moderator, live::page).help("moderators"),
    Page::new("players", "Players", Group::Show, Role::Moderator, players::page).help("moderators"),
    Page::new("shows", "Shows", Group::Show, Role::Moderator, shows::page),
    Page::new("overlay", "Overlay", Group::Setup, Role::Moderator, overlay::page).help("obs"),
    Page::new("media", "Media", Group::Setup, Role::Manager, media::page),
    Page::new("phones", "Viewer's page", Group::Setup, Role::Admin, viewers_page::page).help("page"),
    Page::new("chat", "Chat and money", Group::Setup, Role::Moderator, chat::page).help("settings"),
    Page::new("words", "Words", Group::Setup, Role::Moderator, words::page),
    Page::new("connections", "Connections", Group::Setup, Role::Admin, connections::page)
        .help("platforms")
        .badge(connections::trouble_badge),
    Page::new("team", "Team", Group::Setup, Role::Admin, team::page),
    Page::new("data", "Data", Group::Setup, Role::Admin, data::page),
    Page::new("audit", "Audit", Group::Setup, Role::Moderator, audit::page).help("moderators"),
    Page::new("start", "Set up", Group::Unlisted, Role::Admin, start::page).help("first-stream"),
    Page::new("account", "Your account", Group::Unlisted, Role::Moderator, account::page).help("team"),
];

/// Lists every page in the order of the sidebar. The first that someone may see is their home.
pub fn all() -> impl Iterator<Item = &'static Page> {
    let of_group = |group| PAGES.iter().filter(move |page| page.group == group);
    let of_games = GAMES.iter().flat_map(|game| game.pages);
    of_group(Group::Show).chain(of_games).chain(of_group(Group::Setup)).chain(of_group(Group::Unlisted))
}
