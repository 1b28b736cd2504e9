//! Commands as people type them.

use rampart_core::bag::Goods;
use rampart_core::outcome::Status;
use rampart_core::testing::Table;
use serde_json::json;

#[test]
fn explaining_a_command_to_someone_is_chat() {
    let mut table = Table::new();
    table.join("Mira");
    for typed in [
        "@mira !games pause stops everything",
        "@mira !games pause",
        "@mira !class ranger makes you a ranger",
        "@mira !sell all sells your loot",
        "@mira !games has more",
    ] {
        assert_eq!(table.chat("Mod", typed).status, Status::Ignored, "{typed}");
    }
    assert!(table.world.show.is_running());
    assert!(table.ok("Mod", "@mira !class ranger 🏹").starts_with("Mod now plays ranger"));
}

#[test]
fn emoji_after_a_word_change_nothing() {
    for typed in ["!class ranger🏹", "!class🏹 ranger", "!class 🏹 ranger", "!class ranger❤️"] {
        assert!(Table::new().ok("Mira", typed).starts_with("Mira now plays ranger"), "{typed}");
    }
    let mut table = Table::new();
    table.join("Pia");
    table.ok("Manager", "!points add pia🎉 5🎉");
    assert_eq!(all_time(&mut table, "Pia"), 5);
}

#[test]
fn accents_may_be_left_out_where_one_choice_fits() {
    let mut table = Table::new();
    let mut classes = rampart_core::settings::to_json(&table.world.settings)["barrier"]["classes"].take();
    for (place, name) in ["Mecánico", "Pâté", "Pâte"].into_iter().enumerate() {
        classes[place]["name"] = name.into();
    }
    table.set(json!({"barrier": {"classes": classes}})).unwrap();
    assert!(table.ok("Mira", "!class mecanico").contains("Mecánico"));
    assert!(table.ok("Ada", "!class pâte").contains("Pâte"));
    assert!(table.refused("Bo", "!class pate").contains("no such class"));
}

#[test]
fn a_word_of_an_activity_starts_it() {
    let mut table = Table::new();
    let mut activities = rampart_core::settings::to_json(&table.world.settings)["gathering"]["activities"].take();
    activities[0]["name"] = "Bug catching".into();
    table.set(json!({"gathering": {"activities": activities}})).unwrap();
    assert_eq!(table.ok("Mira", "!places bug"), table.ok("Mira", "!places bug catching"));
    table.ok("Mira", "!gather bug");
}

fn all_time(table: &mut Table, who: &str) -> i64 {
    let player = table.join(who);
    table.engine.report_player(player, 0).scores["all"]
}

#[test]
fn an_amount_is_never_cut_short_and_a_reason_may_start_with_a_count() {
    let mut table = Table::new();
    table.join("Pia");
    for typed in ["pia 2 k", "2 K pia", "pia 2 thousand for luck", "pia 1 000", "pia 1 500 for luck", "pia 1 000 bits"]
    {
        table.refused("Manager", &format!("!points add {typed}"));
    }
    table.ok("Manager", "!points add pia 5 100 day streak");
    assert_eq!(all_time(&mut table, "Pia"), 5);
}

#[test]
fn an_unknown_item_is_not_taken_for_one_that_shares_a_word() {
    let mut table = Table::new();
    let mira = table.join("Mira");
    table.act(|turn| rampart_core::bag::give::<rampart_gathering::Gathering>(turn, mira, Goods::Coins(9000), "test"));
    for typed in ["!sell golden scarab", "!sell bronze scarab", "!buy 1 bronze scarab"] {
        assert!(table.refused("Mira", typed).contains("no such item"), "{typed}");
    }
    assert!(table.ok("Mira", "!buy bronze 1 🙂").contains("Bronze Pick"));
}
