//! Linking: one person's accounts on two platforms become one player, and can part again.

mod handshake;
mod requests;
mod ties;

pub use requests::{Fact, Requests};
pub(crate) use requests::{close_all, forget_erased};
pub use ties::undo_latest;
pub use ties::{Change, Ties};

use crate::Turn;
use crate::commands::{Command, Kind, Opt, OptKind};
use crate::outcome::{Audience, Reply};

pub(crate) const COMMANDS: &[Command] = &[
    Command::new("link", Kind::General, handshake::link).options(&[Opt::optional("code", OptKind::Rest)]),
    Command::new("unlink", Kind::General, ties::unlink),
];

impl From<Fact> for crate::fact::Fact {
    fn from(fact: Fact) -> Self {
        Self::Link(fact)
    }
}

impl From<Change> for crate::players::Change {
    fn from(change: Change) -> Self {
        Self::Link(change)
    }
}

fn answer(turn: &mut Turn, reply: impl Into<Reply>) {
    turn.say(reply.into().to(Audience::speaker_at(turn.origin)));
}
