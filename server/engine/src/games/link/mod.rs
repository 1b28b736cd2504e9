//! Linking: one person's accounts on two platforms become one player, and can part again.

mod handshake;
mod requests;
#[cfg(test)]
mod tests;
mod ties;

pub use requests::{Fact, Requests};
pub(crate) use ties::undo_latest;
pub use ties::{Change, Ties};

use super::{Game, Unreported};
use crate::Turn;
use crate::calendar::{Mend, Now};
use crate::commands::{Command, Kind, Opt, OptKind};
use crate::outcome::{Audience, Reply};
use crate::players::Periods;

pub struct Link;

impl Game for Link {
    type State = Requests;
    type Fact = Fact;
    type Progress = Option<Box<Ties>>;
    type Change = Change;
    type Settings = ();
    type Report = Unreported;
    type PlayerReport = Unreported;

    const COMMANDS: &'static [Command] = &[
        Command::new("link", "Makes your Discord and chat accounts one player.", Kind::General, handshake::link)
            .options(&[Opt::optional("code", "The code that your other account was given", OptKind::Rest)]),
        Command::new("unlink", "Parts your linked accounts, each with what it brought.", Kind::General, ties::unlink),
    ];

    fn apply(requests: &mut Requests, fact: &Fact) {
        requests.apply(fact);
    }

    fn apply_change(ties: &mut Self::Progress, change: &Change) {
        ties.get_or_insert_default().apply(change);
    }

    /// The other player's own ties wait in the tie that joins them, and come back when that is undone.
    fn combine(_: &mut Self::Progress, _: &Self::Progress, _: Periods, _: Now) {}

    fn separate(_: &mut Self::Progress, brought: &Self::Progress, _: Now) -> Self::Progress {
        brought.clone()
    }

    fn mend(ties: &mut Self::Progress, mend: &Mend) {
        ties.iter_mut().for_each(|ties| ties.mend(mend));
    }

    fn clock_stepped_back(turn: &mut Turn) {
        requests::close_all(turn);
    }

    fn reset_scores(ties: &mut Self::Progress, game: Option<&str>) {
        ties.iter_mut().for_each(|ties| ties.reset_scores(game));
    }

    fn player_erased(turn: &mut Turn) {
        requests::forget_erased(turn);
    }
}

fn answer(turn: &mut Turn, reply: impl Into<Reply>) {
    turn.say(reply.into().to(Audience::speaker_at(turn.origin)));
}
