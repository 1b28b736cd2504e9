use rampart_core::arrivals::Arrival;
use rampart_core::event::EventKind;
use rampart_core::outcome::Outcome;
use rampart_core::testing::Table;
use rampart_core::view::Cue;
use rampart_shared::RaidCue;

fn send(table: &mut Table, who: &str, kind: EventKind) -> Outcome {
    let event = table.event(who, kind);
    table.send(&event)
}

fn milestones(outcome: &Outcome) -> Vec<(&str, &str, u64)> {
    outcome.milestones.iter().map(|it| (it.kind, it.player.as_str(), it.amount)).collect()
}

#[test]
fn a_raid_is_welcomed_and_shown_and_is_no_play() {
    let mut table = Table::with(serde_json::json!({"siege": {"least_raiders": 0}}));
    let raid = send(&mut table, "NoodleCat", EventKind::Raid { viewers: 400 });
    assert_eq!(raid.text(), "Welcome, NoodleCat and 400 raiders!");
    assert_eq!(raid.shown(), [Cue::Raid(RaidCue { name: "NoodleCat".into(), avatar: None, viewers: 400 })]);
    assert_eq!((milestones(&raid), table.world.show.plays), (vec![("raid", "NoodleCat", 400)], 0));
}

#[test]
fn a_hidden_raider_is_someone() {
    let mut table = Table::new();
    table.join("Rude");
    table.ok("Mod", "!games hide rude");
    let raid = send(&mut table, "Rude", EventKind::Raid { viewers: 1 });
    assert_eq!(raid.text(), "Welcome, Someone!");
    assert_eq!(raid.shown(), [Cue::Raid(RaidCue { name: "Someone".into(), avatar: None, viewers: 1 })]);
}

#[test]
fn only_a_follower_who_has_been_here_is_named_on_air() {
    let mut table = Table::new();
    table.join("Mira");
    for (who, shown) in [("Mira", "Mira follows"), ("Stranger", "A new follower")] {
        let follow = send(&mut table, who, EventKind::Follow);
        assert_eq!((follow.on_air().trim(), follow.text().as_str()), (shown, ""));
        assert_eq!(milestones(&follow), [("follow", who, 1)]);
    }
}

#[test]
fn a_flood_of_follows_is_silent_and_makes_no_players() {
    let mut table = Table::new();
    let players = table.players.next_id().0;
    let follows: Vec<_> = (0..500).map(|n| send(&mut table, &format!("Bot{n}"), EventKind::Follow)).collect();
    assert_eq!(follows.iter().filter(|it| !it.cues.is_empty() || !it.milestones.is_empty()).count(), 10);
    assert!(follows.iter().all(|it| !it.on_air().contains("Bot")));
    let first = Some(Arrival::Flood { is_first: true });
    assert_eq!(follows.iter().filter(|it| it.entry.as_ref().unwrap().arrival() == first).count(), 1);
    assert_eq!(table.players.next_id().0, players + 10);

    table.wait_seconds(60);
    assert_eq!(send(&mut table, "Mira", EventKind::Follow).milestones.len(), 1);
}
