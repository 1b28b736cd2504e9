//! The stored types that hold every game's part.

use serde::{Deserialize, Serialize};

use super::{Game, with_games};
use crate::calendar::{Mend, Now};
use crate::fact::Fact;
use crate::players::{Change, Periods, is_default};

macro_rules! stored_types {
    ($($name:ident: $game:ident $(, $key:ident = $title:literal)?;)*) => {
        #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
        #[serde(default)]
        pub struct GameStates {
            $(pub $name: <super::$name::$game as Game>::State,)*
        }

        #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
        #[serde(default)]
        pub struct Progress {
            $(#[serde(skip_serializing_if = "is_default")] pub $name: <super::$name::$game as Game>::Progress,)*
        }

        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
        #[serde(rename_all = "snake_case")]
        pub enum GameFact {
            $($game(<super::$name::$game as Game>::Fact),)*
        }

        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
        #[serde(rename_all = "snake_case")]
        pub enum GameChange {
            $($game(<super::$name::$game as Game>::Change),)*
        }

        $(
            impl From<super::$name::Fact> for Fact {
                fn from(fact: super::$name::Fact) -> Fact {
                    Fact::Game(GameFact::$game(fact))
                }
            }

            impl From<super::$name::Change> for Change {
                fn from(change: super::$name::Change) -> Change {
                    Change::Game(GameChange::$game(change))
                }
            }
        )*

        impl GameStates {
            pub(crate) fn apply(&mut self, fact: &GameFact) {
                match fact {
                    $(GameFact::$game(fact) => super::$name::$game::apply(&mut self.$name, fact),)*
                }
            }
        }

        impl Progress {
            pub(crate) fn apply(&mut self, change: &GameChange) {
                match change {
                    $(GameChange::$game(change) => super::$name::$game::apply_change(&mut self.$name, change),)*
                }
            }

            pub(crate) fn combine(&mut self, other: &Progress, periods: Periods, now: Now) {
                $(super::$name::$game::combine(&mut self.$name, &other.$name, periods, now);)*
            }

            pub(crate) fn separate(&mut self, brought: &Progress, now: Now) -> Progress {
                Progress { $($name: super::$name::$game::separate(&mut self.$name, &brought.$name, now),)* }
            }

            pub(crate) fn mend(&mut self, mend: &Mend) {
                $(super::$name::$game::mend(&mut self.$name, mend);)*
            }

            pub(crate) fn reset_scores(&mut self, game: Option<&str>) {
                $(super::$name::$game::reset_scores(&mut self.$name, game);)*
            }
        }
    };
}

with_games!(stored_types);
