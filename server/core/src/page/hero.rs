//! The parts of the page that are about the viewer, and belong to no game.

use rampart_shared::{Period, PlayerId};

use super::{Button, Card, Colour, Layout, Page, Section, Tab};
use crate::bag::Bag;
use crate::games::page::HERO;
use crate::words;
use crate::words::Words;

pub(super) fn draw(page: &mut Page, player: PlayerId) {
    let own = &page.state.players[player];
    match page.tab {
        Tab::Hero => {
            let points = Words::points(own.scores.total(Period::All, page.now.day));
            let card = Card::new(Words::own(own.name())).art("page/knight").detail(points);
            let card = card.badge(Words::own(crate::titles::of(page, player)));
            page.add(Section::new(HERO, 0, Layout::Header, [card]).backdrop("page/hall"));
            page.add(Section::new("account", 200, Layout::Rows, account()).title(words!("phone-account")));
        }
        Tab::Rewards => {
            let card = Card::new(words!("phone-your-coins")).figure(Words::grouped(Bag::of(page, player).coins));
            page.add(Section::new("wallet", 0, Layout::Header, [card]).backdrop("page/treasure"));
        }
        Tab::Play | Tab::Bag | Tab::Boards => {}
    }
}

fn account() -> [Card; 2] {
    let link = Button::type_in_chat(words!("phone-link-button"), "link").colour(Colour::Quiet);
    let sign_out = Button::press(words!("phone-sign-out"), "play off").question(words!("phone-sign-out-question"));
    [
        Card::new(words!("phone-link")).art("hood").detail(words!("phone-link-detail")).button(link),
        Card::new(words!("phone-this-phone")).art("phone").button(sign_out.colour(Colour::Quiet)),
    ]
}
