//! The monsters, and the moves that answer them.

use rampart_core::commands::{self, Choice};
use rampart_core::dice::Dice;
use rampart_core::words::{Select, Words};
use rampart_core::{State, words};
use rampart_shared::{Part, Text};
use rampart_siege_view::WAVES;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::rules;
use crate::settings::MonsterSettings;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Monster {
    Troll,
    Dragon,
    Slime,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "SiegeMove")]
pub enum Move {
    Attack,
    Defend,
    Magic,
}

impl Move {
    pub const ALL: [Move; 3] = [Move::Attack, Move::Defend, Move::Magic];

    /// Its English word, which is also the name of a duellist's command.
    pub fn word(self) -> &'static str {
        match self {
            Move::Attack => "attack",
            Move::Defend => "defend",
            Move::Magic => "magic",
        }
    }

    /// The name of its command.
    pub(super) fn command(self) -> &'static str {
        match self {
            Move::Attack => "siege attack",
            Move::Defend => "siege defend",
            Move::Magic => "siege magic",
        }
    }

    /// What viewers are told to type: its first name of one word. The duellists' word may be renamed, or switched off.
    pub(super) fn typed(self, state: &State) -> Part {
        let settings = &state.world.settings;
        let names = commands::named(self.command()).map(|entry| commands::names_of(settings, entry.command));
        match names.unwrap_or_default().iter().find(|name| !name.contains(' ')) {
            Some(word) => Part::Command(Text::from(format!("{}{word}", settings.chat.prefix))),
            None => state.command(self.command()),
        }
    }

    pub(super) fn label(self) -> Words {
        words!("siege-move", shown = Select(self.word()))
    }
}

impl Monster {
    pub const ALL: [Monster; 3] = [Monster::Troll, Monster::Dragon, Monster::Slime];

    pub fn id(self) -> &'static str {
        match self {
            Monster::Troll => "troll",
            Monster::Dragon => "dragon",
            Monster::Slime => "slime",
        }
    }

    pub fn settings(self, state: &State) -> &MonsterSettings {
        let all = &rules(state).monsters;
        match self {
            Monster::Troll => &all.troll,
            Monster::Dragon => &all.dragon,
            Monster::Slime => &all.slime,
        }
    }

    pub fn name(self, state: &State) -> Words {
        match self.settings(state).name.as_str() {
            "" => words!("siege-monster-name", monster = Select(self.id())),
            own => Words::own(own),
        }
    }

    /// Whether it is still the creature that its lines describe.
    pub fn kind(self, state: &State) -> Select {
        Select(if self.settings(state).picture.is_some() { "other" } else { self.id() })
    }

    /// Each has a move that it calls for twice. None comes twice running, so a late move is never in doubt.
    pub fn moves(self, dice: &mut Dice) -> [Move; WAVES as usize] {
        use Move::{Attack, Defend, Magic};
        let mut moves = match self {
            Monster::Troll => [Attack, Defend, Magic, Defend],
            Monster::Dragon => [Defend, Attack, Magic, Attack],
            Monster::Slime => [Magic, Attack, Magic, Defend],
        };
        moves.rotate_left(dice.below(WAVES.into()));
        moves
    }
}

pub(super) fn choices(_: &State) -> Vec<Choice> {
    Monster::ALL.map(|monster| Choice::new(monster.id())).into()
}
