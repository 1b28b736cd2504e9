use super::*;
use rampart_core::fact::Fact;
use rampart_core::players::{Change, Periods, merge};

#[test]
fn a_win_earns_experience_points_and_a_milestone() {
    let mut table = fighting(json!({}));
    round(&mut table, "!attack", "!attack");
    table.ok("Bo", "!attack");
    let outcome = table.chat("Ada", "!attack");
    assert!(outcome.text().ends_with("Ada defeats Bo!\n+10 XP · +15 points · +20 coins"));
    assert_eq!(json!(outcome.milestones), json!([{"kind": "duel_won", "player": "Ada", "subject": "Bo", "amount": 2}]));
    let (ada, bo) = (player(&mut table, "Ada"), player(&mut table, "Bo"));
    assert_eq!((&ada["points"]["day"], &ada["duel"]["experience"]), (&json!(15), &json!({"knight": 10, "rogue": 0})));
    assert_eq!((&bo["points"]["day"], &bo["duel"]["losses"]), (&json!(0), &json!(1)));
}

#[test]
fn a_level_unlocks_gear_for_every_class_and_an_ability_for_its_own() {
    let mut table = table(json!({}));
    win(&mut table, "Bo");
    assert!(win(&mut table, "Bo").ends_with("Level 2 Knight! Unlocked: Rally, Sunblade"));
    agree(&mut table, "Ada", "Bo");
    assert!(table.ok("Ada", "!equip sunblade").contains("Bash: 100% attack, guards too · Rally: "));
    assert!(table.ok("Ada", "!equip rogue").contains("Rogue, Sunblade"));
    assert!(table.ok("Ada", "!status").contains("Level 1 Rogue"));
}

#[test]
fn surrender_costs_nothing_and_earns_nothing_before_a_blow() {
    let mut table = table(json!({}));
    agree(&mut table, "Ada", "Bo");
    assert_eq!(table.ok("Bo", "!surrender"), "Bo surrenders. Ada defeats Bo!\nNo blow landed, so no reward");
    begin(&mut table, "Ada", "Bo");
    round(&mut table, "!defend", "!defend");
    assert!(table.ok("Bo", "!surrender").ends_with("no reward"));
    assert_eq!(player(&mut table, "Ada")["points"]["all"], 0);

    begin(&mut table, "Ada", "Bo");
    round(&mut table, "!attack", "!attack");
    table.ok("Ada", "!attack");
    assert!(table.ok("Ada", "!surrender").ends_with("Bo defeats Ada!\n+10 XP · +15 points · +20 coins"));
    assert_eq!(player(&mut table, "Ada")["points"]["all"], 0);
}

#[test]
fn experience_from_one_pair_and_points_are_capped_each_day() {
    let mut table = table(json!({"daily_wins_per_opponent": 1, "daily_scored_wins": 2, "levels": [500]}));
    assert!(win(&mut table, "Bo").ends_with("+10 XP · +15 points · +20 coins"));
    assert!(win(&mut table, "Bo").ends_with("Daily XP cap reached · +15 points · +20 coins"));
    assert!(win(&mut table, "Cy").ends_with("+10 XP · Daily points cap reached"));
    table.wait_seconds(12 * 3600);
    assert!(win(&mut table, "Bo").ends_with("+10 XP · +15 points · +20 coins"));
    assert_eq!(player(&mut table, "Ada")["points"]["all"], 45);
}

#[test]
fn a_merge_keeps_progress_and_caps_and_calls_off_the_merged_players_duel() {
    let mut table = table(json!({"daily_wins_per_opponent": 1}));
    win(&mut table, "Bo");
    agree(&mut table, "Ada", "Cy");
    let [ada, bo, ada_again, bo_again] = ["Ada", "Bo", "irc:Adeline", "irc:Boris"].map(|who| table.join(who));
    table.act(|turn| merge(turn, ada_again, ada, Periods::Every));
    table.act(|turn| merge(turn, bo_again, bo, Periods::Every));
    assert_eq!(duels(&table), json!([]));
    let career = &player(&mut table, "irc:Adeline")["duel"];
    assert_eq!((&career["weapon"], &career["experience"]["knight"]), (&json!("greatmaul"), &json!(10)));
    assert!(win(&mut table, "Bo").contains("Daily XP cap reached"));
}

#[test]
fn resetting_scores_erases_wins_and_keeps_levels() {
    let mut table = table(json!({}));
    win(&mut table, "Bo");
    let reset = |table: &mut Table, game: &str| {
        table.act(|turn| turn.record(Fact::Everyone(Change::ScoresReset { game: Some(game.into()) })));
        player(table, "Ada")
    };
    assert_eq!(reset(&mut table, "barrier")["duel"]["wins"], 1);
    let ada = reset(&mut table, "duel");
    assert_eq!([&ada["duel"]["wins"], &ada["points"]["all"], &ada["duel"]["experience"]["knight"]], [0, 0, 10]);
}
