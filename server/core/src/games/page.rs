//! What a game draws its part of the viewer's page on.

use std::ops::Deref;

use rampart_shared::page::{self, Layout, Tab};
use rampart_shared::{PlayerId, Text, UtcTime};

use super::turn::Turn;
use crate::State;
use crate::boards::Standings;
use crate::calendar::Now;
use crate::words::Words;

pub type Section = page::Section<Words>;
pub type Card = page::Card<Words>;
pub type Button = page::Button<Words>;

/// It reads as the [`State`]. Name players with [`State::name`], so that a name which is not shared can be taken out.
pub struct Page<'a> {
    pub state: &'a State,
    pub now: Now,
    /// Only the open tab is drawn, and whatever is [`Layout::Pinned`].
    pub tab: Tab,
    pub boards: Standings<'a>,
    pub sections: Vec<Section>,
    pub marks: Vec<Text>,
    pub redraw_at: Option<UtcTime>,
}

impl Deref for Page<'_> {
    type Target = State;

    fn deref(&self) -> &State {
        self.state
    }
}

impl Page<'_> {
    /// A section with no cards is left out.
    pub fn add(&mut self, section: Section) {
        if !section.cards.is_empty() || section.layout == Layout::Title {
            self.sections.push(section);
        }
    }

    /// Marks, for this viewer alone, the card with this id among those that everyone is sent.
    pub fn mark(&mut self, card: impl Into<Text>) {
        self.marks.push(card.into());
    }

    /// Says when what was drawn will be out of date by itself.
    pub fn redraw_at(&mut self, at: UtcTime) {
        self.redraw_at = Some(self.redraw_at.map_or(at, |earlier| earlier.min(at)));
    }
}

/// What a turn means for the pages, beyond those of the players that its facts name.
#[derive(Debug, Default)]
pub struct PageNews {
    pub redraw: Vec<PlayerId>,
    pub redraw_all: bool,
    /// How a game ended. It stays on that player's page until they put it away.
    pub endings: Vec<(PlayerId, Vec<Section>)>,
}

impl Turn<'_> {
    /// Draws a player's page again, for a change that none of their own facts shows.
    pub fn redraw_page(&mut self, player: PlayerId) {
        self.outcome.pages.redraw.push(player);
    }

    /// Draws every page again, which takes seconds in a crowd. What changes often belongs in `Game::room_page`.
    pub fn redraw_pages(&mut self) {
        self.outcome.pages.redraw_all = true;
    }
}
