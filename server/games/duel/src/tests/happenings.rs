use rampart_core::outcome::Outcome;

use super::*;
use crate::Happening;

fn described(outcome: &Outcome) -> Vec<(String, Value)> {
    outcome.entry.iter().flat_map(|entry| &entry.happenings).map(|happening| happening.describe()).collect()
}

fn keys(table: &Table) -> Vec<String> {
    table.entries().flat_map(|entry| entry.happenings).map(|happening| happening.describe().0).collect()
}

#[test]
fn a_whole_duel_is_stored_as_happenings() {
    let mut table = table(json!({}));
    win(&mut table, "Bo");
    let round = "move_chosen round_played";
    let wanted = format!("challenged accepted gear_chosen fighter_ready gear_chosen combat_began {round} {round} won");
    assert_eq!(keys(&table), wanted.split(' ').map(|key| format!("duel_{key}")).collect::<Vec<_>>());
}

#[test]
fn a_win_says_who_won_and_what_it_earned() {
    let mut table = fighting(json!({"levels": [10]}));
    let [ada, bo] = ["Ada", "Bo"].map(|who| table.join(who));
    round(&mut table, "!attack", "!attack");
    table.ok("Ada", "!attack");
    let [(_, last_round), (_, won)] = &described(&table.chat("Bo", "!attack"))[..] else { panic!("not two") };
    assert_eq!(
        *last_round,
        json!({"duel": 1, "fighters": [ada, bo], "round": 2, "health_before": [85, 45], "damage": [55, 15], "is_last": true})
    );
    assert_eq!(
        *won,
        json!({"duel": 1, "winner": ada, "loser": bo, "ending": "knockout", "rounds": 2,
               "class": "knight", "points": 15, "experience": 10, "new_level": 2})
    );
}

#[test]
fn every_other_ending_is_a_happening_too() {
    let mut table = table(json!({}));
    let mut ending = |who, typed: &str| {
        table.ok("Ada", "!challenge bo");
        table.chat(who, typed);
        table.wait_seconds(300);
        keys(&table).pop().unwrap()
    };
    assert_eq!(ending("Bo", "!duel refuse"), "duel_refused");
    assert_eq!(ending("Ada", "!duel withdraw"), "duel_withdrawn");
    assert_eq!(ending("Bo", "no thanks"), "duel_lapsed");
    assert_eq!(ending("Bo", "!duel accept"), "duel_drawn");
    assert_eq!(ending("Mod", "!games cancel ada"), "duel_called_off");
}

#[test]
fn a_happening_does_not_give_away_a_move() {
    let after = |typed| described(&fighting(json!({})).chat("Ada", typed));
    assert_eq!(after("!attack")[0].0, "duel_move_chosen");
    for other in ["!defend", "!magic", "!ability"] {
        assert_eq!(after(other), after("!attack"), "{other}");
    }
}

#[test]
fn all_of_many_duels_that_are_called_off_are_stored_and_ten_are_told() {
    let mut table = table(json!({}));
    (0..12).for_each(|n| agree(&mut table, &format!("Red{n}"), &format!("Blue{n}")));
    let (_, outcome) = table.engine.act("staff".into(), true, |turn| crate::finish::cancel(turn, None));
    table.keep(&outcome);
    let happenings = outcome.happenings_of::<Duel>();
    assert!(happenings.iter().all(|it| matches!(it, Happening::CalledOff { .. })));
    assert_eq!((happenings.len(), outcome.replies.len()), (12, 10));
}
