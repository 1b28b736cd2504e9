//! Duels on the viewer's page.

use rampart_core::page::{Button, Card, Colour, Layout, Page, Section, Tab};
use rampart_core::words;
use rampart_duel_view::Phase;
use rampart_shared::PlayerId;

use super::kit::Loadout;
use super::state::Bout;
use super::{arena, page_outfit};

pub(super) fn draw(page: &mut Page, player: PlayerId) {
    let arena = arena(page.state);
    let sent = arena.of(player).filter(|bout| bout.phase == Phase::Challenge).map(|bout| sent(page, bout));
    let is_fighting = arena.of(player).is_some() && sent.is_none();
    let received = arena.challenges_to(player).next().filter(|_| !is_fighting).map(|bout| received(page, bout));
    page.add(Section::new("challenges", 50, Layout::Pinned, received.into_iter().chain(sent)));
    match page.tab {
        Tab::Play => {
            let card = Card::new(words!("duel-page-challenge")).art("duel/blades").detail(words!("duel-page-anyone"));
            let card = card.button(Button::person(words!("duel-page-choose"), "challenge"));
            page.add(Section::new("duel", 50, Layout::Rows, [card]).title(words!("duel-page-duel")));
        }
        Tab::Hero => page_outfit::draw_hero(page, player),
        _ => {}
    }
}

/// The newest challenge, which is the one that a bare answer goes to where its challenger may not be named.
fn received(page: &Page, bout: &Bout) -> Card {
    let challenger = bout.players[0];
    let from = page.onlooker.handle(page, challenger).unwrap_or_default();
    let answer = |label, command: &str| Button::press(label, format!("{command} {from}").trim_end());
    timed(Card::new(words!("duel-page-challenged", challenger = page.name(challenger))), bout)
        .art(Loadout::of(page, challenger).pieces().0.icon())
        .colour(Colour::Red)
        .button(answer(words!("duel-button-refuse"), "duel refuse").colour(Colour::Quiet))
        .button(answer(words!("duel-button-accept"), "duel accept"))
}

fn sent(page: &Page, bout: &Bout) -> Card {
    let withdraw = Button::press(words!("duel-button-withdraw"), "duel withdraw").colour(Colour::Quiet);
    timed(Card::new(words!("duel-page-waiting-for", fighter = page.name(bout.players[1]))), bout)
        .art("glass")
        .button(withdraw)
}

fn timed(card: Card, bout: &Bout) -> Card {
    card.timer(bout.wait.ends, bout.wait.ends.ms_since(bout.wait.since))
}
