//! What the shell needs to know about a page.

use leptos::prelude::AnyView;
use rampart_shared::Role;

use crate::live::Live;

/// A page is drawn inside `div.page.page-PATH`, and starts with a `PageHeader`.
pub struct Page {
    /// This follows `/panel/` in the address.
    pub path: &'static str,
    pub title: &'static str,
    /// This names a drawing in `assets/icons/glyphs.svg`.
    pub glyph: &'static str,
    pub group: Group,
    /// This is the lowest role that sees the page. The server checks each route for itself.
    pub role: Role,
    pub view: fn() -> AnyView,
    /// This stands beside the title in the menu.
    pub badge: Option<fn(Live) -> AnyView>,
    /// This follows `/manual/` in the address of the page's help.
    pub help: &'static str,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Group {
    Show,
    Games,
    Setup,
    Unlisted,
}

impl Page {
    /// The page's glyph and help are the ones named like its path.
    pub const fn new(path: &'static str, title: &'static str, group: Group, role: Role, view: fn() -> AnyView) -> Page {
        Page { path, title, glyph: path, group, role, view, badge: None, help: path }
    }

    /// Describes a game's page, which every moderator sees.
    pub const fn of_game(path: &'static str, title: &'static str, glyph: &'static str, view: fn() -> AnyView) -> Page {
        Page { glyph, ..Page::new(path, title, Group::Games, Role::Moderator, view) }
    }

    pub const fn badge(self, badge: fn(Live) -> AnyView) -> Page {
        Page { badge: Some(badge), ..self }
    }

    pub const fn help(self, help: &'static str) -> Page {
        Page { help, ..self }
    }
}
