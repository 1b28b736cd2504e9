//! The overlay's leaderboard: its settings, and its part of the view.

pub use crate::stored::settings::leaderboard::{BoardSettings, LeaderboardSettings};
use rampart_shared::view::board::{BoardView, BoardsView, RowView};

use super::rankings::{self, ALL, TIPS};
use crate::amount::Tokens;
use crate::commands::Choices;
use crate::games::Scene;
use crate::settings::{Settings, SettingsError};
use crate::stored::settings::leaderboard::rankable;
use crate::text::clean;
use crate::words::Words;
use crate::{prices, words};

/// Shorter streaks are too common to be worth a flame.
const SHORTEST_STREAK: u32 = 3;

pub(crate) fn check(settings: &mut Settings) -> Result<(), SettingsError> {
    let games: Vec<_> = rankable().collect();
    let choices = Choices::new(rankings::game_choices(games.iter().copied()));
    for (index, board) in settings.leaderboard.boards.iter_mut().enumerate() {
        let choice = choices.spelt(&board.game).ok_or_else(|| {
            SettingsError::new(
                format!("leaderboard.boards[{index}].game"),
                format!("must be one of {}", games.join(", ")),
            )
        })?;
        (board.game, board.title) = (choice.value.to_string(), clean(&board.title).into());
    }
    Ok(())
}

pub(crate) fn draw(scene: &mut Scene) -> BoardsView {
    let settings = &scene.state.world.settings.leaderboard;
    let boards = settings.boards.iter().enumerate().map(|(number, board)| draw_board(scene, number, board));
    let boards = boards.filter(|board| !board.rows.is_empty());
    BoardsView { boards: boards.collect(), rotate_seconds: settings.rotate_seconds }
}

fn draw_board(scene: &mut Scene, number: usize, chosen: &BoardSettings) -> BoardView {
    let state = scene.state;
    let settings = &state.world.settings;
    let (board, of_tips) = (rankings::board(settings, &chosen.game, chosen.period), chosen.game == TIPS);
    let rows = scene.boards.top(&board, settings.leaderboard.length as usize).into_iter().map(|place| {
        let streak = state.players[place.player].progress.games.streak(&board);
        RowView {
            player: place.player,
            rank: place.rank,
            name: state.shown_name(place.player),
            avatar: settings.leaderboard.avatars.then(|| state.shown_avatar(place.player)).flatten(),
            value: if of_tips { Tokens(place.value).floor() } else { place.value },
            tipped: of_tips.then(|| state.text(&prices::total(state, Tokens(place.value)))),
            streak: Some(streak).filter(|streak| *streak >= SHORTEST_STREAK),
        }
    });
    BoardView { number, title: state.text(&title(chosen)), period: chosen.period, rows: rows.collect() }
}

pub(crate) fn title(chosen: &BoardSettings) -> Words {
    match (chosen.title.as_str(), chosen.game.as_str()) {
        ("", ALL) => words!("board-champions"),
        ("", TIPS) => words!("board-top-tippers"),
        ("", game) => rankings::title(game),
        (own, _) => Words::own(own),
    }
}
