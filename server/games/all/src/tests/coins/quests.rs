use std::collections::BTreeSet;

use rampart_core::outcome::ReplyKind;

use super::*;

fn table() -> Table {
    let social = json!({"cooldown_seconds": 0, "per_minute": 0});
    let mut table = Table::with(json!({"social": social, "coins": {"turning_up": 0, "streak_bonus": 0}}));
    table.join("Mira");
    table.join("Ada");
    table
}

fn ids(table: &Table, who: &str) -> Vec<String> {
    table.report(who)["quests"].as_array().unwrap().iter().map(|quest| quest["id"].as_str().unwrap().into()).collect()
}

fn play_every_social_game(table: &mut Table, who: &str) {
    for command in ["foodfight throw", "foodfight feed", "potion", "doom", "rescue"].repeat(3) {
        table.chat(who, &format!("!{command} Ada"));
    }
}

#[test]
fn a_quest_counts_by_itself_and_pays_once() {
    let mut table = table();
    assert!(table.ok("Mira", "!quests").starts_with(
        "Today's quests for Mira, 40 coins each · Bring loot home from 3 runs (0/3) · Throw food 3 times (0/3)"
    ));
    table.ok("Mira", "!foodfight throw Ada");
    table.ok("Mira", "!foodfight throw Ada");
    table.restart();
    let expected = json!({"id": "throws", "text": "Throw food 3 times", "done": 2, "needed": 3});
    assert_eq!(table.report("Mira")["quests"][1], expected);
    let done = table.chat("Mira", "!foodfight throw Ada").replies.pop().unwrap();
    assert_eq!(done.text(english()), "Mira finishes a quest: Throw food 3 times. +40 coins");
    assert_eq!(done.kind, ReplyKind::Step);
    table.ok("Mira", "!foodfight throw Ada");
    assert!(table.ok("Mira", "!quests").contains("✓ Throw food 3 times"));
    assert_eq!([table.coins("Mira"), table.coins("Ada")], [40, 0]);
}

#[test]
fn each_day_draws_three_of_different_games_and_in_time_every_quest() {
    let (mut table, mut seen) = (table(), BTreeSet::new());
    for _ in 0..60 {
        table.next_day();
        let before_speaking = ids(&table, "Mira");
        table.join("Mira");
        assert_eq!((before_speaking.len(), &before_speaking), (3, &ids(&table, "Mira")));
        assert!(before_speaking.iter().filter(|id| id.starts_with("duel")).count() <= 1);
        seen.extend(before_speaking);
    }
    assert!(seen.len() >= 10, "{seen:?}");
}

#[test]
fn no_quest_is_for_a_game_that_is_off_and_no_switching_pays_more_than_three() {
    let mut table = table();
    let off = json!({"enabled": false});
    let settings = rampart_core::settings::to_json(&table.world.settings);
    for game in ["gathering", "duel", "siege"].into_iter().filter(|game| settings.get(game).is_some()) {
        table.set(json!({game: off})).unwrap();
    }
    assert_eq!(ids(&table, "Mira"), ["throws", "meals", "potions"]);
    play_every_social_game(&mut table, "Mira");
    table.set(json!({"commands": {"foodfight throw": off, "foodfight feed": off}})).unwrap();
    play_every_social_game(&mut table, "Mira");
    assert_eq!(
        (table.coins("Mira"), ids(&table, "Ada")),
        (120, ["potions", "dooms", "rescues"].map(String::from).into())
    );
    table.set(json!({"social": off})).unwrap();
    assert_eq!(table.refused("Ada", "!quests"), "Ada: There are no quests for you today.");
}

#[test]
fn linking_and_unlinking_do_not_pay_a_quest_again() {
    let mut table = table();
    table.link("Pebble", "Mira");
    play_every_social_game(&mut table, "Mira");
    table.ok("Mira", "!unlink");
    play_every_social_game(&mut table, "Mira");
    play_every_social_game(&mut table, "discord:Pebble");
    assert_eq!(table.coins("Mira") + table.coins("discord:Pebble"), 40);
}

/// The quests know the other games only by the keys of their happenings, so a renamed one would leave a quest undoable.
#[test]
fn the_pretend_crowd_advances_every_quest_that_it_is_given() {
    let mut table = Table::with(json!({"quests": {"per_day": 6}}));
    let names = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo"];
    let (mut given, mut done) = (BTreeSet::new(), BTreeSet::new());
    for _ in 0..6 {
        let crowd = names.map(|who| table.join(who));
        table.chat("Mod", "!siege");
        for _ in 0..900 {
            for (player, act) in table.engine.pretend(&crowd) {
                if let (rampart_core::games::Act::Type(typed), Some(at)) =
                    (act, crowd.iter().position(|it| *it == player))
                {
                    table.chat(names[at], &format!("/{typed}"));
                }
            }
            table.wait_ms(500);
        }
        for who in names {
            table.chat(who, "!sell all");
            for quest in table.report(who)["quests"].as_array().unwrap() {
                given.insert(quest["id"].to_string());
                done.extend((quest["done"] != 0).then(|| quest["id"].to_string()));
            }
        }
        table.next_day();
    }
    assert!(given.len() >= 10 && given == done, "{:?}", given.difference(&done));
}

#[test]
fn a_shown_move_finishes_one_siege_quest_and_a_win_the_other() {
    let (mut table, off) = (table(), json!({"enabled": false}));
    table.set(json!({"gathering": off, "social": off, "duel": off, "siege": {"health_percent": 100}})).unwrap();
    assert_eq!(ids(&table, "Mira"), ["siege", "siege-won"]);
    for (waves, coins) in [(1, 10 + 40), (4, 50 + 30 + 40)] {
        table.act(rampart_siege::start).unwrap();
        table.chat("Ada", "just watching");
        table.wait_seconds(16);
        for _ in 0..waves {
            let shown = format!("!{}", table.state()["siege"]["move"].as_str().unwrap());
            table.ok("Mira", &shown);
            table.wait_seconds(20);
        }
        table.wait_seconds(120);
        assert_eq!([table.coins("Mira"), table.coins("Ada")], [coins, 0], "{waves} waves");
    }
}
