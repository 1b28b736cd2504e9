//! A raffle on the overlay, on the viewer's page, in the panel and in the API.

use rampart_core::calendar::Now;
use rampart_core::games::Reported;
use rampart_core::page::{Button, Card, Colour, Layout, Page, Section, Tab};
use rampart_core::reader::{Reader, concealed};
use rampart_core::words::Words;
use rampart_core::{State, words};
use rampart_raffle_view::{RaffleCard, RaffleReport, Stage};
use rampart_shared::PlayerId;
use schemars::JsonSchema;
use serde::Serialize;

use crate::state::{Raffle, Step};

fn stage(raffle: &Raffle) -> Stage {
    match raffle.step {
        Step::Open => Stage::Open,
        Step::Drawing(_) => Stage::Drawing,
        Step::Revealed(_) | Step::Announced(_) | Step::Over => Stage::Drawn,
    }
}

fn prize(raffle: &Raffle) -> Words {
    if raffle.prize.is_empty() { words!("raffle-no-prize") } else { Words::own(&raffle.prize) }
}

pub fn on_overlay(state: &State) -> Option<RaffleCard> {
    let raffle = Raffle::of(state).filter(|raffle| raffle.step != Step::Over)?;
    let (stage, entrants) = (stage(raffle), raffle.entrants.len());
    let name = |player: &PlayerId| state.shown_name(state.players.current(*player));
    let title = if stage == Stage::Drawn { words!("raffle-title-winner") } else { words!("raffle-title") };
    let line = words!("raffle-card-enter", command = state.command("raffle"));
    let names = match stage {
        Stage::Drawn => raffle.drawn.last().map(name).into_iter().collect(),
        Stage::Drawing if raffle.latest.is_empty() => vec![concealed(state.language())],
        _ => raffle.latest.iter().map(name).collect(),
    };
    let (title, prize, line) = (state.text(&title), state.text(&prize(raffle)), state.line(&line));
    Some(RaffleCard { id: raffle.id, stage, title, prize, line, entrants: entrants as u32, names })
}

fn card_id(raffle: &Raffle) -> String {
    format!("raffle-{}", raffle.id)
}

/// While it is on, it is also on the tab that the page opens at.
pub fn on_page(page: &mut Page) {
    let state = page.state;
    let is_shown = |raffle: &&Raffle| page.tab == Tab::Rewards || (page.tab == Tab::Play && raffle.step != Step::Over);
    let Some(raffle) = Raffle::of(state).filter(is_shown) else { return };
    let card = Card::new(prize(raffle)).id(card_id(raffle)).art("ticket").colour(Colour::Violet);
    let card = match (raffle.step, raffle.drawn.last()) {
        (Step::Open, _) => card
            .detail(words!("raffle-page-entrants", entrants = raffle.entrants.len()))
            .button(Button::press(words!("raffle-enter"), "raffle").when_marked(words!("raffle-page-entered"))),
        (Step::Announced(_) | Step::Over, Some(winner)) => {
            card.detail(words!("raffle-page-winner", winner = state.name(state.players.current(*winner))))
        }
        _ => card.detail(words!("raffle-page-drawing")),
    };
    let order = if page.tab == Tab::Play { 20 } else { 10 };
    page.add(Section::new("raffle", order, Layout::Banner, [card]).title(words!("raffle-title")));
}

pub fn mark_entry(page: &mut Page, player: PlayerId) {
    if let Some(raffle) = Raffle::of(page.state).filter(|raffle| raffle.entrants.contains(&player)) {
        page.mark(card_id(raffle));
    }
}

pub fn report(state: &State, reader: &Reader) -> Option<RaffleReport> {
    Raffle::of(state).map(|raffle| RaffleReport {
        id: raffle.id,
        prize: raffle.prize.to_string(),
        stage: stage(raffle),
        entrants: raffle.entrants.len(),
        turned_away: raffle.turned_away.len(),
        drawn: raffle.drawn.iter().map(|player| reader.name(state, state.players.current(*player))).collect(),
    })
}

#[derive(Debug, Default, Serialize, JsonSchema)]
#[schemars(rename = "RafflesReport")]
pub struct Report {
    /// Null while there is none.
    pub raffle: Option<RaffleReport>,
}

impl Reported<&Reader> for Report {
    fn read(state: &State, reader: &Reader, _: Now) -> Report {
        Report { raffle: report(state, reader) }
    }
}
