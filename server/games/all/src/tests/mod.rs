//! The core and the games together.

mod arrivals;
mod bag;
mod barrier;
mod boards;
mod calendar;
mod coins;
mod commands;
mod gathering_upgrade;
mod languages;
mod link;
mod look;
mod manual;
mod page;
mod points;
mod reactions;
mod shapes;
mod shows;
mod siege;
mod social_plays;
mod tips;
mod trading;
mod upgrade;
