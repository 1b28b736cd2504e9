use rampart_core::event::EventKind;
use rampart_core::show;
use rampart_core::testing::Table;
use serde_json::json;

use super::{besieged, siege, timers};
use crate::Sieges;

fn raid(table: &mut Table, who: &str, viewers: u32) -> String {
    let event = table.event(who, EventKind::Raid { viewers });
    table.send(&event).text()
}

#[test]
fn a_moderator_starts_one_and_a_viewer_cannot() {
    let mut table = Table::new();
    table.refused("Mira", "!siege");
    assert!(siege(&table).is_null());
    assert_eq!(
        table.ok("Mod", "!siege dragon"),
        "Cinderwing dives at the keep! Say anything in chat to strike. The move on screen counts double: !attack, \
         !defend or !magic."
    );
    assert_eq!((&siege(&table)["wave"], &siege(&table)["percent_left"]), (&json!(0), &json!(100)));
    assert_eq!(table.refused("Mod", "!siege"), "Mod: A siege is already on.");
    assert_eq!(table.ok("Mira", "!siege"), "", "a viewer who types it during one is joining in");
    assert_eq!(siege(&table)["fighters"], 2);
}

#[test]
fn a_raid_of_five_starts_one_and_a_raid_during_one_joins_in() {
    let mut table = Table::new();
    raid(&mut table, "Tiny", 4);
    assert!(siege(&table).is_null());
    assert!(raid(&mut table, "NoodleCat", 5).contains("NoodleCat's raiders fight on our side."));
    table.wait_seconds(20);
    raid(&mut table, "Yeti", 400);
    raid(&mut table, "Tiny", 1);
    let allies = table.view_of::<Sieges>().siege.unwrap().allies.unwrap();
    assert_eq!((allies.name.as_str(), allies.viewers, &siege(&table)["wave"]), ("Yeti", 406, &json!(1)));
}

#[test]
fn none_starts_by_itself_within_ten_minutes_of_another() {
    let mut table = besieged();
    table.wait_seconds(599);
    raid(&mut table, "NoodleCat", 50);
    assert!(siege(&table).is_null());
    table.wait_seconds(1);
    raid(&mut table, "NoodleCat", 50);
    assert_ne!(siege(&table)["monster"], "troll", "the same monster does not come twice running");
    assert_eq!(siege(&table)["wave"], 0);
}

#[test]
fn one_starts_every_half_hour_while_three_people_are_chatting() {
    let mut table = Table::new();
    table.wait_seconds(30 * 60 - 1);
    for who in ["Ada", "Bo", "Cy"] {
        table.join(who);
    }
    table.wait_seconds(1);
    for who in ["Ada", "Bo", "Ada"] {
        table.join(who);
    }
    table.wait_seconds(5 * 60);
    for who in ["Cy", "Bo"] {
        table.join(who);
    }
    assert!(siege(&table).is_null(), "Ada went quiet five minutes ago");
    table.join("Ada");
    assert!(timers(&mut table).contains("Say anything in chat to strike."));
    assert_eq!(table.engine.report_live()["siege_desk"]["minutes_to_next"], 30);
}

#[test]
fn none_starts_between_shows_in_a_pause_in_the_last_call_or_when_switched_off() {
    let stops: [fn(&mut Table); 4] = [
        |table| table.act(show::end),
        |table| table.act(show::pause),
        |table| table.act(show::call_last).unwrap(),
        |table| table.set(json!({"siege": {"enabled": false}})).unwrap(),
    ];
    for stop in stops {
        let mut table = Table::new();
        table.wait_seconds(30 * 60);
        stop(&mut table);
        raid(&mut table, "NoodleCat", 50);
        for who in ["Ada", "Bo", "Cy"] {
            table.join(who);
        }
        assert!(table.world.games.of::<Sieges>().siege.is_none());
    }
}

#[test]
fn the_end_of_the_show_calls_one_off_and_leaves_the_level() {
    let mut table = besieged();
    table.wait_seconds(16);
    table.ok("Ada", "!attack");
    table.act(show::end);
    let keep = table.world.games.of::<Sieges>();
    assert_eq!((keep.siege.is_none(), keep.level), (true, 1000));
    assert_eq!(table.act(crate::start).unwrap_err().to_string(), "A siege needs a show to be on.");
}

#[test]
fn a_streamer_names_the_monsters_and_must_leave_one() {
    let off = json!({"enabled": false});
    let mut table =
        Table::with(json!({"siege": {"monsters": {"troll": off, "dragon": off, "slime": {"name": "Blob"}}}}));
    assert!(table.set(json!({"siege": {"monsters": {"slime": off}}})).is_err());
    assert_eq!(table.refused("Mod", "!siege troll"), "Mod: That monster is switched off.");
    for _ in 0..2 {
        assert!(table.ok("Mod", "!siege").starts_with("Blob oozes toward the keep!"));
        table.wait_seconds(120);
    }
}
