//! The page that OBS shows. To add a game, see [`games`].

mod cover;
mod fit;
mod games;
mod live;
mod options;
mod parts;
mod registry;
mod sound;
mod stage;
mod widgets;
mod words;

use leptos::prelude::Set;

use crate::live::Live;
use crate::options::Options;
use crate::registry::Registry;

fn main() {
    leptos::mount::mount_to_body(|| {
        Live::start();
        let mut registry = Registry::default();
        widgets::register_behind_games(&mut registry);
        games::GAMES.iter().for_each(|register| registry.add_game(*register));
        widgets::register_in_front_of_games(&mut registry);

        let Registry { inbox, widgets } = registry;
        let options = Options::from_address(&widgets);
        live::live().is_solo.set(options.solo);
        live::connect(&options.key, inbox);
        stage::draw(widgets, &options)
    });
}
