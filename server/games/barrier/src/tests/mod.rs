mod attacks;
mod boosts;
mod goals;
mod happenings;
mod ids;
mod moments;
mod money;
mod payments;
mod rates;
mod settings;
mod void_boosts;
mod voids;
mod words;

use rampart_barrier_view::live::BattleReport;
use rampart_core::games::Reported;
use rampart_core::reader::Reader;
use rampart_core::testing::Table;
use serde_json::{Value, json};

use crate::{Barrier, report};

/// Two goals and one class that always deals 10, changed by `class` and then by `barrier`.
fn table(class: Value, barrier: Value) -> Table {
    let mut ranger = json!({"name": "ranger", "attack_text": "shoots an arrow", "min_damage": 10, "max_damage": 10});
    json_patch::merge(&mut ranger, &class);
    let mut settings = json!({"classes": [ranger], "goals": [
        {"name": "Song", "trigger": 25, "health": 100, "revive": 200},
        {"name": "Dance", "trigger": 50, "health": 1000, "revive": 300},
    ]});
    json_patch::merge(&mut settings, &barrier);
    let mut table = Table::with(json!({"barrier": settings}));
    table.ok("Mira", "!class ranger");
    table
}

fn plain() -> Table {
    table(json!({}), json!({}))
}

fn health(table: &Table) -> Vec<u32> {
    table.world.games.of::<Barrier>().barriers.iter().map(|barrier| barrier.health).collect()
}

fn goal_ids(table: &Table) -> Vec<u32> {
    table.world.games.of::<Barrier>().barriers.iter().map(|barrier| barrier.goal).collect()
}

fn set_health(table: &mut Table, place: usize, health: i64) {
    let id = goal_ids(table)[place];
    table.act(|turn| super::control::set_health(turn, id, |_, _| health)).unwrap();
}

fn player(table: &mut Table, who: &str) -> rampart_core::report::PlayerReport {
    let id = table.join(who);
    table.engine.report_player(id, 0)
}

fn fighter(table: &mut Table, who: &str) -> report::PlayerReport {
    let id = table.join(who);
    report::PlayerReport::read(table, id, table.engine.now())
}

fn battle(table: &Table) -> BattleReport {
    report::report(table, &Reader::Staff, table.engine.now())
}
