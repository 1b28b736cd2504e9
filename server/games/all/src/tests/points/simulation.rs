//! Scores and boards against a ledger summed from the journal, with a calendar of its own.

use std::collections::BTreeMap;

use jiff::Timestamp;
use rampart_shared::{Period, PlayerId, Text, UtcTime};

use super::*;
use rampart_core::dice::Dice;
use rampart_core::fact::{Entry, Fact};
use rampart_core::players::Change;
use rampart_core::points::undo;

const PLAYERS: usize = 12;
const GAMES: [&str; 5] = ["potion", "foodfight", "doom", "rescue", "bonus"];

struct LedgerLine {
    player: PlayerId,
    game: Text,
    /// The name of each period that it was made in.
    periods: [String; 5],
    change: [i64; 5],
}

fn periods_at(at: UtcTime) -> [String; 5] {
    let time = Timestamp::from_millisecond(at.0).unwrap();
    ["%F", "%G-%V", "%Y-%m", "%Y", "all"].map(|format| time.strftime(format).to_string())
}

fn read_into(ledger: &mut Vec<LedgerLine>, entry: &Entry) {
    for fact in &entry.facts {
        let (whose, change) = match fact {
            Fact::Player(player, change) => (Some(*player), change),
            Fact::Everyone(change) => (None, change),
            _ => continue,
        };
        let is_theirs = |line: &LedgerLine| whose.is_none_or(|player| player == line.player);
        match change {
            Change::Points(points) => {
                assert!(entry.by.is_some() && !points.why.is_empty(), "a line lacks its who or why: {entry:?}");
                let (game, periods) = (points.game.clone(), periods_at(entry.at));
                ledger.push(LedgerLine { player: whose.unwrap(), game, periods, change: points.change });
            }
            Change::ScoresReset { game } => {
                ledger.retain(|line| !is_theirs(line) || game.as_ref().is_some_and(|game| *game != line.game));
            }
            Change::MergedInto(_) => ledger.retain(|line| !is_theirs(line)),
            _ => {}
        }
    }
}

fn check(table: &mut Table, ledger: &[LedgerLine], context: &str) {
    let now = table.engine.now();
    for (period, name) in Period::EACH.into_iter().zip(periods_at(now.utc)) {
        let (mut by_game, mut totals) = (BTreeMap::new(), BTreeMap::new());
        for line in ledger.iter().filter(|line| line.periods[period as usize] == name) {
            *by_game.entry((line.player, line.game.as_str())).or_insert(0) += line.change[period as usize];
            *totals.entry(line.player).or_insert(0) += line.change[period as usize];
        }
        for ((id, player), game) in table.players.iter().flat_map(|player| GAMES.map(|game| (player, game))) {
            let score = player.scores.sum(|scored| scored == game, period, now.day).unwrap_or(0);
            assert_eq!(score, by_game.get(&(id, game)).copied().unwrap_or(0), "{context}: {id:?} {game} {period:?}");
        }
        let entries = table.engine.report_board("", period.name(), PLAYERS).unwrap().entries;
        let mut listed: BTreeMap<_, _> = entries.iter().map(|it| (it.player, it.points.as_i64().unwrap())).collect();
        listed.retain(|_, points| *points != 0);
        totals.retain(|_, points| *points != 0);
        assert_eq!(listed, totals, "{context}: the board for {period:?}");
    }
}

fn all_time_sum(table: &Table) -> i64 {
    table.players.iter().map(|(_, player)| player.scores.total(Period::All, table.engine.now().day)).sum()
}

fn step(table: &mut Table, dice: &mut Dice, journal: &[Entry]) {
    let [one, other] = [(); 2].map(|()| format!("p{}", dice.below(PLAYERS)));
    let (amount, game) = (dice.between(1, 30), *dice.pick(&GAMES).unwrap());
    match dice.below(100) {
        0..55 => {
            let command = dice.pick(&["potion", "foodfight throw", "foodfight feed", "doom", "rescue"]).unwrap();
            table.chat(&one, &format!("!{command} {other}"));
        }
        55..63 => drop(table.ok("Admin", &format!("!points add {one} {amount}"))),
        63..72 => {
            let before = table.points(&one);
            table.ok("Admin", &format!("!points remove {one} {amount}"));
            assert_eq!(table.points(&one), before.map(|points| points - points.clamp(0, amount.into())));
        }
        72..78 => {
            let entry = dice.pick(journal).unwrap();
            let player = entry.earlier.first().map_or(PlayerId(1), |(player, _)| *player);
            table.act(|turn| undo(turn, entry, player, "")).ok();
        }
        78..80 => {
            let before = all_time_sum(table);
            table.chat("Admin", &format!("!points combine {one} {other}"));
            assert_eq!(all_time_sum(table), before);
        }
        80..83 => {
            let scope = [format!("user:{one} "), format!("game:{game}")]
                .map(|part| if dice.chance(65) { part } else { "".into() });
            table.ok("Admin", &format!("!games reset-scores confirm:yes {}", scope.concat()));
        }
        83..85 => table.restart(),
        _ => table.wait_seconds(*dice.pick(&[25, 25, 3600, DAY / 2, DAY, 5 * DAY, 25 * DAY, 200 * DAY]).unwrap()),
    }
}

/// `RAMPART_SEED=N` runs that one seed.
#[test]
fn scores_equal_the_ledger_across_plays_edits_merges_resets_period_changes_and_restarts() {
    let seeds = std::env::var("RAMPART_SEED").map_or((0..8).collect(), |seed| vec![seed.parse().unwrap()]);
    for seed in seeds {
        println!("seed {seed}");
        let (mut table, mut dice) = (Table::seeded(seed), Dice::seeded(!seed));
        (0..PLAYERS).for_each(|player| _ = table.join(&format!("p{player}")));
        let (mut journal, mut ledger) = (Vec::new(), Vec::new());
        for round in 0..400 {
            for entry in table.entries_after(journal.len()) {
                read_into(&mut ledger, &entry);
                journal.push(entry);
            }
            check(&mut table, &ledger, &format!("seed {seed}, step {round}"));
            step(&mut table, &mut dice, &journal);
        }
    }
}
