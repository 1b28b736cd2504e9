//! A run on the page. Like a card on the overlay it is drawn from a [`Face`], which holds nothing hidden.

use rampart_core::page::{Action, Button, Card, Colour, Layout, Page, Section};
use rampart_core::words::Words;
use rampart_core::{State, words};
use rampart_gathering_view::{Beat, Field, Mood, Side, Tile, tile_name};
use rampart_shared::PlayerId;

use crate::card::{self, Face};
use crate::minigames::Play;
use crate::page_looks::{scenery, slot, start_command};
use crate::run::{Finished, News, Run};
use crate::settings::Site;
use crate::state::Camp;
use crate::{Gathering, catalog};

/// The haul always has room for this many kinds, so that a find does not move the board.
const HAUL_SLOTS: usize = 6;

pub fn draw_in_play(page: &mut Page, player: PlayerId) {
    let state = page.state;
    let Some(run) = Camp::of(state).runs.get(&player) else { return };
    let Some(site) = run.ticket.site(state.world.settings.of::<Gathering>()) else { return };
    let Face { field, progress, status, countdown, .. } = card::face(state, site, run);
    let leave = Button::press(words!("gathering-button-leave"), "leave").question(words!("gathering-page-leave"));
    page.add(title(site, Some(leave)));
    page.add(scene(state, site, run, Some(&field), status).note(Words::entries(card::notes(run))));
    let haul = haul(state, run).note(progress);
    // A grid has no clock but that for being left alone.
    page.add(match countdown.filter(|_| run.timer.is_some()) {
        Some(countdown) => haul.timer(countdown.until, countdown.length_ms),
        None => haul,
    });
    page.add(match field {
        Field::Tiles(tiles) => {
            let cards = tiles.into_iter().enumerate().map(|(place, it)| tile(place, it, countdown.is_some()));
            Section::new("run-board", 3, Layout::Board, cards)
        }
        Field::Timing(beat) => Section::new("run-moves", 3, Layout::Moves, moves(site, &beat)),
    });
}

pub fn ending(state: &State, site: Site, finished: &Finished) -> Vec<Section> {
    let run = &finished.run;
    let earned = Card::new(words!("gathering-xp", xp = run.xp)).art(site.activity.icon());
    let growth = if finished.skill > run.skill { card::growth(state, site, finished) } else { Vec::new() };
    let lines = [earned].into_iter().chain(growth.into_iter().map(|line| Card::new(line).art("trophy")));
    let done = Card::new(words!("gathering-page-done")).art("bag").colour(Colour::Quiet);
    let again = Card::new(words!("gathering-page-again")).art(site.activity.icon());
    let next = [
        done.button(Button::new(Words::default(), Action::Close)),
        again.button(Button::press(Words::default(), start_command(site))),
    ];
    let (status, mood) = card::ending(state, site, finished);
    let status = if status.is_empty() { words!("gathering-page-over") } else { status };
    vec![
        title(site, None),
        scene(state, site, run, None, (status, mood)),
        haul(state, run).note(words!("gathering-page-over")),
        Section::new("run-earned", 3, Layout::Lines, lines),
        Section::new("run-next", 4, Layout::Moves, next),
    ]
}

fn title(site: Site, leave: Option<Button>) -> Section {
    let card = leave.map(|leave| Card::default().button(leave));
    Section::new("run", 0, Layout::Title, card).title(Words::own(&site.location.name))
}

/// The viewer's figure, and beside it whatever has just turned up.
fn scene(state: &State, site: Site, run: &Run, field: Option<&Field>, (status, mood): (Words, Mood)) -> Section {
    let (backdrop, figure) = scenery(site.activity.minigame);
    let art = match (field, &run.play, &run.news) {
        (Some(Field::Timing(Beat::Waiting | Beat::Decoy)), ..) => "page/bobber".into(),
        (Some(Field::Timing(Beat::Signal | Beat::Pull { .. })), ..) => "page/splash".into(),
        (Some(_), Play::FindIt(search), _) if search.searching => {
            search.patch.as_ref().map(|patch| patch.emoji.clone()).unwrap_or_default()
        }
        (None, Play::Grid(_), _) if mood == Mood::Bad => "skull".into(),
        (_, _, News::Found(find)) => catalog::loot(state, find).map(|loot| loot.icon).unwrap_or_default(),
        _ => "".into(),
    };
    let colour = match mood {
        Mood::Calm => Colour::Blue,
        Mood::Urgent => Colour::Orange,
        Mood::Good => Colour::Green,
        Mood::Bad => Colour::Red,
    };
    let cards = [Card::default().art(figure).colour(colour), Card::default().art(art)];
    Section::new("run-scene", 1, Layout::Scene, cards).backdrop(backdrop).title(status)
}

fn haul(state: &State, run: &Run) -> Section {
    let mut slots: Vec<_> = catalog::haul(state, &run.haul).iter().map(slot).collect();
    slots.resize_with(slots.len().max(HAUL_SLOTS), Card::default);
    Section::new("run-haul", 2, Layout::Slots, slots).title(words!("gathering-page-haul"))
}

fn tile(place: usize, tile: Tile, is_open_to_picks: bool) -> Card {
    let name = tile_name(place);
    let pick = is_open_to_picks.then(|| Button::press(Words::default(), format!("pick {name}")));
    let card = Card::new(Words::own(name));
    let opened = |card: Card, art: &str, what: Words, colour| card.marked(true).art(art).detail(what).colour(colour);
    match tile {
        Tile::Hidden => card.button(pick),
        Tile::OutOfReach => card,
        // It is the card's words, so that a screen reader says it.
        Tile::Face(emoji) => card.figure(Words::own(emoji)).button(pick),
        Tile::Wrong(emoji) => card.figure(Words::own(emoji)).marked(true).colour(Colour::Red),
        Tile::Empty => opened(card, "page/rubble", words!("gathering-page-empty"), Colour::Quiet),
        Tile::Hazard => opened(card, "skull", Words::default(), Colour::Red),
        Tile::Found(loot) => opened(card, &loot.icon, Words::own(&loot.name), slot(&loot).colour),
    }
}

fn moves(site: Site, beat: &Beat) -> Vec<Card> {
    let card = |title: Words, art: &str, command: &str, colour| {
        Card::new(title).art(art).colour(colour).button(Button::press(Words::default(), command))
    };
    match beat {
        Beat::Rest(_) => vec![card(site.activity.wording.start(), &site.activity.icon(), "cast", Colour::Blue)],
        Beat::Pull { .. } => vec![
            card(words!("gathering-page-left"), "page/left", Side::Left.name(), Colour::Violet),
            card(words!("gathering-page-right"), "page/right", Side::Right.name(), Colour::Violet),
        ],
        Beat::Waiting | Beat::Decoy => vec![card(words!("gathering-button-now"), "bolt", "now", Colour::Quiet)],
        Beat::Signal => vec![card(words!("gathering-button-now"), "bolt", "now", Colour::Orange)],
    }
}
