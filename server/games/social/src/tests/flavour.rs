use std::collections::HashSet;

use rampart_core::words::Tag;
use serde_json::{Value, json};

use super::*;
use crate::flavour::{PLACEHOLDERS, kinds};
use crate::jokes::built_in;
use crate::{PlayOutcome, Social, SocialGame};

fn story(table: &mut Table, typed: &str, roll: f64) -> String {
    table.force([roll]);
    table.ok("Sam", typed).lines().next().unwrap().to_owned()
}

#[test]
fn each_language_has_the_same_kinds_and_each_can_be_asked_for_by_every_spelling() {
    let ids = |tag| Vec::from_iter(built_in(tag).kinds.iter().map(|kind| &kind.id));
    for tag in Tag::all() {
        assert_eq!(ids(tag), ids(Tag::ENGLISH), "{tag}");
        let mut table = table();
        table.set(json!({"language": tag})).unwrap();
        let settings = table.world.settings.clone();
        for (game, command) in SocialGame::EACH.into_iter().zip(["potion", "foodfight feed", "doom", "rescue"]) {
            assert!(kinds(&settings, game).count() >= 12);
            for kind in kinds(&settings, game) {
                let rolls = [GOOD, BAD, WORST].into_iter().cycle();
                for (spelling, roll) in kind.also.iter().chain([&kind.name]).zip(rolls) {
                    let told = story(&mut table, &format!("!{command} chat {spelling}"), roll);
                    assert!(told.starts_with(&kind.emoji), "{spelling}: {told}");
                }
            }
        }
    }
}

#[test]
fn every_outcome_has_plenty_of_well_formed_lines_in_every_language_and_no_two_are_the_same() {
    let mut seen = HashSet::new();
    for tag in Tag::all() {
        assert_eq!(built_in(tag).lines.len(), PlayOutcome::PotionBackfired as usize + 1);
        let (successes, others) = if tag == Tag::ENGLISH { (30, 12) } else { (12, 4) };
        for (outcome, lines) in &built_in(tag).lines {
            let enough = if outcome.scoring().you > 0 { successes } else { others };
            assert!(lines.len() >= enough && lines.iter().any(|line| line.kind.is_empty()), "{tag} {outcome:?}");
            for text in lines.iter().map(|line| &line.text) {
                let bare = PLACEHOLDERS.iter().fold(text.clone(), |text, name| text.replace(name, ""));
                assert!(text.contains("{actor}") && text.contains("{target}") && !bare.contains(['{', '}']), "{text}");
                assert!(text.chars().count() <= 130 && seen.insert(text), "{text}");
            }
        }
    }
}

#[test]
fn with_the_jokes_off_a_play_has_the_streamers_line_or_else_a_plain_one() {
    let mut table = table();
    let lines = json!([{"outcome": "hit", "text": "{actor} oils {target}."}]);
    table.set(json!({"words": {"jokes": false}, "social": {"lines": lines}})).unwrap();
    for _ in 0..3 {
        assert_eq!(story(&mut table, "!foodfight throw alex pie", GOOD), "🥧 Sam oils Alex.");
        assert_eq!(
            story(&mut table, "!foodfight throw alex pie", BAD),
            "🥧 Sam throws a custard pie at Alex, and misses."
        );
    }
}

#[test]
fn a_streamers_kinds_and_lines_outlast_a_change_of_language() {
    let mut table = table();
    let own = json!([{"game": "foodfight", "name": "tarta", "emoji": "🍰"}, {"game": "doom", "name": "tax", "phrase": "a bill"}]);
    let lines = json!([{"outcome": "hit", "kind": "soup", "text": "{actor}: {kind}, {target}."}]);
    table.set(json!({"words": {"jokes": false}, "social": {"kinds": own, "lines": lines}})).unwrap();
    table.set(json!({"language": "es"})).unwrap();
    let phrases = table.world.settings.of::<Social>().kinds.iter().map(|kind| kind.phrase.as_str());
    assert_eq!(Vec::from_iter(phrases), ["su tarta", "a bill"]);
    assert!(story(&mut table, "!comida lanzar alex tarta", GOOD).starts_with('🍰'));
    assert_eq!(story(&mut table, "!comida lanzar sopa a alex", GOOD), "🍲 Sam: un plato de sopa, Alex.");
}

#[test]
fn no_line_comes_round_again_before_the_others_even_across_a_restart() {
    let mut table = table();
    let count = built_in(Tag::ENGLISH).lines[&PlayOutcome::Doomed].len();
    let mut told = HashSet::new();
    for play in 0..count {
        if play == count / 2 {
            table.restart();
        }
        table.force([GOOD]);
        let facts = table.chat("Sam", "!doom alex").entry.unwrap().facts;
        assert!(told.insert(format!("{:?}", facts.last().unwrap())));
    }
}

#[test]
fn a_streamer_adds_kinds_and_lines_without_changing_the_odds() {
    let mut table = table();
    let lines = json!([{"outcome": "miss", "kind": "Egg Roll", "text": "{kind}? Really, {actor}? Poor {target}."}]);
    table.set(json!({"social": {"kinds": [{"game": "foodfight", "name": "egg roll"}], "lines": lines}})).unwrap();
    let told: Vec<_> = (0..9).map(|_| story(&mut table, "!foodfight throw alex egg roll", BAD)).collect();
    assert!(told.iter().any(|line| line == "🥧 An egg roll? Really, Sam? Poor Alex."), "{told:?}");
    assert!(told.iter().all(|line| line.contains("n egg roll")));
    assert!(table.play("Sam", "!foodfight throw alex egg roll", 0.599).contains("Hit"));
    assert_eq!(table.world.settings.of::<Social>().lines.len(), 1);
}

#[test]
fn a_streamers_mistake_is_refused_with_its_place() {
    let refusal = |social: Value| table().set(json!({"social": social})).unwrap_err().to_string();
    assert_eq!(
        refusal(json!({"lines": [{"outcome": "hit", "text": "{user} wins"}]})),
        "social.lines[0].text: can have only {actor}, {target} and {kind} in braces"
    );
    assert_eq!(
        refusal(json!({"lines": [{"outcome": "hit", "kind": "kraken", "text": "Splat"}]})),
        "social.lines[0].kind: is not a kind in the game that has this outcome"
    );
    assert!(refusal(json!({"lines": [{"outcome": "healed", "kind": "frog", "text": "Hop"}]})).contains("harmful"));
    assert_eq!(
        refusal(json!({"kinds": [{"game": "foodfight", "name": "PIE"}]})),
        "social.kinds[0].name: \"PIE\" already means something else in this game"
    );
}

#[test]
fn a_name_that_looks_like_a_placeholder_stays_text() {
    let mut table = table();
    table.join("{kind}");
    assert!(story(&mut table, "!doom {kind}", GOOD).contains("{kind}"));
}

#[test]
fn an_unknown_kind_is_refused_with_the_choices_and_costs_no_cooldown() {
    let mut table = Table::new();
    assert!(
        table
            .refused("Sam", "!foodfight throw chat food:brick")
            .starts_with("Sam: There is no such food. Choose from pie,")
    );
    table.ok("Sam", "!foodfight throw chat Ice-Cream");
}
