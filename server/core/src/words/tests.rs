use rampart_shared::{Line, Part, PlayerId};

use super::render::Renderer;
use super::{Language, Select, WORDS, Words, check, english};
use crate::amount::Tokens;
use crate::words;

const CATALOGUE: &str = r#"
won = { $winner } wins **"{ $goal }" in { rounds }**. Type { $again }.
rounds = { $rounds ->
        [0] no time
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }
blow = { $kind ->
        [magic] A spell
       *[attack] A blow
    } { $lands ->
        [yes] lands
       *[no] misses
    }{ $prize ->
        [none] { $prize }!
       *[some] , for { $prize }!
    }
"#;

fn language() -> Language {
    Language::new("en", [WORDS, CATALOGUE]).unwrap()
}

#[test]
fn the_core_and_its_catalogue_agree() {
    check(concat!(env!("CARGO_MANIFEST_DIR"), "/src"), WORDS);
}

#[test]
fn parts_come_out_as_they_went_in_and_own_text_stays_literal() {
    let (winner, again) = (Part::Name(PlayerId(7), "**Mira**".into()), Part::Command("!duel".into()));
    let won = words!("won", winner = &winner, goal = "** { $again } \u{FDD0}", rounds = 2, again = &again);
    let strong = Part::strong("\"** { $again } \u{FDD0}\" in 2 rounds");
    let line = Line(vec![winner, " wins ".into(), strong, ". Type ".into(), again, ".".into()]);
    assert_eq!(won.to_line(&language()), line);
    assert_eq!(won.to_text(&language()), line.to_string());
}

#[test]
fn each_number_gets_its_own_digits_and_plural() {
    let language = language();
    for (rounds, expected) in [
        (Words::own(2), "2 rounds"),
        (Words::own(1), "1 round"),
        (Words::own(0), "no time"),
        (Words::own(-1), "-1 round"),
        (Words::own(1234567), "1234567 rounds"),
        (Words::own(1.5), "1.5 rounds"),
        (Words::own(10.0), "10 rounds"),
        (Words::own(Tokens::whole(1)), "1 round"),
        (Words::own(u64::MAX), "18446744073709551615 rounds"),
        (Words::own(1e-25), "1e-25 rounds"),
        (Words::own(f64::NAN), "NaN rounds"),
    ] {
        assert_eq!(words!("rounds", rounds).to_text(&language), expected);
    }
}

#[test]
fn plurals_follow_the_language() {
    let polish = Language::new("pl-PL", ["n = { $n } { $n ->\n [one] runda\n [few] rundy\n *[many] rund\n}"]).unwrap();
    let told = [1, 2, 5, 22, 12].map(|n| words!("n", n).to_text(&polish));
    assert_eq!(told, ["1 runda", "2 rundy", "5 rund", "22 rundy", "12 rund"]);
}

#[test]
fn variants_are_chosen_by_name_truth_and_absence() {
    let language = language();
    let blow = |kind, lands, prize: Option<&str>| words!("blow", kind = Select(kind), lands, prize).to_text(&language);
    assert_eq!(blow("magic", true, None), "A spell lands!");
    assert_eq!(blow("attack", false, Some("a hat")), "A blow misses, for a hat!");
    assert_eq!(blow("attack", false, Some("none")), "A blow misses, for none!");
}

#[test]
fn lists_leave_out_what_is_empty() {
    let items = [Some("a"), None, Some("b"), Some(""), Some("c")];
    let lists = [Words::or, Words::and, Words::or_each, Words::and_each, Words::commas, Words::sentences];
    let told = lists.map(|list| list(items).to_text(english()));
    assert_eq!(told, ["a, b or c", "a, b and c", "a or b or c", "a and b and c", "a, b, c", "a b c"]);
    assert_eq!(Words::entries(["a", "b"]).to_line(english()).0, ["a".into(), Part::Break, "b".into()]);
    assert_eq!(Words::or(["a"]).to_text(english()), "a");
    assert!(Words::or([""]).is_empty());
}

#[test]
fn a_name_is_found_however_deep_it_lies() {
    let name = |id| Part::Name(PlayerId(id), "Mira".into());
    let mut words = Words::or([words!("rounds", rounds = Line(vec![name(1)])), name(2).into()]);
    words.for_each_part_mut(&mut |part| *part = if *part == name(1) { name(3) } else { name(4) });
    let mut found = Vec::new();
    words.for_each_part(&mut |part| found.push(part.clone()));
    assert_eq!(found, [name(3), name(4)]);
}

#[test]
fn waits_are_rounded_up() {
    let told = [-5, 44_001, 90_001, 3_600_000, 7_441_000].map(|ms| Words::duration(ms).to_text(english()));
    assert_eq!(told, ["0 s", "45 s", "2 min", "1 h", "2 h 5 min"]);
}

#[test]
fn a_faulty_message_reads_as_its_key_on_air() {
    let mut text = String::new();
    let fault = Renderer::run(&language(), &Words::commas([words!("lost"), words!("rounds")]).0, &mut text);
    assert_eq!((text.as_str(), fault.as_deref()), ("lost, rounds", Some("rounds: it is not given $rounds")));
}

#[test]
#[cfg(debug_assertions)]
#[should_panic = "lost: there is no such message"]
fn a_missing_message_fails_the_test_that_renders_it() {
    words!("lost").to_line(english());
}

#[test]
fn a_broken_catalogue_is_refused_with_the_place() {
    let error = |source| Language::new("en", [source]).err().unwrap().to_string();
    assert!(error("a = A\nb = { $ }").starts_with("line 2 of a catalogue, `b = { $ }`"));
    assert!(error("twice = A\ntwice = B").contains("twice"));
    assert_eq!(error("a = { b }"), "a: there is no message b");
    assert_eq!(error("a = { NUMBER($n) }"), "a: there is no function NUMBER");
}

#[test]
fn the_check_finds_each_kind_of_disagreement() {
    let source = r#"
        // words!("blow")
        fn tell() { words!("won", winner, goal = words!("lost"), rounds = pick(1, 2), extra = a == b); }
    "#;
    assert_eq!(
        check::faults([source.to_owned()].into_iter(), CATALOGUE),
        ["won is not given $again", "won does not read $extra", "lost is not in the catalogue", "blow is never used"]
    );
}
