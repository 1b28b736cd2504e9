//! What is kept of a link so that it can be undone.

use rampart_shared::{Period, PlayerId, UtcTime};
use serde::{Deserialize, Serialize};

use crate::calendar::{Day, Mend, PerPeriod, Periodic};
use crate::stored::players::bag::Bag;
use crate::stored::players::scores::Scores;
use crate::stored::players::{self, Account, Player, Players};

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
    /// A tie is new, or what its guest brought has been corrected.
    Tied(Box<Tie>),
    Untied(PlayerId),
    Missed(UtcTime),
}

impl Ties {
    pub(crate) fn apply(&mut self, change: &Change) {
        match change {
            Change::Tied(tie) => match self.ties.iter_mut().find(|kept| kept.guest == tie.guest) {
                Some(kept) => kept.clone_from(tie),
                None => self.ties.push(Tie::clone(tie)),
            },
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

impl Players {
    /// `id` and then each player that it has been merged into, ending with who it is today.
    pub(crate) fn lineage(&self, id: PlayerId) -> Vec<PlayerId> {
        std::iter::successors(Some(id), |id| self[*id].merged_into).collect()
    }

    /// The links whose guests brought what was `id`'s. Each is kept inside the one before it.
    pub(crate) fn ties_over(&self, id: PlayerId) -> Vec<&Tie> {
        let (mut host, mut ties) = (&self[self.current(id)], Vec::new());
        for guest in self.lineage(id).into_iter().rev().skip(1) {
            let mut own = host.progress.link.iter().flat_map(|link| &link.ties);
            let Some(tie) = own.find(|tie| tie.guest == guest) else { break };
            host = &tie.brought;
            ties.push(tie);
        }
        ties
    }
}

impl Tie {
    /// Changes what the guest brought, and what any of `inner` had brought to the guest.
    pub(crate) fn correct(&mut self, inner: &[PlayerId], change: &players::Change) {
        change.apply(&mut self.brought);
        let ties = self.brought.progress.link.iter_mut().flat_map(|link| &mut link.ties);
        ties.filter(|tie| inner.contains(&tie.guest)).for_each(|tie| tie.correct(inner, change));
    }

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
