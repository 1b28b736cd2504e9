//! How the core hosts games. It knows them only through [`Game`] and the [`list`] that another crate gives it, so
//! nothing here can name one, and a game reaches its own parts only by naming its own type.

mod control;
mod game;
mod hooks;
mod hosted;
pub mod list;
mod parts;
mod teller;
#[cfg(test)]
mod tests;

pub use control::Control;
pub use game::{Act, CrowdMove, Game, Never, Nothing, Recap, Reported, Scene};
pub use hooks::*;
pub use hosted::{AnyGame, Hosted};
pub use parts::{Data, GameChange, GameFact, GameProgress, GameSettings, GameStates, Happening};
pub use teller::Teller;
