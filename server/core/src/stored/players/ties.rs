//! What is kept of a link so that it can be undone.

use rampart_shared::{Period, PlayerId, UtcTime};
use serde::{Deserialize, Serialize};

use crate::calendar::{Day, Mend, PerPeriod, Periodic};
use crate::stored::players::bag::Bag;
use crate::stored::players::scores::Scores;
use crate::stored::players::{Account, Player};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(default)]
pub struct Ties {
    /// Oldest first.
    pub(crate) ties: Vec<Tie>,
    /// When each of the latest wrong codes was typed.
    pub(crate) misses: Vec<UtcTime>,
}

/// Both players as they were just before their link.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Tie {
    pub(crate) guest: PlayerId,
    pub(crate) brought: Player,
    pub(crate) host_scores: Scores,
    #[serde(default, skip_serializing_if = "Bag::is_empty")]
    pub(crate) host_bag: Bag,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    Tied(Box<Tie>),
    Untied(PlayerId),
    Missed(UtcTime),
}

impl Ties {
    pub(crate) fn apply(&mut self, change: &Change) {
        match change {
            Change::Tied(tie) => self.ties.push(Tie::clone(tie)),
            Change::Untied(guest) => self.ties.retain(|tie| tie.guest != *guest),
            Change::Missed(now) => {
                self.misses.retain(|at| is_recent(*at, *now));
                self.misses.push(*now);
            }
        }
    }

    pub(crate) fn mend(&mut self, mend: &Mend) {
        for tie in &mut self.ties {
            tie.host_scores.mend(mend);
            tie.brought.mend(mend);
        }
        if let Mend::Time(step) = mend {
            self.misses = self.misses.iter().filter_map(|at| step.carry(*at)).collect();
        }
    }

    /// Otherwise unlinking would bring erased scores back.
    pub(crate) fn reset_scores(&mut self, game: Option<&str>) {
        for tie in &mut self.ties {
            tie.host_scores.reset(game);
            tie.brought.scores.reset(game);
            tie.brought.progress.reset_scores(game);
        }
    }
}

impl Tie {
    pub(super) fn edit_accounts(&mut self, edit: &impl Fn(&mut Account)) {
        self.brought.accounts.iter_mut().for_each(edit);
        self.brought.progress.edit_accounts(edit);
    }

    pub(crate) fn holds(&self, account: &Account) -> bool {
        self.brought.accounts.iter().any(|held| held.source == account.source && held.id == account.id)
    }

    /// What the guest takes back of one game's points. What was lost since comes off the host's own first.
    pub(crate) fn share(&self, game: &str, brought: &Periodic, joint: &Scores, today: Day) -> PerPeriod {
        Period::EACH.map(|period| {
            let [host, joint] = [&self.host_scores, joint]
                .map(|scores| scores.sum(|scored| scored == game, period, today).unwrap_or(0));
            brought.get(period, today).min(joint.saturating_sub(host.min(0)).max(0))
        })
    }
}

/// How long a code lasts, how long both sides then have to confirm, and how long wrong guesses count.
pub(crate) const LIFE_MS: i64 = 5 * 60_000;

/// A time in the future is from before the clock stepped back, and must not lengthen a code's life.
pub(crate) fn is_recent(at: UtcTime, now: UtcTime) -> bool {
    (0..LIFE_MS).contains(&now.ms_since(at))
}
