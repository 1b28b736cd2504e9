use super::*;

fn stocked() -> Table {
    let mut table = plain("grid");
    [("stone", 10), ("blue-gem", 2), ("crown", 1), ("spade", 1)]
        .iter()
        .for_each(|(item, n)| table.grant_item("Fern", item, *n));
    table
}

#[test]
fn the_bag_lists_the_rarest_first_and_me_names_the_best_tool() {
    let mut table = stocked();
    assert_eq!(table.ok("Fern", "!bag"), "Fern: 0 coins · 👑 Crown · 💎 Blue Gem ×2 · Spade · 🗿 Stone ×10");
    assert_eq!(table.ok("Fern", "!me"), "Fern: 0 coins · Dig 1 (0/14 XP), energy 10/10, Spade");
    assert_eq!(table.ok("Bo", "!bag"), "Bo: 0 coins · The bag is empty. !gather fills it.");
}

#[test]
fn a_long_bag_comes_in_pages() {
    let mut table = Table::new();
    super::super::classic_fantasy().items[..13].iter().for_each(|item| table.grant_item("Fern", &item.id, 1));
    assert!(table.ok("Fern", "!bag").ends_with("!bag 2 for more"));
    assert_eq!(table.ok("Fern", "!bag 9"), "Fern: 0 coins · 🥾 Old Boot");
}

#[test]
fn a_sale_is_read_as_people_type_it() {
    let sales = [
        ("stone", 2),
        ("3 stones", 6),
        ("STONE 3", 6),
        ("all stone", 20),
        ("stone all", 20),
        ("gem", 50),
        ("2 blue gems", 100),
    ];
    for (typed, coins) in sales {
        let mut table = stocked();
        table.ok("Fern", &format!("!sell {typed}"));
        assert_eq!(table.bag("Fern").coins, coins, "{typed}");
    }
}

#[test]
fn selling_all_keeps_tools_and_what_has_no_price() {
    let mut table = stocked();
    assert_eq!(table.ok("Fern", "!sell all"), "Fern sells 12 items for 120 coins, and now has 120.");
    assert_eq!(table.ok("Fern", "!bag"), "Fern: 120 coins · 👑 Crown · Spade");
    assert_eq!(table.ok("Fern", "!sell spade"), "Fern sells Spade for 5 coins, and now has 125.");
}

#[test]
fn a_bad_sale_changes_nothing() {
    let mut table = stocked();
    let before = table.bag("Fern");
    assert_eq!(table.refused("Fern", "!sell stone 11"), "Fern: You have only 10 Stone.");
    assert_eq!(table.refused("Fern", "!sell shell"), "Fern: You have no Shell.");
    assert_eq!(table.refused("Fern", "!sell crown"), "Fern: Crown cannot be sold.");
    for typed in ["", "5", "stone 0", "stone -1", "stone 1.5", "stone 9999999999999999999999999", "all rudeword"] {
        assert!(!table.refused("Fern", &format!("!sell {typed}")).contains("rudeword"));
    }
    assert_eq!(table.bag("Fern"), before);
}

#[test]
fn coins_buy_from_the_shop() {
    let mut table = plain("grid");
    table.grant("Fern", Goods::Coins(45));
    assert_eq!(
        table.ok("Fern", "!shop"),
        "Fern has 45 coins to !buy with · Spade 20 (Dig tier 1, +1) · Drill 20 (Dig tier 2, +3)"
    );
    assert_eq!(table.refused("Fern", "!buy stone"), "Fern: There is no such item. Choose from Spade, Drill.");
    assert_eq!(table.ok("Fern", "!buy 2 spades"), "Fern buys Spade ×2 for 40 coins, and now has 5.");
    assert_eq!(
        table.refused("Fern", "!buy drill"),
        "Fern: That costs 20 coins, and you have 5. !sell all sells your loot."
    );
}

#[test]
fn a_word_that_several_items_share_names_none_of_them() {
    let mut table = Table::new();
    table.grant("Fern", Goods::Coins(9000));
    table.refused("Fern", "!buy steel");
    assert!(table.ok("Fern", "!buy bronze").contains("Bronze Pick"));
}

#[test]
fn the_names_of_items_are_indexed_once_for_each_change_of_settings() {
    let mut table = Table::new();
    let mut index = || table.act(|turn| turn.choices(crate::catalog::item_choices));
    assert!(std::sync::Arc::ptr_eq(&index(), &index()));
    assert!(table.refused("Mod", "!sell coal").ends_with("You have no Coal."));

    let rename = |settings: &mut rampart_core::settings::Settings| {
        settings.games.of_mut::<Gathering>().items.iter_mut().find(|item| item.name == "Coal").unwrap().name =
            "Peat".into();
    };
    table.act(|turn| rampart_core::settings::edit(turn, rename)).unwrap();
    assert!(table.refused("Mod", "!sell peat").ends_with("You have no Peat."));
    assert!(table.refused("Mod", "!sell coal").contains("There is no such item."));
}
