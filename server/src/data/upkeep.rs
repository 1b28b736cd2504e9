//! What is done in the background: each day's backup, and any import or erasure that a stop or a fault cut short.

use std::time::Duration;

use anyhow::{Result, ensure};
use rampart_core::calendar::Day;
use rampart_core::erase;
use rampart_shared::Seq;
use tokio::sync::watch;
use tokio::time::{Instant, sleep};

use super::{REWRITING, import};
use crate::room::{Room, utc_now};
use crate::store::backup::{self, Reason};
use crate::store::{Database, in_plain_words, scrub};

const UPKEEP_EVERY: Duration = Duration::from_secs(600);
const CHECKPOINT_PATIENCE: Duration = Duration::from_secs(120);
/// Who the journal says finished a job.
const UPKEEP: &str = "Rampart";

/// Why today's backup could not be taken, while that is so.
pub type BackupFault = watch::Sender<Option<String>>;

pub async fn upkeep(room: Room, database: Database, backup_fault: BackupFault) {
    loop {
        if let Err(error) = finish_jobs(&room, &database).await {
            tracing::error!("an import or an erasure could not be finished, and will be tried again: {error:#}");
        }
        let fault = back_up_daily(&room, &database).await.err().map(|error| in_plain_words(&error));
        if let Some(fault) = &fault {
            tracing::error!("the daily backup failed, and will be tried again: {fault}");
        }
        backup_fault.send_replace(fault);
        sleep(UPKEEP_EVERY).await;
    }
}

async fn back_up_daily(room: &Room, database: &Database) -> Result<()> {
    let today = Day::of(utc_now());
    let is_done =
        backup::list(database.folder()).iter().any(|it| it.reason == Reason::Daily.name() && Day::of(it.at) == today);
    // The first entry only sets up a new room.
    if !is_done && room.stage().seq() > 1 {
        database.back_up(Reason::Daily).await?;
    }
    Ok(())
}

async fn finish_jobs(room: &Room, database: &Database) -> Result<()> {
    import::settle(room, UPKEEP.into()).await?;
    finish_erasures(room, database).await
}

pub async fn finish_erasures(room: &Room, database: &Database) -> Result<()> {
    let _one_at_a_time = REWRITING.lock().await;
    while let Some(traces) = room.read(|engine| erase::to_scrub(engine.state())).await? {
        save_checkpoint(room, database, traces.last_seq()).await?;
        scrub::erased_players(database, &traces).await.inspect_err(|error| {
            if !error.is::<scrub::LogInUse>() {
                database.suspect_damage();
            }
        })?;
        room.act(UPKEEP.into(), move |turn| erase::mark_scrubbed(turn, &traces)).await?;
    }
    Ok(())
}

/// Waits until the room has a checkpoint from after entry `seq`.
pub(super) async fn save_checkpoint(room: &Room, database: &Database, seq: Seq) -> Result<()> {
    let until = Instant::now() + CHECKPOINT_PATIENCE;
    database.ask_for_checkpoint();
    while database.checkpoint_seq().await? < seq {
        ensure!(Instant::now() < until, "the checkpoint took too long");
        // This wakes the room, and fails if it has failed.
        room.read(|_| ()).await?;
        sleep(Duration::from_millis(10)).await;
    }
    Ok(())
}
