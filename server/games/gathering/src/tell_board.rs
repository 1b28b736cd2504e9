//! A minigame's board for those who cannot see its card: spelt out for chat, or as buttons.

use rampart_core::outcome::Button;
use rampart_core::words;
use rampart_core::words::Words;
use rampart_gathering_view::{Beat, Field, SIDE, Side, Tile, tile_name};
use rampart_shared::PlayerId;

use crate::card::Face;
use crate::settings::Site;

/// What a tile shows, where that is more than its name.
fn symbol(tile: &Tile) -> Option<&str> {
    match tile {
        Tile::Hidden | Tile::OutOfReach => None,
        Tile::Empty => Some("➖"),
        Tile::Hazard => Some("💥"),
        Tile::Wrong(_) => Some("❌"),
        Tile::Found(_) => Some("✅"),
        Tile::Face(emoji) => Some(emoji),
    }
}

/// `A1➖ B1 C1 D1 · A2 …`
pub fn spelt_out(tiles: &[Tile]) -> Words {
    let names: Vec<_> = tiles.iter().enumerate().map(|(at, tile)| tile_name(at) + symbol(tile).unwrap_or("")).collect();
    Words::entries(names.chunks(SIDE).map(|row| row.join(" ")))
}

pub fn buttons(site: Site, player: PlayerId, face: &Face) -> Vec<Vec<Button>> {
    let button = |label: Words, command: &str| Button::new(label, command, &[player]);
    let mut rows = match &face.field {
        Field::Tiles(tiles) => {
            let tile = |(index, tile): (usize, &Tile)| {
                let name = tile_name(index);
                let label = match tile {
                    Tile::Found(loot) if !loot.emoji.is_empty() => loot.emoji.as_str(),
                    _ => symbol(tile).unwrap_or(&name),
                };
                let enabled = face.countdown.is_some() && matches!(tile, Tile::Hidden | Tile::Face(_));
                Button { enabled, ..button(Words::own(label), &format!("pick {name}")) }
            };
            tiles.iter().enumerate().map(tile).collect::<Vec<_>>().chunks(SIDE).map(<[_]>::to_vec).collect()
        }
        Field::Timing(Beat::Rest(_)) => vec![vec![button(site.activity.wording.start(), "cast")]],
        Field::Timing(Beat::Pull { .. }) => vec![vec![
            button(words!("gathering-button-left"), Side::Left.name()),
            button(words!("gathering-button-right"), Side::Right.name()),
        ]],
        Field::Timing(_) => vec![vec![button(words!("gathering-button-now"), "now")]],
    };
    rows.push(vec![button(words!("gathering-button-leave"), "leave")]);
    rows
}
