use serde_json::json;

use super::*;
use crate::control;
use rampart_core::dice::Dice;
use rampart_core::event::EventKind;
use rampart_core::{moderation, show};

#[test]
fn a_new_room_welcomes_viewers_with_how_to_play() {
    let mut table = Table::new();
    table.act(show::end);
    let (_, outcome) = table.engine.act("staff".into(), false, |turn| show::start(turn, show::StartWith::Reset));
    table.keep(&outcome);
    let how = "Type !class knight, ranger or wizard, then tip to smash a barrier";
    assert_eq!(outcome.text(), format!("Welcome to Barrier Battle! {how}"));
    assert_eq!(table.view().hints[0].to_string(), how);
}

#[test]
fn class_lists_every_class() {
    assert_eq!(
        Table::new().ok("Mira", "/class"),
        "Choose a class: !class knight 17–20 damage, 4% crit ×2, 25% shares a boost · \
         !class ranger 15–20 damage, 10% crit ×2 · !class wizard 6–27 damage, 8% crit ×4, 10% heals another barrier"
    );
}

#[test]
fn a_class_can_be_changed_unless_changes_are_locked() {
    let mut table = Table::new();
    table.ok("Mira", "!class knight");
    table.ok("Mira", "!class wizard");
    table.set(json!({"barrier": {"allow_class_change": false}})).unwrap();
    assert_eq!(table.refused("Mira", "!class ranger"), "Mira: You play wizard, and classes are locked once chosen.");
}

#[test]
fn a_trigger_attacks_its_own_barrier_only() {
    let mut table = plain();
    assert_eq!(
        table.tip("Mira", "50"),
        "Ranger Mira shoots an arrow and deals 10 damage points on the barrier around \"Dance\"!"
    );
    assert_eq!(health(&table), [100, 990]);
}

#[test]
fn a_critical_hit_multiplies_and_earns_the_prize() {
    let class = json!({"min_damage": 60, "max_damage": 69, "crit_percent": 10});
    let mut table = table(class, json!({"crit_prize": "a kiss on the forehead"}));
    table.force([Dice::HIGH, Dice::LOW]);
    assert_eq!(
        table.tip("Mira", "50"),
        "Ranger Mira shoots an arrow and deals a critical strike of 138 damage points on the barrier around \"Dance\"! \
         With that they earned a kiss on the forehead!"
    );
    let owed = battle(&table).to_perform;
    assert_eq!((owed[0].what.as_str(), owed[0].player.as_deref()), ("a kiss on the forehead", Some("Mira")));
    table.act(|turn| control::tick_off(turn, owed[0].id)).unwrap();
    assert!(battle(&table).to_perform.is_empty());
}

#[test]
fn a_multiplier_of_one_turns_critical_hits_off() {
    let mut table = table(json!({"crit_percent": 100, "crit_multiplier": 1}), json!({}));
    assert!(table.tip("Mira", "25").ends_with("deals 10 damage points on the barrier around \"Song\"!"));
}

#[test]
fn the_final_blow_reaches_the_goal_and_earns_points() {
    let mut table = plain();
    set_health(&mut table, 0, 4);
    assert!(table.tip("Mira", "25").ends_with("Goal reached: \"Song\"!"));
    assert_eq!(health(&table), [0, 1000]);
    assert_eq!(player(&mut table, "Mira").scores["all"], 10 + 2);
    table.tip("Mira", "25");
    assert_eq!(health(&table), [0, 995], "a fallen goal's trigger strikes what stands");
    assert_eq!(battle(&table).to_perform.len(), 1);
}

#[test]
fn a_revive_raises_only_a_fallen_barrier() {
    let mut table = plain();
    set_health(&mut table, 0, 30);
    table.set(json!({"barrier": {"other_amounts": "ignore"}})).unwrap();
    assert_eq!(table.tip("Mira", "200"), "Mira tips 200 tokens. Thank you!");
    set_health(&mut table, 0, 0);
    assert_eq!(table.tip("Ada", "200"), "Ada revives the barrier around \"Song\"!");
    assert_eq!(health(&table), [100, 1000]);
}

#[test]
fn a_shared_revive_price_raises_every_fallen_goal_that_has_it() {
    let goal = |name, trigger, revive| json!({"name": name, "trigger": trigger, "health": 50, "revive": revive});
    let mut table =
        table(json!({}), json!({"goals": [goal("A", 1, 9), goal("B", 2, 9), goal("C", 3, 9), goal("D", 4, 0)]}));
    [(0, 0), (1, 20), (2, 0), (3, 0)].into_iter().for_each(|(place, health)| set_health(&mut table, place, health));
    assert_eq!(table.tip("Mira", "9"), "Mira revives the barriers around \"A\" and \"C\"!");
    assert_eq!(health(&table), [50, 20, 50, 0]);
}

#[test]
fn a_heal_goes_to_another_standing_barrier_and_never_above_full() {
    let mut table = table(json!({"heal_percent": 100, "heal_points": 8}), json!({}));
    set_health(&mut table, 0, 90);
    assert!(table.tip("Mira", "50").ends_with("Stray energy heals \"Song\" for 8."));
    table.tip("Mira", "50");
    assert_eq!(health(&table), [100, 980]);
    set_health(&mut table, 0, 0);
    table.tip("Mira", "50");
    assert_eq!(health(&table), [0, 970]);
}

#[test]
fn auto_heal_mends_standing_barriers_at_its_pace_and_rests_when_done() {
    let mut table = table(json!({}), json!({"auto_heal": {"every_seconds": 10, "points": 4}}));
    set_health(&mut table, 0, 0);
    table.tip("Mira", "50");
    table.wait_ms(19_999);
    assert_eq!(health(&table), [0, 994]);
    table.wait_ms(10_001);
    assert_eq!(health(&table), [0, 1000]);
    assert_eq!(table.engine.ms_to_next_deadline(), None);
}

#[test]
fn a_tip_without_a_class_strikes_at_once_and_locks_nothing() {
    let mut table = table(json!({}), json!({"allow_class_change": false}));
    assert!(table.tip("Ada", "25").ends_with("\"Song\"!\nPick your own class with !class ranger"));
    assert_eq!((health(&table)[0], fighter(&mut table, "Ada").class), (90, None));
}

#[test]
fn a_setting_holds_tips_until_a_class_is_chosen() {
    let mut table = table(json!({}), json!({"hold_tips_without_class": true}));
    assert_eq!(table.tip("Ada", "25"), "Ada tips 25 tokens. Thank you! It strikes as soon as you type !class ranger");
    table.tip("Ada", "50");
    table.tip("Anonymous", "25");
    assert_eq!(health(&table), [90, 1000]);
    table.restart();
    table.ok("Ada", "!class ranger");
    table.ok("Ada", "!class ranger");
    assert_eq!(health(&table), [80, 990]);
}

#[test]
fn tips_during_a_pause_land_when_it_ends() {
    let mut table = plain();
    table.act(show::pause);
    assert_eq!(table.tip("Mira", "25"), "Mira tips 25 tokens. Thank you! It lands when the games resume.");
    table.restart();
    assert_eq!(health(&table), [100, 1000]);
    table.act(show::resume);
    assert_eq!(health(&table), [90, 1000]);
    assert_eq!(player(&mut table, "Mira").tipped, 25.into());
}

#[test]
fn a_new_show_resets_the_barriers_or_carries_them_over() {
    let mut table = plain();
    table.tip("Mira", "25");
    table.act(show::end);
    table.act(|turn| show::start(turn, show::StartWith::CarryOver));
    assert_eq!((health(&table)[0], table.world.show.tips), (90, 0));
    table.act(show::end);
    table.act(|turn| show::start(turn, show::StartWith::Reset));
    assert_eq!(health(&table)[0], 100);
}

#[test]
fn a_platforms_ban_takes_a_player_off_the_screen_and_their_tip_still_counts() {
    let mut table = plain();
    let ban = table.event("Mira", EventKind::Ban { banned: true });
    table.send(&ban);
    assert_eq!(table.chat("Mira", "!class").on_air(), "");
    assert!(table.tip("Mira", "25").starts_with("Ranger Anonymous"));
    assert_eq!((health(&table)[0], player(&mut table, "Mira").tipped), (90, 25.into()));
}

#[test]
fn a_hidden_name_plays_on_as_someone() {
    let mut table = plain();
    let mira = table.join("Mira");
    table.act(|turn| moderation::set_hidden(turn, mira, true));
    assert!(table.tip("Mira", "100").starts_with("Someone is boosted"));
    assert_eq!(table.view_of::<Barrier>().boosts.shown[0].name, "Someone");
}

#[test]
fn a_held_tip_plays_when_the_setting_that_held_it_is_switched_off() {
    let mut table = table(json!({}), json!({"hold_tips_without_class": true}));
    set_health(&mut table, 0, 5);
    table.tip("Ada", "25");
    table.set(json!({"barrier": {"hold_tips_without_class": false}})).unwrap();
    assert_eq!((player(&mut table, "Ada").scores["all"], battle(&table).to_perform[0].times), (12, 1));
}
