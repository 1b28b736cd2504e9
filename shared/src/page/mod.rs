//! The viewer's page: what it draws, and what its socket carries.

mod cards;
mod frames;

pub use cards::{Action, Button, Card, Colour, Layout, Needs, Section, Timer};
pub use frames::{Frame, FrameKind, Look, NewSession, Person, Reply, Request, Standing, Status};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tab {
    #[default]
    Play,
    Hero,
    Bag,
    Rewards,
    Boards,
}

impl Tab {
    pub const ALL: [Tab; 5] = [Tab::Play, Tab::Hero, Tab::Bag, Tab::Rewards, Tab::Boards];
}
