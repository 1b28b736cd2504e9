//! The routes of the control panel, for the streamer and their team.

mod audit;
mod backups;
mod connections;
mod data;
mod erase;
mod live;
mod looks;
mod media;
mod missed_tips;
mod overlay_links;
mod packs;
mod players;
mod reach;
mod reactions;
pub mod recovery;
mod rehearsal;
mod session;
mod settings;
mod show;
mod shows;
mod team;
mod tips;
mod viewers_page;
mod waiting;
mod warnings;
mod words;

use crate::web::common::route::Route;

pub fn routes() -> Vec<Route> {
    let lists = [
        audit::routes(),
        backups::routes(),
        connections::routes(),
        data::routes(),
        erase::routes(),
        live::routes(),
        looks::routes(),
        media::routes(),
        missed_tips::routes(),
        overlay_links::routes(),
        packs::routes(),
        players::routes(),
        reach::routes(),
        reactions::routes(),
        rehearsal::routes(),
        session::routes(),
        settings::routes(),
        words::routes(),
        show::routes(),
        shows::routes(),
        team::routes(),
        tips::routes(),
        viewers_page::routes(),
        waiting::routes(),
        warnings::routes(),
    ];
    lists.into_iter().flatten().collect()
}
