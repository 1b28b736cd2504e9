//! The starter pack, played from skill 1 to 50. Run with `--nocapture` for the figures.

use super::super::crowd::next_move;
use super::super::settings::{Activity, MOST_SKILL};
use super::super::{catalog, classic_fantasy};
use super::*;
use rampart_core::dice::Dice;

const CAREERS: u64 = 4;

#[derive(Clone, Copy, Default)]
struct Tally {
    runs: u64,
    coins: u64,
}

/// Plays a run with a stream delay's allowance, remembering tiles that get covered.
fn play_run(table: &mut Table, dice: &mut Dice) {
    let mut seen = Field::Tiles(Vec::new());
    while let Some(run) = Camp::of(table).runs.values().next() {
        let site = run.ticket.site(table.world.settings.of::<Gathering>()).unwrap();
        let mut card = super::super::card::live(table, site, run, table.engine.now().utc);
        match &card.field {
            Field::Tiles(tiles) if matches!(run.play, Play::FindIt(_)) && tiles.contains(&Tile::Hidden) => {
                card.field = seen.clone()
            }
            field => seen = field.clone(),
        }
        if let Some(command) = next_move(&card, dice) {
            table.chat("Fern", &format!("!{command}"));
        }
        table.wait_ms(500);
    }
}

/// Always gathers at the best open location, sells everything, and buys the next tool as soon as it can.
fn play_career(activity: &Activity, seed: u64, tallies: &mut [Tally]) {
    let (mut table, mut dice) = (Table::seeded(seed), Dice::seeded(seed));
    table.origin.stream_delay_ms = 4000;
    table.set_clock(rampart_core::testing::START.plus_seconds(seed as u32 * 1_000_000));
    let fern = table.join("Fern");
    while Skills::of(&table, fern).skill(activity).level < MOST_SKILL {
        table.ok("Fern", &format!("!gather {}", activity.name));
        let location = table.run().ticket.location;
        let tally = &mut tallies[activity.locations.iter().position(|it| it.id == location).unwrap()];
        play_run(&mut table, &mut dice);
        let before = Bag::of(&table, fern).coins;
        table.chat("Fern", "!sell all");
        *tally = Tally { runs: tally.runs + 1, coins: tally.coins + Bag::of(&table, fern).coins - before };
        let (tier, _) = catalog::tool_power(&table, fern, activity);
        let next =
            classic_fantasy().items.iter().find(|it| it.tool_for(&activity.id).is_some_and(|tool| tool.tier > tier));
        if let Some(tool) = next.filter(|tool| u64::from(tool.shop_price) <= Bag::of(&table, fern).coins) {
            table.ok("Fern", &format!("!buy {}", tool.name));
        }
        table.wait_seconds(1800);
    }
}

fn check_economy(activity: &Activity) {
    let mut tallies = vec![Tally::default(); activity.locations.len()];
    (0..CAREERS).for_each(|seed| play_career(activity, seed, &mut tallies));
    let figures: Vec<_> = tallies.iter().map(|tally| (tally.runs / CAREERS, tally.coins / tally.runs.max(1))).collect();
    println!("{}: (runs, coins a run) by location {figures:?}", activity.name);

    assert!(figures.iter().all(|(runs, _)| (10..=130).contains(runs)), "a location is skipped or a grind");
    assert!(figures.windows(2).all(|pair| pair[1].1 * 10 >= pair[0].1 * 13), "a later location pays no better");
    assert!((280..=400).contains(&figures.iter().map(|(runs, _)| runs).sum::<u64>()));
}

#[test]
fn mining_is_worth_playing_to_skill_50() {
    check_economy(&classic_fantasy().activities[0]);
}

#[test]
fn fishing_is_worth_playing_to_skill_50() {
    check_economy(&classic_fantasy().activities[1]);
}

#[test]
fn foraging_is_worth_playing_to_skill_50() {
    check_economy(&classic_fantasy().activities[2]);
}
