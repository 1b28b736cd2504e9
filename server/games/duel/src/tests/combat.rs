use super::*;

#[test]
fn a_round_is_played_once_both_have_chosen_and_the_faster_goes_first() {
    let mut table = fighting(json!({}));
    assert_eq!(table.ok("Ada", "!attack"), "Ada is locked in. Your move, Bo.");
    assert_eq!(health(&table), [100, 100]);
    assert!(table.refused("Ada", "!magic").contains("locked in"));
    assert_eq!(table.ok("Bo", "!attack"), "Round 1: Bo attacks for 15. Ada attacks for 55.\nAda 85/100 · Bo 45/100");
    assert_eq!(duels(&table)[0]["round"], 2);
}

#[test]
fn equal_speed_is_a_coin_toss() {
    for (toss, first) in [(Dice::LOW, "Ada"), (Dice::HIGH, "Bo")] {
        let weapons = json!([{"name": "Knife"}, {"name": "Great maul"}]);
        let mut table = fighting(json!({"weapons": weapons}));
        table.ok("Ada", "!attack");
        table.force([toss]);
        assert!(table.ok("Bo", "!attack").starts_with(&format!("Round 1: {first}")));
    }
}

#[test]
fn a_fallen_fighter_does_not_strike_back() {
    let mut table = fighting(json!({"classes": [{"name": "Frail", "health": 15}]}));
    assert!(round(&mut table, "!attack", "!attack").starts_with("Round 1: Bo attacks for 15. Bo defeats Ada!"));
    assert_eq!(duels(&table), json!([]));
}

#[test]
fn defending_doubles_the_armours_maximum_whoever_is_faster() {
    let armours = json!([{"name": "Vest", "min_defence": 1, "max_defence": 10}]);
    let mut table = fighting(json!({"armours": armours}));
    assert!(round(&mut table, "!defend", "!attack").contains("Bo attacks and is blocked. Ada defends."));
    let mut table = fighting(json!({"armours": armours}));
    assert!(round(&mut table, "!attack", "!defend").contains("Bo defends. Ada attacks for 40 through the guard."));
    assert!(round(&mut table, "!attack", "!attack").contains("Ada attacks for 59."), "the guard lasts one round");
}

#[test]
fn defending_strengthens_the_next_blow_only() {
    let mut table = fighting(json!({}));
    assert!(round(&mut table, "!defend", "!defend").ends_with("Ada 100/100, focused · Bo 100/100, focused"));
    assert!(round(&mut table, "!magic", "!attack").contains("with focus for 25. Ada casts a spell with focus for 55."));
    assert!(round(&mut table, "!magic", "!attack").contains("Bo attacks for 15. Ada casts a spell for 35."));
}

#[test]
fn magic_lands_only_as_often_as_its_accuracy() {
    let mut table = fighting(json!({}));
    table.ok("Ada", "!magic");
    table.force([0.5, 0.49]);
    assert!(table.ok("Bo", "!magic").contains("Bo casts a spell and misses. Ada casts a spell for 35."));
}

#[test]
fn the_faster_fighter_dodges() {
    let mut table = fighting(json!({"dodge_percent": 5}));
    table.ok("Ada", "!attack");
    table.force([Dice::HIGH, Dice::LOW, Dice::LOW, 0.8]);
    assert!(table.ok("Bo", "!attack").contains("Bo attacks for 15. Ada attacks and misses."));
}

#[test]
fn each_class_has_its_own_ability_once_in_a_duel() {
    let mut table = table(json!({}));
    agree(&mut table, "Ada", "Bo");
    for (who, class) in [("Ada", "knight"), ("Bo", "rogue")] {
        table.ok(who, &format!("!equip knife vest {class}"));
        table.ok(who, "!ready");
    }
    assert!(table.refused("Ada", "!ability rally").contains("do not have that ability"));
    assert!(round(&mut table, "!attack", "!ability").contains("Bo uses Stab for 30."));
    assert!(table.refused("Bo", "!ability").contains("used your ability"));
    let reply = round(&mut table, "!ability go go", "!attack");
    assert!(reply.contains("Ada uses Bash for 15. Bo attacks for 10 through the guard."), "{reply}");
}

#[test]
fn a_heal_never_goes_above_full_and_a_sure_blow_never_misses() {
    let drain = json!({"name": "Drain", "blow": "magic", "never_misses": true, "heal_percent": 100});
    let mut table = fighting(json!({"classes": [{"name": "Mage", "abilities": [drain]}]}));
    table.ok("Ada", "!ability");
    table.force([Dice::HIGH; 6]);
    assert!(table.ok("Bo", "!attack").contains("Ada uses Drain for 35, healing 15."));
    assert_eq!(health(&table), [100, 65]);
}

#[test]
fn a_fighter_who_owes_a_move_for_five_minutes_surrenders() {
    let mut table = fighting(json!({}));
    table.wait_seconds(299);
    round(&mut table, "!attack", "!attack");
    table.wait_seconds(200);
    table.ok("Bo", "!defend");
    table.ok("Ada", "!status");
    table.wait_ms(99_999);
    assert_eq!(timers(&mut table), "");
    table.wait_ms(1);
    assert_eq!(
        timers(&mut table),
        "Ada runs out of time and surrenders. Bo defeats Ada!\n+10 XP · +15 points · +20 coins"
    );
}

#[test]
fn nobody_wins_if_both_run_out_of_time() {
    let mut table = fighting(json!({}));
    round(&mut table, "!attack", "!attack");
    table.wait_seconds(300);
    assert_eq!(timers(&mut table), "Ada and Bo both run out of time. Nobody wins.");
    assert_eq!(player(&mut table, "Ada")["duel"]["wins"], 0);
}

#[test]
fn no_duel_goes_on_for_ever() {
    for (opening, ending) in [("!defend", "Nobody wins."), ("!attack", "Ada defeats Bo!")] {
        let mut table = fighting(json!({}));
        round(&mut table, opening, "!defend");
        let replies: Vec<_> = (2..=20).map(|_| round(&mut table, "!defend", "!defend")).collect();
        assert!(replies[18].contains(&format!("That was the last round. {ending}")), "{}", replies[18]);
    }
}

#[test]
fn every_move_looks_the_same_until_the_round_is_played() {
    let seen_after = |command| {
        let mut table = fighting(json!({}));
        let outcomes = [command, "!status", "!attack"].map(|typed| table.chat("Ada", typed));
        let heard = outcomes.map(|outcome| (outcome.replies, outcome.cues, outcome.milestones));
        (heard, table.view_of::<Duel>(), json!(table.engine.report()), player(&mut table, "Ada"))
    };
    let attack = seen_after("!attack");
    assert!(attack.1.duels.featured.as_ref().unwrap().fighters[0].locked_in);
    for other in ["!defend", "!magic", "!ability"] {
        assert_eq!(seen_after(other), attack, "{other}");
    }
}
