//! Plays the examples on the games' pages, and compares their tables with the defaults.

use serde_json::{Value, json};

use super::read;
use rampart_core::dice::Dice;
use rampart_core::outcome::Status;
use rampart_core::testing::Table;

const GAME_PAGES: [&str; 6] =
    ["barrier-battle.md", "duels.md", "gathering.md", "social.md", "points.md", "moderators.md"];

/// The first block of code on a page in this language.
fn block(page: &str, language: &str) -> String {
    let text = read(page);
    let mut blocks = text.split("```").skip(1).step_by(2);
    blocks.find_map(|block| block.strip_prefix(language)).expect("the page has that example").trim().into()
}

#[track_caller]
fn assert_has(page: &str, expected: &str) {
    assert!(read(page).contains(expected), "docs/{page} lacks: {expected}");
}

/// One with a placeholder must name a command. One without may break a rule, but must be understood.
#[test]
fn every_command_in_the_text_is_understood() {
    const MISREAD: [&str; 3] = ["There is no such", "Nobody by that name", "Admin: Type "];
    let mut table = Table::new();
    table.join("Mira");
    table.join("Sam");
    for page in GAME_PAGES {
        let text = read(page);
        for typed in text.split('`').filter(|code| code.starts_with('!')) {
            let outcome = table.chat("Admin", typed);
            assert_ne!(outcome.status, Status::Ignored, "docs/{page}: {typed}");
            let has_placeholder =
                typed.contains('[') || typed.as_bytes().windows(2).any(|it| it.iter().all(u8::is_ascii_uppercase));
            let is_misread = MISREAD.iter().any(|words| outcome.text().contains(words));
            assert!(has_placeholder || !is_misread, "docs/{page}: {typed}: {}", outcome.text());
        }
    }
}

#[test]
fn the_critical_strike_reads_as_quoted() {
    let mut table = Table::new();
    table.ok("Mira", "!class ranger");
    table.force([0.7, Dice::LOW]);
    let quoted: Vec<_> =
        read("barrier-battle.md").lines().filter_map(|line| Some(line.strip_prefix("> ")?.to_owned())).collect();
    assert_eq!(table.tip("Mira", "25"), quoted.join(" "));
}

#[test]
fn the_duel_plays_its_first_round() {
    let mut table = Table::new();
    table.join("Tobbin");
    let transcript = block("duels.md", "text");
    let replies = transcript.lines().map(|line| line.split_once(':').unwrap()).map(|(who, typed)| table.ok(who, typed));
    let last = replies.fold(String::new(), |_, reply| reply);
    assert!(last.starts_with("Round 1: Tobbin casts a spell"), "{last}");
}

#[test]
fn the_settings_from_chat_all_apply() {
    let mut table = Table::new();
    block("social.md", "text").lines().for_each(|typed| drop(table.ok("Mod", typed)));
    assert_eq!(table.world.settings.channels.listed, ["games", "rules"]);
    assert_eq!(table.chat("Mira", "!rescue Mod").text(), "");
}

#[test]
fn the_waffle_can_be_thrown() {
    let mut table = Table::with(serde_json::from_str(&block("settings-json.md", "json")).unwrap());
    let throws = (0..12).map(|thrower| {
        table.force([Dice::LOW]);
        table.ok(&format!("Cook{thrower}"), "!foodfight throw everyone waffle")
    });
    let told = throws.collect::<Vec<_>>().join("\n");
    assert!(told.contains("leaves a grid pattern on everyone."), "{told}");
}

#[test]
fn the_bakery_can_be_played() {
    let pack: Value = serde_json::from_str(&block("packs.md", "json")).unwrap();
    let told = Table::with(json!({"gathering": pack})).ok("Mira", "!gather baking");
    assert!(told.starts_with("Mira is baking at Home Oven. It's rising…"), "{told}");
}

#[test]
fn the_tables_of_classes_and_gear_give_the_defaults() {
    let table = Table::new();
    let settings = &table.world.settings;
    for it in &settings.of::<rampart_barrier::Barrier>().classes {
        let crit = format!("{}% for ×{}", it.crit_percent, it.crit_multiplier);
        assert_has("barrier-battle.md", &format!("| {} | {}–{} | {crit} |", it.name, it.min_damage, it.max_damage));
    }
    for it in &settings.of::<rampart_duel::Duel>().weapons {
        let figures = format!("{}–{} | {}% | {}", it.min_damage, it.max_damage, it.accuracy, it.weight);
        assert_has("duels.md", &format!("| {} | `{}` | {} | {figures} |", it.name, it.id, it.level));
    }
    for it in &settings.of::<rampart_duel::Duel>().armours {
        let figures = format!("{}–{} | {}", it.min_defence, it.max_defence, it.weight);
        assert_has("duels.md", &format!("| {} | `{}` | {} | {figures} |", it.name, it.id, it.level));
    }
    for it in &settings.of::<rampart_duel::Duel>().classes {
        assert_has("duels.md", &format!("| {} | {} | **{}**", it.health, it.speed, it.abilities[0].name));
    }
}
