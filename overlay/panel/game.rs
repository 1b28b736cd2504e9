//! What a game adds to the panel.

use leptos::prelude::AnyView;

use crate::live::Live;
use crate::live::owed::Owing;
use crate::page::Page;

pub type LiveCard = fn(Live) -> AnyView;

/// A game states what it has, and takes the rest from [`Game::NOTHING`].
pub struct Game {
    /// These are listed under Games in the sidebar.
    pub pages: &'static [Page],
    /// These are the sections of the settings that its pages draw.
    pub settings: &'static [&'static str],
    /// These are the names of what it reads with [`Live::report`].
    pub reports: &'static [&'static str],
    /// These take the width of the Live page's main column.
    pub wide_cards: &'static [LiveCard],
    /// These come below the wide cards, two to a row.
    pub narrow_cards: &'static [LiveCard],
    /// Its part of the list to perform, which follows the wide cards.
    pub to_perform: Option<fn(Live) -> Owing>,
    pub show_options: &'static [ShowOption],
    pub setup_steps: &'static [SetupStep],
    pub exports: &'static [Export],
}

impl Game {
    pub const NOTHING: Game = Game {
        pages: &[],
        settings: &[],
        reports: &[],
        wide_cards: &[],
        narrow_cards: &[],
        to_perform: None,
        show_options: &[],
        setup_steps: &[],
        exports: &[],
    };
}

/// A switch that is offered, already on, when a show is started.
pub struct ShowOption {
    pub label: &'static str,
    pub help: &'static str,
    /// The request that starts the show has this field, with the value `on` or `off`.
    pub field: &'static str,
    pub on: &'static str,
    pub off: &'static str,
}

/// A step of the first run, at `/panel/start/PATH`.
pub struct SetupStep {
    pub path: &'static str,
    pub title: &'static str,
    /// It is given the address of the next step.
    pub view: fn(String) -> AnyView,
}

/// A download on the Data page, from `/api/export/PATH`.
pub struct Export {
    pub path: &'static str,
    pub title: &'static str,
    pub description: &'static str,
}
