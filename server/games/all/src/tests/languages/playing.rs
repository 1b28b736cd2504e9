//! Rooms that are not in English.

use std::collections::BTreeSet;

use rampart_core::commands;
use rampart_core::event::EventKind;
use rampart_core::games::Act;
use rampart_core::outcome::Status;
use rampart_core::settings::to_json;
use rampart_core::testing::Table;
use rampart_core::words::{Tag, Words, vocabulary, words_in};
use serde_json::json;

use super::room;

const CROWD: [&str; 8] = ["Ximo", "Yuki", "Zora", "Wren", "Vito", "Ulla", "Tavi", "Suki"];

#[test]
fn a_pretend_crowd_is_told_no_word_of_another_language() {
    for tag in Tag::all().filter(|tag| *tag != Tag::ENGLISH) {
        let (mut table, mut told) = (room(tag.as_str()), Vec::new());
        table.act(crate::offer_sample_rewards);
        let crowd = CROWD.map(|name| table.join(name));
        let mut chat = |table: &mut Table, who: &str, typed: &str| {
            let outcome = table.chat(who, &format!("!{typed}"));
            assert_ne!(outcome.status, Status::Ignored, "{tag}: {typed}");
            told.push(table.told(&outcome));
        };
        let mut tips = Vec::new();
        for _ in 0..600 {
            for (player, act) in table.engine.pretend(&crowd) {
                let who = CROWD[crowd.iter().position(|it| *it == player).unwrap()];
                match act {
                    Act::Type(typed) => chat(&mut table, who, &typed),
                    Act::Moderate(typed) => chat(&mut table, "Admin", &typed),
                    Act::TipTokens(tokens) => tips.push(table.tip(who, &tokens.to_string())),
                    _ => tips.push(table.tip(who, "3.50 USD")),
                }
            }
            table.wait_ms(500);
        }
        for command in commands::all().map(|entry| entry.command) {
            let [help, name] = ["help", command.name].map(|it| commands::spell(&table.world.settings, it));
            chat(&mut table, "Admin", &format!("{help} {name}"));
            // Without a code, `play` is left to other games.
            let is_for_viewers = command.role == rampart_shared::Role::Viewer && command.name != "play";
            if is_for_viewers && (command.is_offered)(&table.world.settings) {
                table.wait_seconds(10);
                chat(&mut table, "Ximo", &name);
            }
        }
        let mut known = vocabulary(tag);
        known.extend(words_in(&format!("{} Admin", CROWD.join(" "))));
        // Codes for linking are random letters.
        let is_strange =
            |line: &&str| words_in(line).any(|word| !known.contains(&word) && !line.contains(&word.to_uppercase()));
        let strange = BTreeSet::from_iter(told.iter().chain(&tips).flat_map(|it| it.lines()).filter(is_strange));
        let words = BTreeSet::from_iter(strange.iter().flat_map(|it| words_in(it)).filter(|it| !known.contains(it)));
        assert!(told.len() > 200 && tips.len() > 50 && words.is_empty(), "{tag}: {words:?} in {strange:#?}");
    }
}

#[test]
fn plurals_numbers_and_money_follow_the_language() {
    for (tag, points, thanks) in [
        ("en", ["0 pts", "1 pt", "2 pts"], "Ximo tips €1,200.50. Thank you!"),
        ("es", ["0 pts", "1 pto", "2 pts"], "Ximo da 1.200,50\u{A0}€ de propina. ¡Gracias!"),
        ("pt-BR", ["0 pts", "1 pt", "2 pts"], "Ximo manda €\u{A0}1.200,50. Valeu!"),
        ("de", ["0 Pkt.", "1 Pkt.", "2 Pkt."], "Ximo gibt 1.200,50\u{A0}€. Danke!"),
    ] {
        let mut table = Table::with(json!({"language": tag, "barrier": {"enabled": false}}));
        assert_eq!([0, 1, 2].map(|count| table.text(&Words::points(count))), points);
        assert!(table.tip("Ximo", "1200.50 EUR").starts_with(thanks), "{}", table.tip("Ximo", "1200.50 EUR"));
    }
}

#[test]
fn commands_are_typed_in_the_language_with_or_without_accents_or_in_english() {
    let mut table = room("es");
    for typed in ["!clasificación mes", "!CLASIFICACION periodo:mes", "!leaderboard month"] {
        assert!(table.ok("Ximo", typed).starts_with("🏆 Clasificación, este mes"), "{typed}");
    }
    assert_eq!(table.refused("Admin", "!puntos sumar"), "Admin: Escribe !puntos sumar USUARIO CANTIDAD [motivo].");
    assert!(table.ok("Admin", "!puntos sumar ximo 1.000").contains("1000 puntos"));
    assert!(table.refused("Admin", "!puntos sumar ximo 2,500").contains("entero"));
    assert!(table.ok("Ximo", "!minar").contains("minando en Cantera Vieja"));
    assert_eq!(table.ok("Admin", "!juegos alternar duelos no"), "Desactivado: duelos.");

    let mut table = room("de");
    for typed in ["!klasse jäger", "!klasse jaeger", "!klasse Jager"] {
        assert!(table.ok("Ximo", typed).starts_with("Ximo spielt jetzt Jäger"), "{typed}");
    }
    assert!(table.ok("Admin", "!spiele kanaele").starts_with("Gespielt wird in allen"));
    let slash = table.event("Ximo", EventKind::Command { name: "points show".into(), options: Vec::new() });
    assert_eq!(table.send(&slash).status, Status::Applied);
}

#[test]
fn a_change_of_language_swaps_only_what_is_still_the_starters() {
    let mut table = Table::new();
    let mut barrier = to_json(&table.world.settings)["barrier"].take();
    barrier["goals"][1]["name"] = "My own song".into();
    barrier["classes"][0]["name"] = "mago".into();
    table.set(json!({"barrier": barrier})).unwrap();
    table.ok("Ximo", "!class ranger");
    table.tip("Ximo", "25");
    let english = to_json(&table.world.settings);

    table.set(json!({"language": "es"})).unwrap();
    let barrier = to_json(&table.world.settings)["barrier"].take();
    let names = |list: &str| [0, 1, 2].map(|place| barrier[list][place]["name"].clone());
    assert_eq!(names("goals"), ["Canción de karaoke", "My own song", "Hora del gorro ridículo"]);
    assert_eq!(names("classes"), ["mago", "arquero", "wizard"]);
    assert!(table.tip("Ximo", "25").starts_with("¡Ximo (Arquero) dispara una flecha"));

    let mut untouched = Table::new();
    for tag in ["de", "pt-BR", "es", "en"] {
        table.set(json!({"language": tag})).unwrap();
        untouched.set(json!({"language": tag})).unwrap();
    }
    assert_eq!(to_json(&table.world.settings), english);
    assert_eq!(untouched.world.settings, Table::new().world.settings);
}

#[test]
fn what_a_patch_states_stands_and_what_it_resets_comes_back_in_the_rooms_language() {
    let goals = json!([{"name": "Karaoke song", "trigger": 25, "health": 1000, "revive": 0}]);
    let mut table = Table::with(json!({"language": "es", "barrier": {"goals": goals}}));
    let first_goal = |table: &Table| to_json(&table.world.settings)["barrier"]["goals"][0]["name"].take();
    assert_eq!(first_goal(&table), "Karaoke song");
    table.set(json!({"barrier": {"goals": null}})).unwrap();
    assert_eq!(first_goal(&table), "Canción de karaoke");
    assert!(table.set(json!({"language": "xx"})).unwrap_err().to_string().starts_with("language: "));
}

#[test]
fn a_phone_gets_the_language_that_it_asks_for_most() {
    let wishes = ["pt-PT,pt;q=0.9", "fr-FR, de;q=0.5, es-MX;q=0.8", "en-GB,de", "fr, *;q=0.1", "de;q=0", ""];
    let chosen = wishes.map(|wish| Tag::preferred(wish).map(Tag::as_str));
    assert_eq!(chosen, [Some("pt-BR"), Some("es"), Some("en"), None, None, None]);
}
