//! Where widgets ask for what the server sends, and for a place on the stage.

use std::sync::Arc;

use leptos::prelude::*;
use rampart_shared::GameCue;
use serde::de::DeserializeOwned;

use crate::cover::Rank;
use crate::live::Inbox;
use crate::live::cues::GameCues;

#[derive(Default)]
pub struct Registry {
    pub inbox: Inbox,
    /// They are drawn from back to front.
    pub widgets: Vec<Widget>,
}

pub struct Widget {
    /// This is its name in `&widgets=`, in the settings, and as `data-widget` in CSS.
    pub name: &'static str,
    pub draw: Arc<dyn Fn() -> AnyView + Send + Sync>,
    /// A game's widget leaves the screen when the show ends.
    pub is_of_game: bool,
    /// When this changes, so may the room that the widget takes, and the stage is fitted to its source again.
    /// Style sheets see it as `data-size`.
    pub size: Option<Memo<usize>>,
    /// How soon it gives way in the compact layout.
    pub rank: Rank,
    /// A selector for what must not be missed. While the widget holds any of that, it never gives way.
    pub foremost_with: Option<&'static str>,
}

impl Registry {
    pub fn add_game(&mut self, register: fn(&mut Registry)) {
        let first = self.widgets.len();
        register(self);
        self.widgets[first..].iter_mut().for_each(|widget| widget.is_of_game = true);
    }

    /// Gives a section of the server's view, which every redraw keeps up to date. There is no other way to get one.
    pub fn section<T: DeserializeOwned + Default + Send + Sync + 'static>(
        &mut self,
        name: &'static str,
    ) -> RwSignal<T> {
        self.inbox.section(name)
    }

    /// Gives the cues that the server sends under `name`.
    pub fn cues<C: GameCue + DeserializeOwned>(&mut self, name: &'static str) -> GameCues<C> {
        self.inbox.cues(name)
    }

    /// Puts a widget on the stage, in front of those that are there.
    pub fn widget(
        &mut self,
        name: &'static str,
        rank: Rank,
        draw: impl Fn() -> AnyView + Send + Sync + 'static,
    ) -> &mut Widget {
        self.widgets.push_mut(Widget {
            name,
            draw: Arc::new(draw),
            is_of_game: false,
            size: None,
            rank,
            foremost_with: None,
        })
    }
}
