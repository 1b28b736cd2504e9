use std::sync::atomic::Ordering;

use rampart_core::Turn;
use rampart_core::fact::Fact;
use serde_json::json;
use tempfile::TempDir;

use super::*;
use crate::room::Room;
use crate::store::{Database, Store};

#[tokio::test]
async fn a_report_that_panics_stops_its_own_game_and_the_room_does_not_reload() {
    let ask_as_panel = |engine: &mut Engine| look(engine).games["battle"]["barriers"].as_array().unwrap().len();
    let ask_as_api = |engine: &mut Engine| engine.report().games["barriers"].as_array().unwrap().len();
    for ask in [ask_as_panel, ask_as_api] {
        let folder = TempDir::new().unwrap();
        let room = Room::start(Database::open(folder.path()).await.unwrap(), Store::CHECKPOINT_EVERY).await.unwrap();
        assert!(room.read(ask).await.unwrap() > 0);
        // Nobody has this number, so naming the boosted player indexes past the end.
        let corrupt = |turn: &mut Turn| {
            let boosted = json!({"boosted": {"player": 999, "until": turn.now.show.plus_ms(3_600_000)}});
            turn.record(serde_json::from_value::<Fact>(json!({"game": {"barrier": boosted}})).unwrap());
        };
        room.act("test".into(), corrupt).await.unwrap();

        for _ in 0..3 {
            assert_eq!(room.read(ask).await.unwrap(), 0);
        }
        let (state, stalled) = room.read(|engine| (json!(engine.report()), engine.stalled().to_vec())).await.unwrap();
        assert_eq!(
            (&state["unreported"], &state["duels"], stalled),
            (&json!(["barrier"]), &json!([]), vec!["barrier"])
        );
        assert_eq!(room.stats().reloads.load(Ordering::Relaxed), 0);
    }
}
