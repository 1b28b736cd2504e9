use serde::{Deserialize, Serialize};

use crate::{Period, PlayerId, Text};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct BoardsView {
    /// Those with someone on them. The page shows each in turn.
    pub boards: Vec<BoardView>,
    pub rotate_seconds: u32,
}

impl BoardsView {
    pub fn most_rows(&self) -> usize {
        self.boards.iter().map(|board| board.rows.len()).max().unwrap_or(0)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct BoardView {
    /// Its place among the boards in the settings.
    pub number: usize,
    pub title: Text,
    pub period: Period,
    pub rows: Vec<RowView>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RowView {
    pub player: PlayerId,
    /// Ties share one.
    pub rank: u32,
    pub name: Text,
    pub avatar: Option<String>,
    pub value: i64,
    /// On a board of tips, the value in the streamer's own money.
    pub tipped: Option<Text>,
    /// A running streak that is worth showing.
    pub streak: Option<u32>,
}
