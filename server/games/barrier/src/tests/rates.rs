//! Seeded rolls against their settings. Each bound is over four standard deviations wide.

use serde_json::json;

use super::*;
use crate::BarrierSettings;

const ROLLS: u32 = 8000;

fn endless(class: serde_json::Value) -> Table {
    let goal = |name, trigger| json!({"name": name, "trigger": trigger, "health": 100_000_000});
    table(class, json!({"goals": [goal("A", 25), goal("B", 50)]}))
}

#[track_caller]
fn assert_rate(count: usize, percent: f64) {
    let measured = 100.0 * count as f64 / f64::from(ROLLS);
    assert!((measured - percent).abs() < 2.2, "{measured}% is not {percent}%");
}

fn damages(table: &mut Table) -> Vec<u32> {
    let damage = |_| {
        let before = health(table)[0];
        table.tip("Mira", "25");
        before - health(table)[0]
    };
    (0..ROLLS).map(damage).collect()
}

#[test]
fn damage_is_even_over_its_whole_range() {
    let damages = damages(&mut endless(json!({"min_damage": 15, "max_damage": 19})));
    assert!(damages.iter().all(|damage| (15..=19).contains(damage)));
    (15..=19).for_each(|wanted| assert_rate(damages.iter().filter(|damage| **damage == wanted).count(), 20.0));
}

#[test]
fn critical_hits_come_at_their_chance() {
    let damages = damages(&mut endless(json!({"crit_percent": 12.5, "crit_multiplier": 2.5})));
    assert!(damages.iter().all(|damage| [10, 25].contains(damage)));
    assert_rate(damages.iter().filter(|damage| **damage == 25).count(), 12.5);
}

#[test]
fn heals_come_at_their_chance() {
    let mut table = endless(json!({"heal_percent": 30, "heal_points": 1}));
    set_health(&mut table, 1, 1);
    damages(&mut table);
    assert_rate(health(&table)[1] as usize - 1, 30.0);
}

#[test]
fn boosts_are_shared_at_their_chance() {
    let mut table = endless(json!({"share_boost_percent": 25}));
    table.tip("Ada", "25");
    assert_rate((0..ROLLS).filter(|_| table.tip("Mira", "100").contains("Ada gets a boost")).count(), 25.0);
}

#[test]
fn a_volley_too_large_to_roll_one_by_one_keeps_the_mean() {
    let mut table = endless(json!({"min_damage": 15, "max_damage": 20, "crit_percent": 10}));
    table.tip("Mira", "25,000,000 BITS");
    let mean = f64::from(100_000_000 - health(&table)[0]) / 1e6;
    assert!((mean - 19.25).abs() < 1.1, "{mean}");
}

#[test]
fn the_default_classes_deal_about_the_same_per_token() {
    for class in BarrierSettings::default().classes {
        let net = class.mean_damage() - class.heal_percent / 100.0 * f64::from(class.heal_points);
        assert!((net - 19.3).abs() < 0.3, "{} deals {net}", class.name);
    }
}
