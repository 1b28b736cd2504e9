//! The streamer's names for commands.

use rampart_core::outcome::Status;
use rampart_core::testing::Table;
use serde_json::json;

use super::room;

fn rename(table: &mut Table, command: &str, names: &[&str]) -> Result<(), String> {
    table.set(json!({"commands": {command: {"names": names}}})).map_err(|error| error.to_string())
}

#[test]
fn names_replace_the_built_in_ones_and_every_line_follows() {
    let mut table = Table::new();
    rename(&mut table, "points show", &["!Puntuación", "score"]).unwrap();
    rename(&mut table, "gather", &["fix it"]).unwrap();
    table.restart();
    for typed in ["!puntuacion", "!PUNTUACIÓN", "!score"] {
        assert!(table.ok("Ximo", typed).starts_with("📊 Ximo"), "{typed}");
    }
    assert_eq!(table.chat("Ximo", "!gather").status, Status::Ignored);
    assert_ne!(table.chat("Ximo", "!points show").status, Status::Applied);
    assert_eq!(table.refused("Ximo", "!cast"), "Ximo: You are not on a run. !fix it starts one.");
    assert!(table.ok("Ximo", "!help score").starts_with("!puntuación [user]"));
    assert!(table.ok("Ximo", "!fix it mining").contains("Old Quarry"));

    rename(&mut table, "points show", &[]).unwrap();
    assert!(table.ok("Ximo", "!points").starts_with("📊 Ximo"));
}

#[test]
fn a_clash_or_a_name_that_cannot_be_typed_is_refused_by_name() {
    let mut table = room("es");
    let clash = |name, other| Err(format!("commands.bag.names: \"{name}\" is a name of the command {other}"));
    assert_eq!(rename(&mut table, "bag", &["pocion"]), clash("pocion", "potion"));
    assert_eq!(rename(&mut table, "bag", &["shop"]), clash("shop", "shop"));
    assert!(rename(&mut table, "bag", &["pescar"]).unwrap_err().ends_with("the command gather"));
    rename(&mut table, "shop", &["taller"]).unwrap();
    assert_eq!(rename(&mut table, "bag", &["tállér"]), clash("tállér", "shop"));
    rename(&mut table, "bag", &["tienda"]).unwrap();
    for name in ["one two three", "a:b", "🎒", " "] {
        assert!(rename(&mut table, "bag", &[name]).unwrap_err().contains("must be one or two words"), "{name}");
    }
}

#[test]
fn any_command_takes_an_alias_beside_its_built_in_names() {
    let mut table = room("de");
    for (place, entry) in rampart_core::commands::all().enumerate() {
        let built_in = rampart_core::commands::built_in_names(table.world.settings.language, entry.command);
        let alias = format!("alias{place}");
        let names: Vec<_> = built_in.iter().map(|name| name.as_str()).chain([&*alias]).collect();
        rename(&mut table, entry.command.name, &names).unwrap();
        assert_eq!(rampart_core::commands::names_of(&table.world.settings, entry.command), names);
    }
}

#[test]
fn the_streamers_name_stays_theirs_when_a_language_brings_it_too() {
    let mut table = Table::new();
    rename(&mut table, "bag", &["tienda"]).unwrap();
    table.set(json!({"language": "es"})).unwrap();
    assert!(table.ok("Ximo", "!tienda").contains("La bolsa está vacía"));
    assert!(table.ok("Ximo", "!shop").contains("para !comprar"));
}

#[test]
fn neither_a_name_nor_a_language_can_hide_a_reactions_command() {
    let rule = json!({"when": "command", "command": "sorteo", "do": [{"say": "On Friday!"}]});
    let mut table = Table::with(json!({"reactions": {"rules": [rule]}}));
    let clash = "\"sorteo\" is a short way to type the command react";
    assert_eq!(rename(&mut table, "bag", &["sorteo"]), Err(format!("commands.bag.names: {clash}")));
    assert_eq!(
        table.set(json!({"language": "es"})).unwrap_err().to_string(),
        format!("language: {clash}, and would name the command raffle too. Rename one first")
    );
    table.set(json!({"language": "de"})).unwrap();
    assert_eq!(table.ok("Ximo", "!sorteo"), "On Friday!");
}
