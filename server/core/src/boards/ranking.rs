//! The two shapes that a board is kept in: its leaders, and everyone's value.

use rampart_shared::PlayerId;

use super::LONGEST_TOP;

pub(super) trait Ranking: Default {
    fn set(&mut self, player: PlayerId, value: Option<i64>);

    /// Like `set`, for a player known not to be in the ranking yet.
    fn add(&mut self, player: PlayerId, value: i64) {
        self.set(player, Some(value));
    }

    fn is_usable(&self) -> bool {
        true
    }
}

/// Everyone's value, by player number. Counting those above one is a scan of 8 bytes a player.
#[derive(Default)]
pub(super) struct Column(Vec<i64>);

impl Column {
    pub fn count_above(&self, value: i64) -> usize {
        self.0.iter().filter(|&&other| other > value).count()
    }
}

impl Ranking for Column {
    fn set(&mut self, player: PlayerId, value: Option<i64>) {
        self.0.resize(self.0.len().max(player.index() + 1), i64::MIN);
        self.0[player.index()] = value.unwrap_or(i64::MIN);
    }
}

/// The leaders as `(-value, player)`, in order, with spares for when some drop out.
#[derive(Default)]
pub(super) struct Top {
    pub best: Vec<(i64, PlayerId)>,
    /// The best of those left out. Nobody behind this can be placed without looking at everyone again.
    cut: Option<(i64, PlayerId)>,
}

impl Ranking for Top {
    fn set(&mut self, player: PlayerId, value: Option<i64>) {
        if let Some(place) = self.best.iter().position(|(_, listed)| *listed == player) {
            self.best.remove(place);
        }
        if let Some(value) = value {
            self.add(player, value);
        }
    }

    fn add(&mut self, player: PlayerId, value: i64) {
        let entry = (value.saturating_neg(), player);
        if self.cut.is_none_or(|cut| entry < cut) {
            self.best.insert(self.best.partition_point(|listed| *listed < entry), entry);
            if self.best.len() > 2 * LONGEST_TOP {
                self.cut = self.best.pop();
            }
        }
    }

    fn is_usable(&self) -> bool {
        self.cut.is_none() || self.best.len() >= LONGEST_TOP
    }
}
