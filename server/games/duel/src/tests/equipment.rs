use super::*;

fn choosing() -> Table {
    let mut table = table(json!({}));
    agree(&mut table, "Ada", "Bo");
    table
}

#[test]
fn equipment_lists_what_is_unlocked() {
    assert_eq!(
        choosing().ok("Ada", "!equipment"),
        "Ada, your weapons: knife (20–20 at 100%, weight 0), greatmaul (60–60 at 100%, weight 4) · Armour: vest (5–5, weight 0) · \
         Classes: knight (100 health, Bash), rogue (80 health, Stab)\n\
         Type !equip weapon ID, !equip armour ID. More gear at level 2."
    );
}

#[test]
fn ready_needs_both_a_weapon_and_armour() {
    let mut table = choosing();
    table.ok("Ada", "!equip weapon knife");
    assert!(table.refused("Ada", "!ready").contains("both a weapon and armour. Type !equip armour vest"));
    table.ok("Bo", "!equip armour vest");
    assert!(table.refused("Bo", "!ready").contains("both a weapon and armour. Type !equip weapon knife"));
    table.ok("Ada", "!equip armor vest");
    assert_eq!(table.ok("Ada", "!ready"), "Ada is ready, and waits for Bo.");
    assert_eq!(duels(&table)[0]["phase"], "equipment");
    table.ok("Bo", "!equip weapon knife");
    assert!(table.ok("Bo", "!ready").starts_with("Fight! Ada (Knight, Knife, Vest) against Bo"));
    assert_eq!((&duels(&table)[0]["phase"], &duels(&table)[0]["round"]), (&json!("combat"), &json!(1)));
}

#[test]
fn gear_is_understood_however_it_is_typed() {
    let typed = [
        ("Weapon OAK  STAFF", "Oak staff", "", "Knight"),
        ("weapon:oak-staff", "Oak staff", "", "Knight"),
        ("weapon 3", "Longsword", "", "Knight"),
        ("weapon [dagger]", "Dagger", "", "Knight"),
        ("a sword please", "Longsword", "", "Knight"),
        ("armor plate", "", "Plate", "Knight"),
        ("plate armour", "", "Plate", "Knight"),
        ("armour chain mail", "", "Chainmail", "Knight"),
        ("class Wizard", "", "", "Wizard"),
        ("axe, leather and ranger", "Greataxe", "Leather", "Ranger"),
        ("weapon dagger armour robe", "Dagger", "Robe", "Knight"),
    ];
    for (typed, weapon, armour, class) in typed {
        let mut table = Table::new();
        agree(&mut table, "Ada", "Bo");
        table.ok("Ada", &format!("!equip {typed}"));
        let fighter = &duels(&table)[0]["fighters"][0];
        let got = ["weapon", "armour", "class"].map(|slot| fighter[slot].as_str().unwrap_or_default());
        assert_eq!(got, [weapon, armour, class], "{typed}");
    }
}

#[test]
fn unknown_or_locked_gear_is_refused_without_being_repeated() {
    let mut table = choosing();
    for typed in ["weapon rudeword", "weapon vest", "weapon", "weapon 0", "weapon 99999999999999999999999"] {
        assert_eq!(table.refused("Ada", &format!("!equip {typed}")), "Ada: Choose your weapon from knife, greatmaul.");
    }
    assert!(table.refused("Ada", "!equip rudeword").ends_with("Armour: vest. Class: knight, rogue."));
    assert_eq!(table.refused("Ada", "!equip sunblade"), "Ada: Sunblade unlocks at level 2. You are level 1.");
}

#[test]
fn status_shows_health_stats_and_gear_and_heavier_is_slower() {
    let mut table = choosing();
    assert!(table.ok("Ada", "!status").starts_with("Ada: Knight, no weapon, no armour · Health 100 · Speed 10"));
    table.ok("Ada", "!equip maul vest");
    assert_eq!(
        table.ok("Ada", "!status"),
        "Ada: Knight, Great maul, Vest · Health 100/100 · Attack 60–60 (100%) · Magic 40–40 (50%) · Defence 5–5 · \
         Speed 6 · Bash: 100% attack, guards too\nLevel 1 Knight, 0/20 XP, 0 won, 0 lost."
    );
    let mut table = fighting(json!({}));
    round(&mut table, "!attack", "!attack");
    assert!(table.ok("Bo", "!status").contains("Health 45/100"));
}

#[test]
fn changing_gear_takes_ready_back() {
    let mut table = choosing();
    table.ok("Ada", "!equip knife vest");
    table.ok("Ada", "!ready");
    assert!(table.refused("Ada", "!ready").contains("You are ready"));
    assert!(table.ok("Ada", "!equip maul").ends_with("Type !ready to fight."));
    assert_eq!(duels(&table)[0]["fighters"][0]["locked_in"], false);
}

#[test]
fn a_rematch_needs_only_ready() {
    let mut table = table(json!({}));
    win(&mut table, "Bo");
    table.restart();
    agree(&mut table, "Bo", "Ada");
    table.ok("Ada", "!ready");
    assert!(table.ok("Bo", "!ready").contains("Bo (Knight, Knife, Vest) against Ada (Knight, Great maul, Vest)"));
}

#[test]
fn a_fighter_who_is_not_ready_in_five_minutes_surrenders() {
    let mut table = choosing();
    table.ok("Bo", "!equip knife vest");
    table.ok("Bo", "!ready");
    table.wait_seconds(300);
    assert!(timers(&mut table).starts_with("Ada runs out of time and surrenders. Bo defeats Ada!"));
}

#[test]
fn deleting_gear_leaves_a_duel_alone_and_is_asked_for_again_afterwards() {
    let mut table = fighting(json!({}));
    let others = json!({"weapons": [{"name": "Spoon"}], "armours": [{"name": "Apron"}], "classes": [{"name": "Cook"}]});
    table.set(json!({"duel": others})).unwrap();
    assert!(round(&mut table, "!attack", "!ability").contains("Bo uses Bash for 15. Ada attacks for 50"));
    assert!(round(&mut table, "!attack", "!attack").contains("Ada defeats Bo!"));
    agree(&mut table, "Ada", "Bo");
    assert!(table.refused("Ada", "!ready").contains("!equip weapon spoon, !equip armour apron"));
    assert_eq!(player(&mut table, "Ada")["duel"]["class"], "cook");
}

#[test]
fn gear_that_cannot_be_played_is_refused_by_name() {
    let mistakes = [
        (json!({"weapons": []}), "duel.weapons"),
        (json!({"weapons": [{"name": "Axe", "level": 2}]}), "duel.weapons: needs at least one entry at level 1"),
        (
            json!({"weapons": [{"name": "Axe"}, {"name": "AXE", "id": "b"}]}),
            "duel.weapons[1]: two entries are called axe",
        ),
        (json!({"weapons": [{"name": "Axe", "min_damage": 99}]}), "duel.weapons[0].min_damage: is above its maximum"),
        (json!({"armours": [{"name": "?!"}]}), "duel.armours[0].name: needs at least one letter"),
        (json!({"armours": [{"name": "Hide", "level": 9}]}), "duel.armours[0].level: is above the highest level (5)"),
        (json!({"levels": [20, 20]}), "duel.levels: each level"),
    ];
    for (patch, wanted) in mistakes {
        let error = Table::new().set(json!({"duel": patch})).unwrap_err().to_string();
        assert!(error.starts_with(wanted), "{error}");
    }
}
