use rampart_shared::{PlayerId, Seq, Text};
use serde::{Deserialize, Serialize};

use super::{Account, Flags, Player, Progress, ties};
use crate::amount::Tokens;
use crate::calendar::{Day, Mend, PerPeriod, Periodic};
use crate::parts::GameChange;
use crate::session::Session;
use crate::stored::players::attendance::Attendance;
use crate::stored::players::bag::Transfer;
use crate::stored::players::scores::{MANUAL, Points, Scores};

/// A fact about one player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    /// An account is new, or has new details.
    Account(Box<Account>),
    Flags(Flags),
    Tipped(Day, Tokens),
    /// A tip was voided, restored or reassigned. It moves only the periods that the tip was made in.
    TipMoved(Day, PerPeriod),
    Points(Points),
    Bag(Box<Transfer>),
    /// Their first line of a day or of a show.
    Seen(Attendance),
    /// Erases one game's scores and records, or every game's.
    ScoresReset {
        game: Option<Text>,
    },
    /// Took over another player. The totals and progress are the merged ones.
    Absorbed {
        from: PlayerId,
        their_last_seq: Seq,
        accounts: Vec<Account>,
        tipped: Periodic,
        progress: Box<Progress>,
    },
    MergedInto(PlayerId),
    /// What one of two players has once their link is undone.
    Parted {
        accounts: Vec<Account>,
        tipped: Periodic,
        progress: Box<Progress>,
    },
    Link(ties::Change),
    Game(GameChange),
    /// A merged player's points in periods that have lately passed, in case the date is ahead.
    PassedScores(Scores),
    Mended(Mend),
    /// Signed in to the viewer's page, or out of it.
    Session(Option<Session>),
}

impl Change {
    pub(super) fn touches_accounts(&self) -> bool {
        matches!(self, Change::Account(_) | Change::Absorbed { .. } | Change::MergedInto(_) | Change::Parted { .. })
    }

    /// A merge, an unlink, an erasure and a ban each sign the page out.
    pub(super) fn ends_session(&self) -> bool {
        matches!(
            self,
            Change::Session(_)
                | Change::Absorbed { .. }
                | Change::MergedInto(_)
                | Change::Parted { .. }
                | Change::Flags(Flags { banned: true, .. })
        )
    }

    /// Visits every account in it, those kept for undoing a link too.
    pub(crate) fn edit_accounts(&mut self, edit: &impl Fn(&mut Account)) {
        match self {
            Change::Account(account) => edit(account),
            Change::Absorbed { accounts, progress, .. } | Change::Parted { accounts, progress, .. } => {
                accounts.iter_mut().for_each(edit);
                progress.edit_accounts(edit);
            }
            Change::Link(ties::Change::Tied(tie)) => tie.edit_accounts(edit),
            _ => {}
        }
    }

    pub(super) fn apply(&self, player: &mut Player) {
        if self.ends_session() {
            player.session = None;
        }
        match self {
            Change::Account(account) => {
                match player.accounts.iter_mut().find(|old| old.source == account.source && old.id == account.id) {
                    Some(old) => old.clone_from(account),
                    None => {
                        // Nearly every player has one account, and a default push would make room for four.
                        player.accounts.reserve_exact(1);
                        player.accounts.push(Account::clone(account));
                    }
                }
            }
            Change::Flags(flags) => player.flags = *flags,
            Change::Tipped(day, tokens) => player.tipped.add(tokens.0, *day),
            Change::TipMoved(day, tokens) => {
                // A total can hold less than its tips: it may have been parted from a link, or stored full.
                let held = player.tipped.each(*day);
                player.tipped.add_each(std::array::from_fn(|at| tokens[at].max(held[at].saturating_neg())), *day);
            }
            Change::Points(points) => player.scores.apply(points),
            Change::Bag(transfer) => player.progress.edit_bag(|bag| bag.apply(transfer)),
            Change::Seen(attendance) => player.progress.attendance = *attendance,
            Change::ScoresReset { game } => {
                player.scores.reset(game.as_deref());
                player.progress.reset_scores(game.as_deref());
                if game.as_ref().is_none_or(|game| game == MANUAL) {
                    player.accounts.iter_mut().for_each(|account| account.imported = 0);
                }
            }
            Change::Absorbed { accounts, tipped, progress, .. } => {
                player.accounts.extend_from_slice(accounts);
                player.tipped.clone_from(tipped);
                player.merged_into = None;
                player.progress.clone_from(progress);
            }
            Change::MergedInto(target) => *player = Player { merged_into: Some(*target), ..Player::default() },
            Change::Parted { accounts, tipped, progress } => {
                player.accounts.clone_from(accounts);
                (player.tipped, player.merged_into) = (tipped.clone(), None);
                player.progress.clone_from(progress);
            }
            Change::Link(change) => player.progress.link.get_or_insert_default().apply(change),
            Change::Game(change) => player.progress.games.apply(change),
            Change::PassedScores(passed) => player.scores.inherit(passed),
            Change::Mended(mend) => player.mend(mend),
            Change::Session(session) => player.session = session.map(Box::new),
        }
    }
}

impl From<Account> for Change {
    fn from(account: Account) -> Change {
        Change::Account(Box::new(account))
    }
}
