//! The social games on the viewer's page.

use rampart_core::page::{Button, Card, Layout, Page, Section, Tab};
use rampart_core::words;
use rampart_core::words::Words;
use rampart_shared::PlayerId;

use super::limits;
use super::rules::Action;

pub(super) fn draw(page: &mut Page, player: PlayerId) {
    if page.tab != Tab::Play {
        return;
    }
    let (state, now) = (page.state, page.now);
    let card = |action: Action| {
        let (title, art) = match action {
            Action::Potion => (words!("social-page-potion"), "potion"),
            Action::Throw => (words!("social-page-throw"), "pie"),
            Action::Feed => (words!("social-page-feed"), "heart"),
            Action::Doom => (words!("social-page-doom"), "skull"),
            Action::Rescue => (words!("social-page-rescue"), "lifebuoy"),
        };
        let ready_at = limits::check(state, player, action.game(), now).err().and_then(|refusal| refusal.until);
        Card::new(title).art(art).button(Button::person(Words::default(), action.command()).ready_at(ready_at))
    };
    let cards = Action::EACH.into_iter().filter(|action| action.is_on(&state.world.settings)).map(card);
    let section = Section::new("social", 60, Layout::Chips, cards);
    page.add(section.title(words!("social-page-title")).note(words!("social-page-note")));
}
