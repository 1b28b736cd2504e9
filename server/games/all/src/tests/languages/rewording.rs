//! The streamer's own lines, and their names for points and coins.

use rampart_core::testing::Table;
use rampart_core::words::{Examples, Tag};
use serde_json::json;

fn reword(table: &mut Table, key: &str, text: &str) -> Result<(), String> {
    table.set(json!({"words": {"lines": {"en": {key: text}}}})).map_err(|error| error.to_string())
}

#[test]
fn a_line_is_reworded_for_its_language_until_it_is_blanked() {
    let mut table = Table::new();
    reword(&mut table, "barrier-class-chosen", "**{player}** clocks in as { $class }.").unwrap();
    reword(&mut table, "about-aim.goal", "Which car").unwrap();
    reword(&mut table, "overlay-barrier-goal-reached", "Fixed!").unwrap();
    table.restart();
    assert!(table.ok("{class}", "!class knight").starts_with("{class} clocks in as knight."));
    assert!(table.ok("Ximo", "!help aim").contains("Sends your payments"));
    assert_eq!(
        json!(table.view().look.labels.get("overlay-barrier-goal-reached"))["other"],
        json!([{"text": "Fixed!"}])
    );

    table.set(json!({"language": "de"})).unwrap();
    assert!(table.ok("Ximo", "!klasse ritter").starts_with("Ximo spielt jetzt"));
    table.set(json!({"language": "en"})).unwrap();
    assert!(table.ok("Ximo", "!class ranger").starts_with("Ximo clocks in"));
    reword(&mut table, "barrier-class-chosen", " ").unwrap();
    assert!(table.ok("Ximo", "!class knight").starts_with("Ximo now plays"));
}

#[test]
fn a_broken_line_is_refused_with_its_key_and_the_reason() {
    let mut table = Table::new();
    for (key, text, reason) in [
        ("duel-won", "{wnner} wins", "there is no placeholder {wnner}. This line has {winner}, {loser}"),
        ("duel-won", "{ $prize }", "there is no placeholder {prize}"),
        ("duel-won", "{duel-won}", "there is no placeholder {duel-won}"),
        ("duel-won", "{-gems}", "there is no placeholder {-gems}"),
        ("duel-won", "{winner wins", "has a {"),
        ("duel-won", "winner} wins", "has a }"),
        ("duel-won", "**{winner} wins", "has a **"),
        ("duel-won", "one\ntwo", "must be on one line"),
        ("duel-won", "one\n.extra = two", "must be on one line"),
        ("duel-won", "{\"\\u000A\"}", "has a character"),
        ("duel-won", "{ \" \" }", "cannot be blank"),
        ("duel-lost", "Oh no", "there is no such line"),
        ("toggle-done", "{enabled ->\n[yes] on\n[no] off\n}", "needs a *"),
        ("toggle-done", "{enabled ->\n[si] on\n*[no] off\n}", "has the choice [si], but {enabled} can be yes, no"),
        ("toggle-done", "{enabled ->\n[yes] **on\n*[no] off**\n}", "has a **"),
        ("toggle-done", "It is {enabled}", "cannot show {enabled}"),
        ("recap-tips", "{tips ->\n[uno] tip\n*[other] tips\n}", "has the choice [uno]"),
        ("recap-tips", "{tips ->\n[zero] no tips\n*[other] tips\n}", "has the choice [zero]"),
        ("toggle-done", "{enabled ->\n[1] on\n*[no] off\n}", "has the choice [1], but {enabled} can be yes, no"),
        ("toggle-done", "{enabled ->\n[other] on\n*[no] off\n}", "needs its * before [other]"),
        ("recap-goal", "{player ->\n[some] by {player}\n*[none] by luck\n}", "needs its * before [some]"),
        ("overlay-run-title", "{player ->\n*[other] a\n}{doing ->\n*[other] b\n}", "can choose by only one"),
    ] {
        let refusal = reword(&mut table, key, text).unwrap_err();
        assert!(refusal.starts_with(&format!("words.lines.en.{key}: {reason}")), "{text}: {refusal}");
    }
    assert!(table.world.settings.words.lines.is_empty());
}

#[test]
fn a_preview_shows_each_way_that_a_line_can_turn_out() {
    let settings = Table::new().world.settings.clone();
    let command = |declared: &str| settings.command(declared);
    let examples = Examples::new(Tag::ENGLISH, settings.language(), &command);
    let told = |key| Vec::from_iter(examples.of(key).iter().map(ToString::to_string));
    assert_eq!(told("deed-gift"), ["gifts 5 subs", "gifts a sub"]);
    assert_eq!(told("toggle-done"), ["duel is now off.", "duel is now on."]);
    assert_eq!(told("duel-how-to-leave"), ["To leave your duel, type !surrender."]);
}

#[test]
fn points_and_coins_go_by_the_streamers_names_in_every_line_and_in_trades() {
    let words = json!({"points": {"one": "star", "many": "stars"}, "coins": {"many": "\"nuts\" {x}"}});
    let mut table = Table::with(json!({"words": words, "chat": {"regular_days": 1}}));
    table.join("Ximo");
    assert_eq!(table.ok("Admin", "!points add ximo 1"), "Added 1 star to Ximo, who now has 1 star.");
    assert!(table.ok("Ximo", "!bag").contains(" \"nuts\" {x}"));
    table.set(json!({"words": {"coins": {"one": "bolt", "many": "bolts"}}})).unwrap();
    assert!(table.ok("Ximo", "!trade admin 3 bolts").contains("3 bolts as a gift"));

    // Channel points and damage points are not the room's.
    let settings = table.world.settings.clone();
    let command = |declared: &str| settings.command(declared);
    let lines = Examples::new(Tag::ENGLISH, settings.language(), &command).lines(None);
    let spells_out = |text: &str| {
        let text = text.to_lowercase().replace("damage point", "").replace("channel point", "");
        text.split(' ').any(|word| ["coin", "point", "pts"].iter().any(|it| word.starts_with(it)))
    };
    let spelt = Vec::from_iter(lines.iter().filter(|line| spells_out(&line.example)).map(|line| &line.key));
    assert!(spelt.is_empty(), "{spelt:?}");
}

#[test]
fn an_item_keeps_its_name_in_trades_when_the_coins_are_given_it_too() {
    let mut table = Table::with(json!({"words": {"coins": {"many": "coal"}}, "chat": {"regular_days": 1}}));
    table.join("Ximo");
    table.ok("Admin", "!coins add ximo 50");
    assert!(table.refused("Ximo", "!trade admin 3 coal").contains("enough"));
    assert!(table.ok("Ximo", "!trade admin 3 coins").contains("3 coal as a gift"));
}
