//! The Boards tab: the overlay's boards at greater length, and the viewer's own place on each.

use compact_str::format_compact;
use rampart_shared::{PlayerId, Text};

use super::{Card, Layout, Page, Section, Tab};
use crate::amount::Tokens;
use crate::points::rankings::{self, TIPS};
use crate::points::widget::{self, BoardSettings};
use crate::words::Words;
use crate::{State, prices, words};

const PLACES: usize = 10;
/// How long to give a board that is still being built.
const RANKING_MS: i64 = 500;

pub(super) fn draw_room(page: &mut Page) {
    let state = page.state;
    for (number, chosen) in boards(page) {
        let board = rankings::board(&state.world.settings, &chosen.game, chosen.period);
        let rows = page.boards.top(&board, PLACES).into_iter().map(|place| {
            let card = Card::new(state.name(place.player)).id(row_id(number, place.player));
            card.badge(Words::own(place.rank)).figure(figure(state, chosen, place.value))
        });
        let section = Section::new(&format!("board-{number}"), 10, Layout::Lines, rows);
        page.add(section.title(widget::title(chosen)).note(Words::period(chosen.period)));
    }
}

pub(super) fn draw_own(page: &mut Page, player: PlayerId) {
    let (state, mut rows) = (page.state, Vec::new());
    for (number, chosen) in boards(page) {
        let board = rankings::board(&state.world.settings, &chosen.game, chosen.period);
        let (place, value) = (page.boards.place(&board, player), board.value(&state.players[player], page.now.day));
        if place.is_none() && value.is_some() {
            page.redraw_at(page.now.utc.plus_ms(RANKING_MS));
        }
        let card = Card::new(widget::title(chosen)).detail(Words::period(chosen.period)).marked(true);
        rows.push(match place {
            Some(place) => card.badge(Words::own(place.rank)).figure(figure(state, chosen, place.value)),
            None => card.figure(words!("phone-unranked")),
        });
        page.mark(row_id(number, player));
    }
    page.add(Section::new("own-places", 0, Layout::Lines, rows).title(words!("phone-your-places")));
}

/// There are none on any other tab.
fn boards<'a>(page: &Page<'a>) -> impl Iterator<Item = (usize, &'a BoardSettings)> + use<'a> {
    let (state, is_open) = (page.state, page.tab == Tab::Boards);
    state.world.settings.leaderboard.boards.iter().enumerate().filter(move |_| is_open)
}

fn row_id(board: usize, player: PlayerId) -> Text {
    format_compact!("board-{board}-{}", player.0)
}

fn figure(state: &State, board: &BoardSettings, value: i64) -> Words {
    if board.game == TIPS { prices::total(state, Tokens(value)) } else { Words::grouped(value) }
}
