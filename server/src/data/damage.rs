//! Looking for damage while the room runs: at its start, each day, and whenever it or a read fails.

use std::time::Duration;

use tokio::time::sleep;

use super::{Interruptions, save_checkpoint};
use crate::room::Room;
use crate::store::{Database, in_plain_words};

const CHECK_EVERY: Duration = Duration::from_secs(24 * 60 * 60);
const REST_AFTER_FAULT: Duration = Duration::from_secs(30);
/// So that a repair which keeps failing does not keep stopping the show.
const REST_AFTER_REPAIR: Duration = Duration::from_secs(600);

pub async fn watch_for_damage(room: Room, database: Database, interruptions: Interruptions, was_repaired: bool) {
    let (mut fault, mut rest) = (room.fault(), Duration::ZERO);
    if was_repaired {
        sleep(REST_AFTER_REPAIR).await;
    }
    loop {
        match database.is_sound().await {
            Ok(true) => {}
            Ok(false) => break,
            Err(_) if database.ensure_in_place().is_err() => return save_deleted(&database).await,
            Err(error) => tracing::warn!("the database could not be checked: {}", in_plain_words(&error)),
        }
        sleep(rest).await;
        rest = tokio::select! {
            () = sleep(CHECK_EVERY) => Duration::ZERO,
            _ = fault.changed() => REST_AFTER_FAULT,
            () = database.damage_suspected() => REST_AFTER_FAULT,
        };
    }
    tracing::error!("the database is damaged, so the games stop for a moment while it is repaired");
    // What the room has in memory is sound, and once it is saved no damaged entry is needed any more.
    if let Err(error) = save_checkpoint(&room, &database, room.stage().seq()).await {
        tracing::warn!("the state could not be saved first: {error:#}");
    }
    interruptions.repair().await;
}

async fn save_deleted(database: &Database) {
    match database.back_up_deleted().await {
        Ok(path) => tracing::error!("what the deleted database held has been saved as {}", path.display()),
        Err(error) => tracing::error!("what the deleted database held could not be saved: {}", in_plain_words(&error)),
    }
}
