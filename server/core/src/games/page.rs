//! What a game draws its part of the viewer's page on.

use std::ops::Deref;

use rampart_shared::page::{self, Layout, Tab};
use rampart_shared::{PlayerId, Text, UtcTime};

use crate::State;
use crate::boards::Standings;
use crate::calendar::Now;
use crate::words::{Language, Words};

pub type Section = page::Section<Words>;
pub type Card = page::Card<Words>;
pub type Button = page::Button<Words>;

/// The id of the section that heads the Hero tab.
pub(crate) const HERO: &str = "hero";

/// Whom a page is drawn for.
#[derive(Clone, Copy)]
pub struct Onlooker<'a> {
    pub language: &'a Language,
    /// The sources whose names stay on their own platform.
    pub unshared: &'a [&'static str],
}

impl Onlooker<'_> {
    /// What names a player beyond doubt in a button's command, if their name may be known.
    pub fn handle(&self, state: &State, player: PlayerId) -> Option<Text> {
        let account = state.players[player].accounts.first().filter(|it| !it.unverified && !it.login_taken)?;
        let is_known = state.may_show(player) && state.is_shared(player, self.unshared);
        is_known.then(|| compact_str::format_compact!("{}:{}", account.source, account.login))
    }
}

/// It reads as the [`State`]. Name players with [`State::name`], so that a name which is not shared can be taken out.
pub struct Page<'a> {
    pub state: &'a State,
    pub now: Now,
    /// Only the open tab is drawn, and whatever is [`Layout::Pinned`].
    pub tab: Tab,
    pub boards: Standings<'a>,
    pub onlooker: Onlooker<'a>,
    pub(crate) sections: Vec<Section>,
    pub(crate) marks: Vec<Text>,
    pub(crate) redraw_at: Option<UtcTime>,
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

    /// The cards that head the Hero tab, while that is open. The first has the viewer's name and figure.
    pub fn hero(&mut self) -> Option<&mut Vec<Card>> {
        self.sections.iter_mut().find(|section| section.id == HERO).map(|section| &mut section.cards)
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
