//! The widgets that belong to no game. Their styles are in `assets/css/widgets`.

mod credits;
mod feed;
mod hint;
mod join;
mod leaderboard;
mod raid;
mod reaction;
mod replies;

use rampart_shared::view::board::BoardsView;

use crate::cover::Rank;
use crate::live::select;
use crate::registry::Registry;

pub fn register_behind_games(registry: &mut Registry) {
    let (hints, boards) = (registry.section("hints"), registry.section("leaderboard"));
    registry.widget("hint", Rank::Spare(0), move || hint::draw(hints));
    let join = registry.section("join");
    registry.widget("join", Rank::Spare(2), move || join::draw(join));
    registry.widget("feed", Rank::Other, feed::draw);
    registry.widget("leaderboard", Rank::Other, move || leaderboard::draw(boards)).size =
        Some(select(boards, BoardsView::most_rows));
}

pub fn register_in_front_of_games(registry: &mut Registry) {
    let credits = registry.section("credits");
    registry.widget("credits", Rank::Essential(0), move || credits::draw(credits));
    registry.widget("replies", Rank::Essential(3), replies::draw);
    registry.widget("raid", Rank::Other, raid::draw);
    // Unlike a game's widget, it stays on the stage between shows.
    let (on_screen, sounds) = (registry.section("reaction"), registry.cues("reactions"));
    registry.widget(reaction::NAME, Rank::Other, move || reaction::draw(on_screen, sounds)).foremost_with =
        Some(".paid-for");
}
