//! How loot and activities look on the page.

use rampart_core::page::{Card, Colour};
use rampart_core::words;
use rampart_core::words::Words;
use rampart_gathering_view::{Loot, Rarity};

use crate::settings::{Minigame, Site};

pub fn slot(loot: &Loot) -> Card {
    let colour = match loot.rarity {
        Rarity::Common => Colour::Quiet,
        Rarity::Uncommon => Colour::Green,
        Rarity::Rare => Colour::Plain,
        Rarity::Epic => Colour::Violet,
        Rarity::Legendary => Colour::Gold,
    };
    let card = Card::new(Words::own(&loot.name)).art(loot.icon.clone()).colour(colour);
    card.figure(words!("gathering-page-amount", amount = Words::grouped(loot.amount)))
}

/// The backdrop, and the figure who stands in it.
pub fn scenery(minigame: Minigame) -> (&'static str, &'static str) {
    match minigame {
        Minigame::Grid => ("page/cave", "page/miner"),
        Minigame::Timing => ("page/lake", "page/angler"),
        Minigame::FindIt => ("page/forest", "page/wizard"),
    }
}

pub fn start_command(site: Site) -> String {
    format!("gather {} {}", site.activity.name, site.location.name)
}
