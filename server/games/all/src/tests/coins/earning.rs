use super::*;

#[test]
fn the_first_line_of_a_show_pays_once_and_silently() {
    let mut table = Table::new();
    let hello = table.chat("Mira", "hello");
    assert!(hello.replies.is_empty() && hello.cues.is_empty());
    table.restart();
    assert!(table.chat("Mira", "hello again").entry.is_none());
    assert_eq!(table.ok("Ada", "!coins"), "Ada has 25 coins · Say hello next show for 30 coins");
    assert_eq!((table.coins("Mira"), table.world.show.plays), (25, 0));
}

#[test]
fn each_show_in_a_row_pays_five_more_up_to_seventy_five_and_a_miss_starts_again() {
    let mut table = Table::new();
    let pay_in_next_show = |table: &mut Table| {
        let before = table.coins("Mira");
        table.next_show();
        table.join("Mira");
        table.coins("Mira") - before
    };
    table.join("Mira");
    let paid: Vec<_> = (0..11).map(|_| pay_in_next_show(&mut table)).collect();
    assert_eq!(paid, [30, 35, 40, 45, 50, 55, 60, 65, 70, 75, 75]);
    assert!(table.ok("Mira", "!coins").contains("12 shows in a row"));

    // A show that only staff came to was a test.
    table.next_show();
    table.join("Admin");
    assert_eq!(pay_in_next_show(&mut table), 75);
    table.next_show();
    table.join("Ada");
    assert_eq!(table.report("Mira")["streak"], 13);
    table.act(show::end);
    assert_eq!(table.report("Mira")["streak"], 0);
    assert_eq!(pay_in_next_show(&mut table), 25);
}

#[test]
fn nothing_is_paid_between_shows_or_to_bots_and_the_excluded() {
    let mut table = Table::new();
    for who in ["Nightbot", "StreamElements", "Sam"] {
        table.join(who);
    }
    table.ok("Mod", "!games exclude Sam");
    table.act(show::end);
    table.join("Mira");
    table.next_show();
    table.join("Sam");
    assert_eq!(["Nightbot", "StreamElements", "Sam", "Mira"].map(|who| table.coins(who)), [0, 0, 25, 0]);

    table.ok("Mod", "!games include Nightbot");
    table.join("Nightbot");
    assert_eq!(table.coins("Nightbot"), 25);
}

#[test]
fn linking_and_unlinking_earn_no_second_welcome() {
    let mut table = Table::new();
    table.link("Pebble", "Mira");
    table.next_show();
    table.join("Mira");
    table.ok("Mira", "!unlink");
    table.join("discord:Pebble");
    assert_eq!([table.coins("Mira"), table.coins("discord:Pebble")], [55, 25]);
}

#[test]
fn only_a_manager_changes_coins_and_removing_stops_at_zero() {
    let mut table = Table::new();
    table.join("Mira");
    table.refused("Mod", "!coins add Mira 5");
    table.refused("Manager", "!coins add Mira 0");
    table.refused("Manager", "!coins add Nobody 5");
    assert_eq!(table.ok("Manager", "!coins add Mira 1,000 quiz"), "Mira gets 1,000 coins, and now has 1,025.");
    let removal = table.chat("Manager", "!coins remove Mira 5000");
    assert_eq!(removal.text(), "Mira loses 1,025 coins, and now has 0.");
    assert_eq!((removal.audit[0].action.as_str(), removal.audit[0].amount), ("coins remove", Some(1025)));
}

#[test]
fn a_duel_pays_its_winner_under_the_daily_cap() {
    let duel = json!({"daily_scored_wins": 2, "max_rounds": 1});
    let mut table = Table::with(json!({"duel": duel, "quests": {"enabled": false}}));
    table.join("Bo");
    let mut paid = Vec::new();
    for _ in 0..3 {
        for (who, typed) in [("Ada", "!challenge Bo"), ("Bo", "!accept")] {
            table.ok(who, typed);
        }
        for typed in ["!equip longsword robe", "!ready"] {
            table.ok("Ada", typed);
            table.ok("Bo", typed);
        }
        table.ok("Bo", "!defend");
        table.force([0.3; 8]);
        table.ok("Ada", "!attack");
        paid.push(table.coins("Ada") - 25);
        table.wait_seconds(60);
    }
    assert_eq!((paid, table.coins("Bo")), (vec![20, 40, 40], 25));
}
