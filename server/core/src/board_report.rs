//! The boards as the API reports them. Names are those that may go on air, since scripts pass them on.

use rampart_shared::{Period, PlayerId, Text};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Number;

use crate::Engine;
use crate::amount::Tokens;
use crate::boards::Board;
use crate::commands::{Choice, Choices};
use crate::outcome::Refusal;
use crate::outcome::Ruling;
use crate::points::rankings::{self, ALL, TIPS};

#[derive(Debug, Serialize, JsonSchema)]
pub struct BoardReport {
    pub game: String,
    pub period: Period,
    pub entries: Vec<BoardEntry>,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct RankReport {
    pub game: String,
    pub period: Period,
    #[serde(flatten)]
    pub entry: BoardEntry,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct BoardEntry {
    /// Ties share a rank. Null for someone who is not on the board.
    pub rank: Option<u32>,
    pub player: PlayerId,
    pub name: String,
    pub avatar: Option<String>,
    /// Tokens, on the board of tips.
    pub points: Number,
    /// Plays of the social games.
    pub plays: i64,
}

impl Engine {
    /// `game` and `period` are as typed, and blank for all games and all time.
    pub fn report_board(&mut self, game: &str, period: &str, limit: usize) -> Ruling<BoardReport> {
        let (game, board) = self.board_named(game, period)?;
        let top = self.boards().top(&board, limit);
        let entries = top.iter().map(|place| self.board_entry(&board, place.player, Some(place.rank))).collect();
        Ok(BoardReport { game: game.into(), period: board.period, entries })
    }

    pub fn report_rank(&mut self, game: &str, period: &str, player: PlayerId) -> Ruling<RankReport> {
        let (game, board) = self.board_named(game, period)?;
        let rank = self.boards().place(&board, player).map(|place| place.rank);
        Ok(RankReport { game: game.into(), period: board.period, entry: self.board_entry(&board, player, rank) })
    }

    fn board_named(&self, game: &str, period: &str) -> Ruling<(Text, Board)> {
        let mut games = rankings::games_that_are_on(self.state());
        games.push(Choice::new(TIPS));
        let (game, period) = (chosen("game", games, game)?, chosen("period", rankings::periods(), period)?);
        let board = rankings::board(&self.state().world.settings, &game, rankings::period_named(Some(&period)));
        Ok((game, board))
    }

    fn board_entry(&self, board: &Board, id: PlayerId, rank: Option<u32>) -> BoardEntry {
        let (state, today) = (self.state(), self.now().day);
        let value = (board.measure.read)(&state.players[id], board, today).unwrap_or(0);
        BoardEntry {
            rank,
            player: id,
            name: state.shown_name(id).into(),
            avatar: state.shown_avatar(id),
            points: if board.measure.name == TIPS { Tokens(value).to_json() } else { value.into() },
            plays: (state.players[id]).progress.games.plays(board, today),
        }
    }
}

fn chosen(field: &str, choices: Vec<Choice>, typed: &str) -> Ruling<Text> {
    let choices = Choices::new(choices);
    let names = choices.iter().map(|choice| choice.value.as_str()).collect::<Vec<_>>().join(", ");
    let typed = if typed.trim().is_empty() { ALL } else { typed };
    choices
        .spelt(typed)
        .map(|choice| choice.value.clone())
        .ok_or_else(|| Refusal::for_staff(format!("{field}: must be one of {names}")))
}
