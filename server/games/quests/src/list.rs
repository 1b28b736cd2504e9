//! The quests that ship with Rampart. Each reads another game's happenings by their keys, and none asks for money.

use rampart_core::words::Words;
use rampart_core::{State, commands, words};
use rampart_shared::Role;
use serde_json::Value;

pub struct Quest {
    /// It is stored, so it never changes.
    pub id: &'static str,
    pub game: &'static str,
    /// The command that it is played with, which must be open to viewers.
    pub command: &'static str,
    pub icon: &'static str,
    pub needed: u32,
    pub text: fn(u32) -> Words,
    /// The players whom a happening of its game brings closer, and by how much.
    pub count: fn(&str, &Value) -> Counted,
}

/// Each player as the happening gives them.
type Counted = Vec<(Value, u64)>;

fn one_if(is_it: bool, player: &Value) -> Counted {
    some_if(is_it, player, 1)
}

fn some_if(is_it: bool, player: &Value, amount: u64) -> Counted {
    if is_it { vec![(player.clone(), amount)] } else { Vec::new() }
}

fn each_if(is_it: bool, players: &Value) -> Counted {
    players.as_array().filter(|_| is_it).into_iter().flatten().map(|player| (player.clone(), 1)).collect()
}

fn finds(key: &str, run: &Value) -> u64 {
    let is_played = key == "run_finished" && run["ending"] != "called_off";
    run["haul"].as_array().filter(|_| is_played).map_or(0, |haul| haul.len() as u64)
}

/// A duel that is given up before its first round is no fight.
fn was_fought(duel: &Value) -> bool {
    duel["rounds"].as_u64().is_some_and(|rounds| rounds > 0)
}

/// A newcomer's first day has the first of each game, in this order.
pub const ALL: &[Quest] = &[
    Quest {
        id: "runs",
        game: "gathering",
        command: "gather",
        icon: "pick",
        needed: 3,
        text: |count| words!("quests-runs", count),
        count: |key, run| one_if(finds(key, run) > 0, &run["player"]),
    },
    Quest {
        id: "finds",
        game: "gathering",
        command: "gather",
        icon: "gem",
        needed: 10,
        text: |count| words!("quests-finds", count),
        count: |key, run| some_if(finds(key, run) > 0, &run["player"], finds(key, run)),
    },
    Quest {
        id: "sales",
        game: "gathering",
        command: "sell",
        icon: "basket",
        needed: 30,
        text: |count| words!("quests-sales", count),
        count: |key, sale| some_if(key == "items_sold", &sale["player"], sale["coins"].as_u64().unwrap_or(0)),
    },
    Quest {
        id: "throws",
        game: "social",
        command: "foodfight throw",
        icon: "pie",
        needed: 3,
        text: |count| words!("quests-throws", count),
        count: |key, play| one_if(key == "food_thrown", &play["player"]),
    },
    Quest {
        id: "meals",
        game: "social",
        command: "foodfight feed",
        icon: "heart",
        needed: 2,
        text: |count| words!("quests-meals", count),
        count: |key, play| one_if(key == "food_served", &play["player"]),
    },
    Quest {
        id: "potions",
        game: "social",
        command: "potion",
        icon: "potion",
        needed: 2,
        text: |count| words!("quests-potions", count),
        count: |key, play| one_if(key == "potion_given", &play["player"]),
    },
    Quest {
        id: "dooms",
        game: "social",
        command: "doom",
        icon: "skull",
        needed: 2,
        text: |count| words!("quests-dooms", count),
        count: |key, play| one_if(key == "doom_called", &play["player"]),
    },
    Quest {
        id: "rescues",
        game: "social",
        command: "rescue",
        icon: "lifebuoy",
        needed: 2,
        text: |count| words!("quests-rescues", count),
        count: |key, play| one_if(key == "rescue_attempted", &play["player"]),
    },
    Quest {
        id: "siege",
        game: "siege",
        command: "siege attack",
        icon: "shield",
        needed: 1,
        text: |_| words!("quests-siege"),
        count: |key, siege| each_if(key == "siege_rewarded", &siege["players"]),
    },
    Quest {
        id: "siege-won",
        game: "siege",
        command: "siege attack",
        icon: "flag",
        needed: 1,
        text: |_| words!("quests-siege-won"),
        count: |key, siege| each_if(key == "siege_rewarded" && siege["won"] == true, &siege["players"]),
    },
    Quest {
        id: "duel",
        game: "duel",
        command: "challenge",
        icon: "helm",
        needed: 1,
        text: |_| words!("quests-duel"),
        count: |key, duel| match key {
            "duel_won" => ["winner", "loser"].iter().flat_map(|side| one_if(was_fought(duel), &duel[side])).collect(),
            _ => each_if(key == "duel_drawn" && was_fought(duel), &duel["fighters"]),
        },
    },
    Quest {
        id: "duel-won",
        game: "duel",
        command: "challenge",
        icon: "sword",
        needed: 1,
        text: |_| words!("quests-duel-won"),
        count: |key, duel| one_if(key == "duel_won" && was_fought(duel), &duel["winner"]),
    },
];

impl Quest {
    pub fn is_playable(&self, state: &State) -> bool {
        let settings = &state.world.settings;
        commands::named(self.command).is_some_and(|entry| entry.is_on(settings) && entry.role(settings) == Role::Viewer)
    }

    pub fn words(&self) -> Words {
        (self.text)(self.needed)
    }
}
