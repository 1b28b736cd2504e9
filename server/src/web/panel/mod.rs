//! The routes of the control panel, for the streamer and their team.

mod backups;
mod connections;
mod data;
mod erase;
pub mod live;
mod packs;
mod players;
mod reach;
pub mod recovery;
pub mod rehearsal;
pub mod session;
mod settings;
mod show;
mod team;
pub mod tips;
mod warnings;

use crate::web::common::route::Route;

pub fn routes() -> Vec<Route> {
    let lists = [
        backups::routes(),
        connections::routes(),
        data::routes(),
        erase::routes(),
        live::routes(),
        packs::routes(),
        players::routes(),
        reach::routes(),
        rehearsal::routes(),
        session::routes(),
        settings::routes(),
        show::routes(),
        team::routes(),
        tips::routes(),
        warnings::routes(),
    ];
    lists.into_iter().flatten().collect()
}
