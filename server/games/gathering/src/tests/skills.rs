use super::*;
use rampart_core::event::Channel;
use rampart_core::testing::START;

fn go_and_leave(table: &mut Table) -> String {
    table.ok("Fern", "!gather");
    table.ok("Fern", "!leave")
}

#[test]
fn skill_10_takes_25_runs_and_skill_50_takes_400() {
    let mut table = plain("grid");
    let results: Vec<_> = (0..420)
        .map(|_| {
            table.wait_seconds(360);
            go_and_leave(&mut table)
        })
        .collect();
    let runs_to =
        |level| results.iter().position(|said| said.contains(&format!("Dig is now {level}!"))).map(|at| at + 1);
    assert_eq!([runs_to(10), runs_to(50), runs_to(51)], [Some(25), Some(400), None]);
}

#[test]
fn a_run_costs_a_point_and_part_progress_is_kept() {
    let mut table = plain("grid");
    go_and_leave(&mut table);
    table.wait_seconds(240);
    go_and_leave(&mut table);
    assert_eq!(table.ok("Fern", "!me"), "Fern: 0 coins · Dig 2 (40/43 XP), energy 8/10 (+1 in 2 min)");
    table.wait_seconds(119);
    assert_eq!(table.energy("Fern"), 8);
    table.wait_seconds(1);
    assert_eq!(table.energy("Fern"), 9);
    table.wait_seconds(86_400);
    assert_eq!(table.energy("Fern"), 10);
}

#[test]
fn an_empty_bar_says_when_to_come_back_and_refills_while_the_server_is_off() {
    let mut table = plain("grid");
    (0..10).for_each(|_| drop(go_and_leave(&mut table)));
    assert_eq!(
        table.refused("Fern", "!gather"),
        "Fern: You have 0 Dig energy, and this run takes 1. Come back in 6 min."
    );
    table.set_clock(START.plus_seconds(3599));
    assert_eq!(table.energy("Fern"), 9);
}

#[test]
fn a_clock_that_steps_back_gives_nothing_and_a_mended_date_blocks_nobody() {
    let mut table = plain("grid");
    go_and_leave(&mut table);
    table.set_clock(START.plus_ms(-600_000));
    assert_eq!(table.energy("Fern"), 9);
    table.set_clock(START.plus_ms(-400 * 86_400_000));
    assert_eq!(table.energy("Fern"), 10);
    table.set_clock(START);
    assert_eq!(table.energy("Fern"), 10);
}

#[test]
fn energy_refills_on_time_after_the_clock_steps_back() {
    let mut table = plain("grid");
    go_and_leave(&mut table);
    table.set_clock(START.plus_ms(-600_000));
    table.wait_seconds(360);
    assert_eq!(table.energy("Fern"), 10);
}

#[test]
fn each_activity_has_its_own_bar_and_a_bare_gather_repeats_the_last() {
    let mut table = Table::new();
    table.ok("Fern", "!GATHER fish");
    table.ok("Fern", "!leave");
    assert!(table.ok("Fern", "!gather").starts_with("Fern is fishing at Mill Pond."));
    let fern = table.join("Fern");
    let energy = table.player_report(fern).energy;
    assert_eq!(json!(energy), json!({"mining": 10, "fishing": 8, "foraging": 10}));
}

#[test]
fn a_locked_location_names_the_skill_and_the_tools_that_would_open_it() {
    let mut table = Table::new();
    assert_eq!(
        table.refused("Fern", "!gather mining ember rift"),
        "Fern: Ember Rift needs Mining 30 and a tool: Steel Pick or Runic Pick."
    );
    table.train(30);
    table.grant_item("Fern", "bronze-pick", 1);
    assert_eq!(table.refused("Fern", "!gather ember"), "Fern: Ember Rift needs a tool: Steel Pick or Runic Pick.");
    assert!(table.ok("Fern", "!places").ends_with("Starfall Vault needs Mining 42 and a tool: Runic Pick"));
    assert_eq!(table.sample_run().ticket.location, "glimmer-deep");
    table.grant_item("Fern", "runic-pick", 1);
    assert_eq!(table.sample_run().ticket.location, "ember-rift");
    assert!(table.ok("Fern", "!gather old quarry").starts_with("Fern is mining at Old Quarry."));
}

#[test]
fn a_wrong_activity_or_place_is_refused_without_an_echo() {
    let mut table = Table::new();
    assert_eq!(
        table.refused("Fern", "!gather rudeword"),
        "Fern: There is no such activity. Choose from Mining, Fishing, Foraging."
    );
    for place in ["mill pond", "quary", "glim", "location:rudeword"] {
        assert_eq!(
            table.refused("Fern", &format!("!gather mining {place}")),
            "Fern: That is not a place for Mining. Choose from Old Quarry, Copper Hollow, Glimmer Deep, Ember Rift, Starfall Vault."
        );
    }
}

#[test]
fn chatter_after_an_activity_or_a_place_is_ignored() {
    for (typed, place) in [
        ("mining lol", "Copper Hollow"),
        ("mining please 💀 2", "Copper Hollow"),
        ("old quarry lol", "Old Quarry"),
        ("mining at the old quarry thanks", "Old Quarry"),
    ] {
        let mut table = Table::new();
        table.train(8);
        let told = table.ok("Fern", &format!("!gather {typed}"));
        assert!(told.starts_with(&format!("Fern is mining at {place}")), "{typed}: {told}");
    }
}

#[test]
fn an_activitys_name_outranks_the_skill_of_another() {
    let mut table = Table::new();
    let mut activities = json!(table.world.settings.of::<Gathering>().activities);
    activities[0]["skill_name"] = json!("Fishing");
    table.set(json!({"gathering": {"activities": activities}})).unwrap();
    assert!(table.ok("Fern", "!gather fishing").starts_with("Fern is fishing"));
}

#[test]
fn a_result_announces_skill_ups_and_newly_opened_locations() {
    let mut table = Table::new();
    table.train(7);
    let results: String = (0..4).map(|_| go_and_leave(&mut table)).collect();
    assert_eq!(results.matches("Mining is now 8! · Copper Hollow is open · ").count(), 1);
    table.train(17);
    table.wait_seconds(3600);
    let results: String = (0..7).map(|_| go_and_leave(&mut table)).collect();
    assert!(results.contains("Mining is now 18! · Glimmer Deep is open with a tier 1 tool"), "{results}");
}

#[test]
fn an_activity_can_be_limited_to_some_channels() {
    let mut settings = content("grid", json!({}), json!({}));
    settings["gathering"]["activities"][0]["channels"] = json!({"mode": "only", "listed": ["#mine"]});
    let mut table = Table::with(settings);
    let channel = |name: &str| Some(Box::new(Channel { id: "1".into(), name: name.into(), parent: None }));
    table.origin.channel = channel("general");
    assert_eq!(table.refused("Fern", "!gather"), "Fern: Games are played in #mine.");
    table.origin.channel = channel("mine");
    table.ok("Fern", "!gather");
}
