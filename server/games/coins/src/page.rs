//! A viewer's run of shows, on their page.

use rampart_core::page::{Card, Layout, Page, Section, Tab};
use rampart_core::words::Words;
use rampart_core::{attendance, words};
use rampart_shared::PlayerId;

use crate::Coins;

const STEPS: u16 = 7;
const STEPS_AHEAD: u16 = 2;

pub fn draw(page: &mut Page, player: PlayerId) {
    let state = page.state;
    let settings = state.world.settings.of::<Coins>();
    if page.tab != Tab::Hero || settings.pay_for(u16::MAX) == 0 {
        return;
    }
    let shows = attendance::streak(state, player);
    let last = shows.saturating_add(STEPS_AHEAD).max(STEPS);
    let step = |show: u16| {
        let pay = words!("coins-page-pay", coins = Words::grouped(settings.pay_for(show)));
        Card::new(Words::own(show)).figure(pay).marked(show <= shows)
    };
    let section = Section::new("streak", 30, Layout::Steps, (last - STEPS + 1..=last).map(step));
    page.add(section.title(words!("coins-page-streak", shows)).note(words!("coins-page-streak-note")));
}
