//! The viewer's page, on which every game is played by buttons. Games draw sections of it, and this puts them together.

mod boards;
mod finish;
mod hero;

pub use finish::conceal;
pub use rampart_shared::page::{Action, Colour, Layout, Tab};
use rampart_shared::page::{Person, Standing};
use rampart_shared::{PlayerId, ShowClock, Text};

use crate::bag::Bag;
pub use crate::games::page::{Button, Card, Onlooker, Page, Section};
use crate::games::{AnyGame, list, unless_stalled};
use crate::players::ANONYMOUS;

const MOST_PEOPLE: usize = 12;
/// Players who have played lately are looked for among this many changes.
const CHANGES_LOOKED_AT: u64 = 300;

/// One viewer's own part of a tab.
#[derive(Debug)]
pub struct Drawn {
    pub name: Text,
    pub coins: u64,
    pub tab: Tab,
    pub standing: Standing,
    pub sections: Vec<Section>,
}

pub(crate) fn draw_own(mut page: Page, player: PlayerId, clock: ShowClock, stalled: &mut Vec<&'static str>) -> Drawn {
    with_each_game(&mut page, stalled, |game, page| {
        if page.sections.is_empty() {
            game.page_in_play(page, player);
        }
    });
    let (is_playing, tab) = (!page.sections.is_empty(), page.tab);
    if !is_playing || tab != Tab::Play {
        page.sections.clear();
        hero::draw(&mut page, player);
        boards::draw_own(&mut page, player);
        with_each_game(&mut page, stalled, |game, page| game.page(page, player));
    }
    let Page { state, now, onlooker, mut sections, marks, redraw_at, .. } = page;
    onlooker.finish(state, Some(player), &mut sections);
    let ids = sections.iter().map(|section| section.id.clone()).collect();
    let standing = Standing { phase: state.world.show.phase, clock, utc: now.utc, is_playing, ids, marks, redraw_at };
    Drawn { name: state.players[player].name().into(), coins: Bag::of(state, player).coins, tab, standing, sections }
}

pub(crate) fn draw_room(mut page: Page, stalled: &mut Vec<&'static str>) -> Vec<Section> {
    boards::draw_room(&mut page);
    with_each_game(&mut page, stalled, |game, page| game.room_page(page));
    page.onlooker.finish(page.state, None, &mut page.sections);
    page.sections
}

fn with_each_game(page: &mut Page, stalled: &mut Vec<&'static str>, draw: impl Fn(&dyn AnyGame, &mut Page)) {
    let settings = &page.state.world.settings;
    for game in list::all().filter(|game| game.is_on(settings)) {
        unless_stalled(game.name(), stalled, || draw(game, page));
    }
}

/// Whom `viewer` might play with: those who have done something lately, latest first.
pub fn people(state: &crate::State, onlooker: &Onlooker, viewer: PlayerId) -> Vec<Person> {
    let players = &state.players;
    let lately = players.touched_since(players.revision().saturating_sub(CHANGES_LOOKED_AT)).unwrap_or_default();
    let mut people = Vec::new();
    for &player in lately.iter().rev().filter(|player| ![viewer, ANONYMOUS].contains(player)) {
        let Some(handle) = onlooker.handle(state, player).filter(|_| !players[player].flags.excluded) else { continue };
        if people.len() < MOST_PEOPLE && people.iter().all(|known: &Person| known.handle != handle) {
            people.push(Person { name: state.shown_name(player), handle });
        }
    }
    people
}
