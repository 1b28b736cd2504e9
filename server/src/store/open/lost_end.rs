//! Noticing that a sound database ends before events that were acknowledged.

use anyhow::Result;
use rampart_core::erase;
use rampart_shared::text::counted;

use super::{Losses, Trouble, logged};
use crate::store::mark::{ENTER_BY_HAND, Mark};
use crate::store::rebuild::{Rebuilt, between, entry_time};
use crate::store::removed::Removed;
use crate::store::{Database, Store, backup, journal, plain};

/// Compares the database with the mark beside it, which is ahead if acknowledged events are gone.
pub(super) async fn notice(database: &Database, losses: Losses) -> Result<()> {
    let (folder, mark) = (database.folder(), Mark::read(database.folder()));
    let last = journal::last_seq(&mut *database.writer.acquire().await?).await?;
    if mark.seq <= last {
        return Ok(());
    }
    let (mut store, mut engine) = Store::load(database, Store::CHECKPOINT_EVERY).await?;
    let (events, when) = (counted(mark.seq - last, "event"), between(entry_time(database, last).await?, Some(mark.at)));
    let mut told = vec![format!("The end of Rampart's database was found missing: {events}{when}.")];
    told.extend(mark.tips_beyond(&Mark::of(&engine)).map(|tips| format!("That includes at least {tips}.")));
    told.push("Changes to the team or the connections in that time may be gone too.".into());
    told.push("This happens when rampart.db-wal is damaged or deleted, or an older rampart.db is put in place.".into());
    if let Some((backup, staged)) = backup::newest_good(folder, last).await? {
        staged.into_copy().discard().await;
        if losses == Losses::Ask {
            store.close().await;
            let present = Rebuilt::of(&mut *database.pool.acquire().await?, folder).await?;
            return Err(Trouble::of(present, told, last).await?.into());
        }
        backup::rescue(folder, &backup).await?;
    }
    told.push(ENTER_BY_HAND.into());
    let (line, removed) = (logged("events lost", Some(told.join(" "))), Removed::read(folder));
    remove_again(database, &removed).await?;
    database.warn(&told.join(" ")).await?;
    store.prepare(&mut engine, line.at, mark.seq)?;
    let (_, outcome) = engine.act(line.actor.as_str().into(), true, |turn| {
        erase::erase_again(turn, &removed.erasures);
        *turn.audit("") = line;
    });
    store.add(&outcome)?;
    store.commit(&mut engine, |_| ()).await?;
    store.close().await;
    Ok(())
}

/// What was lost may have revoked a token, or removed a member or a connection.
async fn remove_again(database: &Database, removed: &Removed) -> Result<()> {
    let mut change = database.change().await?;
    let mut tables = plain::read_all(&mut change).await?;
    removed.take_out_of(&mut tables);
    plain::write_all(&mut change, &tables).await?;
    change.commit().await
}
