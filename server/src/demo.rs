//! The demo's pretend streamer, who runs one short show after another.

use std::time::Duration;

use rampart_core::calendar::Now;
use rampart_core::show::{self, StartWith};
use rampart_core::words::Tag;
use rampart_core::{Turn, World, attendance, settings};

use crate::room::Room;

const STAFF: &str = "demo";
const PACE: Duration = Duration::from_secs(1);
const SHOW_MS: i64 = 180_000;
const LAST_CALL_SECONDS: u32 = 20;
/// Every other raid then brings a siege.
const SIEGE_REST_MINUTES: u32 = 4;
const CREDITS_MS: i64 = 25_000;

/// A room that cannot take this only plays in English, with a longer last call.
pub async fn prepare(room: &Room, language: Tag) {
    let _ = room.act(STAFF.into(), move |turn| set_up(turn, language)).await;
    let _ = room.act(STAFF.into(), attendance::trust_everyone).await;
    let _ = room.act(STAFF.into(), rampart_games::offer_sample_rewards).await;
    let _ = room.act(STAFF.into(), switch_on_reactions).await;
}

/// Hosts until dropped. What the room cannot take now is tried again.
pub async fn host(room: Room) {
    loop {
        tokio::time::sleep(PACE).await;
        if let Ok(Some(action)) = room.read(|engine| next_action(&engine.state().world, engine.now())).await {
            let _ = room.act(STAFF.into(), action).await;
        }
    }
}

fn set_up(turn: &mut Turn, language: Tag) {
    let patch = serde_json::json!({
        "language": language,
        "show": {"last_call_seconds": LAST_CALL_SECONDS},
        "siege": {"rest_minutes": SIEGE_REST_MINUTES},
    });
    settings::patch(turn, &patch).expect("the lengths are within their ranges");
}

fn switch_on_reactions(turn: &mut Turn) {
    let mut rules = settings::to_json(&turn.world.settings)["reactions"]["rules"].take();
    rules.as_array_mut().into_iter().flatten().for_each(|rule| rule["enabled"] = true.into());
    settings::patch(turn, &serde_json::json!({"reactions": {"rules": rules}})).expect("the examples are valid");
}

/// It goes by how the show stands, so that a visitor can pause, end or start one too.
fn next_action(World { show, .. }: &World, now: Now) -> Option<fn(&mut Turn)> {
    match show.ended {
        _ if show.is_paused() || show.last_call_ends.is_some() => None,
        Some((_, at)) if now.utc.ms_since(at) >= CREDITS_MS => Some(|turn| show::start(turn, StartWith::Reset)),
        None if now.utc.ms_since(show.started) >= SHOW_MS => Some(|turn| drop(show::call_last(turn))),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use rampart_core::testing::Table;

    use super::*;

    #[test]
    fn each_show_gets_a_last_call_and_time_for_its_credits() {
        let (mut table, mut changes) = (Table::new(), Vec::new());
        table.act(|turn| set_up(turn, Tag::ENGLISH));
        for second in 0..460 {
            next_action(&table.world, table.engine.now()).into_iter().for_each(|action| table.act(action));
            let stage = match table.world.show.last_call_ends {
                _ if table.world.show.has_ended() => "credits",
                Some(_) => "last call",
                None => "show",
            };
            if changes.last().is_none_or(|(_, last)| *last != stage) {
                changes.push((second, stage));
            }
            table.wait_seconds(1);
        }
        let stages = ["show", "last call", "credits"].into_iter().cycle();
        assert_eq!(changes, Vec::from_iter([0, 180, 200, 225, 405, 425, 450].into_iter().zip(stages)));
    }
}
