use serde_json::json;

use rampart_core::boards::{Board, LONGEST_TOP, MOST_COLUMNS, Measure, Place, SLICE};
use rampart_core::dice::Dice;
use rampart_core::event::EventKind;
use rampart_core::ledger;
use rampart_core::outcome::Need;
use rampart_core::testing::Table;
use rampart_shared::{Period, PlayerId};

static POINTS: Measure =
    Measure { name: "points", read: |player, board, today| player.scores.sum(|_| true, board.period, today) };

const TODAY: Board = Board { measure: &POINTS, games: Vec::new(), period: Period::Day };

fn sorted(table: &Table) -> Vec<Place> {
    let today = table.engine.now().day;
    let mut sorted: Vec<_> = table.players.iter().filter_map(|(id, it)| Some((-TODAY.value(it, today)?, id))).collect();
    sorted.sort();
    let rank = |negated: i64| sorted.partition_point(|(other, _)| *other < negated) as u32 + 1;
    sorted.iter().map(|&(negated, player)| Place { rank: rank(negated), player, value: -negated }).collect()
}

/// Each has as many points as their number, so the last to join leads.
fn crowded() -> (Table, Vec<PlayerId>) {
    let mut table = Table::new();
    let players: Vec<_> = (1..3 * SLICE).map(|n| table.join(&format!("p{n}"))).collect();
    table.act(|turn| players.iter().for_each(|&player| ledger::award(turn, player, "bonus", player.0.into(), "")));
    (table, players)
}

#[test]
fn cached_boards_agree_with_sorting_everyone() {
    let mut table = Table::new();
    let players: Vec<_> = (0..600).map(|n| table.join(&format!("p{n}"))).collect();
    let mut dice = Dice::seeded(7);
    for round in 0..300 {
        // Knocking the leaders down again and again uses up the spares.
        let leaders = table.engine.boards().top(&TODAY, 20);
        table.act(|turn| {
            leaders.iter().for_each(|place| ledger::award(turn, place.player, "test", -15, ""));
            for _ in 0..dice.between(0, 60) {
                ledger::award(turn, *dice.pick(&players).unwrap(), "test", dice.between(0, 12).into(), "");
            }
        });
        table.wait_seconds(if round == 200 { 86_400 } else { 1 });

        let expected = sorted(&table);
        assert_eq!(table.engine.boards().top(&TODAY, LONGEST_TOP), expected[..expected.len().min(LONGEST_TOP)]);
        if let Some(place) = dice.pick(&expected) {
            assert_eq!(table.engine.boards().place(&TODAY, place.player), Some(*place));
        }
    }
}

#[test]
fn a_large_board_is_built_in_steps_and_is_right_however_much_changes_between_them() {
    let (mut table, players) = crowded();
    let mut dice = Dice::seeded(3);
    let ask = |engine: &mut rampart_core::Engine| {
        (engine.boards().top(&TODAY, LONGEST_TOP), engine.boards().place(&TODAY, players[5]))
    };
    for _ in 0..2 {
        assert_eq!(table.engine.if_ranked(ask), None);
        table.act(|turn| {
            for _ in 0..2 * SLICE {
                ledger::award(turn, *dice.pick(&players).unwrap(), "test", i64::from(dice.between(0, 9000)) - 4500, "");
            }
        });
        table.step();
    }
    let expected = sorted(&table);
    let place = expected.iter().copied().find(|place| place.player == players[5]);
    assert_eq!(table.engine.if_ranked(ask), Some((expected[..LONGEST_TOP].to_vec(), place)));
}

#[test]
fn an_asker_who_comes_back_late_finds_the_board_final_under_any_load() {
    let (mut table, players) = crowded();
    let ask = |engine: &mut rampart_core::Engine| engine.boards().top(&TODAY, 1);
    assert_eq!(table.engine.if_ranked(ask), None);
    for _ in 0..6 {
        table.act(|turn| players.iter().for_each(|&player| ledger::award(turn, player, "test", 1, "")));
        table.step();
    }
    assert_eq!(table.engine.if_ranked(ask), Some(sorted(&table)[..1].to_vec()));
}

#[test]
fn more_boards_than_are_kept_can_be_built_at_once() {
    let (mut table, players) = crowded();
    let boards: Vec<_> = (0..2 * MOST_COLUMNS).map(|n| Board { games: vec![n.to_string().into()], ..TODAY }).collect();
    let mut ask = || {
        table.step();
        let all = |engine: &mut rampart_core::Engine| {
            boards.iter().filter_map(|it| engine.boards().place(it, players[0])).count()
        };
        table.engine.if_ranked(all)
    };
    assert_eq!([ask(), ask(), ask()], [None, None, Some(boards.len())]);
}

#[test]
fn a_command_that_waits_for_a_board_says_nothing_and_counts_once_against_the_limits() {
    let (mut table, _) = crowded();
    let limits = json!({"chat": {"commands_per_minute": 1}, "commands": {"points show": {"per_minute": 1}}});
    table.set(limits).unwrap();
    let event = table.event("p2", EventKind::Chat("!points".into()));
    let waiting = table.engine.handle(&event, false);
    assert!(waiting.needs == Some(Need::Rankings) && waiting.replies.is_empty() && waiting.entry.is_none());
    assert!(table.send(&event).text().contains(&format!("p2: 2 pts, rank #{}", 3 * SLICE - 2)));
    assert!(table.refused("p2", "!points").contains("Slow down"));
}

#[test]
fn the_overlay_keeps_the_old_board_until_the_new_one_is_whole() {
    let (mut table, players) = crowded();
    table.set(json!({"leaderboard": {"length": 1, "boards": [{"game": "all", "period": "all"}]}})).unwrap();
    let mut leader_after = |seconds: i64| {
        table.set_clock(table.engine.now().utc.plus_ms(seconds * 1000));
        (table.view().leaderboard.boards.first().map(|board| board.rows[0].player), table.engine.is_ranking())
    };
    let leader = players.last().copied();
    assert_eq!([0, 0, 0].map(&mut leader_after), [(None, true), (None, true), (leader, false)]);
    assert_eq!([86_400, 0, 0].map(&mut leader_after), [(leader, true), (leader, true), (leader, false)]);
}
