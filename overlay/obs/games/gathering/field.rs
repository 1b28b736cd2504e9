//! The board of tiles, and the scene of a timing run.

use leptos::prelude::*;
use rampart_gathering_view::{Beat, COLUMNS, Field, RunCard, SIDE, Tile, tile_name};
use rampart_kit::{Icon, Once};
use rampart_shared::Text;

use super::Card;

pub fn draw(card: Card) -> AnyView {
    card.show(
        |card| matches!(card.field, Field::Tiles(_)),
        move |&has_tiles| {
            let field = if has_tiles { board(card) } else { scene(card) };
            view! { <div class="run-field" class:tiled=has_tiles>{field}</div> }.once()
        },
    )
}

fn board(card: Card) -> AnyView {
    let cell = |index: usize| {
        let tile_at =
            move |card: &RunCard| if let Field::Tiles(tiles) = &card.field { tiles.get(index).cloned() } else { None };
        card.show(tile_at, move |shown| shown.as_ref().map(|shown| tile(index, shown)).once())
    };
    let row = |row: usize| view! { <b>{row + 1}</b>{(row * SIDE..(row + 1) * SIDE).map(cell).collect_view()} };
    view! {
        <div class="run-board">
            <b></b>
            {COLUMNS.map(|column| view! { <b>{column}</b> }).collect_view()}
            {(0..SIDE).map(row).collect_view()}
        </div>
    }
    .once()
}

fn tile(index: usize, tile: &Tile) -> AnyView {
    let (state, icon, rarity): (_, Option<Text>, _) = match tile {
        Tile::Hidden => ("hidden", None, None),
        Tile::OutOfReach => ("out-of-reach", None, None),
        Tile::Empty => ("empty", None, None),
        Tile::Hazard => ("hazard", Some("skull".into()), None),
        Tile::Found(loot) => ("found", Some(loot.icon.clone()), Some(loot.rarity.name())),
        Tile::Face(emoji) => ("face", Some(emoji.clone()), None),
        Tile::Wrong(emoji) => ("wrong", Some(emoji.clone()), None),
    };
    view! {
        <div class="tile" data-tile=tile_name(index) data-state=state data-rarity=rarity>
            {icon.map(|icon| view! { <Icon name=icon /> })}
        </div>
    }
    .once()
}

fn scene(card: Card) -> AnyView {
    let beat_of = |card: &RunCard| {
        if let Field::Timing(beat) = &card.field { Some((beat.clone(), card.icon.clone())) } else { None }
    };
    let beat = card.show(beat_of, |shown| shown.as_ref().map(|(shown, icon)| beat(shown, icon)).once());
    view! { <div class="run-scene"><i></i><i></i>{beat}</div> }.once()
}

fn beat(beat: &Beat, activity: &Text) -> AnyView {
    let (name, icon, rarity, mark) = match beat {
        Beat::Rest(Some(loot)) => ("landed", &loot.icon, Some(loot.rarity.name()), String::new()),
        Beat::Rest(None) => ("rest", activity, None, String::new()),
        Beat::Waiting => ("waiting", activity, None, String::new()),
        Beat::Decoy => ("decoy", activity, None, "?".into()),
        Beat::Signal => ("signal", activity, None, "!".into()),
        Beat::Pull { side, pulls_left } => (side.name(), activity, None, pulls_left.to_string()),
    };
    let icon = icon.clone();
    view! {
        <div class="beat" data-beat=name data-rarity=rarity>
            <span class="medal"><Icon name=icon /></span>
            <b class="outlined">{mark}</b>
        </div>
    }
    .once()
}
