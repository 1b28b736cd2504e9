use rampart_barrier_view::BarrierCue;
use rampart_core::dice::Dice;
use rampart_core::games::Game;
use rampart_core::outcome::Outcome;
use rampart_core::show;
use rampart_core::words::{Words, english};
use serde_json::json;

use super::*;

fn pay(table: &mut Table, who: &str, amount: &str) -> Outcome {
    let event = table.tip_event(who, amount);
    table.send(&event)
}

fn stored(outcome: &Outcome) -> Value {
    json!(outcome.happenings_of::<Barrier>())
}

/// The icon, the line and the figure of an outcome's row on the Live page.
fn row(table: &Table, outcome: &Outcome) -> [String; 3] {
    let recap = Barrier::recap(&outcome.happenings_of::<Barrier>()[0], table).unwrap();
    let text = |words: Option<Words>| words.unwrap_or_default().to_text(english());
    [recap.icon.into(), text(recap.line), text(recap.figure.map(|(figure, _)| figure))]
}

#[test]
fn a_plain_hit_stores_four_fields() {
    let mut table = plain();
    let (mira, song) = (table.join("Mira"), goal_ids(&table)[0]);
    assert_eq!(
        stored(&pay(&mut table, "Mira", "25")),
        json!([{"barrier_hit": {"player": mira, "class": "ranger", "goal": song, "damage": 10}}])
    );
}

#[test]
fn every_outcome_has_a_happening() {
    let mut table = table(json!({}), json!({"hold_tips_without_class": true, "other_amounts": "ignore"}));
    let before = table.entries().count();
    table.tip("Ada", "25");
    table.ok("Ada", "!class ranger");
    table.ok("Mira", "!aim 1");
    table.tip("Mira", "5 BITS");
    table.tip("Mira", "5 BITS");
    table.tip("Mira", "300 BITS");
    table.tip("Mira", "25");
    table.act(|turn| crate::control::tick_off(turn, 1)).unwrap();
    table.tip("Mira", "200");
    table.tip("Mira", "100");
    table.set(json!({"barrier": {"auto_heal": {"every_seconds": 40, "points": 1}}})).unwrap();
    table.wait_seconds(40);
    table.act(show::end);
    table.act(|turn| show::start(turn, show::StartWith::Reset));
    let keys = table.entries_after(before).flat_map(|entry| entry.happenings).map(|it| it.describe().0);
    let keys: Vec<_> = keys.filter_map(|key| key.strip_prefix("barrier_").map(String::from)).collect();
    assert_eq!(
        keys.join(" "),
        "tip_held class_chosen hit aimed volley volley volley tip_too_late ticked_off revived boost_bought \
         tiny_payments boost_ended auto_healed health_set battle_opened"
    );
}

#[test]
fn a_volley_is_told_barrier_by_barrier() {
    let mut table = table(json!({"crit_percent": 100}), json!({}));
    let [song, dance] = goal_ids(&table)[..] else { panic!("there are two goals") };
    let outcome = pay(&mut table, "Mira", "175 BITS");
    let hit = |goal, attacks| BarrierCue::Hit {
        goal,
        damage: attacks * 20,
        attacks,
        biggest_crit: Some(20),
        emblem: "sword".into(),
        picture: None,
        by: "Mira".into(),
        paid: "175 bits".into(),
    };
    assert_eq!(
        outcome.cues_of::<Barrier>(),
        [
            hit(song, 5),
            BarrierCue::Shattered { goal: song, name: "Song".into(), by: "Mira".into(), paid: "175 bits".into() },
            hit(dance, 1)
        ]
    );
    assert_eq!(
        outcome.on_air(),
        "Mira breaks Song Goal\nMira crits Dance 175 bits\n\
         Ranger Mira cheers 175 bits, shoots an arrow 6 times and deals 100 damage points on the barrier around \"Song\" \
         and 20 damage points on the barrier around \"Dance\", with 6 critical strikes! With that they earned a \
         shout-out! Goal reached: \"Song\"!"
    );
    let milestones: Vec<_> = outcome.milestones.iter().map(|it| (it.kind, it.subject.as_str(), it.amount)).collect();
    assert_eq!(
        milestones,
        [("critical_hit", "Song", 20), ("goal_reached", "Song", 100), ("critical_hit", "Dance", 20)]
    );
}

#[test]
fn a_volley_of_one_attack_is_told_in_the_singular() {
    let mut table = table(json!({"crit_percent": 10}), json!({"crit_prize": ""}));
    table.force([Dice::LOW, Dice::LOW]);
    assert_eq!(
        table.tip("Mira", "26 BITS"),
        "Ranger Mira cheers 26 bits, shoots an arrow and deals 20 damage points on the barrier around \"Song\", with 1 \
         critical strike!"
    );
}

#[test]
fn a_moderator_who_fells_or_raises_a_barrier_is_seen_to() {
    let mut table = plain();
    let goal = goal_ids(&table)[0];
    let mut set = |health| {
        let (_, outcome) =
            table.engine.act("mod".into(), true, |turn| crate::control::set_health(turn, goal, |_, _| health));
        table.keep(&outcome);
        (outcome.cues_of::<Barrier>(), outcome.milestones.iter().map(|it| it.amount).collect::<Vec<_>>())
    };
    assert_eq!(set(40), (vec![], vec![]));
    assert_eq!(
        set(0),
        (vec![BarrierCue::Shattered { goal, name: "Song".into(), by: "".into(), paid: "".into() }], vec![40])
    );
    assert_eq!(set(0), (vec![], vec![]));
    assert_eq!(set(1), (vec![BarrierCue::Revived { goal }], vec![]));
}

#[test]
fn the_live_page_gets_each_attack_in_short() {
    let mut table = plain();
    for (amount, expected) in [
        ("25", ["sword", "Mira hits \"Song\"", "−10"]),
        ("275 BITS", ["trophy", "Mira breaks \"Song\" and hits \"Dance\"", "Goal"]),
        ("100", ["bolt", "", ""]),
        ("5400 BITS", ["trophy", "Mira breaks \"Dance\" and topples the Citadel", "Goal"]),
    ] {
        let outcome = pay(&mut table, "Mira", amount);
        assert_eq!(row(&table, &outcome), expected);
    }
}

#[test]
fn a_row_follows_a_renamed_goal_and_leaves_a_removed_one_to_the_reply() {
    let mut table = plain();
    let outcome = pay(&mut table, "Mira", "25");
    let ballad = json!({"id": goal_ids(&table)[0], "name": "Ballad", "trigger": 25, "health": 100});
    table.set(json!({"barrier": {"goals": [ballad]}})).unwrap();
    assert_eq!(row(&table, &outcome), ["sword", "Mira hits \"Ballad\"", "−10"]);
    table.set(json!({"barrier": {"goals": []}})).unwrap();
    assert_eq!(row(&table, &outcome), ["sword", "", "−10"]);
}
