//! What a game is given, and what it must give. The core knows games only through [`Game`] and the [`list`] that
//! another crate gives it, so nothing here can name one, and a game reaches its own parts only by naming its own type.

pub(crate) mod call;
pub(crate) mod choice;
pub(crate) mod command;
mod control;
pub(crate) mod entrance;
pub(crate) mod game;
pub(crate) mod hooks;
mod hosted;
pub mod list;
mod moment;
pub(crate) mod names;
mod obs_order;
pub mod outcome;
pub(crate) mod page;
pub mod pending_cue;
pub(crate) mod table;
mod teller;
#[cfg(test)]
mod tests;
pub(crate) mod turn;
pub mod view;

pub use control::Control;
pub use game::{Act, Blow, CrowdMove, Feat, Game, Heard, Never, Nothing, Recap, Reported, Scene, Stake, TokenPrice};
pub use hooks::*;
pub use hosted::{AnyGame, Hosted};
pub use moment::{Detail, MilestoneKind, Moment};
pub use obs_order::{ObsAction, ObsOrder};
pub use teller::Teller;

pub use crate::parts::{Data, GameChange, GameFact, GameProgress, GameSettings, GameStates, Happening};
