use rampart_shared::{Period, PlayerId};
use rand::{RngExt, SeedableRng};

use rampart_core::amount::Tokens;
use rampart_core::fact::Fact;
use rampart_core::players::{ANONYMOUS, Change};
use rampart_core::points;
use rampart_core::show;
use rampart_core::testing::{START, Table};
use rampart_core::tips::{self, Flag, StoredTip, reassign};

const DAY_MS: i64 = 86_400_000;

fn tip(table: &mut Table, who: &str, amount: &str) -> StoredTip {
    let event = table.tip_event(who, amount);
    table.send(&event).entry.unwrap().into()
}

fn void(table: &mut Table, tip: &StoredTip, void: bool) {
    table.act(|turn| if void { tips::void(turn, tip, false, "") } else { tips::restore(turn, tip, "") }).unwrap();
}

/// Today, this week, this month, this year and all time.
fn tipped(table: &Table, player: PlayerId) -> [i64; 5] {
    table.players[player].tipped.each(table.engine.now().day).map(|tokens| Tokens(tokens).floor())
}

fn tonight(table: &Table) -> (u64, i64, i64) {
    let show = &table.world.show;
    (show.tips, show.tokens.floor(), show.largest_tip().floor())
}

#[test]
fn a_void_counts_once_and_can_be_restored() {
    let mut table = Table::new();
    let mira = table.join("Mira");
    tip(&mut table, "Mira", "7");
    let large = tip(&mut table, "Mira", "900");
    void(&mut table, &large, true);
    void(&mut table, &large, true);
    assert_eq!((tipped(&table, mira), tonight(&table)), ([7; 5], (1, 7, 7)));
    assert_eq!(table.world.show.pulse.half_hour(START).last().unwrap().tokens, Tokens::whole(7));
    void(&mut table, &large, false);
    assert_eq!((tipped(&table, mira), tonight(&table)), ([907; 5], (2, 907, 900)));
}

#[test]
fn an_old_tip_moves_only_the_periods_and_the_show_that_it_was_in() {
    let mut table = Table::new();
    let [mira, ada] = ["Mira", "Ada"].map(|name| table.join(name));
    let old = tip(&mut table, "Mira", "40");
    table.set_clock(START.plus_ms(7 * DAY_MS));
    assert!(table.world.show.has_ended());
    table.act(|turn| show::start(turn, show::StartWith::Reset));
    tip(&mut table, "Mira", "3");
    table.act(|turn| reassign(turn, &old, ada, "")).unwrap();
    assert_eq!((tipped(&table, mira), tipped(&table, ada)), ([3; 5], [0, 0, 40, 40, 40]));
    void(&mut table, &old, true);
    assert_eq!((tipped(&table, ada), tonight(&table)), ([0; 5], (1, 3, 3)));
}

#[test]
fn a_tip_that_waits_out_a_pause_lands_as_it_was_amended() {
    let mut table = Table::new();
    let ada = table.join("Ada");
    table.act(show::pause);
    let [refunded, mistaken] = ["Mira", "Pip"].map(|name| tip(&mut table, name, "25"));
    void(&mut table, &refunded, true);
    table.act(|turn| reassign(turn, &mistaken, ada, "")).unwrap();
    assert_eq!(table.engine.report_show().held_tips, 1);
    table.act(show::resume);
    let said: Vec<_> =
        table.fired.iter().flat_map(|outcome| &outcome.replies).map(|reply| reply.text(table.language())).collect();
    assert!(matches!(&said[..], [only] if only.contains("Ada")), "{said:?}");
}

#[test]
fn an_anonymous_tip_cannot_be_given_a_name() {
    let mut table = Table::new();
    let ada = table.join("Ada");
    let anonymous = tip(&mut table, "Anonymous", "25");
    assert!(table.act(|turn| reassign(turn, &anonymous, ada, "")).unwrap_err().to_string().contains("anonymously"));
}

#[test]
fn totals_are_the_sum_of_the_tips_that_stand_after_any_amendments_and_a_merge() {
    let mut table = Table::new();
    let mut dice = rand::rngs::StdRng::seed_from_u64(6);
    let names = ["Mira", "Ada", "Pip"];
    let [mira, ada, pip] = names.map(|name| table.join(name));
    let tips: Vec<_> = (1..10).map(|number| tip(&mut table, names[number % 3], &(number * 11).to_string())).collect();
    for step in 0..300 {
        if step == 150 {
            table.act(|turn| points::combine(turn, ada, pip, "")).unwrap();
        }
        let chosen = &tips[dice.random_range(0..tips.len())];
        match [mira, ada, table.players.current(pip), ANONYMOUS].get(dice.random_range(0..8)) {
            Some(&player) => table.act(|turn| reassign(turn, chosen, player, "")).unwrap(),
            None => void(&mut table, chosen, dice.random()),
        }
        let standing = |whose: Option<PlayerId>| {
            let all = tips
                .iter()
                .map(|StoredTip { entry, .. }| (table.credit(entry.seq, entry.tip().unwrap()), entry.tip().unwrap()));
            let counted = all.filter(|(credit, _)| !credit.void && whose.is_none_or(|whose| whose == credit.player));
            counted.map(|(_, tip)| tip.tokens.floor()).collect::<Vec<_>>()
        };
        for player in [mira, ada, pip] {
            assert_eq!(tipped(&table, player), [standing(Some(player)).iter().sum::<i64>(); 5], "step {step}");
        }
        let all = standing(None);
        assert_eq!(tonight(&table), (all.len() as u64, all.iter().sum(), all.iter().copied().max().unwrap_or(0)));
    }
}

const FORTUNE: &str = "1000000000 GBP";
const FORTUNE_TOKENS: i64 = 130_000_000_000;

fn totals(table: &Table, player: PlayerId) -> ([i64; 5], i64, i64) {
    (tipped(table, player), tonight(table).1, table.world.show.pulse.half_hour(START).last().unwrap().tokens.floor())
}

#[test]
fn tips_that_the_totals_cannot_hold_are_flagged_and_voiding_all_of_them_gives_zero() {
    let mut table = Table::new();
    let mira = table.join("Mira");
    let mut tips: Vec<_> = (0..40).map(|_| tip(&mut table, "Mira", FORTUNE)).collect();
    table.restart();
    tips.extend((40..72).map(|_| tip(&mut table, "Mira", FORTUNE)));
    let flags: Vec<_> = tips.iter().map(|tip| tip.entry.tip().unwrap().flag).collect();
    assert_eq!(flags, [vec![None; 69], vec![Some(Flag::TooLarge); 3]].concat());
    tips.push(tip(&mut table, "Mira", "7"));
    let all = 69 * FORTUNE_TOKENS + 7;
    assert_eq!(totals(&table, mira), ([all; 5], all, all));

    tips.iter().for_each(|tip| void(&mut table, tip, true));
    assert_eq!(
        (totals(&table, mira), tonight(&table), table.engine.report_show().flagged_tips),
        (([0; 5], 0, 0), (0, 0, 0), 0)
    );
}

#[test]
fn the_limit_is_for_all_players_together_and_holds_for_a_tip_that_is_put_back() {
    let mut table = Table::new();
    let tips: Vec<_> = (0..69).map(|n| tip(&mut table, &format!("Fan{n}"), FORTUNE)).collect();
    assert_eq!(tip(&mut table, "Mira", FORTUNE).entry.tip().unwrap().flag, Some(Flag::TooLarge));
    void(&mut table, &tips[0], true);
    assert_eq!(tip(&mut table, "Mira", FORTUNE).entry.tip().unwrap().flag, None);
    let refusal = table.act(|turn| tips::restore(turn, &tips[0], "")).unwrap_err();
    assert_eq!(refusal.to_string(), "The totals cannot hold that tip. Void other large tips first.");
    assert_eq!(tonight(&table).1, 69 * FORTUNE_TOKENS);
}

#[test]
fn voiding_tips_that_were_stored_past_the_limit_gives_zero() {
    let mut table = Table::new();
    let mira = table.join("Mira");
    let first = tip(&mut table, "Mira", FORTUNE);
    let record = first.entry.tip().unwrap().clone();
    let mut tips = vec![first];
    for _ in 1..72 {
        table.act(|turn| {
            turn.record(Fact::Tip(record.clone()));
            turn.change(mira, Change::Tipped(turn.now.day, record.tokens));
        });
        tips.extend(table.entries().last().map(StoredTip::from));
    }
    assert_eq!(tonight(&table).1, Tokens(i64::MAX).floor());
    tips.iter().for_each(|tip| void(&mut table, tip, true));
    assert_eq!(totals(&table, mira), ([0; 5], 0, 0));
}

fn scored(table: &Table, player: PlayerId) -> [i64; 5] {
    Period::EACH.map(|period| table.players[player].scores.total(period, table.engine.now().day))
}

#[test]
fn a_void_takes_no_points_that_a_reset_or_a_removal_has_taken() {
    for (command, left) in [("!games reset-scores ada confirm:yes", 0), ("!points remove ada 4", 6)] {
        let mut table = Table::new();
        let (ada, paid) = (table.join("Ada"), tip(&mut table, "Mira", "1 USD"));
        table.act(|turn| reassign(turn, &paid, ada, "")).unwrap();
        table.ok("Admin", command);
        void(&mut table, &paid, true);
        assert_eq!(scored(&table, ada), [0; 5], "{command}");
        void(&mut table, &paid, false);
        assert_eq!(scored(&table, ada)[4], left, "{command}");
    }
}

#[test]
fn a_void_after_a_combine_takes_only_the_points_that_were_passed_on() {
    let mut table = Table::new();
    let [mira, ada] = ["Mira", "Ada"].map(|name| table.join(name));
    let [paid, _] = ["Mira", "Ada"].map(|who| tip(&mut table, who, "1 USD"));
    table.act(|turn| points::combine(turn, ada, mira, "")).unwrap();
    void(&mut table, &paid, true);
    assert_eq!(scored(&table, ada), [10; 5]);
    void(&mut table, &paid, false);
    assert_eq!(scored(&table, ada), [10, 10, 10, 10, 20]);
}

#[test]
fn a_tip_that_is_voided_during_a_link_is_still_its_own_accounts_afterwards() {
    let mut table = Table::new();
    let both = ["Mira", "discord:Pebble"].map(|who| table.join(who));
    let [_, paid] = ["Mira", "discord:Pebble"].map(|who| tip(&mut table, who, "1 USD"));
    let held = |table: &Table| both.map(|player| (tipped(table, player)[4], scored(table, player)[0]));
    super::link::link(&mut table, "Pebble", "Mira");
    void(&mut table, &paid, true);
    table.restart();
    table.ok("Mira", "!unlink");
    assert_eq!(held(&table), [(100, 10), (0, 0)]);
    void(&mut table, &paid, false);
    assert_eq!(held(&table), [(100, 10); 2]);
}
