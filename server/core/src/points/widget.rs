//! The overlay's leaderboard: its settings, and its part of the view.

use garde::Validate;
use rampart_shared::Period;
use rampart_shared::view::board::{BoardView, BoardsView, RowView};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

use super::rankings::{self, ALL, TIPS};
use crate::amount::Tokens;
use crate::commands::Choices;
use crate::games::Scene;
use crate::ledger::booked;
use crate::settings::{Settings, SettingsError};
use crate::text::clean;
use crate::words;
use crate::words::Words;

/// Shorter streaks are too common to be worth a flame.
const SHORTEST_STREAK: u32 = 3;

#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct LeaderboardSettings {
    /// # Boards
    /// They take turns on screen. One with nobody on it is skipped.
    #[default(vec![
        BoardSettings::default(),
        BoardSettings { game: TIPS.into(), period: Period::Month, ..BoardSettings::default() },
    ])]
    #[garde(length(max = 6), dive)]
    pub boards: Vec<BoardSettings>,
    /// # Places shown
    /// More than 5 reach into the usual place of gathering runs, so move or scale one of the two widgets.
    #[default = 5]
    #[garde(range(min = 1, max = 10))]
    pub length: u32,
    /// # Seconds for each board
    #[default = 20]
    #[garde(range(min = 5, max = 3600))]
    pub rotate_seconds: u32,
    /// # Show avatars
    /// The pictures that viewers chose, on platforms that give them.
    pub avatars: bool,
}

#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct BoardSettings {
    /// # Ranks by
    /// The points of all games or of one, or tips.
    #[default(ALL.into())]
    #[schemars(extend("enum" = rankable(&Settings::default()).collect::<Vec<_>>()))]
    pub game: String,
    /// # Period
    pub period: Period,
    /// # Title
    /// Left blank, it says what the board ranks.
    #[garde(length(chars, max = 16))]
    pub title: String,
}

fn rankable(settings: &Settings) -> impl Iterator<Item = &'static str> + use<> {
    [ALL, TIPS].into_iter().chain(booked(settings).map(|(game, _)| game))
}

pub(crate) fn check(settings: &mut Settings) -> Result<(), SettingsError> {
    let games: Vec<_> = rankable(settings).collect();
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
            streak: Some(streak).filter(|streak| *streak >= SHORTEST_STREAK),
        }
    });
    let title = match (chosen.title.as_str(), chosen.game.as_str()) {
        ("", ALL) => words!("board-champions"),
        ("", TIPS) => words!("board-top-tippers"),
        ("", game) => rankings::title(game),
        (own, _) => Words::own(own),
    };
    BoardView { number, title: state.text(&title), period: chosen.period, of_tips, rows: rows.collect() }
}
