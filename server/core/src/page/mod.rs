//! The viewer's page, on which every game is played by buttons.

pub use rampart_shared::page::{Action, Colour, Layout, Tab};

pub use crate::games::page::{Button, Card, Page, Section};
